package karmada

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/internal/karmada/forecast"
	"github.com/kinterpret/kinterpret/internal/karmada/switchover"
)

// runFlags say how to carry out a plan.
type runFlags struct {
	yes, allowDestructive, allowUnknown bool
	patience                            time.Duration
	// checks is whether the server is tried first.
	checks, skipCheck bool
	via               string
}

func (f *runFlags) register(cmd *cobra.Command) {
	set := cmd.Flags()
	set.BoolVarP(&f.yes, "yes", "y", false, "do not ask")
	set.BoolVar(&f.allowDestructive, "allow-destructive", false, "go on although the plan has destructive effects, certain (!) or not (?)")
	set.BoolVar(&f.allowUnknown, "allow-unknown", false, "go on although the plan has effects that may be destructive (?), but not past a certain one")
	set.DurationVar(&f.patience, "wait", 5*time.Minute, "give up when Karmada has brought no binding up to date for this long")
}

func (f *runFlags) registerCheck(cmd *cobra.Command) {
	f.checks = true
	set := cmd.Flags()
	set.StringVar(&f.via, "check-via", "", "reach a --service at this `HOST:PORT` for the check, as with kubectl port-forward")
	set.BoolVar(&f.skipCheck, "skip-check", false, "do not check that the server answers")
}

// carryOut plans, asks and switches.
func (f *runFlags) carryOut(cmd *cobra.Command, a *shell.App, switching *switchFlags) error {
	ctx := cmd.Context()
	planned, err := switching.plan(cmd, a)
	if err != nil {
		return err
	}
	run := &switchover.Switch{
		Hub: planned.Hub, Configuration: planned.Configuration, Steps: planned.Steps,
		Patience: f.patience, Pause: switchover.DefaultPause, Say: func(line string) { a.Say(line) }, Progress: a.Progress.Step,
	}
	// Also with nothing to do: the server's present answers may harm at an object's next edit.
	err = f.consent(planned.Plan)
	switch {
	case err != nil:
		return err
	case !run.HasWork():
		a.Say("Nothing to do.")
		return nil
	case !claims.HasAddress(&planned.Configuration.Webhook):
		return shell.UsageError(cmd, errors.New("give either --url or --service"))
	}
	err = f.check(ctx, a, planned, run)
	if err == nil && !f.yes {
		err = a.Confirm(ctx, "Carry out this plan?")
	}
	if err != nil {
		return errors.Join(err, errors.New("nothing was changed"))
	}

	err = run.Run(ctx)
	if err != nil {
		return errors.Join(err, errors.New("the switch is not finished; run the command again to go on"))
	}
	err = run.Unresized()
	if err == nil {
		a.Say("Done.")
	}
	return err
}

// consent keeps the two apart, so that accepting many doubts does not accept one certainty among them.
func (f *runFlags) consent(plan *forecast.Plan) error {
	certain, possible := plan.CountDestructive()
	switch {
	case f.allowDestructive:
		return nil
	case certain > 0:
		return errors.New("the plan has destructive effects (!), so nothing was changed; avoid them, or give --allow-destructive")
	case possible > 0 && !f.allowUnknown:
		return errors.New("the plan has effects that may be destructive (?), so nothing was changed; avoid them, or give --allow-unknown")
	default:
		return nil
	}
}

func (f *runFlags) check(ctx context.Context, a *shell.App, planned *plannedSwitch, run *switchover.Switch) error {
	err := run.Check(ctx)
	if err != nil && strings.Contains(err.Error(), string(v1alpha1.InterpreterOperationInterpretComponent)) {
		return fmt.Errorf("%w; if Karmada is older than %s, give --karmada-version", err, planned.Request.Release)
	}
	if err != nil || !f.checks || f.skipCheck {
		return err
	}
	a.Say("Checking that the server answers")
	probe := planned.Probe(f.via)
	err = probe.Run(ctx, planned.Steps)
	if err != nil && probe.Webhook.ClientConfig.Service != nil && f.via == "" {
		return fmt.Errorf("%w; from outside its cluster, reach a Service with kubectl port-forward and --check-via", err)
	}
	return err
}
