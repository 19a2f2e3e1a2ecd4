package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/internal/serving"
	"github.com/kinterpret/kinterpret/internal/validate"
)

type webhookConfigFlags struct {
	address addressFlags
	claims  claimFlags
	resize  []string
	// mustBeGuarded is set if --guarded was given.
	guarded, mustBeGuarded bool
	output                 format
}

func (a *app) webhookConfigCommand() *cobra.Command {
	var f webhookConfigFlags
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
			return writeManifest(a.Stdout, config, f.output)
		},
	}
	f.address.register(cmd)
	f.claims.register(cmd, "claim")
	f.claims.registerExclude(cmd)
	f.output.register(cmd, formatYAML, formatJSON)
	flags := cmd.Flags()
	flags.BoolVar(&f.guarded, "guarded", true, "use the route "+serving.GuardedPath+"; on "+serving.InterpretPath+", kinterpret's own client gets plain answers")
	flags.StringSliceVar(&f.resize, "resize", nil, "also claim ReviseReplica for this `KIND`, which Karmada does not resize yet (repeatable)")
	return cmd
}

func (f *webhookConfigFlags) configuration(ctx context.Context, a *app) (*v1alpha1.ResourceInterpreterWebhookConfiguration, error) {
	hook, err := f.webhook(ctx, a)
	if err != nil {
		return nil, err
	}
	offered, err := f.claims.open(ctx, a)
	if err != nil {
		return nil, err
	}
	offered.request.Resize = f.resize
	plan, err := claims.Make(ctx, offered.request)
	if err != nil {
		return nil, err
	}
	hook.Rules = plan.Claims.Rules()
	config := claims.NewConfiguration(f.claims.name, hook)
	_, faults := validate.WebhookConfiguration(config)
	if len(faults) > 0 {
		return nil, faults.ToAggregate()
	}

	everyKind := func(schema.GroupVersionKind) bool { return true }
	for _, warning := range append(withheldWarnings(plan, everyKind), offered.managedFieldsWarnings(plan.Claims)...) {
		a.warn(errors.New(warning))
	}
	if len(plan.Claims) == 0 {
		return nil, errors.New("no hook is left to claim")
	}
	return config, nil
}

// webhook returns ours, without rules.
func (f *webhookConfigFlags) webhook(ctx context.Context, a *app) (hook v1alpha1.ResourceInterpreterWebhook, err error) {
	hook = claims.NewWebhook()
	hook.TimeoutSeconds, err = f.address.timeoutSeconds()
	if err != nil {
		return hook, err
	}
	hook.ClientConfig, err = f.address.clientConfig(ctx, a)
	if err != nil || !f.guarded {
		return hook, err
	}
	err = useGuardedRoute(&hook.ClientConfig)
	if f.mustBeGuarded {
		return hook, err
	}
	// Any other path leads to a handler of the user's choice, and that has the guards too.
	return hook, nil
}
