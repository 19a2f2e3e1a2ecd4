package forecast

import (
	"hash/fnv"
	"slices"
	"strings"

	"github.com/kinterpret/kinterpret/internal/apportion"
	"github.com/kinterpret/kinterpret/internal/karmada/hub"
)

// size is what Karmada's detector writes into a binding.
type size struct {
	count           int32
	hasRequirements bool
	// unknown is set if the answer is not ours to compute. The other fields then hold the old one.
	unknown bool
}

func recordedSize(binding *hub.Binding) size {
	return size{count: binding.Spec.Replicas, hasRequirements: binding.Spec.ReplicaRequirements != nil}
}

// isWorkload reports whether the scheduler hands out replicas. Anything else goes to every selected cluster.
func (f *forecaster) isWorkload(s size) bool {
	return s.count > 0 || (s.hasRequirements && f.Release.SchedulesZero())
}

// allocation is where an object will be.
type allocation struct {
	// targets are the clusters, each with its count. They are the best guess if anything below is set.
	targets []hub.Target
	// mayLeave are clusters that may lose the object all the same, and mayJoin those that may get it.
	mayLeave, mayJoin []string
	// countsUnknown is whether the targets' counts cannot be told.
	countsUnknown bool
	// doubt says what the hub does not tell.
	doubt string
}

// schedule follows Karmada's scheduler for a binding whose size changes.
func (f *forecaster) schedule(binding *hub.Binding, to size) allocation {
	placement, current := &binding.Spec.Placement, hub.Names(binding.Spec.Clusters)
	wasWorkload := f.isWorkload(recordedSize(binding)) || len(binding.Spec.Components) > 0
	// What is no workload lies on exactly the clusters that the scheduler selects. So does a duplicated one, unless it has no replicas.
	others, isSure := []string(nil), true
	if wasWorkload && (placement.Divides() || len(current) == 0) {
		others, isSure = f.State.Eligible(binding)
	}
	switch {
	case binding.Spec.Suspension.Scheduling || (len(current) == 0 && !wasWorkload):
		return allocation{targets: binding.Spec.Clusters}
	case len(f.State.Ineligible(binding)) > 0:
		return anywhere(binding, f.State.Reachable(binding), "the scheduler will pass over "+strings.Join(f.State.Ineligible(binding), ", "))
	case !f.isWorkload(to):
		return f.withoutOverflow(binding, everywhere(binding, 0, others, isSure))
	case placement.Divides() && binding.Holds(to.count):
		return allocation{targets: binding.Spec.Clusters}
	case to.count == 0:
		return f.withoutEmpty(allocation{targets: each(current, 0)})
	case !placement.Divides():
		return everywhere(binding, to.count, others, isSure)
	case !placement.HasStaticWeights():
		return f.byFreeRoom(binding, to.count)
	case !isSure:
		return f.withoutEmpty(anywhere(binding, others, doubtfulClusters))
	default:
		return f.withoutEmpty(f.byStaticWeights(binding, to.count, others))
	}
}

const doubtfulClusters = "a taint, a field selector or another workload may rule out some clusters"

func each(clusters []string, replicas int32) (targets []hub.Target) {
	for _, cluster := range clusters {
		targets = append(targets, hub.Target{Name: cluster, Replicas: replicas})
	}
	return targets
}

func everywhere(binding *hub.Binding, count int32, others []string, isSure bool) allocation {
	current := hub.Names(binding.Spec.Clusters)
	switch {
	case len(others) > 0 && binding.Spec.Placement.Spreads():
		return allocation{targets: each(current, count), mayJoin: others, doubt: "its spread constraints choose among the clusters"}
	case !isSure:
		return allocation{targets: each(current, count), mayJoin: others, doubt: doubtfulClusters}
	default:
		return allocation{targets: each(append(current, others...), count)}
	}
}

// withoutOverflow is for what is no workload any more.
func (f *forecaster) withoutOverflow(binding *hub.Binding, result allocation) allocation {
	overflowing, isSure := f.State.Overflowing(binding)
	if !isSure {
		result.mayLeave, result.doubt = overflowing, doubtfulClusters
		return result
	}
	result.targets = slices.DeleteFunc(result.targets, func(target hub.Target) bool { return slices.Contains(overflowing, target.Name) })
	return result
}

func (f *forecaster) withoutEmpty(result allocation) allocation {
	if f.keepsEmpty {
		result.mayLeave = nil
		return result
	}
	result.targets = slices.DeleteFunc(result.targets, func(target hub.Target) bool { return target.Replicas == 0 })
	return result
}

func (f *forecaster) byStaticWeights(binding *hub.Binding, count int32, others []string) allocation {
	clusters := sortedSet(append(hub.Names(binding.Spec.Clusters), others...))
	// Ties go to the first name or to the last, by a bit of the template's uid.
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(binding.Spec.Resource.UID))
	if binding.Spec.Resource.UID != "" && hash.Sum32()&1 == 1 {
		slices.Reverse(clusters)
	}
	weights, known := f.staticWeights(&binding.Spec.Placement, clusters)
	if !known {
		return anywhere(binding, others, "its weights select clusters by field")
	}

	var result allocation
	var sum float64
	for i, part := range apportion.Webster(int64(count), weights) {
		result.targets = append(result.targets, hub.Target{Name: clusters[i], Replicas: int32(part)})
		sum += float64(weights[i])
	}
	if f.Release.DividesByWebster() {
		return result
	}
	// Older releases round every share down, and hand out the rest partly at random.
	result.doubt = "Karmada " + f.Release.String() + " hands out what is left over partly at random"
	for i, weight := range weights {
		share := float64(count) * float64(weight) / sum
		result.countsUnknown = result.countsUnknown || share != float64(int64(share))
		if weight > 0 && share < 1 {
			result.targets[i].Replicas = 1
			result.mayLeave = append(result.mayLeave, clusters[i])
		}
	}
	return result
}

func (f *forecaster) staticWeights(placement *hub.Placement, clusters []string) (weights []int64, known bool) {
	weights = make([]int64, len(clusters))
	for _, rule := range placement.ReplicaScheduling.Weights.Static {
		if rule.TargetCluster.FieldSelector != nil {
			return nil, false
		}
		for i, cluster := range clusters {
			if f.State.Selects(rule.TargetCluster, cluster) {
				weights[i] = max(weights[i], rule.Weight)
			}
		}
	}
	if !slices.ContainsFunc(weights, func(weight int64) bool { return weight > 0 }) {
		return slices.Repeat([]int64{1}, len(clusters)), true
	}
	return weights, true
}

// byFreeRoom is for Aggregated and for dynamic weights, which the members' estimators decide.
func (f *forecaster) byFreeRoom(binding *hub.Binding, count int32) allocation {
	current, grows := hub.Names(binding.Spec.Clusters), count > binding.Spec.Replicas
	var others []string
	if grows {
		others = f.State.Reachable(binding)
	}
	if len(current) == 1 && others == nil {
		return allocation{targets: each(current, count)}
	}
	// Spread constraints choose again among all the candidates, and so does a policy with several groups of them.
	placement := &binding.Spec.Placement
	mayMove := others != nil && (placement.Spreads() || len(placement.ClusterAffinities) > 0)
	result := anywhere(binding, others, "the division depends on the members' free room")
	// The scheduler adds replicas without taking any away.
	if !mayMove && (f.keepsEmpty || (grows && binding.Spec.Replicas > 0)) {
		result.mayLeave = nil
	}
	return result
}

func anywhere(binding *hub.Binding, others []string, doubt string) allocation {
	current := hub.Names(binding.Spec.Clusters)
	return allocation{targets: each(current, 1), mayLeave: current, mayJoin: others, countsUnknown: true, doubt: doubt}
}

// noteEmptyWorkloads looks for signs of the scheduler's --enable-empty-workload-propagation:
// without it, a workload that has replicas has no cluster without any.
func (f *forecaster) noteEmptyWorkloads() {
	for _, binding := range f.State.Bindings {
		hasEmpty := slices.ContainsFunc(binding.Spec.Clusters, func(target hub.Target) bool { return target.Replicas == 0 })
		if binding.Spec.Replicas > 0 && hasEmpty && binding.Holds(binding.Spec.Replicas) {
			f.keepsEmpty = true
			f.warnOfEmptyWorkloads(binding.Template())
			return
		}
	}
}
