package propagation

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/managed"
	"github.com/kinterpret/kinterpret/internal/object/memberwrites"
	"github.com/kinterpret/kinterpret/internal/object/stamp"
)

// Retain returns a whole object, as an update needs it. An apply makes us an owner
// of all that it holds, so each field of the manifest is looked up in that result:
//
//	the same                          it is sent
//	missing                           it is not sent
//	the member's value, not our own   it is not sent, so it stays as it is
//	any other value                   that is sent, and noted among the overrides
//
// What only the result has is not sent, unless it is inside a value that is applied as a whole.

var stamps = [...]string{digestAnnotation, stamp.GenerationAnnotation, stamp.UIDAnnotation, stamp.ManagedLabelsAnnotation, stamp.ManagedAnnotationsAnnotation}

// takeRetained returns the manifest as these rules change it. Retained may share memory with it and with observed.
func takeRetained(manifest, retained, observed map[string]any, owners managed.Owners) (map[string]any, overrides, error) {
	draft, result := jsonvalue.Read(manifest), jsonvalue.Draft(retained)
	// A script that keeps all of the member's annotations must not keep its old stamps.
	for _, key := range stamps {
		if stamp := draft.Get("metadata", "annotations", key); stamp.Exists() {
			annotate(result, key, stamp.Text())
		}
	}
	// The built-in hooks leave notes for their next call.
	for key := range result.Get("metadata", "annotations").Object() {
		if strings.HasPrefix(key, ownPrefix) && !slices.Contains(notes[:], key) && !draft.Get("metadata", "annotations", key).Exists() {
			annotate(draft, key, annotation(result, key))
		}
	}
	r := retention{overrides: overrides{}, isSecret: manifest["kind"] == secretKind.Kind}
	sent, err := r.fields(manifest, result.Object(), observed, owners)
	return sent, r.overrides, err
}

// withOwned returns a manifest that repeats what we have sent of the member-owned
// fields. The template may have lost them, and an apply without them would remove them.
func withOwned(manifest, observed map[string]any, manager string, hasOwners bool) (_ map[string]any, err error) {
	sent := observed
	if hasOwners {
		sent, err = managed.By(observed, manager)
	}
	if err != nil {
		return nil, err
	}
	manifest, err = memberwrites.WithSent(manifest, sent)
	if err != nil {
		return nil, err
	}
	return jsonvalue.CopyObject(manifest)
}

type retention struct {
	// isSecret is set if the note must not tell anything of the values.
	isSecret  bool
	overrides overrides
	// path leads to the value at hand.
	path []string
}

func (r *retention) fields(manifest, retained, observed map[string]any, owners managed.Owners) (map[string]any, error) {
	sent := maps.Clone(manifest)
	for key, ours := range manifest {
		kept, present := retained[key]
		if !present {
			delete(sent, key)
			continue
		}
		if jsonvalue.Equal(ours, kept) {
			continue
		}
		value, isSent, err := r.value(key, ours, kept, observed[key], owners.Field(key))
		if err != nil {
			return nil, jsonvalue.At(err, key)
		}
		if isSent {
			sent[key] = value
		} else {
			delete(sent, key)
		}
	}
	return sent, nil
}

func (r *retention) items(manifest, retained, observed []any, owners managed.Owners) ([]any, error) {
	list, err := owners.List()
	if err != nil {
		return nil, err
	}
	kept, err := list.Counterparts(manifest, retained)
	if err != nil {
		return nil, err
	}
	members, err := list.Counterparts(manifest, observed)
	if err != nil {
		return nil, err
	}
	itemOwners, err := list.Owners(manifest)
	if err != nil {
		return nil, err
	}
	sent := make([]any, 0, len(manifest))
	for i, ours := range manifest {
		if kept[i] == nil {
			continue
		}
		if jsonvalue.Equal(ours, kept[i]) {
			sent = append(sent, ours)
			continue
		}
		value, isSent, err := r.value(strconv.Itoa(i), ours, kept[i], members[i], itemOwners[i])
		if err != nil {
			return nil, jsonvalue.AtIndex(err, i)
		}
		if isSent {
			sent = append(sent, value)
		}
	}
	return sent, nil
}

// value returns what to send for the manifest's value under step, which differs from kept.
func (r *retention) value(step string, ours, kept, observed any, owners managed.Owners) (_ any, isSent bool, err error) {
	r.path = append(r.path, step)
	defer func() { r.path = r.path[:len(r.path)-1] }()

	switch typed := ours.(type) {
	case map[string]any:
		keptFields, isObject := kept.(map[string]any)
		// An empty object is owned like an atomic one, whichever it is.
		isOurEmpty := len(typed) == 0 && !owners.Others()
		if isObject && (isOurEmpty || !owners.IsAtomicObject()) {
			observedFields, _ := observed.(map[string]any)
			sent, err := r.fields(typed, keptFields, observedFields, owners)
			return sent, true, err
		}
	case []any:
		keptItems, isList := kept.([]any)
		if isList && hasOwnedItems(typed, owners) {
			observedItems, _ := observed.([]any)
			sent, err := r.items(typed, keptItems, observedItems, owners)
			return sent, true, err
		}
	}

	pointer, isMembers := jsonvalue.Pointer(r.path...), jsonvalue.Equal(kept, observed)
	if isMembers && owners.MayBeOmitted() {
		r.overrides[pointer] = override{isMembers: true}
		return nil, false, nil
	}
	kept, err = jsonvalue.Copy(kept)
	if err != nil {
		return nil, false, err
	}
	noted := kept
	if r.isSecret {
		noted = nil
	}
	digest, err := digestOf(noted)
	r.overrides[pointer] = override{digest: digest, isMembers: isMembers}
	return kept, true, err
}

// hasOwnedItems reports whether a list is applied item by item. Where managedFields do not tell, names suggest it.
func hasOwnedItems(list []any, owners managed.Owners) bool {
	if owners.Ours() || owners.Others() {
		return owners.HasParts()
	}
	return !slices.ContainsFunc(list, func(item any) bool {
		fields, _ := item.(map[string]any)
		return fields["name"] == nil
	})
}
