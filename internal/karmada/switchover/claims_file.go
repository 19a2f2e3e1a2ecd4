package switchover

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/manifest/edit"
	"github.com/kinterpret/kinterpret/internal/manifest/render"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// ReadClaims reads a webhook configuration's rules. Its address and timeout are used if the hub has none.
func (p *Planner) ReadClaims(ctx context.Context, reader *manifest.Reader, file string) (claims.Set, error) {
	set, err := reader.ReadRules(ctx, false, file)
	if err != nil {
		return nil, err
	}
	if len(set.Webhooks) != 1 || len(set.Webhooks[0].Value.Webhooks) != 1 {
		return nil, &manifest.Error{File: file, Err: fmt.Errorf("want one %s with one webhook", v1alpha1.KindWebhookConfiguration)}
	}
	name, stored := set.Webhooks[0].Value.Name, set.Webhooks[0].Value.Webhooks[0]
	if name != p.Configuration.Name().Configuration {
		return nil, set.Webhooks[0].Document.ErrorAt(fmt.Errorf("these are the claims of the configuration %q, but --name is %q", name, p.Configuration.Name().Configuration))
	}
	if !p.Configuration.Exists() {
		hook := &p.Configuration.Webhook
		hook.ClientConfig, hook.TimeoutSeconds = stored.ClientConfig, cmp.Or(stored.TimeoutSeconds, hook.TimeoutSeconds)
	}
	claimed := claims.FromRules(stored.Rules, p.Request.Release)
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

// SaveClaims writes claims as a webhook configuration.
func (p *Planner) SaveClaims(wanted claims.Set, file string) error {
	hook := p.Configuration.Webhook
	hook.Rules = wanted.Rules()
	value, err := jsonvalue.Normalize(claims.NewConfiguration(p.Configuration.Name().Configuration, hook))
	if err != nil {
		return err
	}
	text, err := render.YAML(value)
	if err != nil {
		return err
	}
	const head = "# For \"kinterpret karmada apply --claims\", which makes these claims in the safe order. kubectl apply does not.\n"
	return edit.WriteFile(file, []byte(head+text))
}
