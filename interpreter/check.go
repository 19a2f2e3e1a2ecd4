package interpreter

import (
	"errors"
	"fmt"
	"math"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	metav1validation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/jsonvalue"
)

var errNilObject = errors.New("the object is nil")

func kindOf(obj *unstructured.Unstructured) (schema.GroupVersionKind, error) {
	if obj == nil {
		return schema.GroupVersionKind{}, errNilObject
	}
	kind, err := requiredText(obj, "kind")
	if err != nil {
		return schema.GroupVersionKind{}, err
	}
	apiVersion, err := requiredText(obj, "apiVersion")
	if err != nil {
		return schema.GroupVersionKind{Kind: kind}, err
	}
	groupVersion, err := schema.ParseGroupVersion(apiVersion)
	if err != nil {
		err = fmt.Errorf("apiVersion: %w", err)
	}
	return groupVersion.WithKind(kind), err
}

func requiredText(obj *unstructured.Unstructured, key string) (string, error) {
	value := obj.Object[key]
	text, isText := value.(string)
	switch {
	case value != nil && !isText:
		return "", jsonvalue.At(jsonvalue.Mismatch("a string", value), key)
	case text == "":
		return "", fmt.Errorf("the object has no %s", key)
	default:
		return text, nil
	}
}

func checkCount(replicas int64) error {
	if replicas < 0 || replicas > math.MaxInt32 {
		return fmt.Errorf("replicas: %d is outside 0 to %d", replicas, math.MaxInt32)
	}
	return nil
}

// The checks below take a hook's results as they come, error included.

func checkObject(obj *unstructured.Unstructured, err error) (*unstructured.Unstructured, error) {
	if err != nil {
		return nil, err
	}
	if obj == nil {
		return nil, errors.New("the hook returned no object")
	}
	if _, err := requiredText(obj, "kind"); err != nil {
		return nil, fmt.Errorf("result: %w", err)
	}
	return obj, nil
}

func checkComponents(components []v1alpha1.Component, err error) ([]v1alpha1.Component, error) {
	if err != nil {
		return nil, err
	}
	for i, component := range components {
		if err := checkCount(int64(component.Replicas)); err != nil {
			return nil, fmt.Errorf("components[%d].%w", i, err)
		}
	}
	return components, nil
}

func checkHealth(health Health, err error) (Health, error) {
	if err != nil {
		return health, err
	}
	switch health.State {
	case StateHealthy, StateProgressing, StateDegraded, StateSuspended, StateUnknown, StateUnhealthy:
	case "":
		health.State = StateUnhealthy
		if health.Healthy {
			health.State = StateHealthy
		}
	default:
		err = fmt.Errorf("state: %.64q is none of Healthy, Progressing, Degraded, Suspended, Unknown, Unhealthy", health.State)
	}
	return health, err
}

func checkDependencies(references []v1alpha1.DependentObjectReference, err error) ([]v1alpha1.DependentObjectReference, error) {
	if err != nil {
		return nil, err
	}
	for i, reference := range references {
		if err := checkDependency(reference); err != nil {
			return nil, fmt.Errorf("dependencies[%d]: %w", i, err)
		}
	}
	return references, nil
}

func checkDependency(reference v1alpha1.DependentObjectReference) error {
	switch {
	case reference.APIVersion == "":
		return errors.New("apiVersion is missing")
	case reference.Kind == "":
		return errors.New("kind is missing")
	case reference.LabelSelector != nil:
		return metav1validation.ValidateLabelSelector(reference.LabelSelector,
			metav1validation.LabelSelectorValidationOptions{}, field.NewPath("labelSelector")).ToAggregate()
	case reference.Name == "":
		return errors.New("it has neither a name nor a labelSelector")
	default:
		return nil
	}
}
