package podtemplate

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// Edit returns content with the changes that edit makes to its pods, sharing the rest with it.
//
// Every call of edit sees the pods as content has them, so a toleration that is appended for two
// components lands once in a field that they share. The writes are made afterwards. Where fields
// are mapped, one component's may reach another's pods, so each template is then read again,
// and must be as edit left it.
func Edit(content map[string]any, references []v1alpha1.PodTemplateReference, edit func(component string, template *corev1.PodTemplateSpec) error) (map[string]any, error) {
	mayConflict := slices.ContainsFunc(references, func(r v1alpha1.PodTemplateReference) bool { return len(r.Fields) > 0 })
	revisions, room := make([]*revision, 0, len(references)), new(scratch)
	for _, reference := range distinct(references) {
		r := &revision{reference: reference, slots: slotsOf(reference), scratch: room}
		err := r.plan(content, edit, mayConflict)
		if err != nil {
			return nil, editing(reference, err)
		}
		revisions = append(revisions, r)
	}
	draft := jsonvalue.Draft(content)
	isChanged, err := store(draft, revisions)
	if err != nil || !isChanged || !mayConflict {
		return draft.Object(), err
	}
	for _, r := range revisions {
		err := r.verify(draft.Object())
		if err != nil {
			return nil, editing(r.reference, err)
		}
	}
	return draft.Object(), nil
}

func editing(reference v1alpha1.PodTemplateReference, err error) error {
	if reference.Path == "" {
		return fmt.Errorf("editing component %.64q: %w", reference.Component, err)
	}
	return fmt.Errorf("editing component %.64q at %.200q: %w", reference.Component, reference.Path, err)
}

// distinct leaves out a reference that repeats an earlier one's template, or only adds images to a component.
func distinct(references []v1alpha1.PodTemplateReference) []v1alpha1.PodTemplateReference {
	hasPlace := func(r v1alpha1.PodTemplateReference) bool { return r.Path != "" || len(r.Fields) > 0 }
	isShown := map[string]bool{}
	for _, reference := range references {
		isShown[reference.Component] = isShown[reference.Component] || hasPlace(reference)
	}
	kept := make([]v1alpha1.PodTemplateReference, 0, len(references))
	fieldsAt := map[string]map[string]v1alpha1.PodField{}
	for _, reference := range references {
		fields, isKnown := fieldsAt[reference.Path]
		isRepeat := isKnown && reference.Path != "" && reflect.DeepEqual(fields, reference.Fields)
		addsNothing := !hasPlace(reference) && isShown[reference.Component]
		if isRepeat || addsNothing {
			continue
		}
		fieldsAt[reference.Path], isShown[reference.Component] = reference.Fields, true
		kept = append(kept, reference)
	}
	return kept
}

// A revision is the outcome of one call of an edit.
type revision struct {
	reference v1alpha1.PodTemplateReference
	slots     []slot
	writes    []write
	// wanted is the template as the edit left it, if it is to be verified.
	wanted  *corev1.PodTemplateSpec
	scratch *scratch
}

// scratch holds the templates that no edit sees. They are large, so all revisions use the same two in turn.
type scratch struct{ read, edited corev1.PodTemplateSpec }

// read returns a template that is valid until the next is read.
func (r *revision) read(content map[string]any) (*corev1.PodTemplateSpec, error) {
	template := &r.scratch.read
	*template = corev1.PodTemplateSpec{}
	for _, s := range r.slots {
		err := s.read(content, template)
		if err != nil {
			return nil, err
		}
	}
	r.tidy(template)
	return template, nil
}

// tidy spares a template without mapped fields, in which an empty affinity is the user's own.
func (r *revision) tidy(template *corev1.PodTemplateSpec) {
	if len(r.reference.Fields) > 0 {
		tidy(template)
	}
}

// plan calls edit, and finds the writes. Each slot takes its part out of the
// templates, from the innermost on, so a difference that remains has no place.
func (r *revision) plan(content map[string]any, edit func(string, *corev1.PodTemplateSpec) error, willVerify bool) error {
	before, err := r.read(content)
	if err != nil {
		return err
	}
	edited := before.DeepCopy()
	err = edit(r.reference.Component, edited)
	if err != nil {
		return err
	}
	if willVerify {
		r.wanted = edited.DeepCopy()
	}
	// What edit put into the template may be its own, and must not be taken apart.
	after := &r.scratch.edited
	*after = *edited
	after.Spec.Affinity = after.Spec.Affinity.DeepCopy()
	for _, s := range slices.Backward(r.slots) {
		r.tidy(before)
		r.tidy(after)
		c := change{s.in(before), s.in(after)}
		if !c.isNone() {
			writes, err := s.writes(content, c)
			if err != nil {
				return err
			}
			r.writes = append(r.writes, writes...)
		}
		if s.isWhole() {
			return nil
		}
		c.before.SetZero()
		c.after.SetZero()
	}
	lost := differences(before, after)
	if lost != "" {
		return noPlaceFor(lost)
	}
	return nil
}

// store makes the writes of all revisions, and reports whether there were any.
func store(draft jsonvalue.Field, revisions []*revision) (bool, error) {
	type step struct {
		write
		by *revision
	}
	var required, steps []step
	for _, r := range revisions {
		if len(r.writes) == 0 {
			continue
		}
		for _, pointer := range slices.Sorted(maps.Keys(r.reference.Requires)) {
			required = append(required, step{write{pointer, r.reference.Requires[pointer]}, r})
		}
		for _, w := range r.writes {
			steps = append(steps, step{w, r})
		}
	}
	// A template is replaced before a field within it, which it would otherwise put back.
	slices.SortStableFunc(steps, func(a, b step) int { return len(a.pointer) - len(b.pointer) })
	for _, s := range slices.Concat(required, steps) {
		err := draft.Store(s.pointer, s.value)
		if err != nil {
			return false, editing(s.by.reference, err)
		}
	}
	return len(steps) > 0, nil
}

func (r *revision) verify(content map[string]any) error {
	got, err := r.read(content)
	if err != nil {
		return err
	}
	// Merged tolerations come back in the order of their layers.
	inOrder := func(a, b corev1.Toleration) int { return cmp.Compare(a.String(), b.String()) }
	slices.SortFunc(got.Spec.Tolerations, inOrder)
	slices.SortFunc(r.wanted.Spec.Tolerations, inOrder)
	conflicts := differences(got, r.wanted)
	if conflicts != "" {
		return fmt.Errorf("it shares %s with other pods of the object, for which the edit gave another result", conflicts)
	}
	return nil
}
