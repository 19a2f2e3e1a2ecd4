package cli

import (
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	stock "github.com/kinterpret/kinterpret/internal/karmada"
	"github.com/kinterpret/kinterpret/internal/karmada/forecast"
	"github.com/kinterpret/kinterpret/internal/karmada/hub"
	"github.com/kinterpret/kinterpret/internal/karmada/switchover"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/serving"
	"github.com/kinterpret/kinterpret/karmada"
)

// switchFlags say which Karmada to switch, and to which claims.
type switchFlags struct {
	hub     clusterFlags
	claims  claimFlags
	address addressFlags
	output  format

	// reverts makes --kind and --operation name what to drop.
	reverts              bool
	file                 string
	resize               []string
	noResize, dropOthers bool
}

func (f *switchFlags) register(cmd *cobra.Command) {
	f.hub.registerConnection(cmd, "Karmada's API server", "")
	f.claims.sources.defaults.registerHubVersion(cmd)
	f.output.register(cmd, formatText, formatJSON)
}

// registerClaims adds the flags that choose claims. verb is what --kind and --operation narrow.
func (f *switchFlags) registerClaims(cmd *cobra.Command, verb string) {
	f.claims.register(cmd, verb)
	release := cmd.Flags().Lookup("karmada-version")
	release.Usage += "; needed if the hub does not show it"
	release.DefValue = ""
}

// registerClaiming adds the flags of the commands that can add claims.
func (f *switchFlags) registerClaiming(cmd *cobra.Command) {
	f.registerClaims(cmd, "claim")
	f.claims.registerExclude(cmd)
	f.address.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.file, "claims", "", "take the claims from this `FILE`, which --save-claims or webhook-config has written")
	flags.BoolVar(&f.dropOthers, "drop-others", false, "also drop the live claims that are not wanted")
	flags.StringSliceVar(&f.resize, "resize", nil, "of the kinds that Karmada does not resize yet, resize only this `KIND` (repeatable)")
	flags.BoolVar(&f.noResize, "no-resize", false, "resize no kind that Karmada does not resize yet")
	cmd.MarkFlagsMutuallyExclusive("resize", "no-resize")
	for _, chooser := range []string{"kind", "operation", "resize", "no-resize"} {
		cmd.MarkFlagsMutuallyExclusive("claims", chooser)
	}
}

// plannedSwitch is a plan with what it was made from.
type plannedSwitch struct {
	*forecast.Plan
	hub           *hub.Client
	state         *hub.State
	configuration *switchover.Configuration
	offered       *offer
	server        forecast.Server
}

// plan reads the hub, and prints the plan.
func (f *switchFlags) plan(cmd *cobra.Command, a *app) (*plannedSwitch, error) {
	ctx := cmd.Context()
	planned, err := f.read(ctx, a)
	if err != nil {
		return nil, err
	}
	chosen, err := f.chooseAndAddress(cmd, a, planned)
	if err != nil {
		return nil, err
	}
	config, request := planned.configuration, planned.offered.request
	config.Dropped = chosen.dropped
	planned.server = forecast.Server{Interpreter: request.Interpreter, Route: karmada.GuardedRoute, GuardsOff: request.GuardsOff}
	// Going back leaves the remaining claims on the route that they have.
	if f.reverts && !isGuarded(&config.Webhook.ClientConfig) {
		planned.server.Route = karmada.PlainRoute
	}
	planned.Plan, err = forecast.Make(ctx, forecast.Request{
		Hub: planned.hub, State: planned.state, Server: planned.server, Release: request.Release,
		Webhook: config.Name(), IsService: config.Webhook.ClientConfig.Service != nil,
		Live: config.Live, Unfinished: config.Unfinished, Wanted: chosen.wanted, Reverts: f.reverts,
		Progress: func(done, total int) { a.progress.Step("judging objects", done, total) },
	})
	a.progress.Clear()
	if err != nil {
		return nil, err
	}
	planned.Warnings = append(planned.Warnings, slices.Concat(chosen.warnings, planned.offered.managedFieldsWarnings(chosen.wanted.Without(config.Live)))...)
	return planned, f.print(a, planned.Plan)
}

// read reads the server's files and the hub.
func (f *switchFlags) read(ctx context.Context, a *app) (*plannedSwitch, error) {
	offered, err := f.claims.open(ctx, a)
	if err != nil {
		return nil, err
	}
	config, err := f.hub.config()
	if err != nil {
		return nil, err
	}
	config.Timeout = f.hub.timeout
	planned := &plannedSwitch{offered: offered}
	planned.hub, err = hub.Connect(config)
	if err != nil {
		return nil, err
	}
	request := &offered.request
	if request.Release == (stock.Release{}) {
		var isShown bool
		request.Release, isShown = planned.hub.Release(ctx)
		if !isShown {
			return nil, errors.New("the hub does not show Karmada's release, and the plan depends on it: give --karmada-version, such as 1.16.2")
		}
	}
	planned.state, err = planned.hub.Read(ctx)
	if err != nil {
		return nil, err
	}
	planned.configuration, err = switchover.Find(planned.state, f.claims.name, request.Release)
	if err != nil {
		return nil, err
	}
	request.Live = planned.configuration.Live
	request.Resize, request.ResizeAll = f.resize, !f.noResize && len(f.resize) == 0
	// The hub knows better than any file.
	request.Hub = karmada.Hub{HasStatusSubresource: planned.hub.HasStatusSubresource, Answers: planned.hubAnswers}
	request.Serves, request.IsRetainedByOthers = planned.serves, planned.isRetainedByOthers
	return planned, nil
}

// serves only chooses among names and warnings, so a kind that the hub cannot tell about counts as absent.
func (p *plannedSwitch) serves(kind schema.GroupVersionKind) bool {
	served, _ := p.hub.Matching(kinds.Pattern(kind))
	return served != nil
}

func (p *plannedSwitch) isRetainedByOthers(kind schema.GroupVersionKind) bool {
	isOfKind := func(binding *hub.Binding) bool { return binding.Template().GVK() == kind }
	return !p.configuration.Live.Covers(kind, v1alpha1.InterpreterOperationRetain) && slices.ContainsFunc(p.state.Bindings, isOfKind)
}

// chooseAndAddress also gives the webhook its new address.
func (f *switchFlags) chooseAndAddress(cmd *cobra.Command, a *app, planned *plannedSwitch) (*choice, error) {
	if f.reverts {
		return f.chooseRemaining(planned)
	}
	chosen, err := f.choose(cmd.Context(), a, planned)
	if err != nil {
		return nil, err
	}
	moves, err := f.readdress(cmd, a, &planned.configuration.Webhook)
	if moves && planned.configuration.Exists() {
		chosen.warnings = append(chosen.warnings, "the live claims move to the route "+serving.GuardedPath)
	}
	return chosen, err
}

func (f *switchFlags) print(a *app, plan *forecast.Plan) error {
	if f.output.name == formatJSON {
		return writeJSON(a.Stdout, plan)
	}
	err := plan.WriteText(a.Stdout)
	// After the plan, which would push them off the screen.
	for _, warning := range plan.Warnings {
		a.warn(errors.New(warning))
	}
	return err
}
