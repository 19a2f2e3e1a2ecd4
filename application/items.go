package application

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/signs"
	"github.com/kinterpret/kinterpret/internal/parallel"
	"github.com/kinterpret/kinterpret/interpreter"
)

// An item is one object, with its copies and what the plan makes of it.
type item struct {
	Linked
	// given is the caller's object, or the first copy of one that the application no longer has.
	given *unstructured.Unstructured
	// whole is given after Prune, and nil if the application no longer has it.
	whole     *unstructured.Unstructured
	placement interpreter.Placement
	// pods is its size, if hasSize.
	pods           int32
	hasSize, isJob bool
	// anchor exists once, and this works only beside it. It may be nil. isAnchor is set on that.
	anchor   *item
	isAnchor bool
	// callees are the workloads whose addresses its settings hold. isCalled is set on those.
	callees  []*item
	isCalled bool
	// isOperator is set if objects of the application wait for it, in each cluster that gets them.
	isOperator bool
	// operatesIn are the clusters in which those hold data.
	operatesIn []string
	// claimsIn are the clusters in which the claims that it mounts are known to have their data.
	claimsIn []string
	// mountsData is set if it exists once, and is of no use away from its claims. hasDataAnchor is set if it needs
	// its anchor's data, and does not just call that. needsData is either, unless the user forgoes the data.
	mountsData, hasDataAnchor, needsData bool
	// phase is that of given, which on a hub tells of all members. It is "" if the kind has none.
	phase interpreter.Phase

	// links lead to what it needs and is related to, and linkedFrom is the reverse.
	links, linkedFrom []link
	// bindings are an account's, owner is a workload's and operators are a CRD's. Many objects may ask for each.
	bindings  []int
	owner     *item
	operators []*item
	// copies are by cluster.
	copies map[string]*unstructured.Unstructured

	// parts are by cluster. They share memory with whole and with each other.
	parts  map[string]part
	reason string
}

// A part is what one cluster gets of an object.
type part struct {
	*unstructured.Unstructured
	// pods is the fewest that it will run.
	pods int32
}

func (one *item) runsPods() bool { return one.hasSize || len(one.podLabels) > 0 }

// serves holds for what keeps pods running, unlike a job or a schedule of jobs.
func (one *item) serves() bool {
	isSchedule := !one.hasSize && one.phase != ""
	return one.runsPods() && !one.isJob && !isSchedule
}

func (one *item) has(relation v1alpha1.RelationType) bool {
	return slices.ContainsFunc(one.relations, func(other v1alpha1.Relation) bool { return other.Type == relation })
}

func (one *item) sendWhole(reason string, clusters ...string) {
	one.reason, one.parts = reason, make(map[string]part, len(clusters))
	for _, cluster := range clusters {
		one.parts[cluster] = part{one.whole, one.pods}
	}
}

func (one *item) isSentTo(cluster string) bool {
	_, isSent := one.parts[cluster]
	return isSent
}

func (one *item) clusters() []string { return slices.Sorted(maps.Keys(one.parts)) }

// holders are the clusters that have a copy, in order.
func (one *item) holders() []string { return slices.Sorted(maps.Keys(one.copies)) }

func (one *item) decision() Decision {
	d := Decision{Object: one.Ref, Clusters: make(map[string]int32, len(one.parts)), Reason: one.reason}
	for cluster, own := range one.parts {
		d.Clusters[cluster] = own.pods
	}
	return d
}

// follow returns the items at the end of those links that have this relation.
func (p *planner) follow(links []link, relation v1alpha1.RelationType) (found []*item) {
	for _, one := range links {
		if one.relation == relation && p.items[one.to].whole != nil {
			found = append(found, p.items[one.to])
		}
	}
	return found
}

// sortedByName is for what must not depend on the order of the input.
func sortedByName(items []*item) []*item {
	return slices.SortedFunc(slices.Values(items), func(a, b *item) int {
		return cmp.Or(cmp.Compare(a.Ref.Name, b.Ref.Name), cmp.Compare(a.Ref.Namespace, b.Ref.Namespace), cmp.Compare(a.Ref.Kind, b.Ref.Kind))
	})
}

// named returns nil if the application has no such object.
func (p *planner) named(apiVersion, kind, namespace, name string) *item {
	position, isFound := p.byName[identify(apiVersion, kind, namespace, name)]
	if !isFound || p.items[position].whole == nil {
		return nil
	}
	return p.items[position]
}

func (p *planner) statefulSet(namespace, name string) *item {
	return p.named("apps/v1", "StatefulSet", namespace, name)
}

// setOfClaim returns the application's StatefulSet that makes a claim, or nil. A claim's name is that of the template, the set and a number.
func (p *planner) setOfClaim(claim dependency.Ref) *item {
	words := strings.Split(claim.Name, "-")
	for start := 1; start < len(words)-1; start++ {
		set := p.statefulSet(claim.Namespace, strings.Join(words[start:len(words)-1], "-"))
		if set != nil {
			return set
		}
	}
	return nil
}

func (p *planner) readObjects(ctx context.Context, objects []*unstructured.Unstructured) {
	opts := []interpreter.CallOption{interpreter.ShareUnchanged()}
	if !p.keepsJobTTL {
		opts = append(opts, interpreter.RemoveJobTTL())
	}
	type reading struct {
		*item
		err error
	}
	readings := parallel.Map(objects, func(obj *unstructured.Unstructured) reading {
		whole, err := p.in.Prune(ctx, obj, opts...)
		if err != nil {
			return reading{err: err}
		}
		one := &item{given: obj, whole: withOrigin(whole, obj)}
		return reading{one, p.examine(ctx, one)}
	})
	isKnown := map[identity]bool{}
	for i, obj := range objects {
		one := readings[i].item
		p.fail(obj, readings[i].err)
		if one == nil {
			continue
		}
		p.items = append(p.items, one)
		if isKnown[identityOf(one.Ref)] && one.Ref.Name != "" {
			p.fail(obj, fmt.Errorf("%s is given twice: remove one of them", nameOf(one.Ref)))
		}
		isKnown[identityOf(one.Ref)] = true
		if one.Ref.Name == "" && len(p.observed) > 0 {
			p.fail(obj, fmt.Errorf("a %s has no name, so each pass would make another: give it one", one.Ref.Kind))
		}
		if p.name != "" {
			one.whole = annotated(one.whole, NameAnnotation, p.name)
		}
		maker := metav1.GetControllerOf(obj)
		if maker != nil {
			p.warnf(WarningControlled, one.Ref, "is made by %s %s, which would make another in each cluster: leave it out", maker.Kind, maker.Name)
		}
	}
}

// examine asks the hooks what the plan needs to know.
func (p *planner) examine(ctx context.Context, one *item) (err error) {
	obj := cmp.Or(one.whole, one.given)
	one.Linked, err = Link(ctx, p.in, obj)
	if err != nil {
		return err
	}
	one.pods, one.hasSize, err = p.sizeOf(ctx, obj)
	if err != nil {
		return err
	}
	lifecycle, err := p.in.InterpretLifecycle(ctx, one.given)
	if unlessNoHook(err) != nil {
		return err
	}
	one.phase = lifecycle.Phase
	one.isJob = one.phase != "" && signs.IsMeantToEnd(obj)
	one.placement, err = p.in.InterpretPlacement(ctx, obj)
	if one.whole == nil && errors.Is(err, interpreter.ErrNoHook) {
		// Nobody knows that deleting it loses nothing.
		one.placement.HoldsData = true
		return nil
	}
	return err
}

func (p *planner) hasHealth(ctx context.Context, one *item) bool {
	isEnabled, err := p.in.HookEnabled(ctx, one.given.GroupVersionKind(), v1alpha1.InterpreterOperationInterpretHealth)
	p.fail(one.given, err)
	return isEnabled
}

// sizeOf counts an object's pods: its replicas, or else those of its components.
func (p *planner) sizeOf(ctx context.Context, obj *unstructured.Unstructured) (pods int32, hasSize bool, _ error) {
	pods, _, err := p.in.GetReplicas(ctx, obj)
	if !errors.Is(err, interpreter.ErrNoHook) {
		return pods, true, err
	}
	components, err := p.in.GetComponents(ctx, obj)
	var sum int64
	for _, component := range components {
		sum += int64(component.Replicas)
	}
	return int32(min(sum, math.MaxInt32)), len(components) > 0, unlessNoHook(err)
}

func (p *planner) link(context.Context) {
	linked := make([]*Linked, len(p.items))
	for i, one := range p.items {
		linked[i] = &one.Linked
	}
	p.directory = newDirectory(linked)
	for i, one := range p.items {
		one.links = append(p.needed(&one.Linked), p.related(&one.Linked)...)
		for _, out := range one.links {
			p.items[out.to].linkedFrom = append(p.items[out.to].linkedFrom, link{i, out.relation})
		}
	}
	for _, one := range p.items {
		one.bindings, one.owner = bindingsOf(one), p.ownerOf(one)
	}
}

// edited returns obj with another value at a path. The two share the rest.
func edited(obj *unstructured.Unstructured, value any, path ...string) *unstructured.Unstructured {
	draft := jsonvalue.Draft(obj.Object)
	draft.Set(value, path...)
	return &unstructured.Unstructured{Object: draft.Object()}
}

func annotated(obj *unstructured.Unstructured, key, value string) *unstructured.Unstructured {
	return edited(obj, value, "metadata", "annotations", key)
}

func annotation(obj *unstructured.Unstructured, key string) string {
	return jsonvalue.Read(obj.Object).Get("metadata", "annotations", key).Text()
}

// withOrigin gives back what Prune removes and Prepare stamps. Without it no status is known to be of the latest generation.
func withOrigin(whole, given *unstructured.Unstructured) *unstructured.Unstructured {
	if given.GetUID() != "" {
		whole = edited(whole, string(given.GetUID()), "metadata", "uid")
	}
	if given.GetGeneration() > 0 {
		whole = edited(whole, given.GetGeneration(), "metadata", "generation")
	}
	return whole
}
