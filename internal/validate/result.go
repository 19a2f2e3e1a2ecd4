// Package validate holds the rules for hooks' results. The interpreter
// applies them to every source; the webhook client does so first, to name the
// webhook at fault.
package validate

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	metav1validation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/label"
	"github.com/kinterpret/kinterpret/internal/object/podtemplate"
)

// Count refuses a number of replicas that Kubernetes cannot hold.
func Count[Number int64 | ~float64](replicas Number) error {
	isInRange := replicas >= 0 && replicas < math.MaxInt32+1 // NaN fails both.
	if !isInRange {
		return fmt.Errorf("replicas: %v is outside 0 to %d", replicas, math.MaxInt32)
	}
	return nil
}

// Components takes a hook's results as they come, error included.
func Components(components []v1alpha1.Component, err error) ([]v1alpha1.Component, error) {
	if err != nil {
		return nil, err
	}
	for i, component := range components {
		err := Count(int64(component.Replicas))
		if err != nil {
			return nil, fmt.Errorf("components[%d].%w", i, err)
		}
	}
	return components, nil
}

// Dependencies takes a hook's results as they come, error included.
func Dependencies(references []v1alpha1.DependentObjectReference, err error) ([]v1alpha1.DependentObjectReference, error) {
	if err != nil {
		return nil, err
	}
	for i, reference := range references {
		err := checkDependency(reference)
		if err != nil {
			return nil, fmt.Errorf("dependencies[%d]: %w", i, err)
		}
	}
	return references, nil
}

// Relations takes a hook's results as they come, error included. An empty list becomes nil, as it does on the wire.
func Relations(relations []v1alpha1.Relation, err error) ([]v1alpha1.Relation, error) {
	if err != nil || len(relations) == 0 {
		return nil, err
	}
	for i, relation := range relations {
		err := cmp.Or(RelationType(string(relation.Type)), checkDependency(relation.DependentObjectReference))
		if err != nil {
			return nil, fmt.Errorf("relations[%d]: %w", i, err)
		}
	}
	return relations, nil
}

func checkDependency(reference v1alpha1.DependentObjectReference) error {
	switch {
	case reference.APIVersion == "":
		return errors.New("apiVersion is missing")
	case reference.Kind == "":
		return errors.New("kind is missing")
	case reference.LabelSelector != nil:
		return checkSelector(reference.LabelSelector, "labelSelector")
	case reference.Name == "":
		return errors.New("it has neither a name nor a labelSelector")
	default:
		return nil
	}
}

func checkSelector(selector *metav1.LabelSelector, name string) error {
	if selector == nil || (len(selector.MatchExpressions) == 0 && label.AreValid(selector.MatchLabels)) {
		return nil
	}
	return metav1validation.ValidateLabelSelector(selector, metav1validation.LabelSelectorValidationOptions{}, field.NewPath(name)).ToAggregate()
}

// PodTemplates refuses references that do not fit the object with this content.
func PodTemplates(content map[string]any, references []v1alpha1.PodTemplateReference) error {
	for i, reference := range references {
		err := checkPodTemplate(content, reference)
		if err != nil {
			return fmt.Errorf("podTemplates[%d]: %w", i, err)
		}
	}
	return nil
}

func checkPodTemplate(content map[string]any, reference v1alpha1.PodTemplateReference) error {
	if reference.Component == "" {
		return errors.New("component is missing")
	}
	if reference.Path != "" {
		err := podtemplate.Check(content, reference)
		if err != nil {
			return fmt.Errorf("path: %w", err)
		}
	}
	for i, pointer := range reference.Images {
		place, err := jsonvalue.Locate(content, pointer)
		if err != nil {
			return fmt.Errorf("images[%d]: %w", i, err)
		}
		_, isText := place.Value.(string)
		if !isText {
			return fmt.Errorf("images[%d]: %.200q leads to no image: %w", i, pointer, jsonvalue.Mismatch("a string", place.Value))
		}
	}
	err := podtemplate.CheckFields(reference)
	if err != nil {
		return err
	}
	return checkSelector(reference.Selector, "selector")
}

// Phases are those of a lifecycle.
var Phases = []string{"Pending", "Running", "Suspended", "Succeeded", "Failed"}

// Phase refuses any other.
func Phase(phase string) error { return oneOf("phase", phase, Phases) }

// Modes are those of a placement.
var Modes = []string{"Divided", "Replicated", "Single"}

// Mode refuses any other.
func Mode(mode string) error { return oneOf("mode", mode, Modes) }

// RelationTypes are the types of a relation.
var RelationTypes = []string{"Scales", "Selects", "Calls", "Produces", "Uses"}

// RelationType refuses any other.
func RelationType(name string) error { return oneOf("type", name, RelationTypes) }

func oneOf(name, word string, words []string) error {
	if slices.Contains(words, word) {
		return nil
	}
	return fmt.Errorf("%s: %.64q is none of %s", name, word, strings.Join(words, ", "))
}
