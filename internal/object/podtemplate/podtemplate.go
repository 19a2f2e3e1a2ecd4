// Package podtemplate finds and edits the pod templates that a [v1alpha1.PodTemplateReference] points at.
package podtemplate

import (
	"fmt"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/label"
)

// Check fails unless the reference's path, which is not empty, leads to pods in content.
func Check(content map[string]any, reference v1alpha1.PodTemplateReference) error {
	place, err := jsonvalue.Locate(content, reference.Path)
	if err != nil {
		return err
	}
	switch {
	case reference.SpecOnly && !isSpec(place.Value):
		return fmt.Errorf("%.200q leads to no pod spec", reference.Path)
	case reference.SpecOnly, isTemplate(place.Value):
		return nil
	case isSpec(place.Value):
		return fmt.Errorf("%.200q leads to no pod template but to a pod spec: set specOnly", reference.Path)
	default:
		return fmt.Errorf("%.200q leads to no pod template", reference.Path)
	}
}

func isSpec(value any) bool {
	spec := jsonvalue.Read(value)
	// Operators such as Flink's add the containers themselves.
	isPlausible := spec.Get("containers").List() != nil || hasOnlyFieldsOf[corev1.PodSpec](spec)
	return isPlausible && spec.Err() == nil
}

func isTemplate(value any) bool {
	template := jsonvalue.Read(value)
	if spec := template.Get("spec"); spec.Exists() {
		return isSpec(spec.Value())
	}
	return hasOnlyFieldsOf[corev1.PodTemplateSpec](template, "apiVersion", "kind") && template.Err() == nil
}

func hasOnlyFieldsOf[Struct any](object jsonvalue.Field, others ...string) bool {
	for key := range object.Object() {
		if jsonvalue.FieldType(reflect.TypeFor[Struct](), key) == nil && !slices.Contains(others, key) {
			return false
		}
	}
	return true
}

// Selector selects the pods that have all these labels, which it keeps. It is nil if they
// tell nothing: there are none, or no pod can have one, as with a name too long for a label.
func Selector(wanted map[string]string) *metav1.LabelSelector {
	if len(wanted) == 0 || !label.AreValid(wanted) {
		return nil
	}
	return &metav1.LabelSelector{MatchLabels: wanted}
}
