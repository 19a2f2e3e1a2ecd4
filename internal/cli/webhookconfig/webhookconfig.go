// Package webhookconfig is "kinterpret webhook-config".
package webhookconfig

import (
	"context"
	"errors"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/admit"
	"github.com/kinterpret/kinterpret/internal/cli/flags"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
)

type options struct {
	address flags.Address
	claims  flags.Claims
	resize  []string
	// mustBeGuarded is set if --guarded was given.
	guarded, mustBeGuarded bool
	output                 shell.Format
}

// Command returns the command.
func Command(a *shell.App) *cobra.Command {
	var f options
	cmd := &cobra.Command{
		Use:   "webhook-config (--url URL | --service NAMESPACE/NAME[:PORT]) --ca-file FILE",
		Short: "Print the configuration that points Karmada at serve",
		Long: `Print the ResourceInterpreterWebhookConfiguration that points Karmada at "kinterpret serve".
Give it the same -f as serve, and the CRDs of your kinds if some have no status subresource.
For a Karmada that already has objects, use "karmada plan" and "karmada apply" instead.

It claims your customizations and the bundled kinds. Kubernetes' own stay with Karmada unless
--kind names them. Hooks that Karmada's controllers would misuse are left out, and listed on
standard error. A kind is written as Kind, Kind.group or group/version/Kind.`,
		Example: `  kinterpret webhook-config --service kinterpret/kinterpret --ca-file ca.crt
  kinterpret webhook-config --url https://hooks.example.com --kind CloneSet --resize CloneSet`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			f.mustBeGuarded = cmd.Flags().Changed("guarded")
			config, err := f.configuration(cmd.Context(), a)
			if err != nil {
				return err
			}
			return shell.WriteManifest(a.Stdout, config, f.output)
		},
	}
	f.address.Register(cmd)
	f.claims.Register(cmd, "claim")
	f.claims.RegisterExclude(cmd)
	f.output.Register(cmd, shell.YAML, shell.JSON)
	set := cmd.Flags()
	set.BoolVar(&f.guarded, "guarded", true, "use the route "+claims.GuardedPath+"; on "+claims.InterpretPath+", kinterpret's own client gets plain answers")
	set.StringSliceVar(&f.resize, "resize", nil, "also claim ReviseReplica for this `KIND`, which Karmada does not resize yet (repeatable)")
	return cmd
}

func (f *options) configuration(ctx context.Context, a *shell.App) (*v1alpha1.ResourceInterpreterWebhookConfiguration, error) {
	hook, err := f.webhook(ctx, a)
	if err != nil {
		return nil, err
	}
	request, err := f.claims.Open(ctx, a)
	if err != nil {
		return nil, err
	}
	request.Resize = f.resize
	plan, err := claims.Make(ctx, *request)
	if err != nil {
		return nil, err
	}
	hook.Rules = plan.Claims.Rules()
	config := claims.NewConfiguration(f.claims.Name, hook)
	_, faults := admit.WebhookConfiguration(config)
	if len(faults) > 0 {
		return nil, faults.ToAggregate()
	}

	everyKind := func(schema.GroupVersionKind) bool { return true }
	for _, warning := range append(plan.Warnings(everyKind), request.ManagedFieldsWarnings(plan.Claims)...) {
		a.Warn(errors.New(warning))
	}
	if len(plan.Claims) == 0 {
		return nil, errors.New("no hook is left to claim")
	}
	return config, nil
}

// webhook returns ours, without rules.
func (f *options) webhook(ctx context.Context, a *shell.App) (hook v1alpha1.ResourceInterpreterWebhook, err error) {
	hook = claims.NewWebhook()
	hook.TimeoutSeconds, err = f.address.TimeoutSeconds()
	if err != nil {
		return hook, err
	}
	hook.ClientConfig, err = f.address.ClientConfig(ctx, a)
	if err != nil || !f.guarded {
		return hook, err
	}
	err = claims.UseGuardedRoute(&hook.ClientConfig)
	if f.mustBeGuarded {
		return hook, err
	}
	// Any other path leads to a handler of the user's choice, and that has the guards too.
	return hook, nil
}
