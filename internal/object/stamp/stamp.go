package stamp

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// Write records in a manifest the generation and the uid of its template, if that has them, and which labels and annotations it carries.
func Write(manifest, template jsonvalue.Field) {
	uid := template.Get("metadata", "uid").Text()
	if uid != "" {
		manifest.Set(uid, "metadata", "annotations", UIDAnnotation)
	}
	WriteWithoutUID(manifest, template)
}

// WriteWithoutUID is the rest of [Write].
func WriteWithoutUID(manifest, template jsonvalue.Field) {
	annotate := func(key, value string) { manifest.Set(value, "metadata", "annotations", key) }
	keysOf := func(name string) string {
		return strings.Join(slices.Sorted(maps.Keys(manifest.Get("metadata", name).Object())), ",")
	}
	generation := template.Get("metadata", "generation").Int()
	if generation > 0 {
		annotate(GenerationAnnotation, strconv.FormatInt(generation, 10))
	}
	annotate(ManagedLabelsAnnotation, keysOf("labels"))
	annotate(ManagedAnnotationsAnnotation, "") // The list names itself.
	annotate(ManagedAnnotationsAnnotation, keysOf("annotations"))
}
