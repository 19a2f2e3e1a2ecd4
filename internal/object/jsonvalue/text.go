package jsonvalue

import (
	"encoding/json"
	"slices"
	"strconv"
)

// Text is [json.Marshal] for a JSON value. It writes what statuses are usually made of itself, about
// twice as fast (BenchmarkFastPathText), and leaves the rest (floats, escapes, every fault) to the library.
func Text(value any) ([]byte, error) { return appendText(make([]byte, 0, 512), value, 0) }

// maxTextDepth hands a cycle to the library, which reports it.
const maxTextDepth = 64

func appendText(text []byte, value any, depth int) ([]byte, error) {
	switch typed := value.(type) {
	case int64:
		return strconv.AppendInt(text, typed, 10), nil
	case bool:
		return strconv.AppendBool(text, typed), nil
	case string:
		return appendString(text, typed), nil
	case map[string]any:
		if typed != nil && depth < maxTextDepth {
			return appendObject(text, typed, depth+1)
		}
	case []any:
		if typed != nil && depth < maxTextDepth {
			return appendList(text, typed, depth+1)
		}
	}
	encoded, err := json.Marshal(value)
	return append(text, encoded...), err
}

func appendString(text []byte, value string) []byte {
	for i := range len(value) {
		if c := value[i]; c < ' ' || c > '~' || c == '"' || c == '\\' || c == '<' || c == '>' || c == '&' {
			encoded, _ := json.Marshal(value) // A string always encodes.
			return append(text, encoded...)
		}
	}
	// By itself, append grows a long text by a quarter, and so allocates five times its length.
	if cap(text)-len(text) < len(value)+len(`"":{}`) {
		text = slices.Grow(text, len(text)+len(value))
	}
	text = append(text, '"')
	text = append(text, value...)
	return append(text, '"')
}

func appendObject(text []byte, object map[string]any, depth int) (_ []byte, err error) {
	keys := make([]string, 0, 16)
	for key := range object {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	text = append(text, '{')
	for i, key := range keys {
		if i > 0 {
			text = append(text, ',')
		}
		text = append(appendString(text, key), ':')
		text, err = appendText(text, object[key], depth)
		if err != nil {
			return nil, err
		}
	}
	return append(text, '}'), nil
}

func appendList(text []byte, list []any, depth int) (_ []byte, err error) {
	text = append(text, '[')
	for i, item := range list {
		if i > 0 {
			text = append(text, ',')
		}
		text, err = appendText(text, item, depth)
		if err != nil {
			return nil, err
		}
	}
	return append(text, ']'), nil
}
