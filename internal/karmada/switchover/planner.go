package switchover

import (
	"context"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	stock "github.com/kinterpret/kinterpret/internal/karmada"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/internal/karmada/forecast"
	"github.com/kinterpret/kinterpret/internal/karmada/hub"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/karmada"
)

// Planner takes a switch from the hub's present state to a plan, in three steps:
// [Read], then [Planner.Choose] or [Planner.ChooseRemaining], and then [Planner.Foresee].
type Planner struct {
	Hub *hub.Client
	// Configuration may be given a new address before the last step.
	Configuration *Configuration
	// Request is for the claims that the server offers, with what the hub knows.
	Request claims.Request

	state  *hub.State
	server forecast.Server
}

// Read reads a hub, and its configuration of this name.
func Read(ctx context.Context, config *rest.Config, name string, request claims.Request) (_ *Planner, err error) {
	p := &Planner{Request: request}
	p.Hub, err = hub.Connect(config)
	if err != nil {
		return nil, err
	}
	if request.Release == (stock.Release{}) {
		var isShown bool
		p.Request.Release, isShown = p.Hub.Release(ctx)
		if !isShown {
			return nil, errors.New("the hub does not show Karmada's release, and the plan depends on it: give --karmada-version, such as 1.16.2")
		}
	}
	p.state, err = p.Hub.Read(ctx)
	if err != nil {
		return nil, err
	}
	p.Configuration, err = Find(p.state, name, p.Request.Release)
	if err != nil {
		return nil, err
	}
	p.Request.Live = p.Configuration.Live
	// The hub knows better than any file.
	p.Request.Hub = karmada.Hub{HasStatusSubresource: p.Hub.HasStatusSubresource, Answers: p.hubAnswers}
	p.Request.Serves, p.Request.IsRetainedByOthers = p.serves, p.isRetainedByOthers
	return p, nil
}

// Foresee says what a choice would do to each object.
func (p *Planner) Foresee(ctx context.Context, chosen *Choice, progress func(done, total int)) (*forecast.Plan, error) {
	config := p.Configuration
	config.Dropped = chosen.dropped
	p.server = forecast.Server{Interpreter: p.Request.Interpreter, Route: karmada.GuardedRoute, GuardsOff: p.Request.GuardsOff}
	// Going back leaves the remaining claims on the route that they have.
	if chosen.reverts && !claims.IsGuarded(&config.Webhook.ClientConfig) {
		p.server.Route = karmada.PlainRoute
	}
	plan, err := forecast.Make(ctx, forecast.Request{
		Hub: p.Hub, State: p.state, Server: p.server, Release: p.Request.Release,
		Webhook: config.Name(), IsService: config.Webhook.ClientConfig.Service != nil,
		Live: config.Live, Unfinished: config.Unfinished, Wanted: chosen.wanted, Reverts: chosen.reverts,
		Progress: progress,
	})
	if err != nil {
		return nil, err
	}
	plan.Warnings = append(plan.Warnings, chosen.Warnings...)
	plan.Warnings = append(plan.Warnings, p.Request.ManagedFieldsWarnings(chosen.wanted.Without(config.Live))...)
	return plan, nil
}

// Probe returns what tries the server that the plan has assumed. See [Probe.Via].
func (p *Planner) Probe(via string) *Probe {
	return &Probe{Webhook: p.Configuration.Webhook, Via: via, Planned: p.server.Guarded(), Scripts: claims.ScriptsOf(p.Request.Customizations)}
}

// serves only chooses among names and warnings, so a kind that the hub cannot tell about counts as absent.
func (p *Planner) serves(kind schema.GroupVersionKind) bool {
	served, _ := p.Hub.Matching(kinds.Pattern(kind))
	return served != nil
}

func (p *Planner) isRetainedByOthers(kind schema.GroupVersionKind) bool {
	isOfKind := func(binding *hub.Binding) bool { return binding.Template().GVK() == kind }
	return !p.Configuration.Live.Covers(kind, v1alpha1.InterpreterOperationRetain) && slices.ContainsFunc(p.state.Bindings, isOfKind)
}

func (p *Planner) hubAnswers(kind schema.GroupVersionKind, op v1alpha1.InterpreterOperation) bool {
	first, next := p.state.Answerers(p.Configuration.Name(), kind, op)
	return first != "" || next != ""
}
