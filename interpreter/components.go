package interpreter

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/validate"
)

// ReviseComponents returns a copy of obj in which the named components have these
// counts, and the others theirs. Bounds such as minReplicas move to admit a count. A name
// that GetComponents does not give, or a count that the kind cannot hold, is an error.
func (in *Interpreter) ReviseComponents(ctx context.Context, obj *unstructured.Unstructured, counts map[string]int32, opts ...CallOption) (*unstructured.Unstructured, error) {
	c := call{op: v1alpha1.InterpreterOperationReviseComponents, request: Request{Object: obj, Counts: counts}}
	names := slices.Sorted(maps.Keys(counts))
	for _, name := range names {
		if err := validate.Count(int64(counts[name])); err != nil {
			c.invalid = fmt.Errorf("component %.64q: %w", name, err)
			break
		}
	}
	return in.answerObject(ctx, c, opts, func(hooks Hooks, request Request) (*unstructured.Unstructured, error) {
		if err := in.checkComponentNames(ctx, obj, names); err != nil {
			return nil, err
		}
		return hooks.ReviseComponents(ctx, request)
	})
}

// checkComponentNames spares each hook from refusing unknown names, unless its kind has no GetComponents.
func (in *Interpreter) checkComponentNames(ctx context.Context, obj *unstructured.Unstructured, names []string) error {
	components, err := in.unobserved().GetComponents(ctx, obj)
	if errors.Is(err, ErrNoHook) {
		return nil
	}
	if err != nil {
		return err
	}
	known := map[string]bool{}
	for _, component := range components {
		known[component.Name] = true
	}
	for _, name := range names {
		if !known[name] {
			return fmt.Errorf("unknown component %.64q: the object has %q", name, slices.Sorted(maps.Keys(known)))
		}
	}
	return nil
}

// TotalRequests returns what all pods of obj request together, when it runs: the sum over
// its components, or else its replicas times what each needs. With neither hook the error is [ErrNoHook].
func (in *Interpreter) TotalRequests(ctx context.Context, obj *unstructured.Unstructured, opts ...CallOption) (corev1.ResourceList, error) {
	components, err := in.GetComponents(ctx, obj, opts...)
	hasComponentHook := !errors.Is(err, ErrNoHook)
	if err != nil && hasComponentHook {
		return nil, err
	}
	if len(components) > 0 {
		return sumOfRequests(components...), nil
	}
	replicas, needs, err := in.GetReplicas(ctx, obj, opts...)
	if errors.Is(err, ErrNoHook) && hasComponentHook {
		return corev1.ResourceList{}, nil
	}
	if err != nil {
		return nil, err
	}
	return sumOfRequests(v1alpha1.Component{Replicas: replicas, ReplicaRequirements: needs.ForComponent()}), nil
}

func sumOfRequests(components ...v1alpha1.Component) corev1.ResourceList {
	total := corev1.ResourceList{}
	for _, component := range components {
		if component.ReplicaRequirements == nil || component.Replicas == 0 {
			continue
		}
		for name, each := range component.ReplicaRequirements.ResourceRequest {
			amount := each.DeepCopy()
			amount.Mul(int64(component.Replicas)) // Beyond 64 bits it goes on in decimals.
			sum := total[name]
			sum.Add(amount)
			total[name] = sum
		}
	}
	return total
}
