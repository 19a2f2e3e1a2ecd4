package propagation

import (
	"crypto/sha256"
	"encoding/hex"
	"hash"
	"slices"
	"strconv"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// digestOf identifies a JSON value. Members hold these digests, so a change to the encoding sends every object again.
func digestOf(value any) (string, error) {
	d := digester{sha256.New()}
	rest, err := d.appendValue(make([]byte, 0, 2*chunkBytes), value)
	d.Write(rest)
	return hex.EncodeToString(d.Sum(nil)[:16]), err
}

// A digester hashes text once it has chunkBytes of it, so that an object's size costs no memory.
type digester struct{ hash.Hash }

const chunkBytes = 512

// appendValue gives different values different text. It stands in for encoding/json, which takes as long as the rest of Prepare.
func (d digester) appendValue(text []byte, value any) (_ []byte, err error) {
	if len(text) >= chunkBytes {
		d.Write(text)
		text = text[:0]
	}
	switch typed := value.(type) {
	case nil:
		return append(text, 'n'), nil
	case bool:
		return strconv.AppendBool(text, typed), nil
	case int64:
		return append(strconv.AppendInt(text, typed, 10), ','), nil
	case float64:
		return append(strconv.AppendFloat(text, typed, 'f', -1, 64), ','), nil
	case string:
		return appendString(text, typed), nil
	case []any:
		text = append(text, '[')
		for i, item := range typed {
			text, err = d.appendValue(text, item)
			if err != nil {
				return nil, jsonvalue.AtIndex(err, i)
			}
		}
		return append(text, ']'), nil
	case map[string]any:
		return d.appendObject(text, typed)
	default:
		value, err = jsonvalue.Normalize(value)
		if err != nil {
			return nil, err
		}
		return d.appendValue(text, value)
	}
}

func appendString(text []byte, value string) []byte {
	text = strconv.AppendInt(text, int64(len(value)), 10)
	return append(append(text, ':'), value...)
}

func (d digester) appendObject(text []byte, object map[string]any) (_ []byte, err error) {
	keys := make([]string, 0, 16) // On the stack, for most objects.
	for key := range object {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	text = append(text, '{')
	for _, key := range keys {
		text, err = d.appendValue(appendString(text, key), object[key])
		if err != nil {
			return nil, jsonvalue.At(err, key)
		}
	}
	return append(text, '}'), nil
}
