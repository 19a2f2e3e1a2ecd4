package builtin

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kinterpret/kinterpret/interpreter"
)

func serviceHooks() interpreter.Hooks {
	return interpreter.Hooks{
		Retain:       retain(retainService),
		GetRelations: relations(servicePods),
		ReflectStatus: read(func(object field) *runtime.RawExtension {
			if !isLoadBalancer(object) {
				return nil
			}
			return reflected(object, loadBalancerReport)
		}),
		AggregateStatus: aggregate(func(template field, members []member) map[string]any {
			if !isLoadBalancer(template) {
				return nil
			}
			return mergeLoadBalancers(members, true)
		}),
		InterpretHealth: read(func(object field) health {
			if !isLoadBalancer(object) {
				return healthy(interpreter.StateHealthy, "the service needs no load balancer")
			}
			return loadBalancerHealth(object)
		}),
	}
}

func ingressHooks() interpreter.Hooks {
	return interpreter.Hooks{
		Retain:          retain(retainIngress),
		AggregateStatus: aggregate(func(_ field, members []member) map[string]any { return mergeLoadBalancers(members, false) }),
		InterpretHealth: read(loadBalancerHealth),
		GetDependencies: read(ingressDependencies),
		GetRelations:    relations(ingressRelations),
	}
}

func isLoadBalancer(service field) bool { return service.Get("spec", "type").Text() == "LoadBalancer" }

// retainService keeps what the member allocated and will not let change. Its API server keeps node ports by itself.
func retainService(draft, observed field) {
	keepText(draft, observed, "spec", "clusterIP")
	ours, theirs := draft.Get("spec"), observed.Get("spec")
	if port := theirs.Get("healthCheckNodePort").Int32(); port > 0 {
		draft.Set(int64(port), "spec", "healthCheckNodePort")
	}
	if isLoadBalancer(draft) {
		keepText(draft, observed, "spec", "loadBalancerClass")
	}
	// A dual-stack member adds its second family and address, and gives them up only for SingleStack.
	if ours.Get("ipFamilyPolicy").Text() == "SingleStack" {
		return
	}
	for _, list := range [...]string{"ipFamilies", "clusterIPs"} {
		if ours.Get(list).Exists() {
			keepAdditions(ours, theirs, "spec", list)
		}
	}
}

// retainIngress keeps the member's default class, which admission gives only to a new Ingress.
func retainIngress(draft, observed field) {
	if !draft.Get("metadata", "annotations", "kubernetes.io/ingress.class").Exists() {
		keepUnlessUnset(draft, observed, "spec", "ingressClassName")
	}
}

func serviceImportDependencies(object field) []reference {
	namespace, derived := namespaceOf(object), "derived-"+object.Get("metadata", "name").Text()
	return []reference{
		{APIVersion: "v1", Kind: "Service", Namespace: namespace, Name: derived},
		{
			APIVersion: "discovery.k8s.io/v1", Kind: "EndpointSlice", Namespace: namespace,
			LabelSelector: &metav1.LabelSelector{MatchLabels: map[string]string{"kubernetes.io/service-name": derived}},
		},
	}
}
