package application

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/apportion"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/parallel"
	"github.com/kinterpret/kinterpret/interpreter"
)

// An Option configures [Plan].
type Option func(*planner)

// Observed gives a member's present copies of this application. Give it for every member that
// you can read, also if that has none: a cluster without it may hold anything.
func Observed(cluster string, objects ...*unstructured.Unstructured) Option {
	return func(p *planner) { p.observed[cluster] = append(p.observed[cluster], objects...) }
}

// AllowDataLoss lets the plan move, shrink and delete what holds data.
func AllowDataLoss() Option { return func(p *planner) { p.allowsDataLoss = true } }

// KeepJobTTL leaves jobs their time to live. A member then deletes a finished job, and a later plan may send it again.
func KeepJobTTL() Option { return func(p *planner) { p.keepsJobTTL = true } }

// ShareUnchanged spares copying the plan's objects, which is most of its work. They then share
// memory with the inputs and with each other, so nobody may write to any of them.
func ShareUnchanged() Option { return func(p *planner) { p.shares = true } }

// NameAnnotation holds the name that [Named] gives.
const NameAnnotation = "kinterpret/application"

// Named marks each part with the application's name. An observed object that the application
// no longer has is then deleted only if it bears that name. Without one, the plan has to guess.
func Named(name string) Option { return func(p *planner) { p.name = name } }

// planner is one call of [Plan].
type planner struct {
	in                                  *interpreter.Interpreter
	weights                             map[string]int64
	observed                            map[string][]*unstructured.Unstructured
	name                                string
	allowsDataLoss, keepsJobTTL, shares bool

	// weighted are the clusters whose weight is positive.
	weighted *apportion.Clusters
	// home is the cluster for what must exist once, and is in none yet.
	home string
	// unseen is a cluster that may hold what no observed one has, or "".
	unseen string
	// items are the application's objects, and after them those that only members have.
	items []*item
	*directory
	warnings []Warning
	faults   []error
}

// Plan says what to apply, keep and delete in each cluster, so that an application is spread by the weights.
//
// Each object goes by its placement. A workload, its autoscaler and its budget are divided as one. Plan keeps
// no state: it reads what was sent before from the [Observed] copies, so that no job runs twice and no data is lost.
//
// If any object fails there is no plan, since a part of one would delete the rest. The error then joins an [ObjectError] for each.
func Plan(ctx context.Context, in *interpreter.Interpreter, objects []*unstructured.Unstructured, weights map[string]int64, opts ...Option) (_ *Result, err error) {
	p := &planner{in: in, weights: weights, observed: map[string][]*unstructured.Unstructured{}}
	for _, opt := range opts {
		if opt != nil {
			opt(p)
		}
	}
	p.weighted, err = apportion.Among(weights)
	if err != nil {
		return nil, err
	}
	// Each step reads what the earlier ones have decided.
	steps := []func(context.Context){
		func(ctx context.Context) { p.readObjects(ctx, objects) },
		p.readCopies, p.link, p.findOperators, p.keepPeersTogether, p.findCalls, p.tie, p.noteOperators,
		p.chooseHome, p.placeWorkloads, p.noteData, p.placeUsers, p.protectSizes, p.placeBudgets, p.placeCallers, p.warnOfIdleServices,
	}
	for _, step := range steps {
		step(ctx)
		err = cmp.Or(ctx.Err(), errors.Join(p.faults...))
		if err != nil {
			return nil, err
		}
	}
	return p.result(ctx)
}

// warnf adds a warning whose sentence begins with the object's name.
func (p *planner) warnf(warningType WarningType, ref dependency.Ref, format string, args ...any) {
	p.warnings = append(p.warnings, Warning{Type: warningType, Object: ref, Message: nameOf(ref) + " " + fmt.Sprintf(format, args...)})
}

// fail does nothing with a nil error.
func (p *planner) fail(obj *unstructured.Unstructured, err error) {
	if err != nil {
		p.faults = append(p.faults, &ObjectError{Object: obj, Err: err})
	}
}

func (p *planner) result(ctx context.Context) (*Result, error) {
	result := &Result{Clusters: map[string]Steps{}}
	order := p.order(ctx)
	clusters := slices.AppendSeq(slices.Clone(p.weighted.Names()), maps.Keys(p.observed))
	slices.Sort(clusters)
	var waves [][]*unstructured.Unstructured
	for _, cluster := range slices.Compact(clusters) {
		steps := order.applying(ctx, cluster)
		kept := p.kept(ctx, cluster)
		steps.Keep, steps.Delete = order.leaving(cluster, kept)
		result.Clusters[cluster] = steps
		waves = append(waves, slices.Concat(steps.Apply, steps.Delete, [][]*unstructured.Unstructured{steps.Keep})...)
	}
	for _, one := range p.items {
		if one.whole != nil {
			result.Decisions = append(result.Decisions, one.decision())
		}
	}
	result.Warnings = p.warnings
	err := cmp.Or(ctx.Err(), errors.Join(p.faults...))
	if err == nil && !p.shares {
		err = cmp.Or(parallel.Map(waves, unshare)...)
	}
	if err != nil {
		return nil, err
	}
	return result, nil
}

// unshare replaces each object by a copy.
func unshare(wave []*unstructured.Unstructured) error {
	for i, obj := range wave {
		content, err := jsonvalue.CopyObject(obj.Object)
		if err != nil {
			return &ObjectError{Object: obj, Err: err}
		}
		wave[i] = &unstructured.Unstructured{Object: content}
	}
	return nil
}
