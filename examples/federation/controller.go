// Package federation is a small federation controller, written to be read. It spreads the
// applications of a hub over member clusters, and reports back their status. What goes
// where, in which order, and what may be deleted, is all decided by [application.Plan].
//
// It is an example, not a stable API. "make demo" runs it.
package federation

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/application"
	"github.com/kinterpret/kinterpret/cluster"
	"github.com/kinterpret/kinterpret/interpreter"
)

const (
	// ApplicationLabel names the application that an object belongs to, on the hub and in the members.
	ApplicationLabel = "federation.example.com/application"
	// WeightsAnnotation on one object of an application spreads all of it, as in "east=2,west=1".
	WeightsAnnotation = "federation.example.com/weights"
	// FailoverAnnotation stands beside the weights, and says how long a member may be failing, as in "30s". Without it, for ever.
	FailoverAnnotation = "federation.example.com/failover-after"
	// EvictedAnnotation stands beside the weights, and lists the members that the application was moved away from. Remove it to move back.
	EvictedAnnotation = "federation.example.com/evicted"
)

const (
	pause          = 500 * time.Millisecond
	requestTimeout = 30 * time.Second
)

type object = *unstructured.Unstructured

// federator works on one application at a time, so its fields need no lock.
type federator struct {
	hub     client.Client
	members map[string]client.Client
	kinds   []schema.GroupVersionKind
	in      *interpreter.Interpreter
	log     logr.Logger

	// These are by application.
	warnings     map[string][]application.Warning
	failingSince map[string]map[string]time.Time
}

// app is an application as one pass has found it.
type app struct {
	name    string
	objects []object
	// members has only those that could be read.
	members map[string]*member
}

// Setup adds the controller to the hub's manager. The kinds are those that an application may have.
func Setup(mgr manager.Manager, members map[string]*rest.Config, kinds ...schema.GroupVersionKind) error {
	live, err := cluster.AddToManager(mgr)
	if err != nil {
		return err
	}
	f := &federator{
		members: map[string]client.Client{}, kinds: kinds, log: mgr.GetLogger(),
		warnings: map[string][]application.Warning{}, failingSince: map[string]map[string]time.Time{},
	}
	f.in, err = kinterpret.New(kinterpret.WithSources(live.Sources()...))
	if err != nil {
		return err
	}
	f.hub, err = connect(mgr.GetConfig())
	if err != nil {
		return err
	}
	for name, config := range members {
		f.members[name], err = connect(config)
		if err != nil {
			return err
		}
	}
	return mgr.Add(manager.RunnableFunc(func(ctx context.Context) error {
		// It fails only when the manager stops, and then there is no pass.
		_ = live.WaitForSync(ctx)
		wait.UntilWithContext(ctx, f.pass, pause)
		return nil
	}))
}

// pass takes each application one step further. It never waits: what is not ready, or fails, is seen again by the next.
func (f *federator) pass(ctx context.Context) {
	templates, err := f.read(ctx, f.hub)
	if err != nil {
		f.log.Error(err, "The hub cannot be read")
		return
	}
	names := sets.KeySet(templates)
	copies := map[string]map[string][]object{}
	for name, connection := range f.members {
		found, err := f.read(ctx, connection)
		if err != nil {
			f.log.Error(err, "A member cannot be read, and has no weight", "member", name)
			continue
		}
		copies[name] = found
		names = names.Union(sets.KeySet(found))
	}
	for _, name := range sets.List(names) {
		a := app{name: name, objects: templates[name], members: map[string]*member{}}
		for memberName, found := range copies {
			a.members[memberName] = newMember(f.members[memberName], found[name])
		}
		err = f.federate(ctx, a)
		if err != nil {
			f.log.Error(err, "An application is held up", "application", name)
		}
	}
}

func (f *federator) federate(ctx context.Context, a app) error {
	weights, err := f.weightsOf(a)
	if err != nil || weights == nil {
		return err
	}
	opts := []application.Option{application.Named(a.name)}
	for name, m := range a.members {
		opts = append(opts, application.Observed(name, slices.Collect(maps.Values(m.copies))...))
	}
	plan, err := application.Plan(ctx, f.in, a.objects, weights, opts...)
	if err != nil {
		return err
	}
	f.logWarnings(a, plan.Warnings)

	var errs []error
	areAllReady := true
	for name, steps := range plan.Clusters {
		isReady, err := a.members[name].apply(ctx, f.in, steps)
		areAllReady = areAllReady && isReady
		errs = append(errs, err)
	}
	if areAllReady {
		for name, steps := range plan.Clusters {
			errs = append(errs, a.members[name].remove(ctx, steps))
		}
	}
	return errors.Join(append(errs, f.report(ctx, a, plan))...)
}

func (f *federator) logWarnings(a app, warnings []application.Warning) {
	for _, warning := range warnings {
		if !slices.Contains(f.warnings[a.name], warning) {
			f.log.Info(warning.Message, "application", a.name, "warning", warning.Type)
		}
	}
	f.warnings[a.name] = warnings
}
