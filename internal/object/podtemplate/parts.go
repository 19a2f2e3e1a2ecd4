package podtemplate

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/spelling"
)

// A part is a field of a pod template, at any depth, that an object may keep in a place of its own.
type part struct {
	name string
	// index leads to it from the template, as for [reflect.Value.FieldByIndex].
	index    []int
	mergeKey string
}

const (
	specName = "spec"
	// affinityDepth is the length of the index of a field of the affinity.
	affinityDepth = 3
)

var (
	templateType = reflect.TypeFor[corev1.PodTemplateSpec]()

	metadataParts = partsIn("ObjectMeta")
	specParts     = partsIn("Spec")
	affinityParts = partsIn("Spec", "Affinity")
	partsByName   = mappableParts()

	mergeable = []string{"annotations", "labels", "nodeSelector", "tolerations"}
)

// partsIn returns the fields of the struct that these Go names lead to from a template.
func partsIn(names ...string) (parts []part) {
	holder, index := templateType, []int{}
	for _, name := range names {
		field, _ := holder.FieldByName(name)
		holder, index = field.Type, append(index, field.Index...)
	}
	if holder.Kind() == reflect.Pointer {
		holder = holder.Elem()
	}
	for field := range holder.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		parts = append(parts, part{name, slices.Concat(index, field.Index), field.Tag.Get("patchMergeKey")})
	}
	return parts
}

func mappableParts() map[string]part {
	byName := map[string]part{}
	for _, p := range slices.Concat(partsIn(), metadataParts) {
		if p.name == specName || p.name == "labels" || p.name == "annotations" {
			byName[p.name] = p
		}
	}
	for _, p := range slices.Concat(specParts, affinityParts) {
		byName[p.name] = p
	}
	return byName
}

// in returns the part of a template, to read or set. For a field of the affinity it makes one, which [tidy] takes back.
func (p part) in(template *corev1.PodTemplateSpec) reflect.Value {
	if len(p.index) == affinityDepth && template.Spec.Affinity == nil {
		template.Spec.Affinity = &corev1.Affinity{}
	}
	return reflect.ValueOf(template).Elem().FieldByIndex(p.index)
}

// tidy removes an affinity that says nothing.
func tidy(template *corev1.PodTemplateSpec) {
	if template.Spec.Affinity != nil && *template.Spec.Affinity == (corev1.Affinity{}) {
		template.Spec.Affinity = nil
	}
}

// differences names the fields in which two templates differ, or is empty.
func differences(a, b *corev1.PodTemplateSpec) string {
	tidy(a)
	tidy(b)
	if (change{reflect.ValueOf(a), reflect.ValueOf(b)}).isNone() {
		return ""
	}
	var names []string
	for _, p := range slices.Concat(metadataParts, specParts, affinityParts) {
		if p.name == "affinity" || (change{p.in(a), p.in(b)}).isNone() {
			continue
		}
		if len(p.index) == affinityDepth {
			p.name = "affinity." + p.name
		}
		names = append(names, p.name)
	}
	return strings.Join(names, ", ")
}

// slotsOf lists the places of a reference's template. Each comes before those that lie within it, and win over it.
func slotsOf(reference v1alpha1.PodTemplateReference) []slot {
	slots := make([]slot, 0, 1+len(reference.Fields))
	for name, field := range reference.Fields {
		slots = append(slots, slot{partsByName[name], field})
	}
	slices.SortFunc(slots, func(a, b slot) int { return cmp.Or(len(a.index)-len(b.index), cmp.Compare(a.name, b.name)) })
	if reference.Path == "" {
		return slots
	}
	whole := slot{PodField: v1alpha1.PodField{Path: reference.Path}}
	if reference.SpecOnly {
		whole.part = partsByName[specName]
	}
	return slices.Insert(slots, 0, whole)
}

// CheckFields fails unless a reference's fields, and what they require, are well formed.
func CheckFields(reference v1alpha1.PodTemplateReference) error {
	if len(reference.Fields)+len(reference.Requires) == 0 {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(reference.Fields)) {
		err := checkField(name, reference.Fields[name])
		if err != nil {
			return fmt.Errorf("fields: %.64q: %w", name, err)
		}
	}
	for _, pointer := range slices.Sorted(maps.Keys(reference.Requires)) {
		err := jsonvalue.CheckPointer(pointer)
		if err != nil {
			return fmt.Errorf("requires: %w", err)
		}
	}
	return nil
}

func checkField(name string, field v1alpha1.PodField) error {
	_, isKnown := partsByName[name]
	if !isKnown {
		return fmt.Errorf("a pod has no such field%s", spelling.Hint(name, slices.Sorted(maps.Keys(partsByName))))
	}
	hasEntries := field.Merged || len(field.Reserved) > 0
	if hasEntries && !slices.Contains(mergeable, name) {
		return fmt.Errorf("merged and reserved are only for %s", strings.Join(mergeable, ", "))
	}
	for _, pointer := range (slot{PodField: field}).layers() {
		err := jsonvalue.CheckPointer(pointer)
		if err != nil {
			return err
		}
	}
	return nil
}
