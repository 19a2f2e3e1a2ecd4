package forecast

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/internal/karmada"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/internal/karmada/hub"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/interpreter"
)

// Request is a change to foresee.
type Request struct {
	Hub   *hub.Client
	State *hub.State
	Server
	Release karmada.Release

	// Webhook is the one whose claims change.
	Webhook hub.WebhookName
	// IsService is whether Karmada reaches it through a Service.
	IsService bool
	// Live are its claims now, and Wanted those to be.
	Live, Wanted claims.Set
	// Unfinished are the claims that an interrupted switch has added or dropped. Karmada may not have acted on them yet.
	Unfinished claims.Set
	// Reverts leaves alone the kinds whose claims do not change, even if their bindings are out of date.
	Reverts bool

	// Progress hears how many of the bindings have been judged.
	Progress func(done, total int)
}

// object is a template with its binding, and what the switch makes of it.
type object struct {
	*hub.Binding
	hooks kindHooks
	stakes
	// size is what the binding will say, and after where the scheduler then puts the object.
	size  size
	after allocation
	// needs is what our hook names, if it is asked; nil otherwise.
	needs *needs
	// blocked is whether a hook fails for it.
	blocked bool
}

type forecaster struct {
	Request
	plan *Plan
	// answers are the server's.
	answers *interpreter.Interpreter
	// objects are by binding, and byTemplate has those of policies by template.
	objects    map[hub.Key]*object
	byTemplate map[hub.Ref]*object
	// carry has, for each object that needs a policy, the clusters to send it to.
	carry map[hub.Ref][]string
	// keepsEmpty is whether the scheduler keeps clusters that get no replica.
	keepsEmpty bool
	inventory  *inventory
	judged     int
}

// Make returns the plan, or an error if any part of the hub could not be read.
func Make(ctx context.Context, request Request) (*Plan, error) {
	f := &forecaster{
		Request:    request,
		plan:       &Plan{Effects: []Effect{}, Policies: []map[string]any{}, Warnings: []string{}},
		answers:    request.Guarded(),
		objects:    map[hub.Key]*object{},
		byTemplate: map[hub.Ref]*object{},
		carry:      map[hub.Ref][]string{},
		inventory:  newInventory(request.Hub, request.Server),
	}
	f.plan.Steps = Steps{Stale: claims.Set{}, Withdrawn: map[hub.Ref][]hub.Key{}, Samples: map[schema.GroupVersionKind][]Sample{}}
	f.withholdResizingOfComponents()
	f.noteEmptyWorkloads()

	byKind := f.collectObjects()
	bound := slices.SortedFunc(maps.Keys(byKind), kinds.VersionsTogether)
	for _, kind := range bound {
		err := f.judgeKind(ctx, kind, byKind[kind])
		if err != nil {
			return nil, err
		}
	}
	err := f.followDependencies(ctx)
	if err != nil {
		return nil, err
	}

	f.addSteps(bound, byKind)
	f.judgePullMembers()
	f.warnOfOtherAnswerers()
	f.finish()
	return f.plan, nil
}

// collectObjects starts every object where it is now, and returns them by kind.
func (f *forecaster) collectObjects() map[schema.GroupVersionKind][]*object {
	byKind := map[schema.GroupVersionKind][]*object{}
	hooks := map[schema.GroupVersionKind]kindHooks{}
	for _, binding := range f.State.Bindings {
		kind := binding.Template().GVK()
		if hooks[kind] == nil {
			hooks[kind] = f.hooksOf(kind)
		}
		one := &object{Binding: binding, hooks: hooks[kind], size: recordedSize(binding), after: allocation{targets: binding.Spec.Clusters}}
		byKind[kind] = append(byKind[kind], one)
		f.objects[binding.Key] = one
		// A cluster-scoped template also has a binding in each namespace that depends on it.
		if binding.Namespace == binding.Template().Namespace {
			f.byTemplate[binding.Template()] = one
		}
	}
	return byKind
}

// judgeKind reads the templates of a kind that is or was claimed, and judges each.
func (f *forecaster) judgeKind(ctx context.Context, kind schema.GroupVersionKind, objects []*object) error {
	hooks := objects[0].hooks
	if !hooks.concernsUs() || (f.Reverts && !hooks.changes()) {
		f.judged += len(objects)
		return nil
	}
	byTemplate := map[hub.Ref][]*object{}
	for _, one := range objects {
		byTemplate[one.Template()] = append(byTemplate[one.Template()], one)
	}
	return f.Hub.Each(ctx, kind, func(template *unstructured.Unstructured) error {
		for _, one := range byTemplate[hub.RefOf(template)] {
			f.judge(ctx, one, template)
			f.judged++
		}
		f.takeSample(ctx, hooks, template)
		f.Progress(f.judged, len(f.objects))
		return ctx.Err()
	})
}

func (f *forecaster) judge(ctx context.Context, one *object, template *unstructured.Unstructured) {
	one.stakes = stakesOf(ctx, f.Interpreter, template)
	f.judgeSize(ctx, one, template)
	f.judgeHealth(ctx, one, template)
	f.judgeOutage(ctx, one, template)
	f.askForDependencies(ctx, one, template)
	f.judgeRetention(one)
	f.judgeStatus(one, template)
}

func (f *forecaster) judgeRetention(one *object) {
	var detail string
	switch {
	case one.hooks.lost(opRetain):
		detail = "Retain no longer keeps what the members have set"
	case one.hooks.gained(opRetain) && one.hooks.byOthers(opRetain):
		detail = "the server's Retain may keep less than " + one.hooks[opRetain].next + " has"
	}
	if detail != "" && len(one.places()) > 0 {
		f.add(Effect{Object: one.Template(), Type: Overwritten, Clusters: one.places(), Unknown: true, Detail: detail + ", and the hub does not hold those fields"})
	}
}

// judgeStatus finds a merged status that nobody will keep up to date. It would go on reporting success after a failure.
func (f *forecaster) judgeStatus(one *object, template *unstructured.Unstructured) {
	isAbandoned := one.hooks.lost(opAggregate) && !one.hooks.byOthers(opAggregate)
	if isAbandoned && template.Object["status"] != nil && f.byTemplate[one.Template()] == one {
		f.plan.Steps.Unmerged = append(f.plan.Steps.Unmerged, one.Template())
		f.add(Effect{Object: one.Template(), Type: StatusCleared, Detail: "nobody merges it any more"})
	}
}

// judgePullMembers is for the agents, which call the server from their own clusters.
func (f *forecaster) judgePullMembers() {
	if !f.IsService || f.Reverts || len(f.Wanted) == 0 {
		return
	}
	for name, cluster := range f.State.Clusters {
		if cluster.Pulls() {
			f.add(Effect{Object: cluster.Ref(), Type: Blocked, Clusters: []string{name}, Unknown: true,
				Detail: "its agent looks for the Service in its own cluster; unless a server runs there too, give --url"})
		}
	}
}

// samplesPerKind bounds the time that trying the server takes.
const samplesPerKind = 10

func (f *forecaster) takeSample(ctx context.Context, hooks kindHooks, template *unstructured.Unstructured) {
	kind, samples := template.GroupVersionKind(), f.plan.Steps.Samples
	one := f.byTemplate[hub.RefOf(template)]
	if one == nil || len(samples[kind]) == samplesPerKind {
		return
	}
	sample := Sample{Template: template, Hooks: hooks.allOurs(), Reports: one.Status.AggregatedStatus}
	if len(sample.Reports) > 0 {
		member, err := f.asInMember(ctx, one, template, sample.Reports[0])
		if err == nil {
			sample.Members = append(sample.Members, member)
		}
	}
	samples[kind] = append(samples[kind], sample)
}

// places lists, in order, the clusters that have the object now, also as a dependency.
func (o *object) places() []string {
	names := hub.Names(o.Spec.Clusters)
	for _, owner := range o.Spec.RequiredBy {
		names = append(names, hub.Names(owner.Clusters)...)
	}
	return sortedSet(names)
}

func (f *forecaster) add(effect Effect) {
	effect.Destructive = effect.Destructive || effect.Type.destroys()
	f.plan.Effects = append(f.plan.Effects, effect)
}

// addWeighed adds an effect whose harm depends on what the object is.
func (f *forecaster) addWeighed(one *object, effect Effect) {
	f.add(one.weigh(effect, len(sortedSet(slices.Concat(hub.Names(one.after.targets), one.after.mayJoin)))))
}

// block notes that Karmada would get an error for an object, and retry for ever.
func (f *forecaster) block(one *object, cause error) {
	one.blocked = true
	f.add(Effect{Object: one.Template(), Type: Blocked, Detail: "changes stop reaching the members: " + cause.Error()})
}

func (f *forecaster) warnf(format string, args ...any) {
	f.plan.Warnings = append(f.plan.Warnings, fmt.Sprintf(format, args...))
}

// addSteps lists the templates of each kind whose claims change or whose bindings are out of date.
func (f *forecaster) addSteps(bound []schema.GroupVersionKind, byKind map[schema.GroupVersionKind][]*object) {
	steps := &f.plan.Steps
	steps.Claims = f.Wanted
	steps.Later = f.Wanted.Where(f.startsResizing)
	listed := map[hub.Ref]bool{}
	list := func(template Template) {
		if !listed[template.Ref] {
			listed[template.Ref] = true
			steps.Templates = append(steps.Templates, template)
		}
	}
	for _, kind := range bound {
		if len(steps.Stale.Hooks(kind)) == 0 && !byKind[kind][0].hooks.changes() {
			continue
		}
		for _, one := range byKind[kind] {
			list(Template{Ref: one.Template(), Counted: one.HasPolicy() && one.size.count > 0 && !one.size.unknown, Blocked: one.blocked})
			f.judgeLazyPolicy(one)
		}
	}
	for _, template := range slices.SortedFunc(maps.Keys(steps.Withdrawn), hub.Ref.Compare) {
		list(Template{Ref: template})
	}
}

func (f *forecaster) judgeLazyPolicy(one *object) {
	if f.State.AwaitsEdit(one.Binding) {
		f.add(Effect{
			Object: one.Template(), Type: Removed, Clusters: hub.Names(one.Spec.Clusters), Unknown: true,
			Detail: fmt.Sprintf("its policy %s is lazy and has changed, and asking again makes that change take effect", one.Policy.Name),
		})
	}
}

func (f *forecaster) finish() {
	plan := f.plan
	plan.Added, plan.Dropped = listClaims(f.Wanted.Without(f.Live)), listClaims(f.Live.Without(f.Wanted))
	slices.SortStableFunc(plan.Effects, func(a, b Effect) int { return cmp.Or(a.Object.Compare(b.Object), cmp.Compare(a.Type, b.Type)) })
	// A cluster-scoped dependency is judged once for each namespace.
	plan.Effects = slices.CompactFunc(plan.Effects, func(a, b Effect) bool {
		return a.Object == b.Object && a.Type == b.Type && a.Unknown == b.Unknown && a.Destructive == b.Destructive && slices.Equal(a.Clusters, b.Clusters)
	})
	plan.Destructive = slices.ContainsFunc(plan.Effects, func(effect Effect) bool { return effect.Destructive })
}

func sortedSet(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }

// without returns the names that are not among others.
func without(names, others []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(others, name) })
}
