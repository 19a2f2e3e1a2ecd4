package convention

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/podtemplate"
)

// maxDepth is how deep pods are looked for.
const maxDepth = 40

var (
	// Namers are the fields that name an item of a list.
	Namers = []string{"name", "groupName"}
	// TemplateFields are all that an object has if it only wraps a pod spec.
	TemplateFields = []string{"apiVersion", "kind", "metadata", "spec", "status"}

	boilerplate = regexp.MustCompile(`(?i)(replica|group|pod|job)?(template)?(specs?)?$`)
	podFields   = fieldsOf[corev1.PodSpec]()
)

func fieldsOf[T any]() sets.Set[string] {
	names := sets.New[string]()
	for field := range reflect.TypeFor[T]().Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		names.Insert(name)
	}
	return names
}

// IsPodField reports whether a pod spec has a field of this name.
func IsPodField(name string) bool { return podFields.Has(name) }

// Label is what a field's name says of the pods in it: "worker" for workerGroupSpecs, and "" for template.
func Label(field string) string { return strings.ToLower(boilerplate.ReplaceAllString(field, "")) }

// PodTemplates finds the pod templates and pod specs outside an object's status, by their shape.
func PodTemplates(object map[string]any) []v1alpha1.PodTemplateReference {
	root := jsonvalue.Read(object)
	search := podSearch{taken: map[string]int{}}
	for _, name := range slices.Sorted(maps.Keys(object)) {
		if name != "status" && name != "metadata" {
			search.within(object[name], []string{name}, strings.ToLower(root.Get("kind").Text()))
		}
	}
	if len(search.found) == 1 && search.found[0].Path == "/spec/template" {
		search.found[0].Selector = selectorAt(root.Get("spec", "selector"))
	}
	return search.found
}

// selectorAt returns nil for a selector that has more than labels, of which a part would select too much.
func selectorAt(selector jsonvalue.Field) *metav1.LabelSelector {
	if len(selector.Object()) != 1 {
		return nil
	}
	return podtemplate.Selector(jsonvalue.As[map[string]string](selector.Get("matchLabels")))
}

type podSearch struct {
	found []v1alpha1.PodTemplateReference
	taken map[string]int
}

// within searches a value, whose pods are called label unless something further in names them.
func (s *podSearch) within(value any, at []string, label string) {
	if len(at) > maxDepth {
		return
	}
	switch typed := value.(type) {
	case []any:
		for i, item := range typed {
			s.within(item, append(at, strconv.Itoa(i)), nameOf(item, label+"-"+strconv.Itoa(i+1)))
		}
	case map[string]any:
		if isTemplate(typed) {
			s.add(at, label, false)
			return
		}
		if isPodSpec(typed) && hasOnly(typed, IsPodField) {
			s.add(at, label, true)
			return
		}
		for _, name := range slices.Sorted(maps.Keys(typed)) {
			s.withinField(typed[name], append(at, name), label)
		}
	}
}

func (s *podSearch) withinField(value any, at []string, label string) {
	switch value.(type) {
	case []any, map[string]any:
		own := Label(at[len(at)-1])
		if own != "" {
			label = own
		}
		s.within(value, at, label)
	}
}

func (s *podSearch) add(at []string, label string, isSpec bool) {
	s.taken[label]++
	if s.taken[label] > 1 {
		label = fmt.Sprint(label, "-", s.taken[label])
	}
	s.found = append(s.found, v1alpha1.PodTemplateReference{Component: label, Path: jsonvalue.Pointer(at...), SpecOnly: isSpec})
}

func nameOf(item any, otherwise string) string {
	fields, _ := item.(map[string]any)
	for _, namer := range Namers {
		name, _ := fields[namer].(string)
		if name != "" {
			return name
		}
	}
	return otherwise
}

func isTemplate(object map[string]any) bool {
	spec, _ := object["spec"].(map[string]any)
	return isPodSpec(spec) && hasOnly(object, func(name string) bool { return slices.Contains(TemplateFields, name) })
}

// isPodSpec wants containers with an image: other things list containers too, such as a policy that matches them by name.
func isPodSpec(object map[string]any) bool {
	containers, _ := object["containers"].([]any)
	return slices.ContainsFunc(containers, func(container any) bool {
		fields, _ := container.(map[string]any)
		_, hasImage := fields["image"].(string)
		return hasImage
	})
}

func hasOnly(object map[string]any, isAllowed func(string) bool) bool {
	for name := range object {
		if !isAllowed(name) {
			return false
		}
	}
	return true
}
