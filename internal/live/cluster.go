package live

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/sources"
)

// maxLists is how many lists one cluster is asked for at a time.
const maxLists = 8

// cluster is what is known of one context.
type cluster struct {
	Context
	tracker *tracker

	// These are set before the first feed starts.
	client rest.Interface
	served *served
	stack  *sources.Stack
	lists  chan struct{}

	// The tracker's lock guards the rest.
	isConnected bool
	// faults are lasting ones: of the connection, or of types that the cluster lacks.
	faults  []error
	demands []demand
	feeds   map[feedKey]*feed
}

// connect finds out what the selection means in this cluster, and starts its feeds.
func (c *cluster) connect(ctx context.Context) {
	err := c.open(ctx)
	c.tracker.update(func() {
		c.isConnected = true
		if err != nil {
			c.faults = append(c.faults, err)
			return
		}
		c.resolve(ctx)
	})
}

func (c *cluster) open(ctx context.Context) (err error) {
	if c.Err != nil {
		return c.Err
	}
	config := dynamic.ConfigFor(c.Config)
	config.Timeout, config.WarningHandlerWithContext = 0, rest.NoWarnings{}
	c.lists = make(chan struct{}, maxLists)
	c.client, err = rest.UnversionedRESTClientFor(config)
	if err != nil {
		return err
	}
	bounded, cancel := c.bounded(ctx)
	defer cancel()
	c.served, err = discover(bounded, c.Config)
	if err != nil {
		return err
	}
	c.stack, err = c.customized(ctx, config)
	return err
}

// customized adds the cluster's customizations to the stack, if it can store any and the user may read them.
func (c *cluster) customized(ctx context.Context, config *rest.Config) (*sources.Stack, error) {
	_, canStore := c.served.byKind[v1alpha1.GroupVersion.WithKind(v1alpha1.KindCustomization)]
	if !canStore {
		return c.tracker.Stack, nil
	}
	stack, err := c.tracker.Stack.WithCluster(ctx, &sources.Cluster{Config: config, Timeout: c.Config.Timeout})
	if apierrors.IsForbidden(err) {
		c.warn(fmt.Errorf("its customizations are not used: %w", err))
		return c.tracker.Stack, nil
	}
	return stack, err
}

func (c *cluster) bounded(ctx context.Context) (context.Context, context.CancelFunc) {
	return sources.Bounded(ctx, c.Config.Timeout)
}

func (c *cluster) warn(err error) { c.tracker.Warn(inContext(c.Name, err)) }

func inContext(name string, err error) error { return fmt.Errorf("context %s: %w", name, err) }

// feedFor starts the feed if it is new.
func (c *cluster) feedFor(ctx context.Context, key feedKey) *feed {
	if !key.isNamespaced {
		key.namespace = ""
	}
	existing := c.feeds[key]
	if existing != nil {
		return existing
	}
	started := &feed{feedKey: key, cluster: c}
	c.feeds[key] = started
	c.tracker.running.Go(func() { started.run(ctx) })
	return started
}
