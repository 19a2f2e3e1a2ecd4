package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/internal/manifest"
)

// readClaims reads a webhook configuration's rules. Its address and timeout are used if the hub has none.
func (f *switchFlags) readClaims(ctx context.Context, a *app, planned *plannedSwitch) (claims.Set, error) {
	set, err := a.reader.ReadRules(ctx, false, f.file)
	if err != nil {
		return nil, err
	}
	if len(set.Webhooks) != 1 || len(set.Webhooks[0].Value.Webhooks) != 1 {
		return nil, &manifest.Error{File: f.file, Err: fmt.Errorf("want one %s with one webhook", v1alpha1.KindWebhookConfiguration)}
	}
	name, stored := set.Webhooks[0].Value.Name, set.Webhooks[0].Value.Webhooks[0]
	if name != f.claims.name {
		return nil, set.Webhooks[0].Document.ErrorAt(fmt.Errorf("these are the claims of the configuration %q, but --name is %q", name, f.claims.name))
	}
	if !planned.configuration.Exists() {
		hook := &planned.configuration.Webhook
		hook.ClientConfig, hook.TimeoutSeconds = stored.ClientConfig, cmp.Or(stored.TimeoutSeconds, hook.TimeoutSeconds)
	}
	claimed := claims.FromRules(stored.Rules, planned.offered.request.Release)
	if len(claimed) == 0 {
		return nil, set.Webhooks[0].Document.ErrorAt(errors.New(`its rules claim nothing; "karmada revert" drops every claim`))
	}
	for claim := range claimed {
		if !slices.Contains(v1alpha1.Operations(), claim.Hook) {
			return nil, set.Webhooks[0].Document.ErrorAt(fmt.Errorf("the operation %q is none of %v", claim.Hook, v1alpha1.Operations()))
		}
	}
	return claimed, nil
}

// readdress gives the webhook the address and timeout of the flags, on the guarded route. It reports whether it had the plain one.
func (f *switchFlags) readdress(cmd *cobra.Command, a *app, hook *v1alpha1.ResourceInterpreterWebhook) (wasPlain bool, err error) {
	wasPlain = !isGuarded(&hook.ClientConfig)
	if cmd.Flags().Changed("timeout") {
		hook.TimeoutSeconds, err = f.address.timeoutSeconds()
	}
	if err == nil && f.address.given() {
		hook.ClientConfig, err = f.address.clientConfig(cmd.Context(), a)
	}
	if err == nil && hasAddress(hook) {
		err = useGuardedRoute(&hook.ClientConfig)
	}
	return wasPlain, err
}

func hasAddress(hook *v1alpha1.ResourceInterpreterWebhook) bool {
	return hook.ClientConfig.URL != nil || hook.ClientConfig.Service != nil
}

// saveClaims writes the wanted claims as a webhook configuration.
func (p *plannedSwitch) saveClaims(file string) error {
	hook := p.configuration.Webhook
	hook.Rules = p.Steps.Claims.Rules()
	var text strings.Builder
	text.WriteString("# For \"kinterpret karmada apply --claims\", which makes these claims in the safe order. kubectl apply does not.\n")
	err := writeManifest(&text, claims.NewConfiguration(p.configuration.Name().Configuration, hook), format{name: formatYAML})
	if err != nil {
		return err
	}
	return manifest.WriteFile(file, []byte(text.String()))
}
