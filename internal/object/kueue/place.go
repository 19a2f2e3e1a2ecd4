package kueue

import (
	"maps"
	"slices"
	"strings"

	"github.com/kinterpret/kinterpret/internal/object/fieldpath"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/managed"
)

// place is one place in the object being changed, and the same in those that it is compared with.
type place struct {
	draft field
	// source is what values are taken from. Hubs and kueues are what these two own, by managedFields.
	source, hubs, kueues field
	// The draft's value is, or would be, at keys in holder.
	holder field
	keys   []string
}

func nothing() field { return jsonvalue.Read(nil) }

// writtenByKueue returns the part of a job that Kueue owns, which does not exist if it has written nothing.
func writtenByKueue(job field) field {
	for entry := range job.Get("metadata", "managedFields").Items() {
		if entry.Get("manager").Text() == managed.Kueue && entry.Get("subresource").Text() == "" {
			part, err := managed.By(job.Object(), managed.Kueue)
			job.Fail(err)
			return jsonvalue.Read(part)
		}
	}
	return nothing()
}

// writtenByHub returns the part of a member's job that the hub owns, which does not exist if managedFields do not tell.
func writtenByHub(job field) field {
	part, err := managed.ByHub(job.Object())
	job.Fail(err)
	if part == nil {
		return nothing()
	}
	return jsonvalue.Read(part)
}

func (p place) get(keys ...string) place {
	below := place{
		draft: p.draft.Get(keys...), source: p.source.Get(keys...), hubs: p.hubs.Get(keys...), kueues: p.kueues.Get(keys...),
		holder: p.draft, keys: keys,
	}
	if !p.draft.Exists() {
		below.holder, below.keys = p.holder, slices.Concat(p.keys, keys)
	}
	return below
}

// set makes the objects that are missing on the way. Nil removes the value.
func (p place) set(value any) {
	if value != nil {
		p.holder.Set(value, p.keys...)
		return
	}
	last := len(p.keys) - 1
	p.holder.Get(p.keys[:last]...).Delete(p.keys[last])
}

// find visits the places that steps lead to. The draft has each of them but for its last step.
func (p place) find(steps []fieldpath.Step, visit func(place)) {
	switch {
	case len(steps) == 0:
		visit(p)
	case p.draft.Exists():
		p.step(steps[0], func(next place) { next.find(steps[1:], visit) })
	}
}

func (p place) step(step fieldpath.Step, visit func(place)) {
	var names []string
	switch step.Kind {
	case fieldpath.Field:
		names = []string{step.Name}
	case fieldpath.Fields:
		names = strings.Split(step.Name, ",")
	case fieldpath.EachField:
		names = slices.Sorted(maps.Keys(p.draft.Object()))
	case fieldpath.EachItem, fieldpath.Position, fieldpath.Match:
		p.items(step, visit)
	}
	for _, name := range names {
		visit(p.get(name))
	}
}

func (p place) items(step fieldpath.Step, visit func(place)) {
	sources, hubs, kueues := itemsByIdentity(p.source, step), itemsByIdentity(p.hubs, step), itemsByIdentity(p.kueues, step)
	for i, item := range slices.Collect(p.draft.Items()) {
		id := identity(item, i, step)
		isOtherPosition := step.Kind == fieldpath.Position && step.Index != i+1
		isOtherItem := step.Kind == fieldpath.Match && id != step.Value
		if item.Exists() && !isOtherPosition && !isOtherItem {
			visit(place{draft: item, source: sources(id), hubs: hubs(id), kueues: kueues(id)})
		}
	}
}

// identity pairs the items of two lists: by the field that the step names, or else by position.
func identity(item field, position int, step fieldpath.Step) any {
	if step.Name == "" {
		return position
	}
	return item.Get(step.Name).Text()
}

func itemsByIdentity(list field, step fieldpath.Step) func(id any) field {
	items := map[any]field{}
	for i, item := range slices.Collect(list.Items()) {
		items[identity(item, i, step)] = item
	}
	return func(id any) field {
		item, found := items[id]
		if !found {
			return nothing()
		}
		return item
	}
}

// pods are the fields that Kueue writes for one set of pods.
type pods struct {
	// whole is the template or the role, and metadata and spec are where it has those fields.
	whole, metadata, spec place
}

// podsOf gives pointers, since the places are large.
func (l Layout) podsOf(job place) []*pods {
	var sets []*pods
	for _, steps := range l.Templates {
		job.find(steps, func(template place) {
			sets = append(sets, &pods{template, template.get("metadata"), template.get("spec")})
		})
	}
	for _, steps := range l.Roles {
		job.find(steps, func(role place) { sets = append(sets, &pods{role, role, role}) })
	}
	return sets
}
