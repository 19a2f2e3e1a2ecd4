package recording

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gomodules.xyz/jsonpatch/v2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/interpreter"
)

// FieldManager is the name under which the recorder writes, as a hub does.
const FieldManager = "hub-sync"

// Trials are the results of one kind's writing hooks that a real controller was given.
type Trials struct {
	// File has slashes, and is relative to the folder of trials.
	File string `json:"-"`
	// Controller is the project, and its release or commit.
	Controller string  `json:"controller"`
	Tried      []Trial `json:"tried"`
	// Template is the hub's object.
	Template *unstructured.Unstructured `json:"template"`
	// Observed is the copy that Prepare made of it, once its controller had come to rest.
	Observed *unstructured.Unstructured `json:"observed"`
}

// A Trial is one call of a hook, and what came of its result.
type Trial struct {
	Name TrialName `json:"name"`
	// Replicas and Counts are the arguments of a resize.
	Replicas int64            `json:"replicas,omitempty"`
	Counts   map[string]int32 `json:"counts,omitempty"`
	// Changes holds, for each result, the JSON Pointers at which it differs from the hook's input. Null is a removal.
	Changes []map[string]any `json:"changes,omitempty"`
	// Needs holds the dependencies that were provided, as [DescribeDependency] gives them.
	Needs []string `json:"needs,omitempty"`
	// Pods are those that ran in the end.
	Pods string `json:"pods,omitempty"`
	// Fault is empty if the controller did what the hook meant.
	Fault string `json:"fault,omitempty"`
}

// TrialName says which hook is called, and how. docs/recordings.md says what must come of each.
type TrialName string

// The trials.
const (
	TrialDependencies TrialName = "dependencies"
	TrialPrepare      TrialName = "prepare"
	TrialRetain       TrialName = "retain"
	TrialSuspend      TrialName = "suspend"
	TrialResume       TrialName = "resume"
	TrialHold         TrialName = "hold"
	TrialRelease      TrialName = "release"
	TrialReplicas     TrialName = "replicas"
	TrialComponents   TrialName = "components"
	TrialDivide       TrialName = "divide"
	TrialPrune        TrialName = "prune"
)

// TrialNames lists the trials.
var TrialNames = []TrialName{
	TrialDependencies, TrialPrepare, TrialRetain, TrialSuspend, TrialResume, TrialHold, TrialRelease,
	TrialReplicas, TrialComponents, TrialDivide, TrialPrune,
}

// weights are unequal, so that a count which is halved or copied shows.
var weights = map[string]int64{"a": 2, "b": 1}

// Call runs a trial's hook. It returns the results, of which only Divide has several, and the trial with their Changes.
func (t Trials) Call(ctx context.Context, in *interpreter.Interpreter, trial Trial) (Trial, []*unstructured.Unstructured, error) {
	results, err := t.results(ctx, in, trial)
	if err != nil {
		return trial, nil, err
	}
	input := t.Template
	if trial.Name == TrialPrune {
		input = t.Observed
	}
	trial.Changes = nil
	for _, result := range results {
		changes, err := Changes(input, result)
		if err != nil {
			return trial, nil, err
		}
		trial.Changes = append(trial.Changes, changes)
	}
	return trial, results, nil
}

func (t Trials) results(ctx context.Context, in *interpreter.Interpreter, trial Trial) ([]*unstructured.Unstructured, error) {
	switch trial.Name {
	case TrialRetain:
		retained, err := in.Retain(ctx, t.Template, Move(t.Observed, t.Template.GetNamespace()))
		if errors.Is(err, interpreter.ErrNoHook) {
			return one(t.Template.DeepCopy(), nil) // That it needs no hook is tried too.
		}
		return one(retained, err)
	case TrialSuspend, TrialHold:
		return one(in.Suspend(ctx, t.Template, true))
	case TrialResume, TrialRelease:
		suspended, err := in.Suspend(ctx, t.Template, true)
		if err != nil {
			return nil, err
		}
		return one(in.Suspend(ctx, suspended, false))
	case TrialReplicas:
		return one(in.ReviseReplica(ctx, t.Template, trial.Replicas))
	case TrialComponents:
		return one(in.ReviseComponents(ctx, t.Template, trial.Counts))
	case TrialPrune:
		return one(in.Prune(ctx, t.Observed))
	case TrialDivide:
		byCluster, err := in.Divide(ctx, t.Template, weights)
		var parts []*unstructured.Unstructured
		for _, cluster := range slices.Sorted(maps.Keys(byCluster)) {
			parts = append(parts, byCluster[cluster])
		}
		return parts, err
	case TrialDependencies, TrialPrepare:
		return nil, nil
	}
	return nil, fmt.Errorf("%q is not one of the trials %v", trial.Name, TrialNames)
}

func one(result *unstructured.Unstructured, err error) ([]*unstructured.Unstructured, error) {
	return []*unstructured.Unstructured{result}, err
}

// Move returns a copy of obj for another namespace, unless it has none. Fields such
// as targetNamespace that name its own follow, so that two copies do not share their work.
func Move(obj *unstructured.Unstructured, namespace string) *unstructured.Unstructured {
	moved := obj.DeepCopy()
	if obj.GetNamespace() != "" {
		replaceNamespace(moved.Object, obj.GetNamespace(), namespace)
	}
	return moved
}

func replaceNamespace(fields map[string]any, from, to string) {
	for key, value := range fields {
		if inner, isObject := value.(map[string]any); isObject {
			replaceNamespace(inner, from, to)
		}
		if value == from && strings.HasSuffix(strings.ToLower(key), "namespace") {
			fields[key] = to
		}
	}
}

// Changes maps the JSON Pointers at which two objects differ to the values of the second, or to nil for a removal.
func Changes(before, after *unstructured.Unstructured) (map[string]any, error) {
	beforeText, err := before.MarshalJSON()
	if err != nil {
		return nil, err
	}
	afterText, err := after.MarshalJSON()
	if err != nil {
		return nil, err
	}
	patch, err := jsonpatch.CreatePatch(beforeText, afterText)
	changes := map[string]any{}
	for _, operation := range patch {
		changes[operation.Path] = operation.Value
	}
	return changes, err
}

// DescribeDependency gives text such as "Secret tls" or "Secret app=web".
func DescribeDependency(reference v1alpha1.DependentObjectReference) string {
	if reference.Name != "" {
		return reference.Kind + " " + reference.Name
	}
	return reference.Kind + " " + metav1.FormatLabelSelector(reference.LabelSelector)
}
