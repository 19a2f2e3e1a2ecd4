// Package pruning knows what an object of any kind loses on its way to another cluster.
package pruning

import (
	"slices"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

var clusterMetadata = []string{
	"creationTimestamp", "deletionTimestamp", "deletionGracePeriodSeconds", "generation", "managedFields",
	"resourceVersion", "selfLink", "uid", "ownerReferences", "finalizers",
}

// Common returns an object without its status, and without the metadata that only its own cluster
// can give it. It does not write to the object, and the result shares memory with it.
func Common(object map[string]any) (map[string]any, error) {
	read := jsonvalue.Read(object)
	metadata := read.Get("metadata").Object()
	isClusters := func(key string) bool {
		_, has := metadata[key]
		return has
	}
	_, hasStatus := object["status"]
	if !hasStatus && !slices.ContainsFunc(clusterMetadata, isClusters) {
		return object, read.Err()
	}
	draft := jsonvalue.Draft(object)
	FromDraft(draft)
	return draft.Object(), draft.Err()
}

// FromDraft is [Common] for a hook that is about to copy its result, and need not copy what goes.
func FromDraft(draft jsonvalue.Field) {
	draft.Delete("status")
	draft.Get("metadata").Delete(clusterMetadata...)
}
