// Package forecast works out what a change of claims would do to a Karmada's objects. It writes nothing.
//
// The bindings say what Karmada last made of each template. The forecast asks
// our hooks what they would say now, and follows Karmada's controllers from there:
// the scheduler (schedule.go), the members' counts (size.go), failover
// (health.go) and the dependencies (dependencies.go). Because it starts from
// the bindings, it is as right after an interrupted switch as before one.
package forecast

import (
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/internal/karmada/hub"
)

// Plan is the forecast. Its JSON is the output of "karmada plan -o json".
type Plan struct {
	Added   []KindClaims `json:"added"`
	Dropped []KindClaims `json:"dropped"`
	Effects []Effect     `json:"effects"`
	// Policies would carry the dependencies that Karmada does not send, or will stop sending.
	Policies []map[string]any `json:"policies"`
	Warnings []string         `json:"warnings"`
	// Destructive is whether any effect is, certain or not.
	Destructive bool `json:"destructive"`

	// Steps is what carrying out the plan takes.
	Steps Steps `json:"-"`
}

// CountDestructive counts the destructive effects that will happen, and those that may.
func (p *Plan) CountDestructive() (certain, possible int) {
	for _, effect := range p.Effects {
		switch {
		case effect.Destructive && effect.Unknown:
			possible++
		case effect.Destructive:
			certain++
		}
	}
	return certain, possible
}

// KindClaims are the hooks of one kind.
type KindClaims struct {
	APIVersion string                          `json:"apiVersion"`
	Kind       string                          `json:"kind"`
	Operations []v1alpha1.InterpreterOperation `json:"operations"`
}

func listClaims(set claims.Set) []KindClaims {
	list := []KindClaims{}
	for _, kind := range set.Kinds() {
		list = append(list, KindClaims{APIVersion: kind.GroupVersion().String(), Kind: kind.Kind, Operations: set.Hooks(kind)})
	}
	return list
}

// An Effect is something that would happen to one object.
type Effect struct {
	Object hub.Ref    `json:"object"`
	Type   EffectType `json:"type"`
	// Clusters are where it happens.
	Clusters []string `json:"clusters,omitempty"`
	// Replicas has each cluster's counts, if the object is resized and they can be told.
	Replicas map[string]Resize `json:"replicas,omitempty"`
	// Unknown is set if the hub does not hold enough to tell whether it happens, or in which of the clusters.
	Unknown     bool   `json:"unknown"`
	Destructive bool   `json:"destructive"`
	Detail      string `json:"detail"`
}

// Resize is a change of one cluster's count.
type Resize struct {
	From int32 `json:"from"`
	To   int32 `json:"to"`
}

// EffectType says what happens.
type EffectType string

// The types of effect.
const (
	Resized           EffectType = "resized"
	Removed           EffectType = "removed"
	Sent              EffectType = "sent"
	Unhealthy         EffectType = "unhealthy"
	FailedOver        EffectType = "failed-over"
	AtRisk            EffectType = "at-risk-in-outage"
	Overwritten       EffectType = "overwritten"
	Blocked           EffectType = "blocked"
	StatusCleared     EffectType = "status-cleared"
	DependencySent    EffectType = "dependency-sent"
	DependencyDeleted EffectType = "dependency-deleted"
	DependencyMissing EffectType = "dependency-missing"
	DependencyFrozen  EffectType = "dependency-frozen"
)

// destroys reports whether such an effect deletes something, undoes a member's work, or stops updates.
func (t EffectType) destroys() bool {
	return slices.Contains([]EffectType{Removed, FailedOver, Overwritten, Blocked, DependencyDeleted}, t)
}

// Steps is what the switch needs of the forecast.
type Steps struct {
	// Claims are the ones to end with. Those in Later are made last, when the bindings hold counts.
	Claims, Later claims.Set
	// Stale are the claims about which some binding holds another answer than the one that Karmada will get.
	Stale claims.Set
	// Templates are the objects about which Karmada must ask again.
	Templates []Template
	// Withdrawn has the cluster-scoped templates whose own policy must send them again, once these owners' bindings have given them up.
	Withdrawn map[hub.Ref][]hub.Key
	// Unmerged are the templates whose merged status nobody will keep up to date.
	Unmerged []hub.Ref
	// Samples has some objects of each claimed kind, with which to try the server.
	Samples map[schema.GroupVersionKind][]Sample
}

// A Sample is an object with which to try the hooks that Karmada will call.
type Sample struct {
	Hooks    []v1alpha1.InterpreterOperation
	Template *unstructured.Unstructured
	// Reports are the members', and Members some of their objects as far as the hub shows them.
	Reports []v1alpha1.AggregatedStatusItem
	Members []*unstructured.Unstructured
}

// Template is an object about which Karmada must ask again.
type Template struct {
	hub.Ref
	// Counted is whether its binding must then hold a count.
	Counted bool
	// Blocked is whether a hook fails for it, so that Karmada will not get on.
	Blocked bool
}
