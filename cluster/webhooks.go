package cluster

import (
	"context"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/webhook"
)

type configuration = v1alpha1.ResourceInterpreterWebhookConfiguration

// webhookFeed follows the webhook configurations, and the Services that they name.
type webhookFeed struct {
	*resourceFeed[configuration]
	services *services
	clients  *webhookClients
}

func (f *Follower) followWebhooks() feed {
	w := &webhookFeed{clients: &webhookClients{}}
	w.services = newServices(f.client, func(moved types.NamespacedName) {
		f.subscribers.announce(w.clients.reconnect(moved))
	})
	// These calls fail only for a nil configuration.
	w.clients.source, _ = webhook.NewSource(nil, webhook.WithServiceLookup(w.services.lookUp))
	w.resourceFeed = newFeed(f, recipe[configuration]{
		name:     "cluster-webhook",
		resource: v1alpha1.GroupVersion.WithResource("resourceinterpreterwebhookconfigurations"),
		build: func(all []*configuration) listingSource {
			w.clients.configure(all)
			w.services.want(servicesOf(all...))
			return w.clients
		},
		kinds: claimedKinds,
	})
	return w
}

func (w *webhookFeed) follow(ctx context.Context) {
	var running sync.WaitGroup
	running.Go(func() { w.services.follow(ctx) })
	w.resourceFeed.follow(ctx)
	running.Wait()
	w.clients.current().Close()
}

func claimedKinds(config *configuration) []schema.GroupVersionKind {
	source, _ := webhook.NewSource([]*configuration{config})
	kinds, _ := source.Kinds(context.Background())
	return kinds
}

func servicesOf(configs ...*configuration) sets.Set[types.NamespacedName] {
	named := sets.New[types.NamespacedName]()
	for _, config := range configs {
		for _, hook := range config.Webhooks {
			if service := hook.ClientConfig.Service; service != nil {
				named.Insert(types.NamespacedName{Namespace: service.Namespace, Name: service.Name})
			}
		}
	}
	return named
}

// webhookClients is a webhook source that both a configuration and a Service can replace.
type webhookClients struct {
	mu      sync.RWMutex
	configs []*configuration
	source  *webhook.Source
}

func (c *webhookClients) configure(configs []*configuration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.configs = configs
	c.source, _ = c.source.Update(configs)
}

// reconnect drops the connections to a Service's old address, which could
// otherwise be used for ever, and returns the kinds that it serves.
func (c *webhookClients) reconnect(service types.NamespacedName) (kinds []schema.GroupVersionKind) {
	c.mu.Lock()
	defer c.mu.Unlock()
	others := slices.DeleteFunc(slices.Clone(c.configs), func(config *configuration) bool {
		served := servicesOf(config).Has(service)
		if served {
			kinds = append(kinds, claimedKinds(config)...)
		}
		return served
	})
	c.source, _ = c.source.Update(others)
	c.source, _ = c.source.Update(c.configs)
	return kinds
}

func (c *webhookClients) current() *webhook.Source {
	c.mu.RLock()
	defer c.mu.RUnlock()
	return c.source
}

func (c *webhookClients) Name() string { return c.current().Name() }

func (c *webhookClients) Hooks(ctx context.Context, kind schema.GroupVersionKind) (interpreter.Hooks, error) {
	return c.current().Hooks(ctx, kind)
}

func (c *webhookClients) Kinds(ctx context.Context) ([]schema.GroupVersionKind, error) {
	return c.current().Kinds(ctx)
}
