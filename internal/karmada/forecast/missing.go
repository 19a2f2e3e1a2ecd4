package forecast

import (
	"context"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kinterpret/kinterpret/internal/karmada/hub"
)

// gaps collects the dependencies that will not arrive, and what to select with a policy so that they do.
type gaps struct {
	*forecaster
	// arrives has the clusters that will have each object, through any binding.
	arrives map[hub.Ref][]string
	missing map[hub.Ref]*gap
}

type gap struct {
	clusters []string
	detail   string
}

// findMissing follows each owner's dependencies to any depth. Karmada follows them for one step.
func (f *forecaster) findMissing(ctx context.Context, owners []*object, where placement) error {
	g := &gaps{forecaster: f, arrives: map[hub.Ref][]string{}, missing: map[hub.Ref]*gap{}}
	for key, there := range where {
		g.arrives[key.Ref] = slices.Concat(g.arrives[key.Ref], there.surely, there.perhaps)
	}
	for _, owner := range owners {
		if owner.needs == nil {
			continue
		}
		trip := &trip{clusters: hub.Names(owner.after.targets), seen: map[hub.Ref]bool{owner.Template(): true}}
		trip.everywhere = append(hub.Names(owner.Spec.Clusters), f.State.Reachable(owner.Binding)...)
		err := g.walk(ctx, trip, owner.Template(), owner.needs.named)
		if err != nil {
			return err
		}
	}
	for _, ref := range slices.SortedFunc(maps.Keys(g.missing), hub.Ref.Compare) {
		f.add(Effect{Object: ref, Type: DependencyMissing, Clusters: g.missing[ref].clusters, Detail: g.missing[ref].detail})
	}
	for _, ref := range slices.SortedFunc(maps.Keys(g.carry), hub.Ref.Compare) {
		f.plan.Policies = append(f.plan.Policies, carryingPolicy(ref, g.carry[ref]))
	}
	return nil
}

// A trip is the walk from one owner.
type trip struct {
	// clusters are where the owner will be, and everywhere those that its policy may ever choose.
	clusters, everywhere []string
	seen                 map[hub.Ref]bool
}

func (g *gaps) walk(ctx context.Context, t *trip, from hub.Ref, named []need) error {
	for _, dependency := range named {
		found, err := g.inventory.find(ctx, dependency.reference)
		if err != nil {
			return err
		}
		if found == nil && dependency.Name != "" {
			absent := hub.Ref{APIVersion: dependency.APIVersion, Kind: dependency.Kind, Namespace: dependency.Namespace, Name: dependency.Name}
			g.note(absent, t.clusters, from.String()+" names it, but the hub does not have it")
		}
		why := g.heldBack(from, dependency)
		for _, one := range found {
			if t.seen[one.Ref] {
				continue
			}
			t.seen[one.Ref] = true
			g.check(t, from, one.Ref, why)
			err = g.walk(ctx, t, one.Ref, one.needs)
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// check notes a dependency that some of the owner's clusters will lack. why is set if a policy for from would not send it either.
func (g *gaps) check(t *trip, from, dependency hub.Ref, why string) {
	lacking := without(t.clusters, g.arrives[dependency])
	if len(lacking) == 0 {
		return
	}
	selected := dependency
	if why == "" {
		why = "Karmada does not follow the dependencies of a dependency"
		// With a policy of its own, from takes along whatever it comes to need.
		if g.Wanted.Covers(from.GVK(), opDependency) {
			selected = from
		}
	}
	detail := fmt.Sprintf("%s needs it, but %s", from, why)
	// A second policy would not take an object over.
	bound := g.byTemplate[selected]
	switch {
	case !g.hasOwnPolicy(selected):
		g.carry[selected] = sortedSet(slices.Concat(g.carry[selected], t.everywhere))
	case bound.size.count == 0 && g.isWorkload(bound.size):
		detail += "; with 0 replicas no policy sends it either, unless the scheduler has --enable-empty-workload-propagation"
	case selected == from:
		detail += fmt.Sprintf("; let the policy %s send %s there, with propagateDeps", bound.Policy.Name, selected)
	default:
		detail += fmt.Sprintf("; let its policy %s send it there", bound.Policy.Name)
	}
	g.note(dependency, lacking, detail)
}

func (g *gaps) note(dependency hub.Ref, clusters []string, detail string) {
	if len(clusters) == 0 {
		return
	}
	if g.missing[dependency] == nil {
		g.missing[dependency] = &gap{detail: detail}
	}
	known := g.missing[dependency]
	known.clusters = sortedSet(slices.Concat(known.clusters, clusters))
}

// carryingPolicy sends an object, and its own dependencies, to some clusters.
func carryingPolicy(template hub.Ref, clusters []string) map[string]any {
	kind, metadata := "ClusterPropagationPolicy", map[string]any{"name": policyName(template)}
	if template.Namespace != metav1.NamespaceNone {
		kind, metadata["namespace"] = "PropagationPolicy", template.Namespace
	}
	names := make([]any, len(clusters))
	for i, cluster := range clusters {
		names[i] = cluster
	}
	return map[string]any{
		"apiVersion": hub.PolicyGroup.String(),
		"kind":       kind,
		"metadata":   metadata,
		"spec": map[string]any{
			"resourceSelectors": []any{map[string]any{"apiVersion": template.APIVersion, "kind": template.Kind, "name": template.Name}},
			"propagateDeps":     true,
			"placement":         map[string]any{"clusterAffinity": map[string]any{"clusterNames": names}},
		},
	}
}

// policyName is a valid name of at most 63 characters, which is all that older releases accept.
func policyName(template hub.Ref) string {
	name := "carry-" + strings.ToLower(template.Kind) + "-" + template.Name
	if len(validation.IsDNS1123Label(name)) == 0 {
		return name
	}
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(template.Name))
	return fmt.Sprintf("carry-%.39s-%016x", strings.ToLower(template.Kind), hash.Sum64())
}
