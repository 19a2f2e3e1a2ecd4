package hub

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
)

var (
	workGroup = schema.GroupVersion{Group: "work.karmada.io", Version: "v1alpha2"}
	// PolicyGroup holds the two kinds of propagation policy.
	PolicyGroup = schema.GroupVersion{Group: "policy.karmada.io", Version: "v1alpha1"}

	bindingKinds      = []schema.GroupVersionKind{workGroup.WithKind("ResourceBinding"), workGroup.WithKind("ClusterResourceBinding")}
	policyKinds       = []schema.GroupVersionKind{PolicyGroup.WithKind("PropagationPolicy"), PolicyGroup.WithKind("ClusterPropagationPolicy")}
	clusterKind       = schema.GroupVersionKind{Group: "cluster.karmada.io", Version: "v1alpha1", Kind: "Cluster"}
	customizationKind = v1alpha1.GroupVersion.WithKind(v1alpha1.KindCustomization)
	configurationKind = v1alpha1.GroupVersion.WithKind(v1alpha1.KindWebhookConfiguration)

	karmadasKinds = slices.Concat(bindingKinds, policyKinds, []schema.GroupVersionKind{customizationKind, configurationKind, clusterKind})
)

// State is what Karmada's own objects say. Templates are not part of it: they are read one page at a time.
type State struct {
	Bindings       []*Binding
	Clusters       map[string]Cluster
	Customizations []*v1alpha1.ResourceInterpreterCustomization
	Configurations []*v1alpha1.ResourceInterpreterWebhookConfiguration

	// lazyPolicies has the placement of each policy that takes effect only when a template is edited.
	lazyPolicies map[Key]digest
}

// Read returns the whole state, or an error.
func (c *Client) Read(ctx context.Context) (*State, error) {
	state := &State{Clusters: map[string]Cluster{}, lazyPolicies: map[Key]digest{}}
	err := eachAs(ctx, c, configurationKind, func(config *v1alpha1.ResourceInterpreterWebhookConfiguration, _ *unstructured.Unstructured) {
		state.Configurations = append(state.Configurations, config)
	})
	if err != nil {
		return nil, err
	}
	err = eachAs(ctx, c, customizationKind, func(customization *v1alpha1.ResourceInterpreterCustomization, _ *unstructured.Unstructured) {
		state.Customizations = append(state.Customizations, customization)
	})
	if err != nil {
		return nil, err
	}
	err = eachAs(ctx, c, clusterKind, func(cluster *Cluster, _ *unstructured.Unstructured) {
		state.Clusters[cluster.Metadata.Name] = *cluster
	})
	if err != nil {
		return nil, err
	}
	for _, kind := range policyKinds {
		err = c.Each(ctx, kind, state.addPolicy)
		if err != nil {
			return nil, err
		}
	}
	err = c.EachBinding(ctx, func(binding *Binding) { state.Bindings = append(state.Bindings, binding) })
	if err != nil {
		return nil, err
	}
	return state, nil
}

func (s *State) addPolicy(policy *unstructured.Unstructured) error {
	activation, _, _ := unstructured.NestedString(policy.Object, "spec", "activationPreference")
	if activation == "Lazy" {
		s.lazyPolicies[Key{Namespace: policy.GetNamespace(), Name: policy.GetName()}] = placementOf(policy)
	}
	return nil
}

// EachBinding visits the bindings that are not being deleted.
func (c *Client) EachBinding(ctx context.Context, visit func(*Binding)) error {
	for _, kind := range bindingKinds {
		err := eachAs(ctx, c, kind, func(binding *Binding, obj *unstructured.Unstructured) {
			if obj.GetDeletionTimestamp() != nil {
				return
			}
			binding.Policy, binding.Placed = policyOf(obj), placementOf(obj)
			visit(binding)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func policyOf(binding *unstructured.Unstructured) Key {
	annotations := binding.GetAnnotations()
	name := annotations["propagationpolicy.karmada.io/name"]
	if name == "" {
		return Key{Name: annotations["clusterpropagationpolicy.karmada.io/name"]}
	}
	return Key{Namespace: annotations["propagationpolicy.karmada.io/namespace"], Name: name}
}

type digest [sha256.Size]byte

// placementOf identifies what a policy passes on to its bindings and that can move objects.
func placementOf(obj *unstructured.Unstructured) digest {
	placement, _, _ := unstructured.NestedFieldNoCopy(obj.Object, "spec", "placement")
	propagateDeps, _, _ := unstructured.NestedBool(obj.Object, "spec", "propagateDeps")
	text, _ := json.Marshal([]any{placement, propagateDeps}) // What was decoded from JSON encodes.
	return sha256.Sum256(text)
}

// AwaitsEdit reports whether a binding's policy has a change that takes effect at the template's next edit.
func (s *State) AwaitsEdit(binding *Binding) bool {
	wanted, isLazy := s.lazyPolicies[binding.Policy]
	return isLazy && wanted != binding.Placed
}
