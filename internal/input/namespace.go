package input

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/application"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/manifest/stream"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/thirdparty"
)

// placement puts objects that have no namespace into that of -n.
type placement struct {
	namespace string
	// declared has the cluster-scoped kinds of the CRDs that were read.
	declared map[schema.GroupKind]bool
}

// readScopes takes a quick pass for the CRDs among the objects, since one also counts for the objects before it.
func (p *placement) readScopes(ctx context.Context, inputs *stream.Inputs) error {
	p.declared = map[schema.GroupKind]bool{}
	return stream.Each(ctx, mentioning(inputs, crdKind), clusterScopedIn, func(found []schema.GroupKind, _ error) {
		for _, kind := range found {
			p.declared[kind] = true
		}
	})
}

func clusterScopedIn(file *manifest.File) (found []schema.GroupKind) {
	for _, doc := range file.Documents {
		spec := jsonvalue.Read(doc.Content).Get("spec")
		if doc.IsCRD() && spec.Get("scope").Text() == "Cluster" {
			found = append(found, schema.GroupKind{Group: spec.Get("group").Text(), Kind: spec.Get("names", "kind").Text()})
		}
	}
	return found
}

// lacksNamespace takes a kind that nothing is known of for namespaced, as most are.
func (p *placement) lacksNamespace(obj *unstructured.Unstructured) bool {
	kind := obj.GroupVersionKind().GroupKind()
	return obj.GetNamespace() == "" && !kinds.IsClusterScoped(kind) && !thirdparty.IsClusterScoped(kind) && !p.declared[kind]
}

func (p *placement) objectOf(doc *manifest.Document) (*unstructured.Unstructured, error) {
	obj, err := doc.Object()
	if err != nil {
		return nil, err
	}
	return obj, doc.ErrorAt(p.place(obj), "metadata", "namespace")
}

// place fails for a namespace that is no string, such as an unquoted 2024, rather than move the object out of it.
func (p *placement) place(obj *unstructured.Unstructured) error {
	if p.namespace == "" || !p.lacksNamespace(obj) {
		return nil
	}
	content := jsonvalue.Read(obj.Object)
	if content.Get("metadata", "namespace").Text() == "" && content.Err() == nil {
		content.Set(p.namespace, "metadata", "namespace")
	}
	return content.Err()
}

// Settle takes the namespace "default" out of the needs of an object that lacks one.
// For such an object, Karmada's built-in hooks give none and its scripts "default". So do ours.
func (p *placement) Settle(obj *unstructured.Unstructured, needs []application.Need) {
	for i, need := range needs {
		if need.Namespace == metav1.NamespaceDefault && p.lacksNamespace(obj) {
			needs[i].Namespace = ""
		}
	}
}

// Link is [application.Link], with the object's position and settled needs.
func (o *Objects) Link(ctx context.Context, object manifest.Object) (application.Linked, error) {
	linked, err := application.Link(ctx, o.Interpreter, object.Value)
	linked.Position = object.Document.Position()
	o.Settle(object.Value, linked.Needs)
	return linked, object.Document.ErrorAt(o.Locate(err))
}
