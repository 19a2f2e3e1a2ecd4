package live

import (
	"cmp"
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/sources"
)

// maxNamedFeeds is how many objects of one type and namespace are read by name, as a role may
// allow no more than that. Beyond it, one feed of the whole namespace is cheaper.
const maxNamedFeeds = 20

// demand is an argument, or an object of a file, as one cluster understands it.
type demand struct {
	// order is the same in every cluster.
	order int
	feeds []*feed
	// named is set if one object is meant. Otherwise all of the feeds are, which text describes.
	named *dependency.Ref
	text  string
	// isBroad leaves out what another of its objects controls, which then stands below that one.
	isBroad bool
}

// namedObject is an object that is asked for by name.
type namedObject struct {
	order int
	key   feedKey
}

// resolve turns the selection into demands and faults.
func (c *cluster) resolve(ctx context.Context) {
	selection := &c.tracker.Selection
	named := c.resolveFiled()
	for i, target := range selection.Targets {
		order := len(selection.filed) + i
		if target.Name == "" {
			c.demandTypes(ctx, order, target)
			continue
		}
		key, err := c.resolveName(target)
		if err != nil {
			c.faults = append(c.faults, err)
			continue
		}
		named = append(named, namedObject{order, key})
	}
	c.demandNamed(ctx, named)
	if len(selection.filed)+len(selection.Targets) == 0 {
		c.demandAll(ctx, demand{text: "object", isBroad: true}, c.kindsWithHealth(ctx))
	}
	lookalikes := sources.NewLookalikes(c.stack.Interpreter, c.warn)
	for _, one := range named {
		lookalikes.Check(ctx, one.key.GroupVersionKind)
	}
}

func (c *cluster) resolveFiled() (named []namedObject) {
	unknown := map[schema.GroupKind]bool{}
	for order, ref := range c.tracker.filed {
		kind := schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind)
		found, isKnown := c.served.ofKind(kind)
		promised, isPromised := findKind(c.tracker.promised, kind.GroupKind())
		if !isKnown && !isPromised {
			if !unknown[kind.GroupKind()] {
				c.faults = append(c.faults, fmt.Errorf("the cluster has no type %s %s", ref.APIVersion, ref.Kind))
			}
			unknown[kind.GroupKind()] = true
			continue
		}
		if !isKnown {
			found = promised
		}
		found.isPromised = isPromised
		named = append(named, namedObject{order, feedKey{resource: found, namespace: cmp.Or(ref.Namespace, c.Namespace), name: ref.Name}})
	}
	return named
}

func (c *cluster) resolveName(target Target) (feedKey, error) {
	found, err := c.served.named(target.Types[0])
	if err == nil && found.isNamespaced && c.tracker.AllNamespaces {
		err = fmt.Errorf("%s: a name cannot be combined with -A", target)
	}
	return feedKey{resource: found, namespace: c.Namespace, name: target.Name}, err
}

func (c *cluster) demandNamed(ctx context.Context, named []namedObject) {
	counts := map[feedKey]int{}
	for _, one := range named {
		counts[one.key.withoutName()]++
	}
	for _, one := range named {
		key := one.key
		if counts[key.withoutName()] > maxNamedFeeds {
			key = key.withoutName()
		}
		key.keepsEnded = c.tracker.keepsEnded
		source := c.feedFor(ctx, key)
		ref := source.refOf(source.namespace, one.key.name)
		c.demands = append(c.demands, demand{order: one.order, feeds: []*feed{source}, named: &ref})
	}
}

func (c *cluster) demandTypes(ctx context.Context, order int, target Target) {
	wanted := demand{order: order, text: target.String()}
	var resources []resource
	for _, name := range target.Types {
		category := c.served.byCategory[name]
		if len(category) > 0 {
			resources, wanted.isBroad = append(resources, category...), true
			continue
		}
		found, err := c.served.named(name)
		if err != nil {
			c.faults = append(c.faults, err)
			continue
		}
		resources = append(resources, found)
	}
	if len(resources) > 0 {
		c.demandAll(ctx, wanted, resources)
	}
}

func (c *cluster) demandAll(ctx context.Context, wanted demand, resources []resource) {
	key := feedKey{namespace: c.Namespace, labels: c.tracker.labelText(), keepsEnded: c.tracker.keepsEnded}
	if c.tracker.AllNamespaces {
		key.namespace = ""
	}
	place := ""
	for _, key.resource = range resources {
		source := c.feedFor(ctx, key)
		wanted.feeds = append(wanted.feeds, source)
		place = cmp.Or(place, source.namespace)
	}
	if key.labels != "" {
		wanted.text += " with the labels " + key.labels
	}
	if place != "" {
		wanted.text += " in the namespace " + place
	}
	c.demands = append(c.demands, wanted)
}

// kindsWithHealth are the namespaced ones of the category "all", those that a source other
// than the conventions judges, and the custom ones on which a controller reports.
func (c *cluster) kindsWithHealth(ctx context.Context) (found []resource) {
	for _, one := range c.served.preferred {
		_, isInAll := findKind(c.served.byCategory["all"], one.GroupKind())
		isReportedOn := one.isCustom() && one.hasStatus
		if one.isNamespaced && (isInAll || isReportedOn || !isLeftToConventions(ctx, c.stack, one.GroupVersionKind)) {
			found = append(found, one)
		}
	}
	return found
}
