package vm

import (
	"strings"
	"unicode/utf8"

	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// RawReader turns JSON texts into Lua values. It reads what statuses are
// usually made of straight into tables, and leaves the rest (nulls, escapes,
// floats, long numbers, every fault) to the JSON library. That is about 3
// times as fast as leaving it everything (BenchmarkFastPathRawStatus).
// It serves one call of its machine.
type RawReader struct {
	Machine *Machine

	// at is how much of source has been read.
	source string
	at     int
	// keys are those of the previous text, in order. The next text mostly repeats them.
	keys  []Value
	count int
	// open holds the entries of the objects being read, so that each table gets exactly its size.
	open []entry
}

const (
	maxRawDepth  = 32
	maxRawDigits = 15
)

// Read returns the value of one JSON text.
func (r *RawReader) Read(data []byte) (Value, error) {
	if utf8.Valid(data) {
		r.source, r.at, r.count, r.open = string(data), 0, 0, r.open[:0]
		if value := r.value(0); value != nil && r.peek() == 0 && r.rest() == "" {
			return value, nil
		}
	}
	value, err := jsonvalue.Parse(data)
	if err != nil {
		return nil, err
	}
	return r.Machine.Wrap(value), nil
}

func (r *RawReader) rest() string { return r.source[r.at:] }

// peek skips white space and returns the next byte, or 0.
func (r *RawReader) peek() byte {
	for ; r.at < len(r.source); r.at++ {
		if c := r.source[r.at]; c > ' ' || c != ' ' && c != '\n' && c != '\t' && c != '\r' {
			return c
		}
	}
	return 0
}

func (r *RawReader) skip(c byte) bool {
	if r.peek() != c {
		return false
	}
	r.at++
	return true
}

// value returns nil for anything that it leaves to the library.
func (r *RawReader) value(depth int) Value {
	switch c := r.peek(); {
	case depth > maxRawDepth:
		return nil
	case c == '{':
		return r.object(depth + 1)
	case c == '[':
		return r.list(depth + 1)
	case c == '"':
		if text, ok := r.text(); ok {
			return glua.LString(text)
		}
		return nil
	case strings.HasPrefix(r.rest(), "true"):
		r.at += len("true")
		return glua.LTrue
	case strings.HasPrefix(r.rest(), "false"):
		r.at += len("false")
		return glua.LFalse
	default:
		return r.wholeNumber()
	}
}

// wholeNumber reads digits. A fraction or exponent after them makes the caller give up.
func (r *RawReader) wholeNumber() Value {
	rest, digits, number := r.rest(), 0, 0.0
	for ; digits < len(rest) && '0' <= rest[digits] && rest[digits] <= '9'; digits++ {
		number = number*10 + float64(rest[digits]-'0')
	}
	if digits == 0 || digits > maxRawDigits || digits > 1 && rest[0] == '0' {
		return nil
	}
	r.at += digits
	return Number(number)
}

func (r *RawReader) text() (string, bool) {
	if !r.skip('"') {
		return "", false
	}
	rest := r.rest()
	for i := range len(rest) {
		if c := rest[i]; c == '"' {
			r.at += i + 1
			return rest[:i], true
		} else if c == '\\' || c < ' ' {
			break
		}
	}
	return "", false
}

func (r *RawReader) key() Value {
	r.count++
	if r.count > len(r.keys) {
		r.keys = append(r.Machine.values.grown(r.keys), glua.LString(""))
	}
	key := &r.keys[r.count-1]
	if !r.skipText(string((*key).(glua.LString))) {
		name, ok := r.text()
		if !ok {
			return nil
		}
		*key = r.Machine.names.get(name)
	}
	if !r.skip(':') {
		return nil
	}
	return *key
}

// skipText passes over a string if it is this one, which needs no escapes.
func (r *RawReader) skipText(text string) bool {
	rest, end := r.rest(), len(text)+1
	if end >= len(rest) || rest[0] != '"' || rest[end] != '"' || rest[1:end] != text {
		return false
	}
	r.at += end + 1
	return true
}

func (r *RawReader) object(depth int) Value {
	r.skip('{')
	first := len(r.open)
	for more := r.peek() != '}'; more; more = r.skip(',') {
		key := r.key()
		if key == nil {
			return nil
		}
		value := r.value(depth)
		if value == nil {
			return nil
		}
		r.open = append(r.Machine.entries.grown(r.open), entry{key, value})
	}
	if !r.skip('}') {
		return nil
	}
	t := r.Machine.newTable(objectShape)
	t.entries, t.unordered = r.Machine.entries.take(len(r.open) - first)[:0], true
	for _, e := range r.open[first:] {
		if t.find(e.key) >= 0 {
			return nil
		}
		t.addEntry(e.key, e.value)
	}
	r.open = r.open[:first]
	return t
}

func (r *RawReader) list(depth int) Value {
	r.skip('[')
	t := r.Machine.newTable(listShape)
	for more := r.peek() != ']'; more; more = r.skip(',') {
		value := r.value(depth)
		if value == nil {
			return nil
		}
		t.array = append(r.Machine.values.grown(t.array), value)
	}
	if !r.skip(']') {
		return nil
	}
	return t
}
