package jsonvalue

import (
	"context"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// deferred is an object's managed fields as text. They are half of the work of decoding an object, and few hooks read them.
//
// To this package and to scripts it is one more Go value that serializes as JSON, and is decoded whenever it
// is read. Kubernetes' helpers panic on it, so it must not reach an embedder's hook, or be handed to a caller.
type deferred struct{ text []byte }

// MarshalJSON implements [json.Marshaler].
func (d *deferred) MarshalJSON() ([]byte, error) { return d.text, nil }

// isAtManagedFields is asked after the key of a member has been read. The keys of its object start at firstKey.
func (b *builder) isAtManagedFields(firstKey, levels int) bool {
	const depth = 2
	isBelowMetadata := b.Levels-levels == depth && firstKey > 0 && b.keys[firstKey-1] == "metadata"
	return isBelowMetadata && b.keys[len(b.keys)-1] == "managedFields"
}

// Deferring is an option under which an [Object] keeps its managed fields as text. See [Rules.DefersManagedFields].
var Deferring = json.WithUnmarshalers(json.UnmarshalFromFunc(func(decoder *jsontext.Decoder, object *Object) error {
	return object.Decode(decoder, Rules{DefersManagedFields: true})
}))

type deferringKey struct{}

// AllowDeferring says that the hooks behind a request are scripts, webhooks and our own.
func AllowDeferring(ctx context.Context) context.Context {
	return context.WithValue(ctx, deferringKey{}, true)
}

// MayDefer reports whether [AllowDeferring] has said so.
func MayDefer(ctx context.Context) bool { return ctx.Value(deferringKey{}) != nil }
