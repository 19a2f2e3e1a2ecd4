package karmada

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/cli/flags"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/internal/karmada/forecast"
	"github.com/kinterpret/kinterpret/internal/karmada/switchover"
)

// switchFlags say which Karmada to switch, and to which claims.
type switchFlags struct {
	hub     flags.Connection
	claims  flags.Claims
	address flags.Address
	output  shell.Format

	// reverts makes --kind and --operation name what to drop.
	reverts              bool
	file                 string
	resize               []string
	noResize, dropOthers bool
}

func (f *switchFlags) register(cmd *cobra.Command) {
	f.hub.Register(cmd, "Karmada's API server", "")
	f.claims.Sources.Defaults.RegisterHubVersion(cmd)
	f.output.Register(cmd, shell.Text, shell.JSON)
}

// registerClaims adds the flags that choose claims. verb is what --kind and --operation narrow.
func (f *switchFlags) registerClaims(cmd *cobra.Command, verb string) {
	f.claims.Register(cmd, verb)
	release := cmd.Flags().Lookup("karmada-version")
	release.Usage += "; needed if the hub does not show it"
	release.DefValue = ""
}

// registerClaiming adds the flags of the commands that can add claims.
func (f *switchFlags) registerClaiming(cmd *cobra.Command) {
	f.registerClaims(cmd, "claim")
	f.claims.RegisterExclude(cmd)
	f.address.Register(cmd)
	set := cmd.Flags()
	set.StringVar(&f.file, "claims", "", "take the claims from this `FILE`, which --save-claims or webhook-config has written")
	set.BoolVar(&f.dropOthers, "drop-others", false, "also drop the live claims that are not wanted")
	set.StringSliceVar(&f.resize, "resize", nil, "of the kinds that Karmada does not resize yet, resize only this `KIND` (repeatable)")
	set.BoolVar(&f.noResize, "no-resize", false, "resize no kind that Karmada does not resize yet")
	cmd.MarkFlagsMutuallyExclusive("resize", "no-resize")
	for _, chooser := range []string{"kind", "operation", "resize", "no-resize"} {
		cmd.MarkFlagsMutuallyExclusive("claims", chooser)
	}
}

// plannedSwitch is a plan with what it was made from.
type plannedSwitch struct {
	*forecast.Plan
	*switchover.Planner
}

// plan reads the hub, and prints the plan.
func (f *switchFlags) plan(cmd *cobra.Command, a *shell.App) (*plannedSwitch, error) {
	planner, err := f.read(cmd.Context(), a)
	if err != nil {
		return nil, err
	}
	chosen, err := f.choose(cmd, a, planner)
	if err != nil {
		return nil, err
	}
	plan, err := planner.Foresee(cmd.Context(), chosen, func(done, total int) { a.Progress.Step("judging objects", done, total) })
	a.Progress.Clear()
	if err != nil {
		return nil, err
	}
	return &plannedSwitch{plan, planner}, f.print(a, plan)
}

// read reads the server's files and the hub.
func (f *switchFlags) read(ctx context.Context, a *shell.App) (*switchover.Planner, error) {
	request, err := f.claims.Open(ctx, a)
	if err != nil {
		return nil, err
	}
	request.Resize, request.ResizeAll = f.resize, !f.noResize && len(f.resize) == 0
	config, err := f.hub.Config()
	if err != nil {
		return nil, err
	}
	return switchover.Read(ctx, config, f.claims.Name, *request)
}

// choose also gives the webhook its new address.
func (f *switchFlags) choose(cmd *cobra.Command, a *shell.App, planner *switchover.Planner) (_ *switchover.Choice, err error) {
	if f.reverts {
		return planner.ChooseRemaining()
	}
	var stated claims.Set
	if f.file != "" {
		stated, err = planner.ReadClaims(cmd.Context(), a.Reader, f.file)
	}
	if err != nil {
		return nil, err
	}
	chosen, err := planner.Choose(cmd.Context(), stated, f.dropOthers)
	if err != nil {
		return nil, err
	}
	moves, err := f.readdress(cmd, a, &planner.Configuration.Webhook)
	if moves && planner.Configuration.Exists() {
		chosen.Warnings = append(chosen.Warnings, "the live claims move to the route "+claims.GuardedPath)
	}
	return chosen, err
}

// readdress gives the webhook the address and timeout of the flags, on the guarded route. It reports whether it had the plain one.
func (f *switchFlags) readdress(cmd *cobra.Command, a *shell.App, hook *v1alpha1.ResourceInterpreterWebhook) (wasPlain bool, err error) {
	wasPlain = !claims.IsGuarded(&hook.ClientConfig)
	if cmd.Flags().Changed("timeout") {
		hook.TimeoutSeconds, err = f.address.TimeoutSeconds()
	}
	if err == nil && f.address.IsGiven() {
		hook.ClientConfig, err = f.address.ClientConfig(cmd.Context(), a)
	}
	if err == nil && claims.HasAddress(hook) {
		err = claims.UseGuardedRoute(&hook.ClientConfig)
	}
	return wasPlain, err
}

func (f *switchFlags) print(a *shell.App, plan *forecast.Plan) error {
	if f.output.Name == shell.JSON {
		return shell.WriteJSON(a.Stdout, plan)
	}
	err := plan.WriteText(a.Stdout)
	// After the plan, which would push them off the screen.
	for _, warning := range plan.Warnings {
		a.Warn(errors.New(warning))
	}
	return err
}
