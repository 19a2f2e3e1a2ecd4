package operation

import (
	"context"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/interpreter"
)

type options = []interpreter.CallOption

// table starts with Karmada's operations, in the order in which karmadactl prints them.
var table = []*Operation{
	{
		Name:       v1alpha1.InterpreterOperationRetain,
		Karmada:    true,
		Inputs:     []Input{Observed},
		Shape:      Object,
		OutputKeys: []string{"retained"},
		Usage:      "(desired, observed) returns desired, with the fields that the member cluster owns taken from observed.",
		Bind:       func(hooks *interpreter.Hooks, h Handler) { hooks.Retain = h.object },
		call: func(ctx context.Context, in *interpreter.Interpreter, c *Call, opts options) (r Result, err error) {
			r.Object, err = in.Retain(ctx, c.Desired, c.Observed, opts...)
			return r, err
		},
	},
	{
		Name:       v1alpha1.InterpreterOperationInterpretReplica,
		Karmada:    true,
		Shape:      Size,
		OutputKeys: []string{"replica", "requires"},
		Usage:      "(obj) returns the number of replicas, and what each needs or nil.",
		Bind:       func(hooks *interpreter.Hooks, h Handler) { hooks.GetReplicas = h.size },
		call: func(ctx context.Context, in *interpreter.Interpreter, c *Call, opts options) (r Result, err error) {
			r.Replicas, r.Requires, err = in.GetReplicas(ctx, c.Object(), opts...)
			return r, err
		},
	},
	{
		Name:       v1alpha1.InterpreterOperationInterpretComponent,
		Karmada:    true,
		Shape:      Components,
		OutputKeys: []string{"components"},
		Usage:      "(obj) returns a list of {name, replicas, replicaRequirements}.",
		Bind:       func(hooks *interpreter.Hooks, h Handler) { hooks.GetComponents = h.components },
		call: func(ctx context.Context, in *interpreter.Interpreter, c *Call, opts options) (r Result, err error) {
			r.Components, err = in.GetComponents(ctx, c.Object(), opts...)
			return r, err
		},
	},
	{
		Name:       v1alpha1.InterpreterOperationReviseReplica,
		Karmada:    true,
		Inputs:     []Input{Replicas, Cluster},
		Shape:      Object,
		OutputKeys: []string{"revised"},
		Usage:      "(obj, replicas, cluster) returns obj with that many replicas.",
		Bind:       func(hooks *interpreter.Hooks, h Handler) { hooks.ReviseReplica = h.object },
		call: func(ctx context.Context, in *interpreter.Interpreter, c *Call, opts options) (r Result, err error) {
			r.Object, err = in.ReviseReplica(ctx, c.Object(), c.Replicas, opts...)
			return r, err
		},
	},
	{
		Name:       v1alpha1.InterpreterOperationInterpretStatus,
		Karmada:    true,
		Shape:      Status,
		OutputKeys: []string{"status"},
		Usage:      "(obj) returns the table that a member cluster reports.",
		Bind:       func(hooks *interpreter.Hooks, h Handler) { hooks.ReflectStatus = h.status },
		call: func(ctx context.Context, in *interpreter.Interpreter, c *Call, opts options) (r Result, err error) {
			r.Status, err = in.ReflectStatus(ctx, c.Object(), opts...)
			return r, err
		},
	},
	{
		Name:       v1alpha1.InterpreterOperationAggregateStatus,
		Karmada:    true,
		Inputs:     []Input{StatusItems},
		Shape:      Object,
		OutputKeys: []string{"aggregatedStatus"},
		Usage:      "(obj, statusItems) returns obj with the members' statuses merged; statusItems may be nil.",
		Bind:       func(hooks *interpreter.Hooks, h Handler) { hooks.AggregateStatus = h.object },
		call: func(ctx context.Context, in *interpreter.Interpreter, c *Call, opts options) (r Result, err error) {
			r.Object, err = in.AggregateStatus(ctx, c.Object(), c.StatusItems, opts...)
			return r, err
		},
	},
	{
		Name:       v1alpha1.InterpreterOperationInterpretHealth,
		Karmada:    true,
		Shape:      Health,
		OutputKeys: []string{"healthy", "state", "message"},
		Usage:      "(obj) returns a boolean, and optionally a state and a message.",
		Bind:       func(hooks *interpreter.Hooks, h Handler) { hooks.InterpretHealth = h.health },
		call: func(ctx context.Context, in *interpreter.Interpreter, c *Call, opts options) (r Result, err error) {
			r.Health, err = in.InterpretHealth(ctx, c.Object(), opts...)
			return r, err
		},
	},
	{
		Name:       v1alpha1.InterpreterOperationInterpretDependency,
		Karmada:    true,
		Shape:      Dependencies,
		OutputKeys: []string{"dependencies"},
		Additive:   true,
		Usage:      "(obj) returns a list of {apiVersion, kind, namespace, name or labelSelector}.",
		Bind:       func(hooks *interpreter.Hooks, h Handler) { hooks.GetDependencies = h.dependencies },
		call: func(ctx context.Context, in *interpreter.Interpreter, c *Call, opts options) (r Result, err error) {
			r.Dependencies, err = in.GetDependencies(ctx, c.Object(), opts...)
			return r, err
		},
	},
	{
		Name:       v1alpha1.InterpreterOperationPrune,
		Shape:      Object,
		OutputKeys: []string{"pruned"},
		Usage:      "(obj) returns obj without what its own cluster gave it. Status and the cluster's metadata go afterwards.",
		Bind:       func(hooks *interpreter.Hooks, h Handler) { hooks.Prune = h.object },
		call: func(ctx context.Context, in *interpreter.Interpreter, c *Call, opts options) (r Result, err error) {
			r.Object, err = in.Prune(ctx, c.Object(), opts...)
			return r, err
		},
	},
	{
		Name:       v1alpha1.InterpreterOperationInterpretPodTemplate,
		Shape:      PodTemplates,
		OutputKeys: []string{"podTemplates"},
		Usage:      "(obj) returns a list of {component, path, specOnly, images, selector}; paths are JSON Pointers.",
		Bind:       func(hooks *interpreter.Hooks, h Handler) { hooks.GetPodTemplates = h.podTemplates },
		call: func(ctx context.Context, in *interpreter.Interpreter, c *Call, opts options) (r Result, err error) {
			r.PodTemplates, err = in.GetPodTemplates(ctx, c.Object(), opts...)
			return r, err
		},
	},
	{
		Name:       v1alpha1.InterpreterOperationInterpretLifecycle,
		Shape:      Lifecycle,
		OutputKeys: []string{"phase", "message"},
		Usage:      "(obj) returns Pending, Running, Suspended, Succeeded or Failed, and optionally a message.",
		Bind:       func(hooks *interpreter.Hooks, h Handler) { hooks.InterpretLifecycle = h.lifecycle },
		call: func(ctx context.Context, in *interpreter.Interpreter, c *Call, opts options) (r Result, err error) {
			r.Lifecycle, err = in.InterpretLifecycle(ctx, c.Object(), opts...)
			return r, err
		},
	},
	{
		Name:       v1alpha1.InterpreterOperationSuspend,
		Inputs:     []Input{Suspended},
		Shape:      Object,
		OutputKeys: []string{"revised"},
		Usage:      "(obj, suspended) returns obj, suspended or resumed.",
		Bind:       func(hooks *interpreter.Hooks, h Handler) { hooks.Suspend = h.object },
		call: func(ctx context.Context, in *interpreter.Interpreter, c *Call, opts options) (r Result, err error) {
			r.Object, err = in.Suspend(ctx, c.Object(), *c.Suspended, opts...)
			return r, err
		},
	},
	{
		Name:       v1alpha1.InterpreterOperationReviseComponents,
		Inputs:     []Input{Counts},
		Shape:      Object,
		OutputKeys: []string{"revised"},
		Usage:      "(obj, components) returns obj with the counts in a list of {name, replicas}.",
		Bind:       func(hooks *interpreter.Hooks, h Handler) { hooks.ReviseComponents = h.object },
		call: func(ctx context.Context, in *interpreter.Interpreter, c *Call, opts options) (r Result, err error) {
			r.Object, err = in.ReviseComponents(ctx, c.Object(), c.Counts, opts...)
			return r, err
		},
	},
	{
		Name:       v1alpha1.InterpreterOperationDivide,
		Inputs:     []Input{Weights, Cluster},
		Shape:      Parts,
		OutputKeys: []string{"divided"},
		Usage:      "(part, whole, share, cluster) returns the cluster's part, or nil for none; share(n) is its part of n.",
		Bind:       func(hooks *interpreter.Hooks, h Handler) { hooks.Divide = h.object },
		call: func(ctx context.Context, in *interpreter.Interpreter, c *Call, opts options) (r Result, err error) {
			if c.Division != nil {
				r.Object, err = in.DividePart(ctx, c.Object(), *c.Division, opts...)
				return r, err
			}
			opts = append(options{interpreter.TieKey(c.TieKey)}, opts...)
			r.Parts, err = in.Divide(ctx, c.Object(), c.Weights, opts...)
			return r, err
		},
	},
	{
		Name:       v1alpha1.InterpreterOperationInterpretPlacement,
		Shape:      Placement,
		OutputKeys: []string{"mode", "holdsData", "reason"},
		Usage:      "(obj) returns Divided, Replicated or Single, and optionally whether it holds data and a reason.",
		Bind:       func(hooks *interpreter.Hooks, h Handler) { hooks.InterpretPlacement = h.placement },
		call: func(ctx context.Context, in *interpreter.Interpreter, c *Call, opts options) (r Result, err error) {
			r.Placement, err = in.InterpretPlacement(ctx, c.Object(), opts...)
			return r, err
		},
	},
	{
		Name:       v1alpha1.InterpreterOperationInterpretRelation,
		Shape:      Relations,
		OutputKeys: []string{"relations"},
		Usage:      "(obj) returns a list of {type, apiVersion, kind, namespace, name or labelSelector}.",
		Bind:       func(hooks *interpreter.Hooks, h Handler) { hooks.GetRelations = h.relations },
		call: func(ctx context.Context, in *interpreter.Interpreter, c *Call, opts options) (r Result, err error) {
			r.Relations, err = in.GetRelations(ctx, c.Object(), opts...)
			return r, err
		},
	},
}
