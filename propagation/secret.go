package propagation

import (
	"encoding/base64"
	"maps"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// Many who may not read a Secret's data see its annotations. With a digest of the data they could
// try passwords until one fits. So no digest covers a Secret's values, and these are compared instead.

var secretKind = schema.GroupKind{Kind: "Secret"}

// encodeStringData does what the API server would. It never stores stringData,
// so a key that was applied there is owned by nobody, and would never be removed.
func encodeStringData(secret jsonvalue.Field) {
	plain := secret.Get("stringData")
	for key := range plain.Object() {
		secret.Set(base64.StdEncoding.EncodeToString([]byte(plain.Get(key).Text())), "data", key)
	}
	// A fault is located only while its field is in place.
	if secret.Err() == nil {
		secret.Delete("stringData")
	}
}

// withoutValues returns a Secret that has only the keys of its data.
func withoutValues(secret map[string]any) map[string]any {
	keys := map[string]any{}
	for key := range jsonvalue.Read(secret).Get("data").Object() {
		keys[key] = nil
	}
	outline := maps.Clone(secret)
	outline["data"] = keys
	return outline
}

// hasOtherValues reports whether the member's Secret differs in a value for which matters is true.
// It compares the bytes, since base64 may be broken into lines.
func hasOtherValues(sent, observed jsonvalue.Field, matters func(key string) bool) bool {
	for key := range sent.Get("data").Object() {
		ours, _ := base64.StdEncoding.DecodeString(sent.Get("data", key).Text())
		theirs, _ := base64.StdEncoding.DecodeString(observed.Get("data", key).Text())
		if string(ours) != string(theirs) && matters(key) {
			return true
		}
	}
	return false
}
