package jsonvalue

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"hash/maphash"
	"math"
	"strconv"
	"sync"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Lenient reads JSON as Kubernetes does: of two equal keys the later counts, and bytes that are no UTF-8 become U+FFFD.
var Lenient = json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))

// Object is a JSON object that decodes itself as [Parse] would.
type Object map[string]any

// UnmarshalJSONFrom implements [json.UnmarshalerFrom].
func (o *Object) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	return o.Decode(decoder, Rules{})
}

// Decode reads the decoder's next value, which may be null.
func (o *Object) Decode(decoder *jsontext.Decoder, rules Rules) error {
	value, err := Next(decoder, rules)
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

// Any is a JSON value that decodes itself as [Parse] would.
type Any struct{ Value any }

// UnmarshalJSONFrom implements [json.UnmarshalerFrom].
func (a *Any) UnmarshalJSONFrom(decoder *jsontext.Decoder) (err error) {
	a.Value, err = Next(decoder, Rules{})
	return err
}

// Parse decodes JSON text, keeping integers exact.
func Parse(data []byte) (any, error) {
	var result Any
	err := json.Unmarshal(data, &result, Lenient)
	// The library's messages name its package and our Go types, which would mean nothing to a script's author.
	syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err)
	if isSyntax {
		return nil, fmt.Errorf("%w, at byte %d", syntax.Err, syntax.ByteOffset)
	}
	other, isOther := errors.AsType[*json.SemanticError](err)
	if isOther {
		return nil, other.Err
	}
	return result.Value, err
}

// Rules adjust [Next].
type Rules struct {
	// Levels bounds the nesting, unless it is 0.
	Levels int
	// OnlyPlain is for a caller that has its own way with what [ErrNotPlain] names.
	OnlyPlain bool
	// DefersManagedFields leaves metadata.managedFields as text until it is read. Such an object is only for this
	// package, for scripts and for our own hooks.
	DefersManagedFields bool
}

// ErrNotPlain is the error for breaking [Rules].
var ErrNotPlain = errors.New("it repeats a key, is nested too deeply, or writes a whole number as a fraction")

// EachMember goes through the decoder's next value, which is an object. visit must read each member's value.
func EachMember(decoder *jsontext.Decoder, visit func(key string) error) error {
	return EachItem(decoder, func() error {
		key, err := decoder.ReadToken()
		if err != nil {
			return err
		}
		return visit(key.String())
	})
}

// EachItem goes through the decoder's next value, which is a list. visit must read each item.
func EachItem(decoder *jsontext.Decoder, visit func() error) error {
	_, err := decoder.ReadToken()
	for err == nil && !isEnd(decoder.PeekKind()) {
		err = visit()
	}
	if err == nil {
		_, err = decoder.ReadToken()
	}
	return err
}

func isEnd(kind jsontext.Kind) bool { return kind == '}' || kind == ']' }

// builder makes values of a decoder's tokens. Most of that time goes to allocating, which it does as little as it can.
type builder struct {
	Rules
	decoder *jsontext.Decoder
	// keys and values are those of the open objects and lists, so that each is made at its final size.
	keys   []string
	values []any
	// texts are short strings without escapes that have been seen, by their hash. Keys and many values recur.
	texts [1024]text
}

// text is a string, also as a value, which takes an allocation of its own.
type text struct {
	content string
	value   any
}

const (
	maxSharedText = 64
	// maxKeptValues keeps one huge list from staying in the pool.
	maxKeptValues = 4096
)

var (
	builders = sync.Pool{New: func() any { return new(builder) }}
	textSeed = maphash.MakeSeed()
)

// Next decodes the next value of a [Lenient] decoder.
func Next(decoder *jsontext.Decoder, rules Rules) (any, error) {
	b := builders.Get().(*builder)
	b.decoder, b.Rules = decoder, rules
	// The decoder's own limit then comes first.
	b.Levels = cmp.Or(b.Levels, math.MaxInt)
	value, err := b.value(decoder.PeekKind(), b.Levels)
	b.decoder = nil
	if err == nil && cap(b.values) <= maxKeptValues {
		builders.Put(b)
	}
	return value, err
}

func (b *builder) value(kind jsontext.Kind, levels int) (any, error) {
	if levels < 0 {
		return nil, ErrNotPlain
	}
	if kind == '{' || kind == '[' {
		return b.container(kind, levels)
	}
	raw, err := b.decoder.ReadValue()
	switch {
	case err != nil:
		return nil, err
	case kind == '"':
		return b.text(raw).value, nil
	case kind == '0':
		return b.number(raw)
	case kind == 'n':
		return nil, nil
	default:
		return kind == 't', nil
	}
}

func (b *builder) container(opening jsontext.Kind, levels int) (any, error) {
	firstKey, firstValue := len(b.keys), len(b.values)
	_, err := b.decoder.ReadToken()
	for err == nil {
		kind := b.decoder.PeekKind()
		if isEnd(kind) {
			_, err = b.decoder.ReadToken()
			break
		}
		err = b.push(opening, kind, firstKey, levels-1)
	}
	if err != nil {
		return nil, err
	}
	keys, values := b.keys[firstKey:], b.values[firstValue:]
	b.keys, b.values = b.keys[:firstKey], b.values[:firstValue]
	defer clear(values)
	if opening == '[' {
		return append(make([]any, 0, len(values)), values...), nil
	}
	object := make(map[string]any, len(keys))
	for i, key := range keys {
		object[key] = values[i]
	}
	if b.OnlyPlain && len(object) < len(keys) {
		return nil, ErrNotPlain
	}
	return object, nil
}

// push reads an item of a list, or a member of an object.
func (b *builder) push(opening, kind jsontext.Kind, firstKey, levels int) error {
	if opening == '{' {
		raw, err := b.decoder.ReadValue()
		if err != nil {
			return err
		}
		b.keys = append(b.keys, b.text(raw).content)
		kind = b.decoder.PeekKind()
	}
	if b.DefersManagedFields && opening == '{' && kind == '[' && b.isAtManagedFields(firstKey, levels) {
		raw, err := b.decoder.ReadValue()
		b.values = append(b.values, &deferred{bytes.Clone(raw)})
		return err
	}
	value, err := b.value(kind, levels)
	b.values = append(b.values, value)
	return err
}

func (b *builder) text(quoted []byte) text {
	content := quoted[1 : len(quoted)-1]
	var slot *text
	if len(content) <= maxSharedText {
		slot = &b.texts[maphash.Bytes(textSeed, content)%uint64(len(b.texts))]
		if slot.content == string(content) && slot.value != nil {
			return *slot
		}
	}
	if bytes.IndexByte(content, '\\') >= 0 || !utf8.Valid(content) {
		// The decoder has checked the escapes, so the only fault is one that has been mended.
		content, _ = jsontext.AppendUnquote(make([]byte, 0, len(content)), quoted)
		slot = nil
	}
	made := text{content: string(content)}
	made.value = made.content
	if slot != nil {
		*slot = made
	}
	return made
}

func (b *builder) number(raw []byte) (any, error) {
	whole, err := strconv.ParseInt(string(raw), 10, 64)
	if err == nil {
		return whole, nil
	}
	fraction, err := strconv.ParseFloat(string(raw), 64)
	if b.OnlyPlain && (err != nil || fraction == math.Trunc(fraction)) {
		return nil, ErrNotPlain
	}
	return fraction, err
}
