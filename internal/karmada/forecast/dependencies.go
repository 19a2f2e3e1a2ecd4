package forecast

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/internal/karmada/hub"
	"github.com/kinterpret/kinterpret/karmada"
)

// needs is our hook's answer for an owner.
type needs struct {
	named []need
	// fails is whether a guard fails the call, so that Karmada keeps what it has sent and sends nothing more.
	fails bool
	// sent are the objects among them that Karmada will hear of and find.
	sent map[hub.Ref]*item
	// attached are the objects that Karmada sends along now.
	attached map[hub.Ref]bool
}

func (f *forecaster) askForDependencies(ctx context.Context, one *object, template *unstructured.Unstructured) {
	if !one.Spec.PropagateDeps || !one.hooks.ours(opDependency) {
		return
	}
	named, err := f.needsOf(ctx, template)
	if err != nil {
		f.add(Effect{Object: one.Template(), Type: DependencyMissing, Unknown: true, Detail: "its dependencies cannot be told: " + err.Error()})
		return
	}
	_, err = f.answers.GetDependencies(ctx, template)
	one.needs = &needs{named: named, fails: err != nil, sent: map[hub.Ref]*item{}, attached: map[hub.Ref]bool{}}
}

// heldBack says why Karmada will not send an owner's dependency, or "" if it will.
func (f *forecaster) heldBack(owner hub.Ref, dependency need) string {
	bound := f.byTemplate[owner]
	switch {
	case owner.Namespace == "":
		return "Karmada does not ask for the dependencies of a cluster-scoped object"
	case dependency.heldBy == karmada.CrossNamespaceDependencies:
		return "it lies in another namespace"
	case dependency.heldBy != "":
		return "the guard " + string(dependency.heldBy) + " withholds it"
	case bound != nil && bound.needsFail():
		return "a guard withholds all dependencies of its owner, since one of them is a workload"
	default:
		return ""
	}
}

func (o *object) needsFail() bool { return o.needs != nil && o.needs.fails }

// presence is where an object will be, for its own policy and for its owners.
type presence struct {
	// stakes are set for what is newly sent.
	stakes
	// surely are the clusters that will have it, and perhaps those that may.
	surely, perhaps []string
	// causes say why owners give it up.
	causes []string
	// leftBy are the owners for which the server no longer names it.
	leftBy []hub.Key
	// unserved are the clusters that will have an owner which no longer takes it along.
	unserved []string
	// newOwners will send it along, and do not now.
	newOwners []hub.Ref
	// passing are the clusters that its new owners are in now. It can get there before the scheduler has moved them.
	passing []string
}

// placement is the presence of every object that has a binding or will get one.
// A cluster-scoped object has one for each namespace that depends on it, and one for its own policy.
type placement map[placed]*presence

type placed struct {
	hub.Ref
	bindingNamespace string
}

func (p placement) of(template hub.Ref, bindingNamespace string) *presence {
	key := placed{template, bindingNamespace}
	if p[key] == nil {
		p[key] = &presence{}
	}
	return p[key]
}

// follow makes an object go where its owner goes.
func (p *presence) follow(owner allocation) {
	p.surely = append(p.surely, without(hub.Names(owner.targets), owner.mayLeave)...)
	p.perhaps = slices.Concat(p.perhaps, owner.mayLeave, owner.mayJoin)
}

func (f *forecaster) followDependencies(ctx context.Context) error {
	owners := slices.SortedFunc(maps.Values(f.objects), func(a, b *object) int { return a.Template().Compare(b.Template()) })
	for _, owner := range owners {
		err := f.resolveNeeds(ctx, owner)
		if err != nil {
			return err
		}
	}
	where := placement{}
	for _, one := range owners {
		f.placeAttached(one, where.of(one.Template(), one.Namespace))
	}
	for _, owner := range owners {
		f.placeNewlyNamed(owner, where)
	}
	f.reportDependencies(where)
	f.findWithdrawn()
	return f.findMissing(ctx, owners, where)
}

func (f *forecaster) resolveNeeds(ctx context.Context, owner *object) error {
	if owner.needs == nil {
		return nil
	}
	for _, dependency := range owner.needs.named {
		why := f.heldBack(owner.Template(), dependency)
		found, err := f.inventory.find(ctx, dependency.reference)
		if err != nil {
			return err
		}
		for _, one := range found {
			if why == "" {
				owner.needs.sent[one.Ref] = one
			}
		}
	}
	return nil
}

// placeAttached finds what becomes of an object for each owner that sends it along now.
func (f *forecaster) placeAttached(one *object, where *presence) {
	where.follow(one.after)
	for _, attachment := range one.Spec.RequiredBy {
		owner, now := f.objects[attachment.Key], hub.Names(attachment.Clusters)
		switch {
		case owner == nil:
			where.surely = append(where.surely, now...)
		case owner.needs != nil && !owner.needs.fails && owner.needs.sent[one.Template()] == nil:
			f.plan.Steps.Stale.Add(owner.Template().GVK(), opDependency)
			where.leftBy = append(where.leftBy, attachment.Key)
			where.unserved = append(where.unserved, hub.Names(owner.after.targets)...)
			where.causes = append(where.causes, "the server does not name it for "+owner.Template().String())
		case owner.hooks.lost(opDependency) && owner.hooks.byOthers(opDependency):
			where.perhaps = slices.Concat(where.perhaps, now, hub.Names(owner.after.targets), owner.after.mayJoin)
			where.unserved = append(where.unserved, hub.Names(owner.after.targets)...)
			where.causes = append(where.causes, fmt.Sprintf("%s may not name it for %s", owner.hooks[opDependency].next, owner.Template()))
		case owner.hooks.lost(opDependency), owner.needsFail():
			// Without an answer Karmada leaves the attachments as they are.
			where.surely = append(where.surely, now...)
			where.unserved = append(where.unserved, hub.Names(owner.after.targets)...)
			f.add(Effect{Object: one.Template(), Type: DependencyFrozen, Clusters: sortedSet(now),
				Detail: "no longer follows " + owner.Template().String()})
		default:
			where.follow(owner.after)
			if len(without(now, where.surely)) > 0 {
				where.causes = append(where.causes, "it leaves with "+owner.Template().String())
			}
		}
		if owner != nil && owner.needs != nil {
			owner.needs.attached[one.Template()] = true
		}
	}
}

func (f *forecaster) placeNewlyNamed(owner *object, where placement) {
	if owner.needs == nil {
		return
	}
	for dependency, known := range owner.needs.sent {
		if owner.needs.attached[dependency] || len(owner.Spec.Clusters)+len(owner.after.targets) == 0 {
			continue
		}
		f.plan.Steps.Stale.Add(owner.Template().GVK(), opDependency)
		there := where.of(dependency, owner.Namespace)
		there.stakes = known.stakes
		there.follow(owner.after)
		there.passing = append(there.passing, hub.Names(owner.Spec.Clusters)...)
		there.newOwners = append(there.newOwners, owner.Template())
	}
}

func (f *forecaster) reportDependencies(where placement) {
	before := map[placed]*object{}
	for _, one := range f.objects {
		before[placed{one.Template(), one.Namespace}] = one
	}
	for _, key := range slices.SortedFunc(maps.Keys(where), comparePlaced) {
		one, after := before[key], where[key]
		var now, own []string
		if one != nil {
			now, own = one.places(), slices.Concat(hub.Names(one.Spec.Clusters), hub.Names(one.after.targets), one.after.mayJoin)
		}
		// What happens in the clusters of its own policy has been reported.
		arrives, leaves := without(without(slices.Concat(after.surely, after.perhaps, after.passing), now), own), without(without(now, after.surely), own)
		sent := after.weigh(Effect{Object: key.Ref, Type: DependencySent, Detail: sentFor(after.newOwners)}, len(sortedSet(slices.Concat(now, arrives))))
		f.addByCertainty(sent, arrives, without(arrives, after.surely))
		passes := without(without(after.passing, after.surely), slices.Concat(now, own))
		f.addByCertainty(Effect{Object: key.Ref, Type: DependencyDeleted, Detail: "it may arrive just before its owner leaves, and then goes with it"}, passes, passes)
		if len(leaves) > 0 {
			f.reportDeletion(key.Ref, leaves, after)
		}
		f.reportUnserved(key.Ref, without(without(after.unserved, after.surely), own), slices.Concat(now, after.perhaps))
		if one != nil && one.HasPolicy() && len(after.newOwners) > 0 && len(arrives) > 0 {
			f.judgeBorrowedCounts(one, arrives)
		}
	}
}

func comparePlaced(a, b placed) int {
	return cmp.Or(a.Compare(b.Ref), cmp.Compare(a.bindingNamespace, b.bindingNamespace))
}

func sentFor(owners []hub.Ref) string {
	switch len(owners) {
	case 0:
		return "it follows its owner"
	case 1:
		return "for " + owners[0].String()
	default:
		return fmt.Sprintf("for %s and %d more", owners[0], len(owners)-1)
	}
}

func (f *forecaster) reportDeletion(template hub.Ref, leaves []string, after *presence) {
	detail := after.causes[0]
	if template.Namespace == "" {
		detail += "; Karmada deletes a cluster-scoped object when any one owner gives it up"
		if f.hasOwnPolicy(template) {
			detail += ", and its own policy then sends it again"
			f.plan.Steps.Withdrawn[template] = append(f.plan.Steps.Withdrawn[template], after.leftBy...)
		}
	}
	f.addByCertainty(Effect{Object: template, Type: DependencyDeleted, Detail: detail}, leaves, after.perhaps)
}

// reportUnserved offers a policy for the clusters where an owner will or may lack a dependency. Those in reported have their effect already.
func (f *forecaster) reportUnserved(template hub.Ref, clusters, reported []string) {
	f.addByCertainty(Effect{Object: template, Type: DependencyMissing, Detail: "its owner goes there without it"}, without(clusters, reported), nil)
	if len(clusters) > 0 && !f.hasOwnPolicy(template) {
		f.carry[template] = sortedSet(slices.Concat(f.carry[template], clusters))
	}
}

func (f *forecaster) hasOwnPolicy(template hub.Ref) bool {
	own := f.byTemplate[template]
	return own != nil && own.HasPolicy()
}

// addByCertainty adds an effect for some clusters, as unknown for those that are doubtful.
func (f *forecaster) addByCertainty(effect Effect, clusters, doubtful []string) {
	surely := without(clusters, doubtful)
	for _, part := range [][]string{surely, without(clusters, surely)} {
		if len(part) > 0 {
			effect.Clusters = sortedSet(part)
			f.add(effect)
		}
		effect.Unknown = true
	}
}

// findWithdrawn looks for what an interrupted switch may have taken from the members and not sent again.
func (f *forecaster) findWithdrawn() {
	if len(f.Unfinished) == 0 {
		return
	}
	withdrawn := f.plan.Steps.Withdrawn
	for _, one := range f.objects {
		template := one.Template()
		wasAttached := template.Namespace == "" && one.Namespace != "" && len(one.Spec.RequiredBy) == 0
		if wasAttached && f.hasOwnPolicy(template) && withdrawn[template] == nil {
			withdrawn[template] = []hub.Key{}
		}
	}
}

// judgeBorrowedCounts is for a workload that also becomes a dependency. In its owner's clusters it gets the owner's counts.
func (f *forecaster) judgeBorrowedCounts(one *object, clusters []string) {
	if one.hooks.answeredAfter(opRevise) && f.revises(one, one.size) {
		f.add(Effect{Object: one.Template(), Type: Resized, Clusters: sortedSet(clusters), Destructive: true, Detail: "as a dependency it gets its owner's counts"})
	}
}
