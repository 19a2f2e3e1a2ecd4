package karmada

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	stock "github.com/kinterpret/kinterpret/internal/karmada"
	"github.com/kinterpret/kinterpret/interpreter"
)

// Embedded has the methods of Karmada's ResourceInterpreter interface, and answers as [Guard] does.
// Its parameters are Karmada's InterpreterOperation, ReplicaRequirements, Component, AggregatedStatusItem
// and DependentObjectReference, which have the JSON of ours. It is safe for concurrent use.
//
// A hook that the kind lacks is an error, as in Karmada: an empty answer would delete dependencies.
type Embedded[Operation ~string, Requirements, Component, StatusItem, Dependency any] struct {
	guarded *interpreter.Interpreter
}

// Embed returns what a build of Karmada uses in place of its own interpreter.
func Embed[Operation ~string, Requirements, Component, StatusItem, Dependency any](
	in *interpreter.Interpreter, opts ...Option,
) *Embedded[Operation, Requirements, Component, StatusItem, Dependency] {
	return &Embedded[Operation, Requirements, Component, StatusItem, Dependency]{guarded: Guard(in, opts...)}
}

// callContext never ends: Karmada's calls have no context, and scripts and webhooks have time limits of their own.
func callContext() context.Context { return stock.AsCaller(context.Background()) }

// Start does nothing. Whoever made the sources starts them, before or after the controllers.
func (*Embedded[_, _, _, _, _]) Start(context.Context) error { return nil }

// HookEnabled is true when it cannot tell, as while a source is not ready. The hook's call then fails, and
// Karmada tries again. For false it would send every replica to each member, overwrite what a member owns,
// and take a new copy for healthy, which ends the old one's graceful eviction.
func (e *Embedded[Operation, _, _, _, _]) HookEnabled(kind schema.GroupVersionKind, op Operation) bool {
	// An object of any kind may have the annotation kinterpret/member-owned.
	if hook(op) == v1alpha1.InterpreterOperationRetain {
		return true
	}
	isEnabled, err := e.guarded.HookEnabled(callContext(), kind, hook(op))
	return isEnabled || err != nil
}

// GetReplicas includes what Karmada's ResourceQuotaEstimate needs.
func (e *Embedded[_, Requirements, _, _, _]) GetReplicas(obj *unstructured.Unstructured) (int32, *Requirements, error) {
	replicas, needs, err := e.guarded.GetReplicas(callContext(), obj, interpreter.ForQuota())
	converted, err := convert[*Requirements](needs, err)
	return replicas, converted, err
}

// GetComponents includes what Karmada's ResourceQuotaEstimate needs.
func (e *Embedded[_, _, Component, _, _]) GetComponents(obj *unstructured.Unstructured) ([]Component, error) {
	return convert[[]Component](e.guarded.GetComponents(callContext(), obj, interpreter.ForQuota()))
}

// ReviseReplica returns a copy of obj that wants this many replicas.
func (e *Embedded[_, _, _, _, _]) ReviseReplica(obj *unstructured.Unstructured, replicas int64) (*unstructured.Unstructured, error) {
	return e.guarded.ReviseReplica(callContext(), obj, replicas)
}

// Retain returns desired itself if there is nothing to retain.
func (e *Embedded[_, _, _, _, _]) Retain(desired, observed *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	retained, err := e.guarded.Retain(callContext(), desired, observed)
	if errors.Is(err, interpreter.ErrNoHook) {
		return desired, nil
	}
	return retained, err
}

// AggregateStatus returns a copy of obj whose status merges the members' reports.
func (e *Embedded[_, _, _, StatusItem, _]) AggregateStatus(obj *unstructured.Unstructured, items []StatusItem) (*unstructured.Unstructured, error) {
	converted, err := convert[[]v1alpha1.AggregatedStatusItem](items, nil)
	if err != nil {
		return nil, err
	}
	return e.guarded.AggregateStatus(callContext(), obj, converted)
}

// GetDependencies leaves out those that a guard withholds.
func (e *Embedded[_, _, _, _, Dependency]) GetDependencies(obj *unstructured.Unstructured) ([]Dependency, error) {
	return convert[[]Dependency](e.guarded.GetDependencies(callContext(), obj))
}

// ReflectStatus returns what a member reports of obj, or nil.
func (e *Embedded[_, _, _, _, _]) ReflectStatus(obj *unstructured.Unstructured) (*runtime.RawExtension, error) {
	return e.guarded.ReflectStatus(callContext(), obj)
}

// InterpretHealth calls a kind without the hook healthy, as Karmada does. It
// would store an error as Unknown, and not ask again until the object changes.
func (e *Embedded[_, _, _, _, _]) InterpretHealth(obj *unstructured.Unstructured) (bool, error) {
	health, err := e.guarded.InterpretHealth(callContext(), obj)
	if errors.Is(err, interpreter.ErrNoHook) {
		return true, nil
	}
	return health.Healthy, err
}

// convert gives a result as another type that has the same JSON, or passes on the error that came with it.
func convert[To any](from any, err error) (To, error) {
	var converted, none To
	if err != nil {
		return none, err
	}
	text, err := json.Marshal(from)
	if err == nil {
		err = json.Unmarshal(text, &converted)
	}
	if err != nil {
		return none, fmt.Errorf("converting %T to %T: %w", from, converted, err)
	}
	return converted, nil
}
