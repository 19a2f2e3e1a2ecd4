package application

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/object/count"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/interpreter"
)

// minimumFields names, for each kind of autoscaler, the field of its spec that holds its lower bound.
var minimumFields = map[schema.GroupKind]string{
	{Group: "autoscaling", Kind: "HorizontalPodAutoscaler"}: "minReplicas",
	{Group: "keda.sh", Kind: "ScaledObject"}:                "minReplicaCount",
}

func isAutoscaler(kind schema.GroupKind) bool { return minimumFields[kind] != "" }

type scaleTarget struct{ kind, namespace, name string }

func (one *Division) neighbor(kind, name string) scaleTarget {
	return scaleTarget{kind, kinds.NamespaceOrDefault(one.namespace), name}
}

// finishAutoscalers places each autoscaler with its workload.
func (d *Divider) finishAutoscalers(ctx context.Context, divisions []*Division) error {
	targets := map[scaleTarget]*Division{}
	for _, one := range divisions {
		targets[one.neighbor(one.kind.Kind, one.name)] = one
	}
	var errs []error
	for _, one := range divisions {
		if one.follower == nil || !isAutoscaler(one.kind) {
			continue
		}
		reference := jsonvalue.Read(one.follower.Object).Get("spec", "scaleTargetRef")
		kind := cmp.Or(reference.Get("kind").Text(), "Deployment") // KEDA's default.
		workload := targets[one.neighbor(kind, reference.Get("name").Text())]
		err := d.follow(ctx, one, workload)
		if err == nil && workload != nil {
			err = d.keepRunning(ctx, one, workload)
		}
		errs = append(errs, d.fault(one, err))
	}
	return errors.Join(errs...)
}

// keepRunning gives the workload at least its autoscaler's minimum in each cluster, and at least 1.
// Kubernetes takes 0 replicas for autoscaling switched off, so no pod would ever start there.
func (d *Divider) keepRunning(ctx context.Context, autoscaler, workload *Division) error {
	for cluster, part := range autoscaler.parts {
		if workload.parts[cluster] == nil {
			continue
		}
		content, err := jsonvalue.Parse(part)
		if err != nil {
			return err
		}
		minimum := jsonvalue.Read(content).Get("spec", minimumFields[autoscaler.kind]).Int32()
		workload.parts[cluster], err = d.raised(ctx, workload.parts[cluster], max(minimum, 1))
		if err != nil {
			return err
		}
	}
	return nil
}

// raised returns the part with at least this count. A count that is absent, or that no hook can change, stays.
func (d *Divider) raised(ctx context.Context, part json.RawMessage, minimum int32) (json.RawMessage, error) {
	obj := &unstructured.Unstructured{}
	err := obj.UnmarshalJSON(part)
	if err != nil {
		return nil, err
	}
	replicas, _, err := d.in.GetReplicas(ctx, obj)
	if err != nil || replicas >= minimum {
		return part, unlessNoHook(err)
	}
	revise := func(replicas int32) (*unstructured.Unstructured, error) {
		return d.in.ReviseReplica(ctx, obj, int64(replicas), interpreter.ShareUnchanged())
	}
	revised, err := revise(minimum)
	if err != nil || count.IsFilledIn(obj, revised, replicas, revise) {
		return part, unlessNoHook(err)
	}
	return json.Marshal(revised.Object)
}
