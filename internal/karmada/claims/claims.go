// Package claims decides which calls a stock Karmada should send to "kinterpret serve".
// Package karmada says which hooks are safe at all. This one adds what only a
// webhook's configuration and the moment of a switch have to mind.
package claims

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/builtin"
	"github.com/kinterpret/kinterpret/derive"
	stock "github.com/kinterpret/kinterpret/internal/karmada"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/karmada"
	"github.com/kinterpret/kinterpret/thirdparty"
)

type hook = v1alpha1.InterpreterOperation

const (
	opComponent = v1alpha1.InterpreterOperationInterpretComponent
	opRevise    = v1alpha1.InterpreterOperationReviseReplica
	opRetain    = v1alpha1.InterpreterOperationRetain
	opAggregate = v1alpha1.InterpreterOperationAggregateStatus
	opStatus    = v1alpha1.InterpreterOperationInterpretStatus
)

// Request says what to claim. Kinds are named as Kind, Kind.group or group/version/Kind.
type Request struct {
	// Interpreter has the same sources as the server.
	Interpreter *interpreter.Interpreter
	// Customizations are the user's own.
	Customizations []*v1alpha1.ResourceInterpreterCustomization
	// Kinds, if any, are the only ones claimed, and may be Kubernetes' own.
	Kinds []string
	// Operations, if any, are the only ones claimed.
	Operations []hook
	// Exclude names what is not claimed, each as KIND, KIND:HOOK or HOOK.
	Exclude []string
	// Resize names the kinds whose ReviseReplica is claimed though Karmada has none.
	Resize []string
	// ResizeAll claims every such ReviseReplica, for a caller that brings the bindings up to date first.
	ResizeAll bool
	// Release is the Karmada that will call.
	Release stock.Release
	// GuardsOff are the guards that the server runs without.
	GuardsOff []karmada.GuardName

	// Hub is as much as is known of the Karmada.
	Hub karmada.Hub
	// Live are the claims that it has now.
	Live Set
	// Serves reports whether it has a kind, and IsRetainedByOthers whether it sends objects of one whose Retain is not claimed. Both may be nil.
	Serves, IsRetainedByOthers func(schema.GroupVersionKind) bool
}

// Names reports whether Kinds and Operations admit a claim.
func (r Request) Names(claim Claim) bool {
	isKind := len(r.Kinds) == 0 || slices.ContainsFunc(r.Kinds, func(name string) bool { return isNamed(claim.Kind, name) })
	isHook := len(r.Operations) == 0 || slices.Contains(r.Operations, claim.Hook)
	return isKind && isHook
}

// Plan is what to claim, and what was held back.
type Plan struct {
	Claims Set
	// Excluded are the claims that the request's Exclude names.
	Excluded Set
	// Withheld has the kinds that lost a hook, by reason.
	Withheld map[Reason][]schema.GroupVersionKind
}

// Reason says what is not claimed, and why.
type Reason string

// The reasons.
const (
	ReasonResize   Reason = "ReviseReplica is not claimed without --resize, since Karmada would resize these to 0 until it reschedules them"
	ReasonRetain   Reason = "Retain stays with Karmada unless --operation names it, since ours may overwrite what Karmada's has kept in these"
	ReasonRelease  Reason = "InterpretComponent is not claimed, since Karmada 1.15 and older refuse a configuration that names it"
	ReasonWildcard Reason = "a wildcard group or kind is not claimed, since each kind must be judged: name them with --kind GROUP/VERSION/KIND"
)

// guardReasons word the guards' objections.
var guardReasons = map[karmada.GuardName]Reason{
	karmada.UndividedReplicas:    "InterpretReplica is not claimed without ReviseReplica, since a count could only make Karmada delete these from some members",
	karmada.ResizedComponents:    "InterpretComponent is not claimed beside hooks for the count, since Karmada would schedule no replicas for these",
	karmada.StatusSubresource:    "AggregateStatus is not claimed, since Karmada writes it to a status subresource that these lack",
	karmada.WorkloadDependencies: "InterpretDependency is not claimed, since Karmada would copy the workloads that these depend on",
}

// Objection says why a guard objects to a claim, or "" if none does. A wildcard version is judged by every version that is known.
func (r Request) Objection(ctx context.Context, claim Claim) (Reason, error) {
	versions := []schema.GroupVersionKind{claim.Kind}
	if claim.Kind.Version == kinds.Any {
		listed, err := r.Interpreter.Kinds(ctx)
		if err != nil {
			return "", err
		}
		versions = slices.Concat(versions, listed, r.Release.ResizedKinds())
	}
	pattern := kinds.Pattern(claim.Kind)
	for _, kind := range versions {
		if !pattern.NamesOneKind() || !pattern.Matches(kind) {
			continue
		}
		name, err := karmada.Objection(ctx, r.Interpreter, kind, claim.Hook,
			karmada.Behind(karmada.GuardedRoute), karmada.Without(r.GuardsOff...), karmada.WithHub(r.Hub))
		if name != "" || err != nil {
			return guardReasons[name], err
		}
	}
	return "", nil
}

// Make works out the plan. It has no claims if nothing can be claimed.
func Make(ctx context.Context, request Request) (Plan, error) {
	p := &planner{Request: request, withheld: map[Reason][]schema.GroupVersionKind{}}
	var err error
	p.listed, err = request.Interpreter.Kinds(ctx)
	if err != nil {
		return Plan{}, err
	}
	kinds := p.listed
	if len(request.Kinds) > 0 {
		kinds, err = p.find(ctx, request.Kinds)
		if err != nil {
			return Plan{}, err
		}
	}
	err = p.findResized(ctx, kinds)
	if err != nil {
		return Plan{}, err
	}
	excluded := Set{}
	for _, text := range request.Exclude {
		named, err := p.excluded(ctx, text)
		if err != nil {
			return Plan{}, fmt.Errorf("--exclude: %w", err)
		}
		excluded = excluded.With(named)
	}
	claimed := Set{}
	for _, kind := range kinds {
		hooks, err := p.claim(ctx, kind)
		if err != nil {
			return Plan{}, err
		}
		claimed.Add(kind, hooks...)
	}
	return Plan{Claims: claimed.Without(excluded), Excluded: excluded, Withheld: p.withheld}, nil
}

type planner struct {
	Request
	listed, resize []schema.GroupVersionKind
	withheld       map[Reason][]schema.GroupVersionKind
}

// findResized records the kinds to resize, and fails if naming one has no effect.
func (p *planner) findResized(ctx context.Context, kinds []schema.GroupVersionKind) error {
	for _, name := range p.Resize {
		named, err := p.findOne(ctx, name)
		if err != nil {
			return err
		}
		before := len(p.resize)
		for _, kind := range named {
			offered, err := p.offered(ctx, kind)
			if err != nil {
				return err
			}
			if slices.Contains(kinds, kind) && slices.Contains(offered, opRevise) {
				p.resize = append(p.resize, kind)
			}
		}
		if len(p.resize) == before {
			return fmt.Errorf("cannot resize %q: it has no ReviseReplica, or --kind does not include it", name)
		}
	}
	return nil
}

func (p *planner) claim(ctx context.Context, kind schema.GroupVersionKind) ([]hook, error) {
	if !kinds.Pattern(kind).NamesOneKind() {
		p.withheld[ReasonWildcard] = append(p.withheld[ReasonWildcard], kind)
		return nil, nil
	}
	offered, err := p.offered(ctx, kind)
	if err != nil {
		return nil, err
	}
	var claimed []hook
	for _, op := range offered {
		if len(p.Operations) > 0 && !slices.Contains(p.Operations, op) {
			continue
		}
		switch reason, err := p.harm(ctx, kind, op); {
		case err != nil:
			return nil, err
		case reason != "":
			p.withheld[reason] = append(p.withheld[reason], kind)
		default:
			claimed = append(claimed, op)
		}
	}
	return claimed, nil
}

// offered lists the hooks that are worth a call to the server.
func (p *planner) offered(ctx context.Context, kind schema.GroupVersionKind) ([]hook, error) {
	sources, err := p.sources(ctx, kind)
	if err != nil {
		return nil, err
	}
	// The built-in source reflects the status of exactly Kubernetes' own kinds.
	native, err := interpreter.New(builtin.KnownKinds()).HookEnabled(ctx, kind, opStatus)
	if err != nil {
		return nil, err
	}
	// Karmada has the built-in hooks too. They are claimed only for a kind of its own that was asked for.
	leftToKarmada := !native || len(p.Kinds) == 0
	customized := slices.ContainsFunc(p.Customizations, func(c *v1alpha1.ResourceInterpreterCustomization) bool {
		target := kinds.ParseTarget(c.Spec.Target.APIVersion, c.Spec.Target.Kind)
		return target.NamesOneKind() && target.Matches(kind)
	})
	if native && leftToKarmada && !customized {
		return nil, nil
	}
	if leftToKarmada {
		maps.DeleteFunc(sources, func(_ hook, source string) bool { return source == builtin.KnownKinds().Name() })
	}
	// Conventions answer for every kind, so they are claimed only by name.
	if len(p.Kinds) == 0 {
		maps.DeleteFunc(sources, func(_ hook, source string) bool { return source == derive.Conventions().Name() })
	}
	var offered []hook
	for _, op := range v1alpha1.Operations() {
		// Our merge must be fed by our reflection, even if that is only the whole status.
		if sources[op] != "" || (op == opStatus && sources[opAggregate] != "") {
			offered = append(offered, op)
		}
	}
	return offered, nil
}

func (p *planner) sources(ctx context.Context, kind schema.GroupVersionKind) (map[hook]string, error) {
	sources, err := operation.Sources(ctx, p.Interpreter, kind, v1alpha1.Operations())
	if err != nil {
		return nil, fmt.Errorf("finding the hooks: %w", err)
	}
	return sources, nil
}

// harm says why op must not be claimed.
func (p *planner) harm(ctx context.Context, kind schema.GroupVersionKind, op hook) (Reason, error) {
	if op == opComponent && !p.Release.KnowsComponents() {
		return ReasonRelease, nil
	}
	if op == opRevise && !p.ResizeAll && !p.Release.Resizes(kind) && !slices.Contains(p.resize, kind) {
		return ReasonResize, nil
	}
	if op == opRetain && p.takesOverRetain(ctx, kind) {
		return ReasonRetain, nil
	}
	return p.Objection(ctx, Claim{kind, op})
}

// takesOverRetain reports whether a bundled Retain would, unasked, meet objects that Karmada's own has been keeping fields of.
func (p *planner) takesOverRetain(ctx context.Context, kind schema.GroupVersionKind) bool {
	isKeptByKarmada := p.Release.MayAnswer(kind, opRetain) && p.IsRetainedByOthers != nil && p.IsRetainedByOthers(kind)
	if !isKeptByKarmada || len(p.Operations) > 0 {
		return false
	}
	source, _ := p.Interpreter.SourceFor(ctx, kind, opRetain) // The hook was offered, so this has worked before.
	return source == new(thirdparty.Source).Name() || source == builtin.KnownKinds().Name()
}
