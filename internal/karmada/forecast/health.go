package forecast

import (
	"context"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada"
	"github.com/kinterpret/kinterpret/internal/karmada/hub"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/interpreter"
)

// judgeHealth finds the clusters where an object passes for healthy now and will not. A hook that
// is claimed already counts too: its answers may have changed since Karmada last asked.
func (f *forecaster) judgeHealth(ctx context.Context, one *object, template *unstructured.Unstructured) {
	if one.hooks.lost(opHealth) && one.hooks.byOthers(opHealth) && one.FailsOver() {
		f.reportUnhealthy(one, hub.Names(one.Spec.Clusters), true, one.hooks[opHealth].next+" will judge its health")
	}
	if !one.hooks.ours(opHealth) {
		return
	}
	// Without a hook for it, a member reports its whole status.
	isPartial := one.hooks.byOthers(opStatus) || one.hooks[opStatus].live || one.hooks[opStatus].unfinished
	var unhealthy, unreported, reasons []string
	for _, report := range one.Status.AggregatedStatus {
		if report.Health == v1alpha1.ResourceUnhealthy || !report.Applied {
			continue
		}
		member, err := f.asInMember(ctx, one, template, report)
		if err != nil || (report.Health == v1alpha1.ResourceUnknown && report.Status == nil) {
			unreported = append(unreported, report.ClusterName)
			continue
		}
		// Karmada takes an error for Unknown, which moves nothing.
		health, err := f.answers.InterpretHealth(ctx, member)
		if err == nil && !health.Healthy {
			unhealthy = append(unhealthy, report.ClusterName)
			reasons = append(reasons, strings.TrimSuffix(string(health.State)+": "+health.Message, ": "))
		}
	}
	if unhealthy != nil {
		detail := reasons[0]
		if isPartial {
			detail = "the hub holds only part of its status, which says " + detail
		}
		f.reportUnhealthy(one, unhealthy, isPartial, detail)
	}
	// The guards may vouch for an object whatever its status is.
	if unreported != nil && one.hooks.gained(opHealth) && !f.isHealthy(ctx, withoutStatus(template)) {
		f.reportUnhealthy(one, unreported, true, "the hub holds no status from there")
	}
}

func (f *forecaster) isHealthy(ctx context.Context, obj *unstructured.Unstructured) bool {
	health, err := f.answers.InterpretHealth(ctx, obj)
	return err == nil && health.Healthy && health.State != interpreter.StateUnknown
}

func withoutStatus(obj *unstructured.Unstructured) *unstructured.Unstructured {
	content := maps.Clone(obj.Object)
	delete(content, "status")
	return &unstructured.Unstructured{Object: content}
}

// asInMember rebuilds a member's object from the template and the status that it reported.
// The member's generation is not on the hub, so its controller is taken to have caught up.
func (f *forecaster) asInMember(ctx context.Context, one *object, template *unstructured.Unstructured, report v1alpha1.AggregatedStatusItem) (*unstructured.Unstructured, error) {
	member := withoutStatus(template)
	at := slices.IndexFunc(one.Spec.Clusters, func(target hub.Target) bool { return target.Name == report.ClusterName })
	if at >= 0 && one.hooks.answeredBefore(opRevise) && f.revises(one, recordedSize(one.Binding)) {
		revised, err := f.answers.ReviseReplica(ctx, member, int64(one.Spec.Clusters[at].Replicas))
		if err == nil {
			member = revised
		}
	}
	if report.Status == nil {
		return member, nil
	}
	status, err := jsonvalue.Parse(report.Status.Raw)
	if err != nil {
		return nil, err
	}
	metadata, _ := member.Object["metadata"].(map[string]any)
	member.Object["status"], member.Object["metadata"] = status, maps.Clone(metadata)
	generation := observedGeneration(status)
	if generation > 0 {
		member.SetGeneration(generation)
	}
	return member, nil
}

// observedGeneration returns the highest generation that a status or one of its conditions names.
func observedGeneration(status any) (highest int64) {
	fields, _ := status.(map[string]any)
	for _, name := range []string{karmada.GenerationField, karmada.ObservedGenerationField} {
		highest = max(highest, wholeNumber(fields[name]))
	}
	conditions, _ := fields["conditions"].([]any)
	for _, condition := range conditions {
		highest = max(highest, observedGeneration(condition))
	}
	return highest
}

// wholeNumber also reads text, which is how Argo Rollouts writes a generation. Anything else is 0.
func wholeNumber(value any) int64 {
	text, isText := value.(string)
	if isText {
		value, _ = jsonvalue.Parse([]byte(text))
	}
	number, _ := value.(int64)
	return number
}

func (f *forecaster) reportUnhealthy(one *object, clusters []string, unknown bool, detail string) {
	effect := Effect{Object: one.Template(), Type: Unhealthy, Clusters: sortedSet(clusters), Unknown: unknown, Detail: detail}
	if one.FailsOver() {
		effect.Type = FailedOver
		// Whether it leaves depends on its staying unhealthy, and on another cluster taking it.
		f.failOver(one, clusters)
	}
	f.add(effect)
}

// failOver notes where an object may go instead of some clusters.
func (f *forecaster) failOver(one *object, from []string) {
	const why = "if it is failed over, other clusters take its place"
	after, stays := &one.after, without(hub.Names(one.after.targets), from)
	elsewhere := without(without(f.State.Reachable(one.Binding), stays), after.mayJoin)
	after.mayLeave, after.mayJoin = slices.Concat(after.mayLeave, from), slices.Concat(after.mayJoin, elsewhere)
	if len(elsewhere) > 0 {
		f.add(Effect{Object: one.Template(), Type: Sent, Clusters: elsewhere, Unknown: true, Detail: why})
	}
	if len(stays) > 0 && one.Spec.Placement.Divides() && one.hooks.answeredAfter(opRevise) && f.revises(one, one.size) {
		f.addWeighed(one, Effect{Object: one.Template(), Type: Resized, Clusters: sortedSet(stays), Unknown: true, Detail: why})
	}
}

// judgeOutage finds the objects that an outage of the server can take down. Health then keeps its last value.
func (f *forecaster) judgeOutage(ctx context.Context, one *object, template *unstructured.Unstructured) {
	if !one.FailsOver() || !slices.ContainsFunc([]hook{opHealth, opRevise, opDependency}, one.hooks.gained) {
		return
	}
	isVouchedFor := one.hooks.ours(opHealth) && one.holdsData && f.isHealthy(ctx, withoutStatus(template))
	if !isVouchedFor {
		f.add(Effect{Object: one.Template(), Type: AtRisk, Clusters: sortedSet(hub.Names(one.Spec.Clusters)),
			Detail: "if it is unhealthy when the server goes down it is still failed over, and may run nowhere until the server is back"})
	}
}
