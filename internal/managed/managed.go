// Package managed copies the fields that some field managers own from one object into another.
package managed

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/kinterpret/kinterpret/internal/jsonvalue"
)

// Retain writes into desired a copy of what managers own in observed, by its managedFields.
func Retain(desired, observed map[string]any, managers []string) error {
	named, all, err := ownedSets(observed, managers)
	if err != nil {
		return fmt.Errorf("observed: %w", err)
	}
	if observed, err = jsonvalue.CopyObject(observed); err != nil {
		return fmt.Errorf("observed: %w", err)
	}
	return owned{named: named, all: all}.fields(desired, observed)
}

// ownedSets returns what the named managers own, and what anyone does. A write to the status subresource does not count.
func ownedSets(observed map[string]any, managers []string) (named, all *fieldpath.Set, err error) {
	object := jsonvalue.Read(observed)
	var namedSets, allSets []*fieldpath.Set
	for entry := range object.Get("metadata", "managedFields").Items() {
		fields := entry.Get("fieldsV1")
		if entry.Get("subresource").Text() == "status" || !fields.Exists() {
			continue
		}
		set, err := parse(fields.Object())
		if slices.Contains(managers, entry.Get("manager").Text()) {
			fields.Fail(err)
			namedSets = append(namedSets, set)
		}
		if err == nil {
			allSets = append(allSets, set)
		}
	}
	if err := object.Err(); err != nil {
		return nil, nil, err
	}
	return union(namedSets), union(allSets), nil
}

// union halves the list, so that many managers cost little more than their sum.
func union(sets []*fieldpath.Set) *fieldpath.Set {
	switch len(sets) {
	case 0:
		return &fieldpath.Set{}
	case 1:
		return sets[0]
	default:
		return union(sets[:len(sets)/2]).Union(union(sets[len(sets)/2:]))
	}
}

func parse(fields map[string]any) (*fieldpath.Set, error) {
	set := &fieldpath.Set{}
	text, err := json.Marshal(fields)
	if err == nil && fields != nil {
		err = set.FromJSON(bytes.NewReader(text))
	}
	if err != nil {
		// The parser's message quotes the input.
		return nil, fmt.Errorf("not a set of fields: %.200s", err.Error())
	}
	return set, nil
}
