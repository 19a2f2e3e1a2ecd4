package managed

import (
	"slices"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// ByAnyone returns the part of object that some manager owns, or nil if it has
// no managedFields. An API server records owners before admission and before it
// allocates anything, so the rest is what the cluster filled in by itself.
// The result shares memory with object.
func ByAnyone(object map[string]any) (map[string]any, error) {
	var managers []string
	for entry := range jsonvalue.Read(object).Get("metadata", "managedFields").Items() {
		managers = append(managers, entry.Get("manager").Text())
	}
	return ownedPart(object, managers)
}

// Kueue is the name under which that controller writes.
const Kueue = "kueue"

// By returns the part of object that one manager owns. The result shares memory with object.
func By(object map[string]any, manager string) (map[string]any, error) {
	return ownedPart(object, []string{manager})
}

// ByHub returns the part of a member's object that its [Hubs] have set, or nil if
// managedFields do not tell. The result shares memory with object.
func ByHub(object map[string]any) (map[string]any, error) {
	entries, err := Entries(object)
	if err != nil {
		return nil, err
	}
	return ownedPart(object, Hubs(entries))
}

func ownedPart(object map[string]any, managers []string) (map[string]any, error) {
	if len(managers) == 0 {
		return nil, nil
	}
	step := func() {}
	named, all, err := ownedSets(object, managers, step)
	if err != nil {
		return nil, err
	}
	return owned{named, all, step}.ofObject(object)
}

func (o owned) ofObject(object map[string]any) (map[string]any, error) {
	part := map[string]any{}
	for _, p := range o.places() {
		if p.FieldName == nil || object[*p.FieldName] == nil {
			continue
		}
		value, err := p.of(object[*p.FieldName])
		if err != nil {
			return nil, jsonvalue.At(err, *p.FieldName)
		}
		part[*p.FieldName] = value
	}
	return part, nil
}

func (o owned) ofList(list []any) ([]any, error) {
	keys, places, err := o.itemPlaces()
	if err != nil {
		return nil, err
	}
	var part []any
	for i, item := range list {
		p, isOwned := places[keys.ofItem(jsonvalue.Plain(item), i, nil)]
		if !isOwned {
			continue
		}
		value, err := p.of(item)
		if err != nil {
			return nil, jsonvalue.AtIndex(err, i)
		}
		// An item keeps its keys, also one that was defaulted.
		if content, isObject := value.(map[string]any); isObject && p.Key != nil {
			for _, key := range keys.keys {
				content[key] = jsonvalue.Read(item).Get(key).Value()
			}
		}
		part = append(part, value)
	}
	return part, nil
}

// of returns what is owned of the value at this place.
func (p place) of(value any) (any, error) {
	hasParts := p.Key != nil || (p.FieldName != nil && slices.Contains(granular, *p.FieldName))
	if p.itself && p.atomic && !hasParts {
		return value, nil
	}
	switch typed := jsonvalue.Plain(value).(type) {
	case map[string]any:
		return p.below.ofObject(typed)
	case []any:
		return p.below.ofList(typed)
	default:
		return value, nil
	}
}

// granular are the objects and lists of Kubernetes' own kinds whose entries have owners
// of their own, and that a manager may own without any entry: it sent {}, or has removed
// its last one. In managedFields that looks like an atomic value, which it would own whole.
var granular = []string{
	"metadata", "annotations", "labels", "resources", "limits", "requests", "securityContext",
	"env", "initContainers", "ports", "schedulingGates", "secrets", "volumeMounts", "volumes",
}
