package jsonvalue

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"strconv"
)

// Lenient reads JSON as Kubernetes does: of two equal keys the later counts, and bytes that are no UTF-8 become U+FFFD.
var Lenient = json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))

// Object is a JSON object that decodes itself as [Parse] would.
type Object map[string]any

// UnmarshalJSONFrom implements [json.UnmarshalerFrom].
func (o *Object) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	value, err := Next(decoder)
	if err != nil {
		return err
	}
	object, isObject := value.(map[string]any)
	if !isObject && value != nil {
		return Mismatch("an object", value)
	}
	*o = object
	return nil
}

// parsed is any JSON value.
type parsed struct{ value any }

func (p *parsed) UnmarshalJSONFrom(decoder *jsontext.Decoder) (err error) {
	p.value, err = Next(decoder)
	return err
}

// Parse decodes JSON text, keeping integers exact.
func Parse(data []byte) (any, error) {
	var result parsed
	err := json.Unmarshal(data, &result, Lenient)
	return result.value, err
}

// Next decodes the decoder's next value.
func Next(decoder *jsontext.Decoder) (any, error) {
	token, err := decoder.ReadToken()
	if err != nil {
		return nil, err
	}
	switch token.Kind() {
	case '{':
		return nextObject(decoder)
	case '[':
		return nextList(decoder)
	case '"':
		return token.String(), nil
	case '0':
		return number(token.String())
	case 'n':
		return nil, nil
	default:
		return token.Bool(), nil
	}
}

func nextObject(decoder *jsontext.Decoder) (map[string]any, error) {
	object := map[string]any{}
	for {
		token, err := decoder.ReadToken()
		if err != nil || token.Kind() == '}' {
			return object, err
		}
		key := token.String()
		object[key], err = Next(decoder)
		if err != nil {
			return nil, err
		}
	}
}

func nextList(decoder *jsontext.Decoder) ([]any, error) {
	list := []any{}
	for decoder.PeekKind() != ']' {
		item, err := Next(decoder)
		if err != nil {
			return nil, err
		}
		list = append(list, item)
	}
	_, err := decoder.ReadToken()
	return list, err
}

func number(text string) (any, error) {
	whole, err := strconv.ParseInt(text, 10, 64)
	if err == nil {
		return whole, nil
	}
	return strconv.ParseFloat(text, 64)
}
