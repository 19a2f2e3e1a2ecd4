// Package karmada is "kinterpret karmada".
package karmada

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/internal/cli/shell"
)

// Command returns the command.
func Command(a *shell.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "karmada",
		Short: "Switch a live Karmada to serve, and back",
		Long: `Switch a live Karmada to "kinterpret serve", and back. A claim sends one hook of one kind
to the server. "plan" says what a change of claims would do to each object, "apply" makes
it in the safe order, and "revert" drops claims again.`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(planCommand(a), applyCommand(a), revertCommand(a))
	return cmd
}

func planCommand(a *shell.App) *cobra.Command {
	var f switchFlags
	var save string
	cmd := &cobra.Command{
		Use:   "plan",
		Short: "Say what switching would do, and change nothing",
		Long: `Read the hub, and print the claims that "apply" would add and drop, and what would follow
for each object. It changes nothing, and exits 1 if an effect is or may be destructive.

Give it the same -f and --disable-guard as serve. By default it adds every hook that is safe
for the kinds of the hub, except those that were dropped before. Kubernetes' own kinds stay with
Karmada unless --kind names them. A kind is written as Kind, Kind.group or group/version/Kind.`,
		Example: `  kinterpret karmada plan --context karmada -f customizations/
  kinterpret karmada plan --context karmada --kind Rollout -o json`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			planned, err := f.plan(cmd, a)
			if err != nil {
				return err
			}
			if save != "" {
				err = planned.SaveClaims(planned.Steps.Claims, save)
			}
			if err == nil && planned.Destructive {
				return errors.New("the plan has destructive effects")
			}
			return err
		},
	}
	f.register(cmd)
	f.registerClaiming(cmd)
	cmd.Flags().BoolVar(&f.reverts, "revert", false, `show the plan of "revert" instead`)
	for _, adding := range []string{"claims", "drop-others", "resize", "no-resize", "exclude"} {
		cmd.MarkFlagsMutuallyExclusive("revert", adding)
	}
	cmd.Flags().StringVar(&save, "save-claims", "", "write the wanted claims to this `FILE`, for --claims")
	return cmd
}

func applyCommand(a *shell.App) *cobra.Command {
	var f switchFlags
	var run runFlags
	cmd := &cobra.Command{
		Use:   "apply [--url URL | --service NAMESPACE/NAME[:PORT]] [--ca-file FILE]",
		Short: "Show the plan, ask, and carry it out in the safe order",
		Long: `Show the plan, ask, and carry it out: check that the server answers, claim, make Karmada
ask about its objects again, wait for the bindings' counts, and only then claim resizing.
Karmada is pointed at the guarded route. If it is interrupted, run it again.

The flags of "plan" choose the claims. Without --url or --service, the address stays as it is.`,
		Example: "  kinterpret karmada apply --context karmada --url https://hooks.example.com --ca-file ca.crt --kind Rollout",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return run.carryOut(cmd, a, &f) },
	}
	f.register(cmd)
	f.registerClaiming(cmd)
	run.register(cmd)
	run.registerCheck(cmd)
	return cmd
}

func revertCommand(a *shell.App) *cobra.Command {
	f := switchFlags{reverts: true}
	var run runFlags
	cmd := &cobra.Command{
		Use:   "revert",
		Short: "Show what going back would do, ask, and drop the claims",
		Long: `Show what dropping the claims would do, ask, drop them, and make Karmada ask about its
objects again. Without --kind and --operation, the configuration is deleted. With them, it
remembers what was dropped, so that "apply" leaves that out. The server may be down.
If it is interrupted, run it again. "plan --revert" only shows the plan.`,
		Example: "  kinterpret karmada revert --context karmada --kind Rollout",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return run.carryOut(cmd, a, &f) },
	}
	f.register(cmd)
	f.registerClaims(cmd, "drop")
	run.register(cmd)
	return cmd
}
