package hub

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/kinds"
)

// Answerers describes who on the hub, beside one webhook, has a hook. Karmada asks a customization first,
// and then the first webhook by name. So first comes before that webhook and next after it. Either may be "".
func (s *State) Answerers(beside WebhookName, kind schema.GroupVersionKind, op v1alpha1.InterpreterOperation) (first, next string) {
	for _, config := range s.Configurations {
		for _, webhook := range config.Webhooks {
			name := WebhookName{Configuration: config.Name, Webhook: webhook.Name}
			if name == beside || !rulesCover(webhook.Rules, kind, op) {
				continue
			}
			if name.String() < beside.String() {
				first = "the webhook " + name.String()
			} else {
				next = "the webhook " + name.String()
			}
		}
	}
	for _, customization := range s.Customizations {
		target := customization.Spec.Target
		if schema.FromAPIVersionAndKind(target.APIVersion, target.Kind) == kind && customization.Spec.Customizations.Script(op) != "" {
			first = "the hub's customization " + customization.Name
		}
	}
	return first, next
}

func rulesCover(rules []v1alpha1.RuleWithOperations, kind schema.GroupVersionKind, op v1alpha1.InterpreterOperation) bool {
	has := func(list []string, value string) bool {
		return slices.Contains(list, value) || slices.Contains(list, kinds.Any)
	}
	return slices.ContainsFunc(rules, func(rule v1alpha1.RuleWithOperations) bool {
		hasOperation := slices.Contains(rule.Operations, op) || slices.Contains(rule.Operations, v1alpha1.InterpreterOperationAll)
		return hasOperation && has(rule.APIGroups, kind.Group) && has(rule.APIVersions, kind.Version) && has(rule.Kinds, kind.Kind)
	})
}
