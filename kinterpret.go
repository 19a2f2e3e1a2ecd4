// Package kinterpret tells multi-cluster Kubernetes controllers what any object
// means: its replicas and requests, how to resize it, which fields a member
// cluster owns, how to merge its statuses, its health, its dependencies, where
// its pods are, whether it has finished, and how to place, suspend and divide it.
//
// # Hub, members and templates
//
// Users apply an object to a central cluster, the hub, where it is called the
// template and nothing runs. A controller sends copies to member clusters, and
// reports their state back on the template. It needs no knowledge of any kind:
// at each step it calls a hook, which is a method of [interpreter.Interpreter].
//
//	template on the hub <---------------------------------+
//	   |  GetReplicas, GetComponents, GetDependencies     |
//	   |  InterpretPlacement                              |
//	members and their counts                              |
//	   |  Divide, ReviseReplica or ReviseComponents       |
//	   |  EditPodTemplates, EditImages, Suspend, Prune    |
//	desired copy                                          |  AggregateStatus
//	   |  Retain, within propagation.Prepare              |
//	observed copy in a member                             |
//	   |  ReflectStatus, InterpretHealth                  |
//	   |  InterpretLifecycle                              |
//	status items -----------------------------------------+
//
// Package [github.com/kinterpret/kinterpret/propagation] does the steps next to
// a member: it prepares a server-side apply that leaves the member's own fields
// alone, says whether one is needed, and makes the status items.
//
// A hook's Go method and Lua function share a name. Test cases and webhook rules name its
// operation, and a customization holds its script under a key. docs/concepts.md lists all three.
//
// # Sources
//
// Hooks come from sources: Lua customizations, webhooks, the bundled catalog and
// built-in Go. For each kind and hook, the first source that has it answers.
// [New] stacks the default sources into an [interpreter.Interpreter].
package kinterpret

import (
	"errors"
	"io/fs"
	"slices"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/builtin"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/lua"
	"github.com/kinterpret/kinterpret/thirdparty"
)

// An Option configures [New].
type Option func(*config)

type config struct {
	customizations []*v1alpha1.ResourceInterpreterCustomization
	fileSystems    []fs.FS
	luaOptions     []lua.Option
	catalogOptions []thirdparty.Option
	sources        []interpreter.Source
	fallbacks      []interpreter.Source
	observers      []interpreter.Observer
	hubVersion     string
}

// New returns an interpreter that asks, in this order: the customizations, the
// sources of [WithSources], the bundled third-party scripts, the built-in
// kinds, and the sources of [WithFallbacks]. It fails on a script that does not compile.
func New(opts ...Option) (*interpreter.Interpreter, error) {
	var c config
	for _, opt := range opts {
		if opt != nil {
			opt(&c)
		}
	}
	scripts, err := c.scripts()
	if err != nil {
		return nil, err
	}
	var sources []interpreter.Source
	if scripts != nil {
		sources = append(sources, scripts)
	}
	catalog, err := thirdparty.NewSource(append([]thirdparty.Option{thirdparty.WithLuaOptions(c.luaOptions...)}, c.catalogOptions...)...)
	if err != nil {
		return nil, err
	}
	known := builtin.KnownKinds()
	if c.hubVersion != "" {
		known, err = builtin.KnownKindsForHub(c.hubVersion)
		if err != nil {
			return nil, err
		}
	}
	sources = slices.Concat(sources, c.sources, []interpreter.Source{catalog, known}, c.fallbacks, []interpreter.Source{builtin.AnyKind()})
	if slices.Contains(sources, nil) {
		return nil, errors.New("a source is nil")
	}
	return interpreter.New(sources...).WithObservers(c.observers...), nil
}

// WithCustomizations adds Lua customizations. They are not kept or changed.
func WithCustomizations(customizations ...*v1alpha1.ResourceInterpreterCustomization) Option {
	return func(c *config) { c.customizations = append(c.customizations, customizations...) }
}

// WithLuaOptions sets the limits, the logger and the modules of the
// customizations and of the bundled scripts.
func WithLuaOptions(opts ...lua.Option) Option {
	return func(c *config) { c.luaOptions = append(c.luaOptions, opts...) }
}

// WithCatalogOptions configures the bundled scripts.
func WithCatalogOptions(opts ...thirdparty.Option) Option {
	return func(c *config) { c.catalogOptions = append(c.catalogOptions, opts...) }
}

// WithSources adds sources that come before the bundled and built-in ones:
// webhooks, a live cluster, your own Go hooks.
func WithSources(sources ...interpreter.Source) Option {
	return func(c *config) { c.sources = append(c.sources, sources...) }
}

// WithFallbacks adds sources that answer only what no bundled or built-in kind does.
func WithFallbacks(sources ...interpreter.Source) Option {
	return func(c *config) { c.fallbacks = append(c.fallbacks, sources...) }
}

// WithHubVersion names the Kubernetes version of the hub's API server, such as
// "1.30" or the GitVersion that discovery reports, so that merged statuses are
// ones that it accepts. Without it, or with "", they suit 1.31 and later.
func WithHubVersion(version string) Option {
	return func(c *config) { c.hubVersion = version }
}

// WithObservers reports each call to observers, for metrics or logs.
func WithObservers(observers ...interpreter.Observer) Option {
	return func(c *config) { c.observers = append(c.observers, observers...) }
}
