package builtin

import (
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/stamp"
	"github.com/kinterpret/kinterpret/interpreter"
)

// The keys are Karmada's, so that members which it has written to stay valid.
const (
	// GenerationAnnotation holds the generation of the template that a manifest was made from.
	GenerationAnnotation = stamp.GenerationAnnotation
	// ManagedLabelsAnnotation lists the keys of the labels last propagated, sorted and comma-joined.
	ManagedLabelsAnnotation = stamp.ManagedLabelsAnnotation
	// ManagedAnnotationsAnnotation is the same for annotations, the stamps included.
	ManagedAnnotationsAnnotation = stamp.ManagedAnnotationsAnnotation
	// RetainReplicasLabel, set to "true" on a kind that can be resized, lets each member keep its own replica count.
	RetainReplicasLabel = stamp.RetainReplicasLabel
)

// Stamp returns a copy of manifest that records the generation and the uid of the template
// it was made from, and which labels and annotations it carries. Without the
// stamps, an aggregated observedGeneration never advances, and a label removed
// from the template stays on the members.
//
// The template is the object before Prune, which removes the generation. Stamp
// after the last change to labels and annotations, and before [RetainMetadata].
// Both are for a controller that writes by update: propagation.Prepare does their work for server-side apply.
func Stamp(manifest, template *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	if err := errors.Join(required("manifest", manifest), required("template", template)); err != nil {
		return nil, err
	}
	source := jsonvalue.Read(template.Object)
	return edited(interpreter.Request{Object: manifest}, func(draft field) error {
		stamp.Write(draft, source)
		if err := source.Err(); err != nil {
			return fmt.Errorf("template: %w", err)
		}
		return nil
	})
}

// RetainMetadata returns a copy of desired with the metadata that the member
// cluster owns taken from observed: the resource version, finalizers, owner
// references, and the labels and annotations that no earlier [Stamp] lists.
// Call it for every kind, before the Retain hook if there is one.
func RetainMetadata(desired, observed *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	if err := errors.Join(required("desired", desired), required("observed", observed)); err != nil {
		return nil, err
	}
	return retained(interpreter.Request{Object: desired, Observed: observed}, func(draft, observed field) {
		mirrorText(draft, observed, "metadata", "resourceVersion")
		mirrorList(draft, observed, "metadata", "finalizers")
		mirrorList(draft, observed, "metadata", "ownerReferences")
		keepUnmanaged(draft, observed, "labels", ManagedLabelsAnnotation)
		keepUnmanaged(draft, observed, "annotations", ManagedAnnotationsAnnotation)
	})
}

func keepUnmanaged(draft, observed field, name, stamp string) {
	managed := sets.New(strings.Split(observed.Get("metadata", "annotations", stamp).Text(), ",")...)
	desired := draft.Get("metadata", name).Object()
	for key, value := range jsonvalue.As[map[string]string](observed.Get("metadata", name)) {
		if _, set := desired[key]; !set && !managed.Has(key) {
			draft.Set(value, "metadata", name, key)
		}
	}
}

func required(role string, obj *unstructured.Unstructured) error {
	if obj == nil || obj.Object == nil {
		return fmt.Errorf("%s: the object is nil", role)
	}
	return nil
}
