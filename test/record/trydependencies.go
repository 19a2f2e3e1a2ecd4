package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/testing/recording"
)

// tryDependencies starts the first copy with only those of the applied objects that its
// dependencies lead to. It then adds the others, and returns the member once the copy works.
func (t *trier) tryDependencies(ctx context.Context) (*player, error) {
	// There are two waits.
	ctx, cancel := context.WithTimeout(ctx, 2*t.pace.timeout)
	defer cancel()
	trial := recording.Trial{Name: recording.TrialDependencies}
	isSkipped := t.Skip[trial.Name] != ""
	withheld := slices.DeleteFunc(slices.Clone(t.surroundings.Apply), func(obj *unstructured.Unstructured) bool {
		return isSkipped || slices.Contains(t.Given, obj.GetKind())
	})
	var err error
	trial.Needs, withheld, err = t.withoutDependencies(ctx, t.trials.Template, withheld)
	if err != nil {
		return nil, err
	}
	sparse := t.surroundings
	sparse.Apply = slices.DeleteFunc(slices.Clone(sparse.Apply), func(obj *unstructured.Unstructured) bool {
		return slices.Contains(withheld, obj)
	})
	member, err := t.newMember(ctx, sparse)
	if err != nil {
		return nil, err
	}
	// The steps have left behind what names its own namespace.
	for _, obj := range withheld {
		if obj.GetNamespace() == "" {
			continue
		}
		if err := member.remove(ctx, obj); err != nil {
			return nil, err
		}
	}

	started := time.Now()
	fault := t.startFirst(ctx, member)
	t.startup = time.Since(started)
	if fault != nil && len(withheld) == 0 {
		return nil, fault
	}
	if fault == nil {
		fault = t.requirePodsLackNothing(ctx, member, withheld)
	}
	if !isSkipped {
		t.note(trial, t.whole, fault)
	}
	if len(withheld) == 0 {
		return member, nil
	}
	if err := member.surround(ctx, step{Apply: withheld}); err != nil {
		return nil, err
	}
	return member, t.startFirst(ctx, member)
}

func (t *trier) startFirst(ctx context.Context, member *player) error {
	ctx, cancel := context.WithTimeout(ctx, t.pace.timeout)
	defer cancel()
	if member.object == nil {
		if err := t.send(ctx, member, t.trials.Template); err != nil {
			return err
		}
	}
	var err error
	t.whole, err = t.settle(ctx, member, t.trials.Template, t.works)
	return err
}

// withoutDependencies returns the candidates that owner does not need, directly
// or through a chain. It also describes the direct dependencies that were among them.
func (t *trier) withoutDependencies(ctx context.Context, owner *unstructured.Unstructured, candidates []*unstructured.Unstructured) (needs []string, rest []*unstructured.Unstructured, _ error) {
	references, err := dependency.Discover(ctx, t.in, owner)
	if err != nil {
		return nil, nil, err
	}
	var found []*unstructured.Unstructured
	for _, candidate := range candidates {
		at := slices.IndexFunc(references, func(r v1alpha1.DependentObjectReference) bool { return refersTo(r, owner, candidate) })
		if at < 0 {
			rest = append(rest, candidate)
			continue
		}
		needs = append(needs, recording.DescribeDependency(references[at]))
		found = append(found, candidate.DeepCopy())
	}
	for _, obj := range found {
		obj.SetNamespace(cmp.Or(obj.GetNamespace(), owner.GetNamespace()))
		_, rest, err = t.withoutDependencies(ctx, obj, rest)
		if err != nil {
			return nil, nil, err
		}
	}
	slices.Sort(needs)
	return slices.Compact(needs), rest, nil
}

// refersTo takes an applied object that names no namespace to be in the owner's.
func refersTo(reference v1alpha1.DependentObjectReference, owner, obj *unstructured.Unstructured) bool {
	kind := schema.FromAPIVersionAndKind(reference.APIVersion, reference.Kind).GroupKind()
	namespace := cmp.Or(obj.GetNamespace(), owner.GetNamespace())
	isElsewhere := reference.Namespace != "" && namespace != "" && reference.Namespace != namespace
	if isElsewhere || kind != obj.GroupVersionKind().GroupKind() {
		return false
	}
	if reference.Name != "" {
		return reference.Name == obj.GetName()
	}
	selector, _ := metav1.LabelSelectorAsSelector(reference.LabelSelector) // The interpreter has validated it.
	return selector.Matches(labels.Set(obj.GetLabels()))
}

// requirePodsLackNothing does what a real kubelet would: it fails if a pod names an object that was withheld.
func (t *trier) requirePodsLackNothing(ctx context.Context, member *player, withheld []*unstructured.Unstructured) error {
	pods := &unstructured.UnstructuredList{Object: map[string]any{"apiVersion": "v1", "kind": "PodList"}}
	if err := member.client.List(ctx, pods); err != nil {
		return err
	}
	for _, pod := range pods.Items {
		lacks, _, err := t.withoutDependencies(ctx, &pod, withheld)
		if err != nil {
			return err
		}
		if len(lacks) > 0 {
			return fmt.Errorf("the pod %s needs %q, which no hook lists", pod.GetName(), lacks)
		}
	}
	return nil
}
