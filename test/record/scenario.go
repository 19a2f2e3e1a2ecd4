package main

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kinterpret/kinterpret/internal/testing/recording"
)

// A scenario is the life of one object, in a namespace of the scenario's name.
type scenario struct {
	Name string `json:"name"`
	// Object is created by the first step, after that step's other actions.
	Object      *unstructured.Unstructured `json:"object"`
	PodSelector string                     `json:"podSelector"`
	Steps       []step                     `json:"steps"`

	project string
}

// A step acts, in the order of these fields, waits, and records the object.
type step struct {
	// Name is empty for a step that only prepares the next, and records nothing.
	Name string `json:"name"`
	recording.Label

	// Apply holds other objects.
	Apply []*unstructured.Unstructured `json:"apply"`
	// Kubectl holds command lines. In them ${UID} is the object's.
	Kubectl [][]string `json:"kubectl"`
	// Set maps JSON Pointers into the object to new values. Null removes a field.
	Set map[string]any `json:"set"`
	// Kubelet, if present, replaces the rules of earlier steps.
	Kubelet []podRule `json:"kubelet"`

	// Response records the API server's answer to this step's write, without waiting.
	Response bool      `json:"response"`
	Until    condition `json:"until"`

	// Hooks, if present, has the writing hooks tried on copies of the object as this step leaves it.
	Hooks *trialOptions `json:"hooks"`
}

// A condition is what a step waits for. Parts that are left out hold.
type condition struct {
	Pods  *int `json:"pods"`
	Ready *int `json:"ready"`
	// Status holds numbers in the object's status, where one that is absent is 0.
	Status map[string]int64 `json:"status"`
	// Fields maps JSONPath templates to the text that they must give for the object.
	Fields map[string]string `json:"fields"`
	// After is the least time to wait.
	After metav1.Duration `json:"after"`

	// also is what a trial waits for besides. It may be nil.
	also func(*unstructured.Unstructured, recording.Pods) error
}

// file is where the recording of one of the scenario's steps goes.
func (s scenario) file(step step) string {
	return path.Join(s.project, s.Name+"-"+step.Name+".yaml")
}

// trialStep is the position of the step that has Hooks, or -1.
func (s scenario) trialStep() int { return slices.IndexFunc(s.Steps, step.hasTrials) }

func (s step) hasTrials() bool { return s.Hooks != nil }

// trialsFile is where the scenario's trials go.
func (s scenario) trialsFile() string { return path.Join(s.project, s.Name+".yaml") }

func (s scenario) validate() error {
	if err := validateName(s.Name); err != nil {
		return err
	}
	if s.Object == nil || s.Object.GetName() == "" {
		return errors.New("object: want an object with a name")
	}
	if _, err := labels.Parse(s.PodSelector); err != nil {
		return fmt.Errorf("podSelector: %w", err)
	}
	if len(s.Steps) == 0 {
		return errors.New("steps: there are none")
	}
	first := s.trialStep()
	if first >= 0 && slices.ContainsFunc(s.Steps[first+1:], step.hasTrials) {
		return errors.New("steps: only one may have hooks")
	}
	return nil
}

func (s step) validate(isFirst bool) error {
	if s.Response && !isFirst && len(s.Set) == 0 {
		return errors.New("response: the step does not write the object")
	}
	for pointer := range s.Set {
		if !strings.HasPrefix(pointer, "/") {
			return fmt.Errorf("set: %q is no JSON Pointer, such as /spec/replicas", pointer)
		}
	}
	for _, rule := range s.Kubelet {
		if err := rule.validate(); err != nil {
			return fmt.Errorf("kubelet: %w", err)
		}
	}
	for template := range s.Until.Fields {
		if _, err := parseTemplate(template); err != nil {
			return fmt.Errorf("until.fields: %s: %w", template, err)
		}
	}
	if s.hasTrials() {
		if err := s.Hooks.validate(s.Until); err != nil {
			return fmt.Errorf("hooks: %w", err)
		}
	}
	if s.Name == "" && s.Label == (recording.Label{}) {
		return nil
	}
	if err := validateName(s.Name); err != nil {
		return err
	}
	return s.Validate()
}

// validateName admits what can name both a namespace and a file.
func validateName(name string) error {
	problems := validation.IsDNS1123Label(name)
	if len(problems) > 0 {
		return fmt.Errorf("name: %q: %s", name, problems[0])
	}
	return nil
}
