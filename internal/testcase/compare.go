package testcase

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/manifest/render"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/operation"
)

// Exclude takes a field out of the comparison when it is its value in an expected object.
const Exclude = "{{EXCLUDE}}"

// Options adjust a comparison.
type Options struct {
	// IgnoreEmpty treats empty maps, empty lists and nulls as absent on both sides.
	IgnoreEmpty bool
}

// Mismatch is the failure of a call that returned something other than expected.
type Mismatch struct {
	// Keys are the output keys that differ.
	Keys []string
	// Diff is a unified diff from the expected values to the actual ones.
	Diff string
}

func (m *Mismatch) Error() string {
	return "wrong " + strings.Join(m.Keys, ", ") + ":\n" + strings.TrimSuffix(m.Diff, "\n")
}

// Compare judges what [operation.Call.Execute] returned. It returns nil if the case
// passes, and a [*Mismatch] for a wrong value.
func (c *Case) Compare(result operation.Result, callErr error, options Options) error {
	switch {
	case c.Invalid != nil:
		return c.Invalid
	case c.ExpectError != nil:
		return compareError(*c.ExpectError, callErr)
	case callErr != nil:
		return callErr
	}
	output, err := c.Output(result)
	if err != nil {
		return err
	}
	var mismatch Mismatch
	wanted, actual := operation.Output{}, operation.Output{}
	for _, key := range operation.Named(c.Operation).OutputKeys {
		want, checked := c.Want[key]
		if !checked {
			continue
		}
		sides, err := c.compareKey(key, want, output[key], options)
		if err != nil {
			return c.Document.ErrorAt(jsonvalue.At(err, "output", key), "output", key)
		}
		if !sides.equal {
			mismatch.Keys = append(mismatch.Keys, key)
			wanted[key], actual[key] = sides.want, sides.got
		}
	}
	if mismatch.Keys == nil {
		return nil
	}
	if mismatch.Diff, err = render.Diff("expected", wanted, "actual", actual); err != nil {
		return err
	}
	return &mismatch
}

func compareError(text string, err error) error {
	switch {
	case err == nil:
		return fmt.Errorf("expected an error containing %q, but the call succeeded", text)
	case errors.Is(err, context.Canceled):
		return err
	case !strings.Contains(err.Error(), text):
		return fmt.Errorf("expected an error containing %q, got: %w", text, err)
	default:
		return nil
	}
}

// comparison holds the two sides as they were compared.
type comparison struct {
	want, got any
	equal     bool
}

func (c *Case) compareKey(key string, want, got any, options Options) (comparison, error) {
	if c.returnsObjects() {
		want, got = withoutExcluded(want, want), withoutExcluded(got, want)
	}
	if options.IgnoreEmpty {
		want, got = withoutEmpty(want), withoutEmpty(got)
	}
	switch key {
	case "requires":
		return compareTyped(want, got, func(*v1alpha1.ReplicaRequirements) {})
	case "components":
		return compareTyped(want, got, sortComponents)
	case "dependencies":
		return compareTyped(want, got, sortDependencies)
	case "relations":
		return compareTyped(want, got, sortRelations)
	case "podTemplates": // Their order decides under which component a shared template is edited.
		return compareTyped(want, withoutUnstated(got, want), func([]v1alpha1.PodTemplateReference) {})
	case "message":
		want, got = cmp.Or[any](want, ""), cmp.Or[any](got, "")
	}
	return comparison{want, got, jsonvalue.Equal(want, got)}, nil
}

// withoutUnstated lets a case say where the templates are without spelling out how they are edited.
// Each key for that is compared only if some expected entry has it.
func withoutUnstated(got, want any) any {
	wanted, _ := want.([]any)
	entries, isList := got.([]any)
	if !isList {
		return got
	}
	isUnstated := func(key string, _ any) bool {
		isOptional := key == "fields" || key == "requires" || key == "unnamedImages"
		return isOptional && !slices.ContainsFunc(wanted, func(entry any) bool { return jsonvalue.Read(entry).Get(key).Exists() })
	}
	stated := make([]any, len(entries))
	for i, entry := range entries {
		fields := maps.Clone(jsonvalue.Read(entry).Object())
		maps.DeleteFunc(fields, isUnstated)
		stated[i] = fields
	}
	return stated
}

func (c *Case) returnsObjects() bool {
	shape := operation.Named(c.Operation).Shape
	return shape == operation.Object || shape == operation.Parts
}

// compareTyped compares as values of T: quantities by value, nil like empty.
func compareTyped[T any](want, got any, order func(T)) (comparison, error) {
	var typed [2]T
	shown := [2]any{want, got}
	for i := range typed {
		err := jsonvalue.Decode(shown[i], &typed[i])
		if err == nil {
			order(typed[i])
			shown[i], err = jsonvalue.Normalize(typed[i])
		}
		if err != nil {
			return comparison{}, err
		}
	}
	return comparison{shown[0], shown[1], equality.Semantic.DeepEqual(typed[0], typed[1])}, nil
}

func sortComponents(components []v1alpha1.Component) {
	slices.SortStableFunc(components, func(a, b v1alpha1.Component) int { return cmp.Compare(a.Name, b.Name) })
}

func sortDependencies(references []v1alpha1.DependentObjectReference) {
	slices.SortStableFunc(references, compareReferences)
}

func sortRelations(relations []v1alpha1.Relation) {
	slices.SortStableFunc(relations, func(a, b v1alpha1.Relation) int {
		return cmp.Or(cmp.Compare(a.Type, b.Type), compareReferences(a.DependentObjectReference, b.DependentObjectReference))
	})
}

func compareReferences(a, b v1alpha1.DependentObjectReference) int {
	order := func(r v1alpha1.DependentObjectReference) []string {
		return []string{r.APIVersion, r.Kind, r.Namespace, r.Name, r.LabelSelector.String()}
	}
	return slices.Compare(order(a), order(b))
}

// atExclusions returns a copy of value in which act has changed each object
// that stands where pattern has a key marked [Exclude].
func atExclusions(value, pattern any, act func(object map[string]any, key string)) any {
	switch typed := value.(type) {
	case map[string]any:
		object := maps.Clone(typed)
		marks, _ := pattern.(map[string]any)
		for key, mark := range marks {
			if field, present := object[key]; mark == Exclude {
				act(object, key)
			} else if present {
				object[key] = atExclusions(field, mark, act)
			}
		}
		return object
	case []any:
		list := slices.Clone(typed)
		marks, _ := pattern.([]any)
		for i := range min(len(list), len(marks)) {
			list[i] = atExclusions(list[i], marks[i], act)
		}
		return list
	default:
		return value
	}
}

func withoutExcluded(value, pattern any) any {
	return atExclusions(value, pattern, func(object map[string]any, key string) { delete(object, key) })
}

// withoutEmpty returns a copy without nulls and empty containers, or nil if nothing is left.
func withoutEmpty(value any) any {
	switch typed := value.(type) {
	case map[string]any:
		object := map[string]any{}
		for key, field := range typed {
			if field = withoutEmpty(field); field != nil {
				object[key] = field
			}
		}
		if len(object) == 0 {
			return nil
		}
		return object
	case []any:
		var list []any
		for _, item := range typed {
			if item = withoutEmpty(item); item != nil {
				list = append(list, item)
			}
		}
		if list == nil {
			return nil
		}
		return list
	default:
		return value
	}
}

// Updated returns the case's document with result recorded in it, or nil if it
// needs no change. A case without an output gets every key. Otherwise only the
// keys that fail are replaced, and their [Exclude] marks stay.
func (c *Case) Updated(result operation.Result, options Options) (map[string]any, error) {
	if c.Invalid != nil || c.ExpectError != nil {
		return nil, nil
	}
	output, err := c.Output(result)
	if err != nil {
		return nil, err
	}
	recorded := output
	if len(c.Want) > 0 {
		recorded = maps.Clone(c.Want)
	}
	for key, want := range c.Want {
		switch sides, err := c.compareKey(key, want, output[key], options); {
		case err == nil && sides.equal:
		case c.returnsObjects():
			recorded[key] = atExclusions(output[key], want, func(object map[string]any, key string) { object[key] = Exclude })
		default:
			recorded[key] = output[key]
		}
	}
	if jsonvalue.Equal(recorded, c.Want) {
		return nil, nil
	}
	content := maps.Clone(c.Document.Content)
	content[fieldKey(c.Document, "output")] = recorded
	return content, nil
}
