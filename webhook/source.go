// Package webhook calls interpreter webhooks, including every server written
// for Karmada. A [Source] is made from ResourceInterpreterWebhookConfigurations.
//
// The other direction is in the sub-packages: server answers the protocol, and
// admission validates the two resources.
package webhook

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/interpreter"
)

const wildcard = "*"

// Source offers the hooks that webhook configurations claim. Of the webhooks
// that match a call, the one whose "<configuration>/<webhook>" is smallest
// answers. Its rules never change, and it is safe for concurrent use.
type Source struct {
	options options
	// webhooks are in order of precedence.
	webhooks  []*remote
	endpoints map[address]*endpoint
}

// An Option configures [NewSource].
type Option func(*options)

type options struct {
	lookup ServiceLookup
}

// NewSource returns a source that calls these webhooks. The configurations are
// not kept or changed, and nothing is dialled before the first call.
//
// A webhook that cannot be used, such as one with a broken caBundle, still
// claims its rules: those calls fail, and no others.
func NewSource(configs []*v1alpha1.ResourceInterpreterWebhookConfiguration, opts ...Option) (*Source, error) {
	var empty Source
	for _, opt := range opts {
		if opt != nil {
			opt(&empty.options)
		}
	}
	return empty.Update(configs)
}

// Update returns the successor of s for another set of configurations. It takes
// over the connections of each webhook whose address and caBundle are
// unchanged, and closes the rest as [Source.Close] does. Close only the last
// successor. On error s is unaffected.
func (s *Source) Update(configs []*v1alpha1.ResourceInterpreterWebhookConfiguration) (*Source, error) {
	next := &Source{options: s.options, endpoints: map[address]*endpoint{}}
	for i, config := range configs {
		if config == nil {
			return nil, fmt.Errorf("webhook configuration %d is nil", i)
		}
		for _, spec := range config.DeepCopy().Webhooks {
			at := addressOf(spec.ClientConfig)
			if next.endpoints[at] = cmp.Or(next.endpoints[at], s.endpoints[at]); next.endpoints[at] == nil {
				next.endpoints[at] = newEndpoint(at, s.options.lookup)
			}
			next.webhooks = append(next.webhooks, newRemote(config.Name, spec, next.endpoints[at]))
		}
	}
	slices.SortStableFunc(next.webhooks, func(a, b *remote) int { return cmp.Compare(a.name, b.name) })
	for at, old := range s.endpoints {
		if next.endpoints[at] == nil {
			old.close()
		}
	}
	return next, nil
}

// Close closes idle connections now, and the others when their calls end.
// Later calls still work, each on a connection of its own. The error is always nil.
func (s *Source) Close() error {
	for _, endpoint := range s.endpoints {
		endpoint.close()
	}
	return nil
}

// Name returns "webhook".
func (*Source) Name() string { return "webhook" }

// Hooks implements [interpreter.Source].
func (s *Source) Hooks(_ context.Context, kind schema.GroupVersionKind) (interpreter.Hooks, error) {
	hooks := interpreter.Hooks{ReadOnly: true}
	// Backwards, so that the smallest name is the last to claim each hook.
	for _, webhook := range slices.Backward(s.webhooks) {
		for _, rule := range webhook.rules {
			if lists(rule.Kinds, kind.Kind) && lists(rule.APIGroups, kind.Group) && lists(rule.APIVersions, kind.Version) {
				for _, op := range rule.Operations {
					webhook.claim(&hooks, op)
				}
			}
		}
	}
	return hooks, nil
}

func lists(entries []string, value string) bool {
	return slices.Contains(entries, value) || slices.Contains(entries, wildcard)
}

// Kinds lists every combination that a rule names, wildcards included.
func (s *Source) Kinds(context.Context) ([]schema.GroupVersionKind, error) {
	var kinds []schema.GroupVersionKind
	seen := map[schema.GroupVersionKind]bool{}
	for _, webhook := range s.webhooks {
		for _, rule := range webhook.rules {
			for _, group := range rule.APIGroups {
				for _, version := range rule.APIVersions {
					for _, name := range rule.Kinds {
						if kind := (schema.GroupVersionKind{Group: group, Version: version, Kind: name}); !seen[kind] {
							seen[kind] = true
							kinds = append(kinds, kind)
						}
					}
				}
			}
		}
	}
	return kinds, nil
}
