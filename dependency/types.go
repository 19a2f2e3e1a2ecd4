// Package dependency tracks which objects are needed, by whom and in which clusters.
//
// An [Owner] is an object that is propagated in its own right. It needs what it
// names or selects, what those objects depend on, and so on. An [Object] is
// anything that exists: the [Index] learns from it what selectors match and how
// chains go on. Each update returns the [Change] that a controller must act on.
package dependency

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/interpreter"
)

// Ref names an object. Refs that differ only in the version name the same one.
type Ref struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	// Namespace is empty for a cluster-scoped object.
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}

// RefOf returns the Ref that names obj.
func RefOf(obj *unstructured.Unstructured) Ref {
	return Ref{APIVersion: obj.GetAPIVersion(), Kind: obj.GetKind(), Namespace: obj.GetNamespace(), Name: obj.GetName()}
}

// String gives the form "v1 Secret shop/tls".
func (r Ref) String() string {
	return r.APIVersion + " " + r.Kind + " " + strings.TrimPrefix(r.Namespace+"/"+r.Name, "/")
}

func (r Ref) compare(other Ref) int {
	return cmp.Or(cmp.Compare(r.APIVersion, other.APIVersion), cmp.Compare(r.Kind, other.Kind),
		cmp.Compare(r.Namespace, other.Namespace), cmp.Compare(r.Name, other.Name))
}

// Owner is an object that is claimed directly, and so keeps its dependencies needed.
type Owner struct {
	Ref          Ref
	Dependencies []v1alpha1.DependentObjectReference
	// Clusters are where the owner runs, if that is to be tracked.
	Clusters []string
	Settings Settings
}

// Settings say how an owner wants its dependencies handled. For a shared
// dependency each is true if any owner says so.
type Settings struct {
	// Overwrite lets a dependency replace an object that already exists in a
	// member: Karmada's conflictResolution Overwrite, as against Abort.
	Overwrite bool `json:"overwrite,omitempty"`
	// PreserveOnDeletion leaves the members' copies when the dependency is deleted.
	PreserveOnDeletion bool `json:"preserveOnDeletion,omitempty"`
}

// Object is an object that exists.
type Object struct {
	Ref    Ref
	Labels map[string]string
	// Dependencies count while the object is needed or is an owner.
	Dependencies []v1alpha1.DependentObjectReference
}

// Need is what the owners of one dependency want together.
type Need struct {
	Ref Ref
	// Owners counts the owners that need it; [Index.Owners] lists them.
	Owners int
	// Clusters is the sorted union of theirs.
	Clusters []string
	Settings Settings
	// Disputed is set if the owners' settings differ.
	Disputed bool
	// Missing is set if the index has not been given the [Object].
	Missing bool
}

// Placement is a dependency in one cluster.
type Placement struct {
	Ref     Ref
	Cluster string
}

// Change is the effect of one update. Each list is sorted.
type Change struct {
	// Needed gained their first owner. Released lost their last one, and are not owners themselves.
	Needed, Released []Ref
	// Placed and Withdrawn are the same for each cluster.
	Placed, Withdrawn []Placement
	// Reconfigured are still needed, with other merged settings.
	Reconfigured []Ref
}

// ErrNoNamespace means that a dependency of a namespaced kind has no namespace.
var ErrNoNamespace = errors.New("the kind is namespaced, but the dependency has no namespace")

// ConflictError refuses an update that would share a dependency in an exclusive index.
type ConflictError struct {
	Dependency Ref
	// Holder has the dependency, and is the dependency itself if that is claimed
	// directly. Claimant would need it too.
	Holder, Claimant Ref
}

func (e *ConflictError) Error() string {
	if e.Holder == e.Dependency {
		return fmt.Sprintf("%s cannot be both claimed directly and needed by %s", e.Dependency, e.Claimant)
	}
	return fmt.Sprintf("%s cannot be needed by both %s and %s", e.Dependency, e.Holder, e.Claimant)
}

// Discover returns the dependencies of obj. A kind without the hook has none,
// so what it needed while it had one is released. On an error, leave the index as it is.
func Discover(ctx context.Context, in *interpreter.Interpreter, obj *unstructured.Unstructured) ([]v1alpha1.DependentObjectReference, error) {
	dependencies, err := in.GetDependencies(ctx, obj)
	if errors.Is(err, interpreter.ErrNoHook) {
		return nil, nil
	}
	return dependencies, err
}
