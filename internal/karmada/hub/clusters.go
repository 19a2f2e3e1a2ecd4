package hub

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Cluster is a member.
type Cluster struct {
	Metadata struct {
		Name     string            `json:"name"`
		Labels   map[string]string `json:"labels"`
		Deletion *metav1.Time      `json:"deletionTimestamp"`
	} `json:"metadata"`
	Spec struct {
		Taints   []corev1.Taint `json:"taints"`
		SyncMode string         `json:"syncMode"`
		Provider string         `json:"provider"`
		Region   string         `json:"region"`
		Zones    []string       `json:"zones"`
	} `json:"spec"`
	Status struct {
		APIs []struct {
			GroupVersion string `json:"groupVersion"`
			Resources    []struct {
				Kind string `json:"kind"`
			} `json:"resources"`
		} `json:"apiEnablements"`
		ResourceSummary *ResourceSummary `json:"resourceSummary"`
	} `json:"status"`
}

// Ref names the cluster's object on the hub.
func (c *Cluster) Ref() Ref {
	return Ref{APIVersion: clusterKind.GroupVersion().String(), Kind: clusterKind.Kind, Name: c.Metadata.Name}
}

// Pulls reports whether an agent in the member fetches its work, and so calls the webhooks from there.
func (c *Cluster) Pulls() bool { return c.Spec.SyncMode == "Pull" }

// passesFilters follows the scheduler's filters that need no guess.
func (c *Cluster) passesFilters(binding *Binding) bool {
	for _, eviction := range binding.Spec.Evictions {
		if eviction.From == c.Metadata.Name {
			return false
		}
	}
	lacks := map[string]bool{"provider": c.Spec.Provider == "", "region": c.Spec.Region == "", "zone": len(c.Spec.Zones) == 0}
	for _, constraint := range binding.Spec.Placement.SpreadConstraints {
		if lacks[constraint.Field] {
			return false
		}
	}
	return c.Metadata.Deletion == nil
}

func (c *Cluster) has(kind schema.GroupVersionKind) bool {
	apiVersion := kind.GroupVersion().String()
	for _, api := range c.Status.APIs {
		if api.GroupVersion != apiVersion {
			continue
		}
		for _, resource := range api.Resources {
			if resource.Kind == kind.Kind {
				return true
			}
		}
	}
	return false
}

// Selects reports whether an affinity admits a cluster. A field selector is taken to match.
func (s *State) Selects(affinity Affinity, cluster string) bool {
	if slices.Contains(affinity.Exclude, cluster) || (len(affinity.ClusterNames) > 0 && !slices.Contains(affinity.ClusterNames, cluster)) {
		return false
	}
	return affinity.LabelSelector == nil || Matches(affinity.LabelSelector, s.Clusters[cluster].Metadata.Labels)
}

// Matches applies a selector as Karmada does: a malformed one matches nothing.
func Matches(selector *metav1.LabelSelector, set labels.Set) bool {
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	return err == nil && parsed.Matches(set)
}

// Reachable lists, in order, the other clusters to which a binding's policy could ever move its object.
func (s *State) Reachable(binding *Binding) []string {
	affinities := []Affinity{binding.affinity()}
	for _, group := range binding.Spec.Placement.ClusterAffinities {
		affinities = append(append(affinities, group), group.Overflow...)
	}
	return s.others(binding, affinities...)
}

// Eligible lists, in order, the other clusters that the scheduler considers for a binding now.
// It is not sure of them if a taint, a field selector or another workload has a say.
func (s *State) Eligible(binding *Binding) (names []string, isSure bool) {
	affinity := binding.affinity()
	names = slices.DeleteFunc(s.others(binding, affinity), func(name string) bool { return !s.passes(binding, name) })
	isTainted := func(name string) bool { return len(s.Clusters[name].Spec.Taints) > 0 }
	hasOtherFilters := affinity.FieldSelector != nil || binding.Spec.Placement.WorkloadAffinity != nil
	return names, names == nil || (!hasOtherFilters && !slices.ContainsFunc(names, isTainted))
}

// Ineligible lists the binding's own clusters that the scheduler will pass over when it runs again.
func (s *State) Ineligible(binding *Binding) []string {
	affinities := append(slices.Clone(binding.affinity().Overflow), binding.affinity())
	return slices.DeleteFunc(Names(binding.Spec.Clusters), func(name string) bool {
		admits := func(affinity Affinity) bool { return s.Selects(affinity, name) }
		return s.passes(binding, name) && slices.ContainsFunc(affinities, admits)
	})
}

// Overflowing lists the binding's own clusters that only its overflow affinities admit. The scheduler keeps only a workload there.
// It is not sure of them if a field selector chooses the primary clusters.
func (s *State) Overflowing(binding *Binding) (names []string, isSure bool) {
	primary := binding.affinity()
	if len(primary.Overflow) == 0 {
		return nil, true
	}
	isSure = primary.FieldSelector == nil
	isPrimary := func(name string) bool { return isSure && s.Selects(primary, name) }
	return slices.DeleteFunc(Names(binding.Spec.Clusters), isPrimary), isSure
}

func (s *State) passes(binding *Binding, name string) bool {
	cluster := s.Clusters[name]
	return cluster.passesFilters(binding)
}

func (s *State) others(binding *Binding, affinities ...Affinity) (names []string) {
	current, kind := Names(binding.Spec.Clusters), binding.Template().GVK()
	for name, cluster := range s.Clusters {
		admits := func(affinity Affinity) bool { return s.Selects(affinity, name) }
		if !slices.Contains(current, name) && slices.ContainsFunc(affinities, admits) && cluster.has(kind) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// affinity returns the one that is in force. Of several, the scheduler uses the first that fits, and stays with it.
func (b *Binding) affinity() Affinity {
	groups := b.Spec.Placement.ClusterAffinities
	if len(groups) == 0 {
		return b.Spec.Placement.ClusterAffinity
	}
	at := slices.IndexFunc(groups, func(group Affinity) bool { return group.Name == b.Status.AffinityName })
	return groups[max(at, 0)]
}
