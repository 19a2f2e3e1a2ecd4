package application

import (
	"context"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/interpreter"
)

// placeCallers takes a webhook configuration or an APIService out of the clusters in
// which no pod answers it. There it would make the API server refuse requests.
func (p *planner) placeCallers(context.Context) {
	for _, one := range p.items {
		if one.whole == nil || !extendsAPIServer(one) {
			continue
		}
		var lacking []string
		for _, cluster := range one.clusters() {
			isUnanswered := func(service *item) bool { return p.lacksPods(service, cluster) }
			if slices.ContainsFunc(p.follow(one.links, v1alpha1.RelationCalls), isUnanswered) {
				delete(one.parts, cluster)
				lacking = append(lacking, cluster)
			}
		}
		if lacking != nil {
			one.reason = "it goes only where pods answer it"
			p.warnf(WarningNoPods, one.Ref, "is not sent to %s, where no pod would answer it: to have it there, set %s to Replicated on the workload behind it",
				strings.Join(lacking, ", "), interpreter.PlacementAnnotation)
		}
	}
}

func extendsAPIServer(one *item) bool {
	group := kindOf(one.Ref).Group
	return group == "admissionregistration.k8s.io" || group == "apiregistration.k8s.io"
}

// maintains reports whether a workload's account may write a webhook configuration or an APIService, as to put a
// certificate in. CloudNativePG's and Kruise's operators do, and fail to start until their configurations exist.
func (p *planner) maintains(workload, caller *item) bool {
	if !extendsAPIServer(caller) {
		return false
	}
	resource, _ := meta.UnsafeGuessKindToResource(caller.given.GroupVersionKind())
	return slices.ContainsFunc(p.writingRules(workload), func(rule rbacv1.PolicyRule) bool {
		return hasAny(rule.APIGroups, resource.Group, "*") && hasAny(rule.Resources, resource.Resource, "*")
	})
}

// findOperators gives each CRD the workloads that may write its objects. A right to every group is an administrator's.
func (p *planner) findOperators(context.Context) {
	if len(p.definers) == 0 {
		return
	}
	writers := map[schema.GroupResource][]*item{}
	for _, workload := range p.items {
		if !workload.serves() {
			continue
		}
		for _, rule := range p.writingRules(workload) {
			for _, group := range rule.APIGroups {
				for _, resource := range rule.Resources {
					written := schema.GroupResource{Group: group, Resource: strings.TrimSuffix(resource, "/status")}
					writers[written] = append(writers[written], workload)
				}
			}
		}
	}
	for _, position := range p.definers {
		crd := p.items[position]
		own := schema.ParseGroupResource(crd.Ref.Name)
		every := schema.GroupResource{Group: own.Group, Resource: "*"}
		crd.operators = slices.Compact(sortedByName(slices.Concat(writers[own], writers[every])))
	}
}

// operatorsOf returns none for an object whose CRD is not in the application.
func (p *planner) operatorsOf(one *item) []*item {
	position, isDefinedHere := p.definers[kindOf(one.Ref)]
	if !isDefinedHere {
		return nil
	}
	return p.items[position].operators
}

// writingRules returns the rules by which a workload's account may change objects.
func (p *planner) writingRules(workload *item) (rules []rbacv1.PolicyRule) {
	for _, need := range workload.links {
		for _, binding := range p.items[need.to].bindings {
			for _, role := range p.follow(p.items[binding].links, v1alpha1.RelationUses) {
				rules = append(rules, jsonvalue.As[[]rbacv1.PolicyRule](jsonvalue.Read(role.given.Object).Get("rules"))...)
			}
		}
	}
	return slices.DeleteFunc(rules, func(rule rbacv1.PolicyRule) bool { return !hasAny(rule.Verbs, "update", "patch", "*") })
}

func hasAny(list []string, wanted ...string) bool { return sets.New(list...).HasAny(wanted...) }

// backendsOf returns the workloads whose pods an object selects, other than jobs.
func (p *planner) backendsOf(one *item) []*item {
	return slices.DeleteFunc(p.follow(one.links, v1alpha1.RelationSelects), func(workload *item) bool { return !workload.serves() })
}

// lacksPods is false for a Service whose pods are not the application's.
func (p *planner) lacksPods(service *item, cluster string) bool {
	backends := p.backendsOf(service)
	return len(backends) > 0 && !slices.ContainsFunc(backends, func(workload *item) bool { return workload.runsIn(cluster) })
}

func (one *item) runsIn(cluster string) bool {
	own, isSent := one.parts[cluster]
	return isSent && one.runsPods() && (own.pods > 0 || !one.hasSize)
}

// warnOfIdleServices names each Service that has no pods in a cluster where other workloads run. Those may call it by an address that is built in.
func (p *planner) warnOfIdleServices(context.Context) {
	hasWorkloads := map[string]bool{}
	for _, one := range p.items {
		for cluster := range one.parts {
			hasWorkloads[cluster] = hasWorkloads[cluster] || (one.serves() && one.runsIn(cluster))
		}
	}
	for _, one := range p.items {
		if one.whole == nil || kindOf(one.Ref) != serviceKind {
			continue
		}
		idle := slices.DeleteFunc(one.clusters(), func(cluster string) bool { return !hasWorkloads[cluster] || !p.lacksPods(one, cluster) })
		if len(idle) > 0 {
			p.warnf(WarningIdleService, one.Ref, "has no pods in %s: if the workloads there call it, connect the clusters or set %s to Single on those",
				strings.Join(idle, ", "), interpreter.PlacementAnnotation)
		}
	}
}
