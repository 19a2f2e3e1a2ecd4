package builtin

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// relations makes a GetRelations hook. It drops repeats and targets without a name, so find may list fields that are unset.
func relations(find func(object field) []v1alpha1.Relation) hook[[]v1alpha1.Relation] {
	return read(func(object field) (kept []v1alpha1.Relation) {
		seen := map[v1alpha1.Relation]bool{}
		for _, one := range find(object) {
			hasTarget := one.Name != "" || one.LabelSelector != nil
			if hasTarget && !seen[one] {
				seen[one] = true
				kept = append(kept, one)
			}
		}
		return kept
	})
}

func related(how v1alpha1.RelationType, apiVersion, kind, namespace, name string) v1alpha1.Relation {
	return v1alpha1.Relation{Type: how, DependentObjectReference: reference{APIVersion: apiVersion, Kind: kind, Namespace: namespace, Name: name}}
}

// scaleTarget takes a missing apiVersion for the core group, as the autoscaler's controller does.
func scaleTarget(autoscaler field) []v1alpha1.Relation {
	target := autoscaler.Get("spec", "scaleTargetRef")
	apiVersion := cmp.Or(target.Get("apiVersion").Text(), "v1")
	return []v1alpha1.Relation{related(v1alpha1.RelationScales, apiVersion, target.Get("kind").Text(), namespaceOf(autoscaler), target.Get("name").Text())}
}

func selectedPods(object field, selector metav1.LabelSelector) []v1alpha1.Relation {
	pods := related(v1alpha1.RelationSelects, "v1", "Pod", namespaceOf(object), "")
	pods.LabelSelector = &selector
	return []v1alpha1.Relation{pods}
}

// servicePods are none for an ExternalName, whose selector Kubernetes ignores.
func servicePods(service field) []v1alpha1.Relation {
	labels := jsonvalue.As[map[string]string](service.Get("spec", "selector"))
	if len(labels) == 0 || service.Get("spec", "type").Text() == "ExternalName" {
		return nil
	}
	return selectedPods(service, metav1.LabelSelector{MatchLabels: labels})
}

// budgetPods are none without a selector, and all with an empty one.
func budgetPods(budget field) []v1alpha1.Relation {
	selector := budget.Get("spec", "selector")
	if !selector.Exists() {
		return nil
	}
	return selectedPods(budget, jsonvalue.As[metav1.LabelSelector](selector))
}

// policyPods are those that the policy isolates, and not its peers. Without a selector they are all.
func policyPods(policy field) []v1alpha1.Relation {
	return selectedPods(policy, jsonvalue.As[metav1.LabelSelector](policy.Get("spec", "podSelector")))
}

func ingressRelations(ingress field) []v1alpha1.Relation {
	spec := ingress.Get("spec")
	calls := func(backend field) v1alpha1.Relation {
		return related(v1alpha1.RelationCalls, "v1", "Service", namespaceOf(ingress), backend.Get("service", "name").Text())
	}
	found := []v1alpha1.Relation{calls(spec.Get("defaultBackend"))}
	for rule := range spec.Get("rules").Items() {
		for path := range rule.Get("http", "paths").Items() {
			found = append(found, calls(path.Get("backend")))
		}
	}
	return append(found, usedClass("networking.k8s.io/v1", "IngressClass", spec.Get("ingressClassName")))
}

// calledService reads the reference by which an API server finds a Service.
func calledService(service field) v1alpha1.Relation {
	return related(v1alpha1.RelationCalls, "v1", "Service", service.Get("namespace").Text(), service.Get("name").Text())
}

func webhookServices(configuration field) (found []v1alpha1.Relation) {
	for webhook := range configuration.Get("webhooks").Items() {
		found = append(found, calledService(webhook.Get("clientConfig", "service")))
	}
	return found
}

func aggregatedService(apiService field) []v1alpha1.Relation {
	return []v1alpha1.Relation{calledService(apiService.Get("spec", "service"))}
}

func conversionService(definition field) []v1alpha1.Relation {
	return []v1alpha1.Relation{calledService(definition.Get("spec", "conversion", "webhook", "clientConfig", "service"))}
}

// bindingRelations looks for an account without a namespace in the binding's, as the authorizer does.
func bindingRelations(binding field) []v1alpha1.Relation {
	role := binding.Get("roleRef")
	usedRole := related(v1alpha1.RelationUses, "rbac.authorization.k8s.io/v1", role.Get("kind").Text(), "", role.Get("name").Text())
	if usedRole.Kind == "Role" {
		usedRole.Namespace = namespaceOf(binding)
	}
	found := []v1alpha1.Relation{usedRole}
	for subject := range binding.Get("subjects").Items() {
		if subject.Get("kind").Text() == "ServiceAccount" {
			namespace := cmp.Or(subject.Get("namespace").Text(), namespaceOf(binding))
			found = append(found, related(v1alpha1.RelationUses, "v1", "ServiceAccount", namespace, subject.Get("name").Text()))
		}
	}
	return found
}

// pullSecrets are added to each pod that runs under the account.
func pullSecrets(account field) (found []v1alpha1.Relation) {
	for secret := range account.Get("imagePullSecrets").Items() {
		found = append(found, related(v1alpha1.RelationUses, "v1", "Secret", namespaceOf(account), secret.Get("name").Text()))
	}
	return found
}

func usedClass(apiVersion, kind string, name field) v1alpha1.Relation {
	return related(v1alpha1.RelationUses, apiVersion, kind, "", name.Text())
}

func (path podsAt) classes(object field) []v1alpha1.Relation {
	spec := object.Get(path...)
	found := []v1alpha1.Relation{
		usedClass("scheduling.k8s.io/v1", "PriorityClass", spec.Get("priorityClassName")),
		usedClass("node.k8s.io/v1", "RuntimeClass", spec.Get("runtimeClassName")),
	}
	for volume := range spec.Get("volumes").Items() {
		found = append(found, claimClass(volume.Get("ephemeral", "volumeClaimTemplate"))...)
	}
	return found
}

func statefulSetClasses(set field) []v1alpha1.Relation {
	found := templatePods.classes(set)
	for template := range set.Get("spec", "volumeClaimTemplates").Items() {
		found = append(found, claimClass(template)...)
	}
	return found
}

// claimClass reads a claim or its template. In Kubernetes the old annotation still wins over the field.
func claimClass(claim field) []v1alpha1.Relation {
	name := claim.Get("metadata", "annotations", "volume.beta.kubernetes.io/storage-class")
	if !name.Exists() {
		name = claim.Get("spec", "storageClassName")
	}
	return []v1alpha1.Relation{usedClass("storage.k8s.io/v1", "StorageClass", name)}
}
