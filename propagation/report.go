package propagation

import (
	"cmp"
	"context"
	"errors"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/interpreter"
)

// A ReportOption configures [Report].
type ReportOption func(*reportConfig)

type reportConfig struct{ refusal error }

// Refused says that the template did not reach the member, with the error of [Prepare] or of the
// apply. The item is then not applied, and carries the reason. A nil error is no refusal.
func Refused(err error) ReportOption { return func(c *reportConfig) { c.refusal = err } }

// Report returns a member's item for AggregateStatus: the reflected status and
// the health of its copy. A kind without a health hook is healthy.
//
// If observed is nil or the template was [Refused], the item is not applied, has no status,
// and its health is unknown. So is its health if a hook fails, which is an error.
func Report(ctx context.Context, in *interpreter.Interpreter, cluster string, observed *unstructured.Unstructured, opts ...ReportOption) (v1alpha1.AggregatedStatusItem, error) {
	var c reportConfig
	for _, opt := range opts {
		if opt != nil {
			opt(&c)
		}
	}
	item := v1alpha1.AggregatedStatusItem{ClusterName: cluster, Health: v1alpha1.ResourceUnknown}
	if c.refusal != nil {
		// Whatever the member has by this name says nothing about the template.
		item.AppliedMessage = cmp.Or(c.refusal.Error(), "the member refused it")
		return item, nil
	}
	if observed == nil {
		return item, nil
	}
	item.Applied = true
	status, err := in.ReflectStatus(ctx, observed)
	if err != nil {
		return item, err
	}
	item.Status = status

	health, err := in.InterpretHealth(ctx, observed)
	switch {
	case health.Healthy, errors.Is(err, interpreter.ErrNoHook):
		item.Health = v1alpha1.ResourceHealthy
	case err != nil:
		return item, err
	default:
		item.Health = v1alpha1.ResourceUnhealthy
	}
	item.HealthState, item.HealthMessage = string(health.State), health.Message
	return item, nil
}
