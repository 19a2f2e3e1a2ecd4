package application

import (
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/kinds"
)

// identity tells the objects of a set apart, in whichever version they are written.
type identity struct {
	kind            schema.GroupKind
	namespace, name string
}

// identify ignores a namespace on a cluster-scoped kind, as the API server does. Charts often write one.
func identify(apiVersion, kind, namespace, name string) identity {
	groupKind := schema.FromAPIVersionAndKind(apiVersion, kind).GroupKind()
	if kinds.IsClusterScoped(groupKind) {
		namespace = ""
	}
	return identity{groupKind, kinds.NamespaceOrDefault(namespace), name}
}

func identityOf(ref dependency.Ref) identity {
	return identify(ref.APIVersion, ref.Kind, ref.Namespace, ref.Name)
}

// refOf returns the object that a reference names.
func refOf(wanted v1alpha1.DependentObjectReference) dependency.Ref {
	return dependency.Ref{APIVersion: wanted.APIVersion, Kind: wanted.Kind, Namespace: wanted.Namespace, Name: wanted.Name}
}

// nameOf is an object's name for people.
func nameOf(ref dependency.Ref) string {
	return ref.Kind + " " + kinds.Qualified(ref.Namespace, ref.Name)
}
