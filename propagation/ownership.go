package propagation

import (
	"slices"
	"strings"

	"github.com/kinterpret/kinterpret/internal/object/fieldpath"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/managed"
)

// An audit finds where the fields that we own are no longer those of the manifest.
// Whoever changes or removes a field takes it from us, so no values need to be compared.
// Admission takes none: an API server records the owners before it.
type audit struct {
	// isCustom is set for a custom resource, which is stored as it is sent.
	isCustom bool
	// isNewTemplate is set if the manifest has fields that were never sent. Only another's differing value is then the member's doing.
	isNewTemplate bool
	// path leads to the value at hand. Its steps are written out only for a change.
	path    []step
	changes []Change
}

// step is a field's name, or an item of a list.
type step struct {
	name  string
	list  *managed.List
	index int
	item  any
}

func (a *audit) report(cause Cause, owners managed.Owners) {
	var path strings.Builder
	for _, one := range a.path {
		if one.list == nil {
			path.WriteString(fieldpath.FieldText(one.name))
		} else {
			path.WriteString(fieldpath.ItemText(one.list.Key(), one.item, one.index))
		}
	}
	a.changes = append(a.changes, Change{Cause: cause, Path: strings.TrimPrefix(path.String(), "."), Managers: owners.OtherManagers()})
}

func (a *audit) lost(sent, observed any, owners managed.Owners) {
	if !a.isNewTemplate || (owners.Others() && !jsonvalue.Equal(sent, observed)) {
		a.report(CauseMember, owners)
	}
}

func (a *audit) surplus() {
	if !a.isNewTemplate {
		a.report(CauseSurplus, managed.Owners{})
	}
}

func (a *audit) enter(one step) { a.path = append(a.path, one) }

func (a *audit) leave() { a.path = a.path[:len(a.path)-1] }

func (a *audit) value(sent, observed any, owners managed.Owners) error {
	var isLost bool
	switch typed := sent.(type) {
	case map[string]any:
		fields, _ := observed.(map[string]any)
		switch {
		case owners.HasParts():
			return a.fields(typed, fields, owners)
		case owners.Ours():
			isLost = a.isCustom && hasLostAll(typed, fields)
		default:
			isLost = len(typed) == 0 || hasValues(typed)
		}
	case []any:
		items, _ := observed.([]any)
		switch {
		case owners.HasParts():
			return a.items(typed, items, owners)
		case len(typed) == 0:
			// An empty list has an owner only if it is atomic.
			isLost = !owners.Ours() && owners.Others() && len(items) > 0
		default:
			isLost = !owners.Ours() || (a.isCustom && items != nil && len(items) == 0)
		}
	case nil:
		isLost = !owners.Ours() && !owners.HasParts()
	default:
		isLost = !owners.Ours()
	}
	if isLost {
		a.lost(sent, observed, owners)
	}
	return nil
}

// hasValues is false for an object that holds nothing but empty lists, which nobody comes to own.
func hasValues(sent map[string]any) bool {
	for _, value := range sent {
		switch typed := value.(type) {
		case []any:
			if len(typed) > 0 {
				return true
			}
		case map[string]any:
			if len(typed) == 0 || hasValues(typed) {
				return true
			}
		default:
			return true
		}
	}
	return false
}

// hasLostAll is for an object that we seem to own as a whole. In a custom
// resource, so does one from which somebody has removed all of our fields.
func hasLostAll(sent, observed map[string]any) bool {
	isLost := false
	for key, value := range sent {
		if _, present := observed[key]; present {
			return false
		}
		isLost = isLost || value != nil
	}
	return isLost && observed != nil
}

func (a *audit) fields(sent, observed map[string]any, owners managed.Owners) error {
	owned := 0
	for key, value := range sent {
		field := owners.Field(key)
		if field.Ours() {
			owned++
		}
		a.enter(step{name: key})
		err := a.value(value, observed[key], field)
		a.leave()
		if err != nil {
			return jsonvalue.At(err, key)
		}
	}
	if owned == owners.OurParts() {
		return nil
	}
	for key, value := range observed {
		_, isSent := sent[key]
		if !isSent && !slices.Contains(notes[:], key) && !isBlank(value) && owners.Field(key).Ours() {
			a.enter(step{name: key})
			a.surplus()
			a.leave()
		}
	}
	return nil
}

// isBlank is true of what an API server may show of a field that is not set.
func isBlank(value any) bool {
	fields, isObject := value.(map[string]any)
	return value == nil || (isObject && len(fields) == 0)
}

func (a *audit) items(sent, observed []any, owners managed.Owners) error {
	list, err := owners.List()
	if err != nil {
		return err
	}
	itemOwners, err := list.Owners(sent)
	if err != nil {
		return err
	}
	members, err := list.Counterparts(sent, observed)
	if err != nil {
		return err
	}
	for i, item := range sent {
		a.enter(step{list: &list, index: i, item: item})
		if itemOwners[i].Ours() {
			err = a.value(item, members[i], itemOwners[i])
		} else {
			a.lost(item, members[i], itemOwners[i])
		}
		a.leave()
		if err != nil {
			return jsonvalue.AtIndex(err, i)
		}
	}
	if owners.OurParts() == len(sent) {
		return nil
	}
	ownsMore, err := ownsMoreItems(list, members, itemOwners, observed)
	if ownsMore {
		a.surplus()
	}
	return err
}

// ownsMoreItems reports whether we own more of the member's items than those that we send.
func ownsMoreItems(list managed.List, sent []any, sentOwners []managed.Owners, observed []any) (bool, error) {
	itemOwners, err := list.Owners(observed)
	surplus := 0
	for _, one := range itemOwners {
		if one.Ours() {
			surplus++
		}
	}
	for i, item := range sent {
		if item != nil && sentOwners[i].Ours() {
			surplus--
		}
	}
	return surplus > 0, err
}
