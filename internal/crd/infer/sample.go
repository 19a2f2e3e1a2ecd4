package infer

import (
	"slices"
	"strings"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/stamp"
)

// SampleReplicas is how many replicas a sample asks for, if its schema allows that.
const SampleReplicas = 3

// Sample returns a small object that has all that the hooks read. With a
// status, it is ready, and a member's copy of the first generation.
func (e *Evidence) Sample(withStatus bool) map[string]any {
	metadata := map[string]any{"name": "example", "generation": int64(1)}
	if e.Namespaced {
		metadata["namespace"] = "default"
	}
	object := map[string]any{"apiVersion": e.Kind.GroupVersion().String(), "kind": e.Kind.Kind, "metadata": metadata}
	put := func(p path, value any) { putAt(object, e.root, p, value) }
	for _, one := range e.pods {
		at := one.path
		if !one.isSpec {
			at = at.with("spec")
		}
		put(at.with("containers"), []any{map[string]any{
			"name": "main", "image": "example",
			"resources": map[string]any{"requests": map[string]any{"cpu": "250m", "memory": "64Mi"}},
			"envFrom":   []any{map[string]any{"secretRef": map[string]any{"name": "login"}}},
		}})
	}
	for _, one := range e.bare {
		put(one.path.with("resources", "requests"), map[string]any{"cpu": "250m", "memory": "64Mi"})
	}
	if e.specReplicas != nil {
		put(e.specReplicas, e.ReplicasNear(SampleReplicas))
	}
	if e.suspendScript() != "" {
		put(path{"spec", "suspend"}, false)
	}
	if !withStatus {
		return object
	}
	metadata["annotations"] = map[string]any{stamp.GenerationAnnotation: "1"}
	if e.statusReplicas != nil {
		put(e.statusReplicas, e.ReplicasNear(SampleReplicas))
	}
	if e.generationType == "string" {
		put(path{"status", "observedGeneration"}, "1")
	} else if e.generationType != "" {
		put(path{"status", "observedGeneration"}, int64(1))
	}
	if e.hasConditions {
		put(path{"status", "conditions", eachItem, "type"}, "Ready")
		put(path{"status", "conditions", eachItem, "status"}, "True")
	}
	return object
}

// putAt stores value under a path, making what is on the way with the fields that its schema, which may be nil, requires.
func putAt(container any, schema *props, p path, value any) any {
	if len(p) == 0 {
		return value
	}
	var below *props
	if schema != nil {
		below = child(schema, p[0])
	}
	if p[0] == eachItem {
		list, _ := container.([]any)
		if len(list) == 0 {
			list = []any{nil}
		}
		list[0] = putAt(list[0], below, p[1:], value)
		return list
	}
	object, isObject := container.(map[string]any)
	if !isObject {
		budget := maxRequired
		object = requiredFields(schema, &budget)
	}
	name := strings.Replace(p[0], eachField, "example", 1)
	object[name] = putAt(object[name], below, p[1:], value)
	return object
}

// maxRequired bounds the values made for one object, whose schema may be recursive.
const maxRequired = 100

func requiredFields(schema *props, budget *int) map[string]any {
	object := map[string]any{}
	if schema == nil {
		return object
	}
	for _, name := range schema.Required {
		if field := child(schema, name); field != nil && field.Default == nil && *budget > 0 {
			*budget--
			object[name] = placeholder(name, field, budget)
		}
	}
	return object
}

func placeholder(name string, schema *props, budget *int) any {
	if len(schema.Enum) > 0 {
		if value, err := jsonvalue.Parse(schema.Enum[0].Raw); err == nil {
			return value
		}
	}
	switch {
	case schema.Type == "integer" || schema.Type == "number" || schema.XIntOrString:
		return int64(1)
	case schema.Type == "boolean":
		return false
	case schema.Type == "array":
		return []any{}
	case schema.Format == "date-time":
		return "2026-01-01T00:00:00Z"
	case slices.Contains([]string{"reason", "message"}, name):
		return "Example"
	case schema.Type == "string":
		return "example"
	default:
		return requiredFields(schema, budget)
	}
}
