package hub

import (
	"math"

	corev1 "k8s.io/api/core/v1"
)

// ResourceSummary is what a member has reported of its nodes and pods.
type ResourceSummary struct {
	Allocatable corev1.ResourceList `json:"allocatable"`
	Allocating  corev1.ResourceList `json:"allocating"`
	Allocated   corev1.ResourceList `json:"allocated"`
}

// HasRoom reports whether some clusters together have room for more replicas with these requests, by
// Karmada's general estimator. One that has reported nothing is taken to have enough.
func (s *State) HasRoom(clusters []string, replicas int32, requests corev1.ResourceList) bool {
	var room float64
	for _, name := range clusters {
		room += s.Clusters[name].Status.ResourceSummary.room(requests)
	}
	return room >= float64(replicas)
}

func (r *ResourceSummary) room(requests corev1.ResourceList) float64 {
	if r == nil {
		return math.Inf(1)
	}
	replicas := r.free(corev1.ResourcePods)
	for name, each := range requests {
		if !each.IsZero() {
			replicas = min(replicas, math.Floor(r.free(name)/float64(each.MilliValue())*1000))
		}
	}
	return max(replicas, 0)
}

func (r *ResourceSummary) free(name corev1.ResourceName) float64 {
	free := r.Allocatable[name].DeepCopy()
	free.Sub(r.Allocating[name])
	free.Sub(r.Allocated[name])
	return free.AsApproximateFloat64()
}
