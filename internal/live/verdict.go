package live

import (
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/derive"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/signs"
	"github.com/kinterpret/kinterpret/internal/sources"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/thirdparty"
)

// verdict is all that is kept of an object. It is never changed.
type verdict struct {
	types.NamespacedName
	interpreter.Readiness
	resource *resource
	uid      types.UID
	owners   []metav1.OwnerReference
	// err is that of a hook. The state is then [Unknown].
	err error
	// hasEnded is set if the state is final.
	hasEnded bool

	// These are set only if it is not ready: a pod's labels, and what selects a custom resource's pods.
	labels labels.Set
	pods   []labels.Selector
}

func (v *verdict) isReady() bool { return v.State == interpreter.ReadinessReady }

func (f *feed) judge(ctx context.Context, content map[string]any) *verdict {
	obj := &unstructured.Unstructured{Object: content}
	// Neither the items of a list nor metadata alone say what they are.
	obj.SetGroupVersionKind(f.GroupVersionKind)
	v := &verdict{
		NamespacedName: types.NamespacedName{Namespace: obj.GetNamespace(), Name: obj.GetName()},
		resource:       &f.resource, uid: obj.GetUID(), owners: obj.GetOwnerReferences(),
	}
	v.Readiness, v.err = f.readiness(ctx, obj)
	if v.err != nil {
		v.err = f.cluster.stack.Locate(v.err)
		v.Readiness = interpreter.Readiness{State: Unknown, Message: v.err.Error()}
	}
	v.hasEnded = v.State == interpreter.ReadinessFailed || (v.isReady() && hasSucceeded(ctx, f.cluster.stack, obj))
	switch {
	case v.isReady():
	case f.GroupKind() == podKind:
		v.labels = obj.GetLabels()
	case f.isCustom():
		v.pods = podSelectors(ctx, f.cluster.stack, obj)
	}
	return v
}

func hasSucceeded(ctx context.Context, stack *sources.Stack, obj *unstructured.Unstructured) bool {
	if !signs.IsMeantToEnd(obj) {
		return false
	}
	lifecycle, err := stack.InterpretLifecycle(ctx, obj)
	return err == nil && lifecycle.Phase == interpreter.PhaseSucceeded
}

// readiness also decides what it means that the conventions find nothing: whether a status is still to come.
func (f *feed) readiness(ctx context.Context, obj *unstructured.Unstructured) (interpreter.Readiness, error) {
	stack := f.cluster.stack
	readiness, err := stack.Readiness(ctx, obj)
	if err == nil && readiness.State == interpreter.ReadinessReady && mayOverlookLag(ctx, stack, obj) {
		return interpreter.Readiness{State: interpreter.ReadinessInProgress, Message: "its controller has not seen the latest spec"}, nil
	}
	if err != nil || readiness.State != interpreter.ReadinessInProgress || !isLeftToConventions(ctx, stack, f.GroupVersionKind) {
		return readiness, err
	}
	health, err := stack.InterpretHealth(ctx, obj)
	if err != nil || health.State != interpreter.StateUnknown {
		return readiness, err
	}
	hasReported := !jsonvalue.IsEmpty(obj.Object["status"])
	expectsReport := f.hasStatus || signs.OfWorkload(obj.Object) != ""
	switch {
	case thirdparty.IsBundled(f.GroupKind()), !expectsReport && !hasReported:
		return interpreter.ReadinessOf(obj, nil, nil), nil
	case !hasReported:
		return interpreter.Readiness{State: interpreter.ReadinessInProgress, Message: "no controller has written its status"}, nil
	case signs.IsMeantToEnd(obj):
		return readiness, nil
	default:
		return interpreter.Readiness{State: interpreter.ReadinessReady, Message: health.Message}, nil
	}
}

// mayOverlookLag holds for a status from before the last apply, if a user's hook judges it. Our own know when
// a controller stops observing, and a job that has succeeded is done whatever changes.
func mayOverlookLag(ctx context.Context, stack *sources.Stack, obj *unstructured.Unstructured) bool {
	observed, isObserved, _ := unstructured.NestedInt64(obj.Object, "status", "observedGeneration")
	if !isObserved || observed >= obj.GetGeneration() || hasSucceeded(ctx, stack, obj) {
		return false
	}
	var trace interpreter.Trace
	health, err := stack.InterpretHealth(ctx, obj, interpreter.WithTrace(&trace))
	isOurs := slices.Contains([]string{"builtin", "thirdparty", derive.Conventions().Name()}, trace.Source)
	return err == nil && !isOurs && health.State != interpreter.StateSuspended
}

func isLeftToConventions(ctx context.Context, stack *sources.Stack, kind schema.GroupVersionKind) bool {
	source, err := stack.SourceFor(ctx, kind, v1alpha1.InterpreterOperationInterpretHealth)
	return err == nil && source == derive.Conventions().Name()
}

// isCustom holds for the types of CRDs and aggregated servers, of which nobody knows what they own.
func (r resource) isCustom() bool {
	return !kinds.IsKubernetesGroup(r.Group) || thirdparty.IsBundled(r.GroupKind())
}

// podSelectors only help to explain, so a hook that fails gives none.
func podSelectors(ctx context.Context, stack *sources.Stack, obj *unstructured.Unstructured) (selectors []labels.Selector) {
	templates, _ := stack.GetPodTemplates(ctx, obj)
	for _, template := range templates {
		selector, err := metav1.LabelSelectorAsSelector(template.Selector)
		if err == nil && template.Selector != nil && !selector.Empty() {
			selectors = append(selectors, selector)
		}
	}
	return selectors
}

func (v *verdict) selects(pod *verdict) bool {
	return slices.ContainsFunc(v.pods, func(selector labels.Selector) bool { return selector.Matches(pod.labels) })
}
