package federation

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/builtin"
	"github.com/kinterpret/kinterpret/interpreter"
)

var jobKind = schema.GroupVersionKind{Group: "batch", Version: "v1", Kind: "Job"}

// plan returns the manifest for each member that is to have the template. A kind that can be resized is divided.
func (f *federator) plan(ctx context.Context, template object) (map[string]object, error) {
	weights, err := f.weightsOf(template)
	if err != nil || len(weights) == 0 {
		return nil, err
	}
	pruned, err := f.prune(ctx, template)
	if err != nil {
		return nil, err
	}
	manifests := map[string]object{}
	for name := range weights {
		manifests[name] = pruned
	}
	resizable, err := f.in.HookEnabled(ctx, template.GroupVersionKind(), v1alpha1.InterpreterOperationReviseReplica)
	if err != nil || !resizable {
		return manifests, err
	}

	replicas, _, err := f.in.GetReplicas(ctx, template)
	if err != nil {
		return nil, err
	}
	shares, err := builtin.SplitByWeight(replicas, weights)
	if err != nil {
		return nil, err
	}
	for name, share := range shares {
		if manifests[name], err = f.in.ReviseReplica(ctx, pruned, int64(share), interpreter.ForCluster(name)); err != nil {
			return nil, err
		}
	}
	if template.GroupVersionKind() == jobKind {
		return manifests, splitJob(template, manifests, weights, replicas)
	}
	return manifests, nil
}

// prune drops a Job's time to live too, or the member would delete the finished Job and it would be sent again.
func (f *federator) prune(ctx context.Context, obj object) (object, error) {
	return f.in.Prune(ctx, obj, interpreter.RemoveJobTTL())
}

// splitJob divides the completions, so that the members together do the work once.
func splitJob(template object, manifests map[string]object, weights map[string]int64, parallelism int32) error {
	if mode, _, _ := unstructured.NestedString(template.Object, "spec", "completionMode"); mode == "Indexed" {
		return errors.New("an indexed Job cannot be divided: each member would count from 0")
	}
	total, fixed, _ := unstructured.NestedInt64(template.Object, "spec", "completions")
	if !fixed {
		total = int64(parallelism)
	}
	work, err := builtin.SplitByWeight(int32(total), weights)
	if err != nil || total == 0 {
		return err
	}
	for name, manifest := range manifests {
		spec := manifest.Object["spec"].(map[string]any)
		switch {
		case work[name] == 0:
			delete(manifests, name)
		case fixed:
			// A member with work needs a pod, even if its share of them rounds to none.
			spec["completions"], spec["parallelism"] = int64(work[name]), max(spec["parallelism"].(int64), int64(min(parallelism, 1)))
		}
	}
	return nil
}

// weightsOf leaves out the members that have no weight or are evicted, but never evicts the last.
func (f *federator) weightsOf(template object) (map[string]int64, error) {
	weights := map[string]int64{}
	for _, entry := range listIn(template, WeightsAnnotation) {
		name, number, _ := strings.Cut(entry, "=")
		weight, err := strconv.ParseUint(number, 10, 32)
		if err != nil || !slices.ContainsFunc(f.members, func(m member) bool { return m.name == name }) {
			return nil, fmt.Errorf("%s: %q is not a member's name, \"=\" and a weight", WeightsAnnotation, entry)
		}
		if weight > 0 {
			weights[name] = int64(weight)
		}
	}
	for _, name := range listIn(template, EvictedAnnotation) {
		if len(weights) > 1 {
			delete(weights, name)
		}
	}
	return weights, nil
}

func listIn(template object, annotation string) []string {
	return strings.Fields(strings.ReplaceAll(template.GetAnnotations()[annotation], ",", " "))
}
