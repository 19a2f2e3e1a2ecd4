package managed

import (
	"fmt"
	"maps"
	"slices"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// Owners says who owns one place of an object, or something below it: the one
// applier that we are, and other managers. It reads fieldsV1 where they lie,
// since making sets of them costs several copies of the object.
type Owners struct {
	ours   map[string]any
	others []owner
	// name is that of the field, if the place is one.
	name string
	// isBesideOwned is set if the place's parent has parts with owners of their own.
	isBesideOwned bool
}

// owner is a manager, with its fields at and below a place.
type owner struct {
	manager string
	fields  map[string]any
}

// Among returns the owners of a whole object as if it had only these entries, none of them ours.
func Among(entries []Entry) (owners Owners) {
	for _, entry := range entries {
		owners.others = append(owners.others, owner{entry.Manager, entry.Fields})
	}
	return owners
}

// OwnersOf returns the owners of a whole object. Ours are the fields that manager has applied.
func OwnersOf(object map[string]any, manager string) (Owners, error) {
	var owners Owners
	root := jsonvalue.Read(object)
	for entry := range root.Get("metadata", "managedFields").Items() {
		fields := entry.Get("fieldsV1").Object()
		if writtenBy(entry, "Apply", manager) {
			owners.ours = fields
		} else {
			owners.others = append(owners.others, owner{entry.Get("manager").Text(), fields})
		}
	}
	return owners, root.Err()
}

// writtenBy reports whether an entry of managedFields is for one of these managers' writes to the object itself.
func writtenBy(entry jsonvalue.Field, operation string, managers ...string) bool {
	return slices.Contains(managers, entry.Get("manager").Text()) &&
		entry.Get("operation").Text() == operation && entry.Get("subresource").Text() == ""
}

// Ours reports whether we own the place, or anything below it.
func (o Owners) Ours() bool { return o.ours != nil }

// Others is [Owners.Ours] for the other managers.
func (o Owners) Others() bool { return len(o.others) > 0 }

// OtherManagers names them, in order.
func (o Owners) OtherManagers() (names []string) {
	for _, other := range o.others {
		names = append(names, other.manager)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// MayBeOmitted reports whether an apply without the place is known to leave it as it is.
// It may have no owner at all: who scales a workload to 0 does not own the count.
func (o Owners) MayBeOmitted() bool { return o.isBesideOwned && !o.Ours() }

// OurParts is the number of fields or items, directly below the place, that we have a part in.
func (o Owners) OurParts() int { return countParts(o.ours) }

// HasParts reports whether the fields or items of the place have owners of their own.
func (o Owners) HasParts() bool {
	return o.OurParts() > 0 || slices.ContainsFunc(o.others, func(other owner) bool { return countParts(other.fields) > 0 })
}

// IsAtomic reports whether the place is known to be owned, and applied, only as a whole.
func (o Owners) IsAtomic() bool { return (o.Ours() || o.Others()) && !o.HasParts() }

// IsAtomicObject is [Owners.IsAtomic] for an object, which only looks so if it is one that we have applied empty.
func (o Owners) IsAtomicObject() bool {
	return o.IsAtomic() && (o.Others() || !slices.Contains(granular, o.name))
}

func countParts(set map[string]any) int {
	if _, itself := set["."]; itself {
		return len(set) - 1
	}
	return len(set)
}

// Field returns the owners of a field of the place.
func (o Owners) Field(name string) Owners {
	below := o.part("f:" + name)
	below.name = name
	return below
}

func (o Owners) part(key string) Owners {
	below := Owners{isBesideOwned: o.HasParts()}
	below.ours, _ = o.ours[key].(map[string]any)
	for _, other := range o.others {
		if inner, owned := other.fields[key].(map[string]any); owned {
			below.others = append(below.others, owner{other.manager, inner})
		}
	}
	return below
}

// List is the owners of a list's items.
type List struct {
	owners Owners
	id     identifier
	// keys are as fieldsV1 spell them, and samples has an item with the identity of each.
	keys    []string
	samples []any
}

// List reads the place as a list. If managedFields name none of its items, these go by their names.
func (o Owners) List() (List, error) {
	list := List{owners: o, id: identifier{keys: []string{"name"}, step: func() {}}}
	seen := map[string]bool{".": true}
	// Ours come first, so that an item sent without a defaulted key is paired with what became of it.
	for _, one := range append([]owner{{fields: o.ours}}, o.others...) {
		for _, key := range slices.Sorted(maps.Keys(one.fields)) {
			if seen[key] {
				continue
			}
			seen[key] = true
			element, err := elementOf(key)
			if err != nil {
				return List{}, fmt.Errorf("its managedFields: %.200s", err.Error()) // It quotes the input.
			}
			if len(list.keys) == 0 {
				list.id = identifierOf(element, list.id.step)
			}
			list.keys = append(list.keys, key)
			list.samples = append(list.samples, sampleOf(element))
		}
	}
	if len(list.id.keys) > maxKeys {
		return List{}, errTooManyKeys
	}
	return list, nil
}

// Key returns the field that tells the items apart, or "" if no one field does.
func (l List) Key() string {
	if len(l.id.keys) != 1 {
		return ""
	}
	return l.id.keys[0]
}

// Owners returns the owners of each of these items.
func (l List) Owners(items []any) ([]Owners, error) {
	partners, err := l.id.pair(items, l.samples)
	owners := make([]Owners, len(items))
	for sample, item := range partners {
		owners[item] = l.owners.part(l.keys[sample])
	}
	return owners, err
}

// Counterparts returns, for each of items, the one in other that has its identity, or nil.
func (l List) Counterparts(items, other []any) ([]any, error) {
	partners, err := l.id.pair(items, other)
	counterparts := make([]any, len(items))
	for theirs, ours := range partners {
		counterparts[ours] = other[theirs]
	}
	return counterparts, err
}
