// Package hub reads and writes a Karmada's API server for "kinterpret karmada".
// It has types of its own for the few fields that it needs, so that nobody links Karmada.
package hub

import (
	"context"
	"errors"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/pager"

	"github.com/kinterpret/kinterpret/internal/kinds"
)

// pageSize bounds the objects that are in memory at once, to about three pages.
const pageSize = 250

// Client is a connection to a hub. Its errors name the hub and what was being read.
type Client struct {
	host      string
	objects   dynamic.Interface
	metadata  metadata.Interface
	resources map[schema.GroupVersionKind]metav1.APIResource
	// withStatus has the resources that have a status subresource.
	withStatus map[schema.GroupVersionResource]bool
	// unavailable holds why some versions of groups could not be discovered.
	unavailable map[schema.GroupVersion]error
}

// Connect finds out which kinds the hub has. It fails if Karmada's own are missing.
func Connect(config *rest.Config) (*Client, error) {
	config = rest.CopyConfig(config)
	config.WarningHandler = rest.NoWarnings{}
	c := &Client{host: config.Host, resources: map[schema.GroupVersionKind]metav1.APIResource{}, withStatus: map[schema.GroupVersionResource]bool{}}
	err := c.connect(config)
	if err != nil {
		return nil, c.errorf("connecting: %w", err)
	}
	for _, kind := range karmadasKinds {
		served, err := c.Serves(kind)
		if err != nil {
			return nil, err
		}
		if !served {
			return nil, c.errorf("it has no %s, so it is not a Karmada; choose one with --kubeconfig and --context", describe(kind))
		}
	}
	return c, nil
}

func (c *Client) connect(config *rest.Config) (err error) {
	c.objects, err = dynamic.NewForConfig(config)
	if err != nil {
		return err
	}
	c.metadata, err = metadata.NewForConfig(config)
	if err != nil {
		return err
	}
	discoverer, err := discovery.NewDiscoveryClientForConfig(config)
	if err != nil {
		return err
	}
	_, lists, err := discoverer.ServerGroupsAndResources()
	// An extension server that is down, such as the one for metrics, matters only if its kinds do.
	partial, isPartial := errors.AsType[*discovery.ErrGroupDiscoveryFailed](err)
	if isPartial {
		c.unavailable, err = partial.Groups, nil
	}
	for _, list := range lists {
		for _, resource := range list.APIResources {
			kind := schema.FromAPIVersionAndKind(list.GroupVersion, resource.Kind)
			name, subresource, _ := strings.Cut(resource.Name, "/")
			switch subresource {
			case "":
				c.resources[kind] = resource
			case "status":
				c.withStatus[kind.GroupVersion().WithResource(name)] = true
			}
		}
	}
	return err
}

func (c *Client) errorf(format string, args ...any) error {
	return fmt.Errorf("hub %s: %w", c.host, fmt.Errorf(format, args...))
}

func describe(kind schema.GroupVersionKind) string {
	return kind.Kind + " (" + kind.GroupVersion().String() + ")"
}

// Serves reports whether the hub has a kind. It fails if the hub could not tell.
func (c *Client) Serves(kind schema.GroupVersionKind) (bool, error) {
	cause := c.unavailable[kind.GroupVersion()]
	if cause != nil {
		return false, c.errorf("discovering %s: %w", kind.GroupVersion(), cause)
	}
	_, served := c.resources[kind]
	return served, nil
}

// HasStatusSubresource tells about a kind if the hub has it.
func (c *Client) HasStatusSubresource(kind schema.GroupVersionKind) (has, known bool) {
	resource, err := c.resource(kind)
	return c.withStatus[resource], err == nil
}

// Matching lists, in no order, the hub's kinds that fit a pattern. It fails if the hub could not tell.
func (c *Client) Matching(pattern kinds.Pattern) (found []schema.GroupVersionKind, _ error) {
	for version := range c.unavailable {
		if pattern.Matches(version.WithKind(pattern.Kind)) {
			_, err := c.Serves(version.WithKind(pattern.Kind))
			return nil, err
		}
	}
	for kind := range c.resources {
		if pattern.Matches(kind) {
			found = append(found, kind)
		}
	}
	return found, nil
}

func (c *Client) resource(kind schema.GroupVersionKind) (schema.GroupVersionResource, error) {
	served, err := c.Serves(kind)
	if err == nil && !served {
		err = c.errorf("it does not serve %s", describe(kind))
	}
	return kind.GroupVersion().WithResource(c.resources[kind].Name), err
}

// Each visits every object of a kind, in all namespaces, a page at a time.
func (c *Client) Each(ctx context.Context, kind schema.GroupVersionKind, visit func(*unstructured.Unstructured) error) error {
	return each(ctx, c, kind, visit, func(resource schema.GroupVersionResource, options metav1.ListOptions) (runtime.Object, error) {
		return c.objects.Resource(resource).List(ctx, options)
	})
}

// EachMetadata is [Client.Each] without the objects' contents, which for Secrets never leave the hub.
func (c *Client) EachMetadata(ctx context.Context, kind schema.GroupVersionKind, visit func(*metav1.PartialObjectMetadata) error) error {
	return each(ctx, c, kind, visit, func(resource schema.GroupVersionResource, options metav1.ListOptions) (runtime.Object, error) {
		return c.metadata.Resource(resource).List(ctx, options)
	})
}

func each[T runtime.Object](ctx context.Context, c *Client, kind schema.GroupVersionKind, visit func(T) error,
	listPage func(schema.GroupVersionResource, metav1.ListOptions) (runtime.Object, error),
) error {
	resource, err := c.resource(kind)
	if err != nil {
		return err
	}
	pages := pager.New(func(_ context.Context, options metav1.ListOptions) (runtime.Object, error) {
		page, err := listPage(resource, options)
		if err != nil {
			return nil, c.errorf("listing %s: %w", resource.GroupResource(), err)
		}
		return page, nil
	})
	pages.PageSize, pages.PageBufferSize = pageSize, 1
	return pages.EachListItemWithAlloc(ctx, metav1.ListOptions{}, func(obj runtime.Object) error { return visit(obj.(T)) })
}

// eachAs is [Client.Each] for objects that are read into a T. visit also gets them as they came.
func eachAs[T any](ctx context.Context, c *Client, kind schema.GroupVersionKind, visit func(*T, *unstructured.Unstructured)) error {
	return c.Each(ctx, kind, func(obj *unstructured.Unstructured) error {
		typed := new(T)
		err := runtime.DefaultUnstructuredConverter.FromUnstructured(obj.Object, typed)
		if err != nil {
			return c.errorf("reading %s: %w", RefOf(obj), err)
		}
		visit(typed, obj)
		return nil
	})
}
