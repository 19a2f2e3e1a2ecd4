package infer

import (
	"slices"
	"strings"

	"github.com/kinterpret/kinterpret/internal/object/signs"
)

// neighbours are the fields outside pods that make a plain reading doubtful.
type neighbours struct {
	// hasReferences is true if the object names others, of kinds or in namespaces that the schema does not tell.
	hasReferences bool
	// listedCounts are the places of "replicas" in lists, other than the steps of a strategy.
	listedCounts []path
	// rolloutCounts are the places of a partition, a surge and the like.
	rolloutCounts []path
	// inputs are the places that name a Secret or a ConfigMap as a pod does.
	inputs []input
}

func (n *neighbours) note(node *props, at path) {
	if strings.HasSuffix(at[len(at)-1], "Ref") && has(node, "kind") && has(node, "name") && !has(node, "apiGroup") {
		n.hasReferences = true
	}
	if has(node, "replicas") && at[len(at)-1] == eachItem && !slices.Contains(at, "strategy") {
		n.listedCounts = append(n.listedCounts, at)
	}
	if kind := kindNamedAt(node, at); kind != "" {
		n.inputs = append(n.inputs, input{kind, at.with("name")})
		n.hasReferences = n.hasReferences || has(node, "namespace", "namespaced")
	}
	if isRolloutCount(node, at) {
		n.rolloutCounts = append(n.rolloutCounts, at)
	}
}

// hasRivalCount holds if the scale subresource counts something other than the
// replicas beside it, as it counts the shards of a Prometheus.
func (e *Evidence) hasRivalCount() bool {
	last := len(e.specReplicas) - 1
	return last >= 0 && e.specReplicas[last] != "replicas" && isInteger(e.at(e.specReplicas[:last].with("replicas")))
}

// isScaleTheSize reports whether the scale subresource's count is the size of the whole object, and can be changed alone.
func (e *Evidence) isScaleTheSize() bool {
	if e.specReplicas == nil || e.hasRivalCount() || e.arePodsOverridden() || e.mayRunOnEachNode() {
		return false
	}
	// Subsets with counts of their own would no longer add up.
	parent := e.specReplicas[:len(e.specReplicas)-1]
	return !slices.ContainsFunc(e.neighbours.listedCounts, func(at path) bool {
		return len(at) > len(parent) && slices.Equal(at[:len(parent)], parent)
	})
}

// mayRunOnEachNode holds if the spec can choose a DaemonSet, which ignores the count.
func (e *Evidence) mayRunOnEachNode() bool {
	spec := e.at(path{"spec"})
	if spec == nil {
		return false
	}
	for _, field := range spec.Properties {
		for _, choice := range field.Enum {
			if strings.EqualFold(string(choice.Raw), `"DaemonSet"`) {
				return true
			}
		}
	}
	return false
}

// isResizable wants a scale subresource, and no sign that the pods depend on each other.
func (e *Evidence) isResizable() bool {
	return e.isScaleTheSize() && !e.mayBeQuorum() && !e.isGang()
}

// mayBeQuorum holds if the operator gives each replica a disk: a database or a broker, which a smaller
// count can rob of its majority or its data. Claims beside the user's own pod template are a plain StatefulSet's.
func (e *Evidence) mayBeQuorum() bool {
	return e.hasReplicas() && slices.ContainsFunc(e.countHolders(), func(holder path) bool {
		hasOnlyClaims := e.declares(holder, claimFields...) && len(e.pods) == 0
		return hasOnlyClaims || e.declares(holder, "storage", "persistence", "volumeSpec", "dataStorage", "storageClassName")
	})
}

// hasReplicas holds if the spec counts pods that stay. A parallelism only limits those that come and go.
func (e *Evidence) hasReplicas() bool {
	if e.specReplicas != nil {
		return true
	}
	return e.at(path{"spec"}) != nil && !slices.Contains([]string{"", "parallelism"}, e.counterIn(path{"spec"}))
}

var claimFields = []string{"volumeClaimTemplate", "volumeClaimTemplates"}

// countHolders are the spec, and the object below it that holds the scale subresource's count.
func (e *Evidence) countHolders() []path {
	holders := []path{{"spec"}}
	if len(e.specReplicas) > 2 {
		holders = append(holders, e.specReplicas[:len(e.specReplicas)-1])
	}
	return holders
}

// isGang holds for a job, whose pods run together.
func (e *Evidence) isGang() bool {
	return signs.IsJob(e.Kind.Kind, func(field string) bool { return e.declares(path{"spec"}, field) })
}

func (e *Evidence) declares(at path, names ...string) bool {
	node := e.at(at)
	return node != nil && has(node, names...)
}

// arePodsOverridden holds if a template has resources beside it, or in the spec above it. How the operator combines the two, no schema says.
func (e *Evidence) arePodsOverridden() bool {
	return slices.ContainsFunc(e.pods, func(one pods) bool {
		return e.declares(one.path[:len(one.path)-1], "resource", "resources")
	}) || len(e.pods) > 0 && e.declares(path{"spec", "resources"}, "requests")
}

// hasUnreadCount holds if a template has a size beside it, or a parallelism in several parts, which may count its pods or those of a group.
func (e *Evidence) hasUnreadCount() bool {
	return slices.ContainsFunc(e.pods, func(one pods) bool {
		holder := one.path[:len(one.path)-1]
		size := holder.with("size")
		isInParts := e.declares(holder, "parallelism") && e.at(holder.with("parallelism")).Type == "object"
		return isInParts || isInteger(e.at(size)) && !slices.Equal(size, e.specReplicas)
	})
}

// hasUnreadContainers holds if bare resources are those of one container among several.
func (e *Evidence) hasUnreadContainers() bool {
	return slices.ContainsFunc(e.bare, func(one pods) bool {
		return len(one.path) == 1 && e.declares(one.path, "containers", "sidecarContainers", "additionalContainers", "sidecars")
	})
}

func isInteger(node *props) bool { return node != nil && node.Type == "integer" }

// sureOf keeps the places with resources that also have a count; the others are sidecars
// and claims. It keeps none if the spec has settings that groups below it may inherit, or if
// all are optional settings of fixed parts, which the operator may run without being asked.
func (e *Evidence) sureOf(bare []pods) []pods {
	counted := slices.DeleteFunc(bare, func(one pods) bool { return e.counterIn(one.path) == "" })
	spec := e.at(path{"spec"})
	isNested := func(one pods) bool { return len(one.path) > 1 }
	if spec != nil && slices.ContainsFunc(counted, isNested) && has(spec, "resources", "nodeSelector", "tolerations") {
		return nil
	}
	isAskedFor := func(one pods) bool {
		last := len(one.path) - 1
		return last == 0 || slices.ContainsFunc(one.path, isCollection) || slices.Contains(e.at(one.path[:last]).Required, one.path[last])
	}
	if len(counted) > 1 && !slices.ContainsFunc(counted, isAskedFor) {
		return nil
	}
	return counted
}
