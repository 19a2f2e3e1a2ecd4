package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/internal/karmada/hub"
	"github.com/kinterpret/kinterpret/internal/kinds"
)

// A choice is the claims to end with, and those that a later run must not add unasked.
type choice struct {
	wanted, dropped claims.Set
	warnings        []string
}

// choose works out the claims of "plan" and "apply".
func (f *switchFlags) choose(ctx context.Context, a *app, planned *plannedSwitch) (*choice, error) {
	config := planned.configuration
	offered, err := claims.Make(ctx, planned.offered.request)
	if err != nil {
		return nil, err
	}
	c := &choice{dropped: config.Dropped.Where(func(claim claims.Claim) bool { return !f.restores(claim, planned) }).With(offered.Excluded)}
	if f.file != "" {
		c.wanted, err = f.readClaims(ctx, a, planned)
	} else {
		err = c.takeOffered(offered, planned)
	}
	if err != nil {
		return nil, err
	}
	if f.dropOthers {
		c.dropped = c.dropped.With(config.Live.Without(c.wanted))
	} else {
		c.wanted = config.Live.With(c.wanted)
	}
	c.wanted = c.wanted.Without(offered.Excluded)
	c.dropped = c.dropped.Without(c.wanted)
	err = c.retire(ctx, planned)
	if err != nil {
		return nil, err
	}
	return c, planned.offered.checkAnswered(ctx, c.wanted)
}

// restores reports whether the flags name a claim that was dropped: by its kind, or by its hook if the kind is still claimed.
func (f *switchFlags) restores(claim claims.Claim, planned *plannedSwitch) bool {
	isNarrowed := len(f.claims.kinds) > 0 || (len(f.claims.operations) > 0 && len(planned.configuration.Live.Hooks(claim.Kind)) > 0)
	return isNarrowed && planned.offered.request.Names(claim)
}

// takeOffered wants what is offered for the kinds that the hub has.
func (c *choice) takeOffered(offered claims.Plan, planned *plannedSwitch) error {
	served := claims.Set{}
	for _, pattern := range offered.Claims.Kinds() {
		matching, err := planned.hub.Matching(kinds.Pattern(pattern))
		if err != nil {
			return err
		}
		for _, kind := range matching {
			served.Add(kind, offered.Claims.Hooks(pattern)...)
		}
	}
	c.warnings = withheldWarnings(offered, planned.offered.request.Serves)
	for _, name := range planned.offered.request.Kinds {
		if !namesAny(name, served) {
			return errors.New(strings.Join(append(c.warnings, fmt.Sprintf("--kind: the hub has no kind %q with a hook to claim", name)), "; "))
		}
	}
	c.wanted = served.Without(c.dropped)
	c.warnOf("these were dropped, and stay so unless --kind names them", served.Without(c.wanted).Without(offered.Excluded))
	return nil
}

func (c *choice) warnOf(sentence string, set claims.Set) {
	if len(set) > 0 {
		c.warnings = append(c.warnings, sentence+": "+kindNames(set.Kinds()))
	}
}

// retire gives up the claims to which a guard objects, such as those of an earlier release, unless dropping a live one would move objects.
func (c *choice) retire(ctx context.Context, planned *plannedSwitch) error {
	byReason := map[claims.Reason]claims.Set{}
	for _, claim := range c.wanted.Sorted() {
		reason, err := planned.offered.request.Objection(ctx, claim)
		if err != nil {
			return err
		}
		switch {
		case reason == "":
			continue
		case planned.reliesOn(claim):
			reason = claims.Reason(claim.Hook) + " stays claimed only because dropping it would move objects; once their policies name their clusters, drop it with --exclude"
		default:
			delete(c.wanted, claim)
		}
		byReason[reason] = byReason[reason].With(claims.Set{claim: true})
	}
	for _, reason := range slices.Sorted(maps.Keys(byReason)) {
		c.warnOf(string(reason), byReason[reason])
	}
	return nil
}

// reliesOn reports whether a live claim holds something in place: a count keeps an object
// out of some members, and whoever answers next may name other dependencies.
func (p *plannedSwitch) reliesOn(claim claims.Claim) bool {
	if !p.configuration.Live[claim] {
		return false
	}
	if claim.Hook == v1alpha1.InterpreterOperationInterpretDependency {
		return p.hubAnswers(claim.Kind, claim.Hook) || p.offered.request.Release.MayAnswer(claim.Kind, claim.Hook)
	}
	isPlacedByCount := func(binding *hub.Binding) bool {
		return binding.Template().GVK() == claim.Kind && binding.Spec.Replicas > 0 && binding.Spec.Placement.Divides()
	}
	return claim.Hook == v1alpha1.InterpreterOperationInterpretReplica && slices.ContainsFunc(p.state.Bindings, isPlacedByCount)
}

func (p *plannedSwitch) hubAnswers(kind schema.GroupVersionKind, op v1alpha1.InterpreterOperation) bool {
	first, next := p.state.Answerers(p.configuration.Name(), kind, op)
	return first != "" || next != ""
}

// checkAnswered fails for claims for which the server has no hook. A plan cannot foresee those.
func (o *offer) checkAnswered(ctx context.Context, claimed claims.Set) error {
	var failure error
	missing := claimed.Where(func(claim claims.Claim) bool {
		if !kinds.Pattern(claim.Kind).NamesOneKind() || claim.Kind.Version == kinds.Any {
			return false
		}
		has, err := o.HookEnabled(ctx, claim.Kind, claim.Hook)
		failure = errors.Join(failure, err)
		return !has
	})
	if failure == nil && len(missing) > 0 {
		return fmt.Errorf("these kinds would be claimed, but hooks of theirs are missing; give the server's -f, or drop them: %s", kindNames(missing.Kinds()))
	}
	return failure
}

func namesAny(name string, set claims.Set) bool {
	return slices.ContainsFunc(set.Kinds(), func(kind schema.GroupVersionKind) bool { return claims.IsNamed(kind, name) })
}

// chooseRemaining keeps the live claims that --kind and --operation do not name. Going back altogether leaves nothing behind.
func (f *switchFlags) chooseRemaining(planned *plannedSwitch) (*choice, error) {
	config, request := planned.configuration, planned.offered.request
	known := config.Live.With(config.Unfinished)
	for _, name := range request.Kinds {
		if !namesAny(name, known) {
			return nil, fmt.Errorf("--kind: the configuration %q does not claim %q", f.claims.name, name)
		}
	}
	c := &choice{wanted: config.Live.Where(func(claim claims.Claim) bool { return !request.Names(claim) })}
	if !config.Exists() {
		c.warnings = append(c.warnings, fmt.Sprintf("the hub has no configuration %q with the webhook %s; --name chooses another", f.claims.name, claims.WebhookName))
	}
	if len(request.Kinds)+len(request.Operations) == 0 {
		return c, nil
	}
	// Also the hooks that a kind gains later.
	every := claims.Set{}
	for _, kind := range known.Kinds() {
		every.Add(kind, v1alpha1.Operations()...)
	}
	c.dropped = config.Dropped.With(every.Where(request.Names))
	return c, nil
}
