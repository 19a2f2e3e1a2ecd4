// Package karmada makes an interpreter's answers safe for Karmada's controllers, which
// turn some right answers into deleted data or workloads without pods.
//
// The rule: what holds data, or has finished, is never deleted, shrunk, duplicated or run
// again because of a built-in, bundled or derived answer, where a stock Karmada would have
// left it. A hook of the user's own counts as asking for it, and so does the annotation
// kinterpret/holds-data: "false".
//
// A guarded answer is wrong for anyone but Karmada: it calls a broken database healthy.
package karmada

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/thirdparty"
)

// GuardName names one guard in flags, logs and metrics.
type GuardName string

// The guards.
const (
	// StatefulFailover calls healthy what holds data or has finished. Karmada
	// would delete it, and create it empty or run it again in another member.
	StatefulFailover GuardName = "stateful-failover"
	// UndividedReplicas gives no count for an object that must not be divided, and does not resize it.
	// Karmada deletes an object from each member that gets none of its replicas.
	UndividedReplicas GuardName = "undivided-replicas"
	// ZeroReplicas fails ReviseReplica, so that Karmada retries, when it asks for 0 and the template wants more.
	// It does so while a binding is out of date. Under its --enable-empty-workload-propagation such a 0 is meant.
	ZeroReplicas GuardName = "zero-replicas"
	// MemberReplicas keeps ReviseReplica from writing a count into a template that leaves it to the member.
	MemberReplicas GuardName = "member-replicas"
	// ResizedComponents gives no components for a kind that somebody resizes, or an object that holds data.
	// Karmada hands out no replicas for components, and so resizes the object to 0. It also moves it out of a full member,
	// so a finished job's components have no requirements.
	ResizedComponents GuardName = "resized-components"
	// StatusSubresource turns off AggregateStatus for a kind without a status subresource, the only place where Karmada writes it.
	StatusSubresource GuardName = "status-subresource"
	// CrossNamespaceDependencies withholds dependencies outside their owner's namespace. Karmada puts their
	// bindings in that namespace, where the garbage collector removes them, and with them the members' objects.
	CrossNamespaceDependencies GuardName = "cross-namespace-dependencies"
	// ClusterScopedDependencies withholds dependencies that have no namespace.
	// Karmada sends one with a single Work for all its owners, and deletes it from the members when any of them goes.
	ClusterScopedDependencies GuardName = "cluster-scoped-dependencies"
	// ResizableDependencies withholds dependencies of a kind that has ReviseReplica. Karmada would give them their owner's counts.
	ResizableDependencies GuardName = "resizable-dependencies"
	// WorkloadDependencies withholds dependencies of a kind that runs pods or must exist once.
	// Karmada would send a copy to each of the owner's members, beside those that their own policy has placed.
	WorkloadDependencies GuardName = "workload-dependencies"
)

// Guards lists the guards.
func Guards() []GuardName {
	return []GuardName{
		StatefulFailover, UndividedReplicas, ZeroReplicas, MemberReplicas, ResizedComponents, StatusSubresource,
		CrossNamespaceDependencies, ClusterScopedDependencies, ResizableDependencies, WorkloadDependencies,
	}
}

// Guard returns an interpreter with the sources and observers of in, whose hooks are
// enabled only where Karmada can use them, and whose answers are safe for its controllers.
// Operations that Karmada does not know answer as in does.
func Guard(in *interpreter.Interpreter, opts ...Option) *interpreter.Interpreter {
	return in.WithFilter(newSettings(opts).filter)
}

// An Option configures [Guard].
type Option func(*settings)

// Without turns guards off.
func Without(names ...GuardName) Option {
	return func(s *settings) { s.off = append(s.off, names...) }
}

// An Event is an answer that a guard held back.
type Event struct {
	Guard GuardName
	// Object is the call's, and must not be changed or kept.
	Object *unstructured.Unstructured
	// Dependency is set by the guards of dependencies.
	Dependency *v1alpha1.DependentObjectReference
}

// WithObserver reports each answer that a guard holds back, on the caller's goroutine.
func WithObserver(observe func(context.Context, Event)) Option {
	return func(s *settings) { s.observe = observe }
}

// A Route is a way in which Karmada calls a webhook.
type Route int

// The routes. Karmada deletes a dependency that is no longer named, and keeps what it cannot ask
// about. So a route fails the call where it may have sent something that must stay.
const (
	inProcess Route = iota
	// GuardedRoute fails the call for a kind whose every object has [WorkloadDependencies], and leaves out the other withheld dependencies.
	GuardedRoute
	// PlainRoute leaves out only [CrossNamespaceDependencies].
	PlainRoute
)

// Behind is for an interpreter that Karmada calls as a webhook. Karmada's configuration then
// decides which hooks are called, so none is turned off: each gives its harmless answer.
func Behind(route Route) Option {
	return func(s *settings) { s.route = route }
}

// Hub is what only a Karmada's API server knows. Either function may be nil.
type Hub struct {
	// HasStatusSubresource tells about a kind if it can. The catalog tells about the others.
	HasStatusSubresource func(schema.GroupVersionKind) (has, known bool)
	// Answers reports whether a customization or another webhook there has a hook.
	Answers func(schema.GroupVersionKind, v1alpha1.InterpreterOperation) bool
}

// WithHub tells the guards about the hub.
func WithHub(hub Hub) Option {
	return func(s *settings) { s.hub = hub }
}

type settings struct {
	off     []GuardName
	observe func(context.Context, Event)
	route   Route
	hub     Hub
}

func newSettings(opts []Option) *settings {
	s := &settings{}
	for _, opt := range opts {
		if opt != nil {
			opt(s)
		}
	}
	return s
}

func (s *settings) isOn(name GuardName) bool { return !slices.Contains(s.off, name) }

func (s *settings) report(ctx context.Context, event Event) {
	if s.observe != nil {
		s.observe(ctx, event)
	}
}

func (s *settings) hubAnswers(kind schema.GroupVersionKind, op hook) bool {
	return s.hub.Answers != nil && s.hub.Answers(kind, op)
}

func (s *settings) lacksStatusSubresource(kind schema.GroupVersionKind) bool {
	var has, known bool
	if s.hub.HasStatusSubresource != nil {
		has, known = s.hub.HasStatusSubresource(kind)
	}
	if !known {
		has, known = thirdparty.HasStatusSubresource(kind)
	}
	return known && !has
}
