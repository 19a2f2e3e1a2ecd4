package switchover

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/internal/karmada/hub"
	"github.com/kinterpret/kinterpret/internal/kinds"
)

// A Choice is the claims to end with, and those that a later run must not add unasked.
type Choice struct {
	Warnings        []string
	wanted, dropped claims.Set
	reverts         bool
}

// Choose adds claims to the live ones, or with dropOthers puts them in their place. If stated is nil, it takes those that are offered.
func (p *Planner) Choose(ctx context.Context, stated claims.Set, dropOthers bool) (*Choice, error) {
	config := p.Configuration
	offered, err := claims.Make(ctx, p.Request)
	if err != nil {
		return nil, err
	}
	staysDropped := func(claim claims.Claim) bool { return !p.restores(claim) }
	c := &Choice{wanted: stated, dropped: config.Dropped.Where(staysDropped).With(offered.Excluded)}
	if stated == nil {
		err = c.takeOffered(offered, p)
	}
	if err != nil {
		return nil, err
	}
	if dropOthers {
		c.dropped = c.dropped.With(config.Live.Without(c.wanted))
	} else {
		c.wanted = config.Live.With(c.wanted)
	}
	c.wanted = c.wanted.Without(offered.Excluded)
	c.dropped = c.dropped.Without(c.wanted)
	err = c.retire(ctx, p)
	if err != nil {
		return nil, err
	}
	return c, p.Request.CheckAnswered(ctx, c.wanted)
}

// restores reports whether the request names a claim that was dropped: by its kind, or by its hook if the kind is still claimed.
func (p *Planner) restores(claim claims.Claim) bool {
	isNarrowed := len(p.Request.Kinds) > 0 || (len(p.Request.Operations) > 0 && len(p.Configuration.Live.Hooks(claim.Kind)) > 0)
	return isNarrowed && p.Request.Names(claim)
}

// takeOffered wants what is offered for the kinds that the hub has.
func (c *Choice) takeOffered(offered claims.Plan, p *Planner) error {
	served := claims.Set{}
	for _, pattern := range offered.Claims.Kinds() {
		matching, err := p.Hub.Matching(kinds.Pattern(pattern))
		if err != nil {
			return err
		}
		for _, kind := range matching {
			served.Add(kind, offered.Claims.Hooks(pattern)...)
		}
	}
	c.Warnings = offered.Warnings(p.Request.Serves)
	for _, name := range p.Request.Kinds {
		if !served.HasKind(name) {
			return errors.New(strings.Join(append(c.Warnings, fmt.Sprintf("--kind: the hub has no kind %q with a hook to claim", name)), "; "))
		}
	}
	c.wanted = served.Without(c.dropped)
	c.warnOf("these were dropped, and stay so unless --kind names them", served.Without(c.wanted).Without(offered.Excluded))
	return nil
}

func (c *Choice) warnOf(sentence string, set claims.Set) {
	if len(set) > 0 {
		c.Warnings = append(c.Warnings, sentence+": "+claims.KindNames(set.Kinds()))
	}
}

// retire gives up the claims to which a guard objects, such as those of an earlier release, unless dropping a live one would move objects.
func (c *Choice) retire(ctx context.Context, p *Planner) error {
	byReason := map[claims.Reason]claims.Set{}
	for _, claim := range c.wanted.Sorted() {
		reason, err := p.Request.Objection(ctx, claim)
		if err != nil {
			return err
		}
		switch {
		case reason == "":
			continue
		case p.reliesOn(claim):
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
func (p *Planner) reliesOn(claim claims.Claim) bool {
	if !p.Configuration.Live[claim] {
		return false
	}
	if claim.Hook == v1alpha1.InterpreterOperationInterpretDependency {
		return p.hubAnswers(claim.Kind, claim.Hook) || p.Request.Release.MayAnswer(claim.Kind, claim.Hook)
	}
	isPlacedByCount := func(binding *hub.Binding) bool {
		return binding.Template().GVK() == claim.Kind && binding.Spec.Replicas > 0 && binding.Spec.Placement.Divides()
	}
	return claim.Hook == v1alpha1.InterpreterOperationInterpretReplica && slices.ContainsFunc(p.state.Bindings, isPlacedByCount)
}

// ChooseRemaining keeps the live claims that the request does not name. Going back altogether leaves nothing behind.
func (p *Planner) ChooseRemaining() (*Choice, error) {
	config, request := p.Configuration, p.Request
	known := config.Live.With(config.Unfinished)
	for _, name := range request.Kinds {
		if !known.HasKind(name) {
			return nil, fmt.Errorf("--kind: the configuration %q does not claim %q", config.Name().Configuration, name)
		}
	}
	c := &Choice{reverts: true, wanted: config.Live.Where(func(claim claims.Claim) bool { return !request.Names(claim) })}
	if !config.Exists() {
		c.Warnings = append(c.Warnings, fmt.Sprintf("the hub has no configuration %q with the webhook %s; --name chooses another", config.Name().Configuration, claims.WebhookName))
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
