package live

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

var (
	podKind        = schema.GroupKind{Kind: "Pod"}
	claimKind      = schema.GroupKind{Kind: "PersistentVolumeClaim"}
	replicaSetKind = schema.GroupKind{Group: "apps", Kind: "ReplicaSet"}
	jobKind        = schema.GroupKind{Group: "batch", Kind: "Job"}
)

// ownedKinds says what Kubernetes' own workloads own, at any depth.
var ownedKinds = map[schema.GroupKind][]schema.GroupKind{
	{Group: "apps", Kind: "Deployment"}:  {replicaSetKind, podKind},
	{Group: "apps", Kind: "StatefulSet"}: {podKind},
	{Group: "apps", Kind: "DaemonSet"}:   {podKind},
	{Group: "batch", Kind: "CronJob"}:    {jobKind, podKind},
	{Kind: "ReplicationController"}:      {podKind},
	replicaSetKind:                       {podKind},
	jobKind:                              {podKind},
}

// usualKinds are looked at below a custom resource, with the other kinds of its group.
var usualKinds = []schema.GroupKind{
	podKind, claimKind, replicaSetKind, jobKind, {Kind: "Service"},
	{Group: "apps", Kind: "Deployment"}, {Group: "apps", Kind: "StatefulSet"}, {Group: "apps", Kind: "DaemonSet"},
}

// ownership finds what is not ready below some objects that are not ready either.
//
// Only the owned object names the other, so the search runs upward. It starts at whatever is not
// ready among the likely kinds, and reads the kinds of their owners until it has reached the top.
type ownership struct {
	cluster *cluster
	// feeds are those that it has read, each with whether its fault deserves a warning.
	feeds map[*feed]bool
	byUID map[types.UID]*verdict
	// below has the objects that are not ready, or lead to one, by their owner.
	below map[types.UID][]*verdict
	// pods are those that are not ready, by namespace.
	pods map[string][]*verdict
}

// origin is a type of object to explain, in a namespace.
type origin struct {
	resource  resource
	namespace string
}

func (c *cluster) findOwnership(ctx context.Context, unready []*verdict) *ownership {
	o := &ownership{
		cluster: c, feeds: map[*feed]bool{}, byUID: map[types.UID]*verdict{},
		below: map[types.UID][]*verdict{}, pods: map[string][]*verdict{},
	}
	origins := map[origin]bool{}
	for _, root := range unready {
		o.byUID[root.uid] = root
		origins[origin{*root.resource, o.scopeOf(root.Namespace)}] = true
	}
	var pending []*verdict
	hasCustomRoot := false
	for from := range origins {
		hasCustomRoot = hasCustomRoot || from.resource.isCustom()
		pending = append(pending, o.readBelow(ctx, from)...)
	}
	o.climb(ctx, pending, hasCustomRoot)
	return o
}

// scopeOf gives -A one feed for all namespaces.
func (o *ownership) scopeOf(namespace string) string {
	if o.cluster.tracker.AllNamespaces {
		return ""
	}
	return namespace
}

func (o *ownership) readBelow(ctx context.Context, from origin) (unready []*verdict) {
	likely := ownedKinds[from.resource.GroupKind()]
	if from.resource.isCustom() {
		likely = usualKinds
	}
	for _, candidate := range o.cluster.served.preferred {
		isLikely := slices.Contains(likely, candidate.GroupKind())
		canBeOwned := candidate.isNamespaced || !from.resource.isNamespaced
		isSibling := from.resource.isCustom() && candidate.Group == from.resource.Group && canBeOwned
		if isLikely || isSibling {
			unready = append(unready, o.read(ctx, candidate, from.namespace, isLikely)...)
		}
	}
	return unready
}

// read returns what is not ready in a feed that is new to this search.
func (o *ownership) read(ctx context.Context, kind resource, namespace string, isLikely bool) (unready []*verdict) {
	source := o.cluster.feedFor(ctx, feedKey{resource: kind, namespace: namespace})
	_, isRead := o.feeds[source]
	if isRead {
		return nil
	}
	o.feeds[source] = isLikely
	if source.fault != nil {
		return nil
	}
	for _, one := range source.verdicts {
		o.byUID[one.uid] = one
		if !one.isReady() {
			unready = append(unready, one)
		}
	}
	return unready
}

// climb links objects to their owners, and those to theirs. With readsMore it also reads owners of other kinds.
func (o *ownership) climb(ctx context.Context, pending []*verdict, readsMore bool) {
	linked := map[types.UID]bool{}
	for next := 0; next < len(pending); next++ {
		one := pending[next]
		if linked[one.uid] {
			continue
		}
		linked[one.uid] = true
		if one.resource.GroupKind() == podKind {
			o.pods[one.Namespace] = append(o.pods[one.Namespace], one)
		}
		for _, reference := range one.owners {
			o.below[reference.UID] = append(o.below[reference.UID], one)
			if o.byUID[reference.UID] == nil && readsMore {
				pending = append(pending, o.readOwners(ctx, one, reference)...)
			}
			owner := o.byUID[reference.UID]
			if owner != nil {
				pending = append(pending, owner)
			}
		}
	}
}

func (o *ownership) readOwners(ctx context.Context, owned *verdict, reference metav1.OwnerReference) []*verdict {
	kind, isServed := findKind(o.cluster.served.preferred, schema.FromAPIVersionAndKind(reference.APIVersion, reference.Kind).GroupKind())
	// A static pod's owner is its node.
	if !isServed || kind.GroupKind() == (schema.GroupKind{Kind: "Node"}) {
		return nil
	}
	return o.read(ctx, kind, o.scopeOf(owned.Namespace), false)
}

// isComplete reports whether every feed has answered. It warns once of a likely kind that cannot be read.
func (o *ownership) isComplete() bool {
	isComplete := true
	for source, isLikely := range o.feeds {
		isComplete = isComplete && source.hasAnswered()
		if source.isLasting && isLikely && !source.hasWarned {
			source.hasWarned = true
			o.cluster.warn(fmt.Errorf("some reasons cannot be shown: %w", source.fault))
		}
	}
	return isComplete
}

// ownedBy returns what stands below root. Pods that it does not own, but selects, come last.
func (o *ownership) ownedBy(root *verdict) []*Object {
	shown := map[types.UID]bool{root.uid: true}
	owned := o.describe(o.below[root.uid], shown)
	if len(root.pods) == 0 {
		return owned
	}
	selected := slices.DeleteFunc(slices.Clone(o.pods[root.Namespace]), func(pod *verdict) bool { return !root.selects(pod) })
	return append(owned, o.describe(selected, shown)...)
}

// describe shows each object once, so owners that own each other do no harm.
func (o *ownership) describe(verdicts []*verdict, shown map[types.UID]bool) (objects []*Object) {
	slices.SortFunc(verdicts, func(a, b *verdict) int {
		return cmp.Or(cmp.Compare(a.resource.Kind, b.resource.Kind), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	for _, one := range verdicts {
		if shown[one.uid] {
			continue
		}
		shown[one.uid] = true
		object := one.object()
		object.Owns = o.describe(o.below[one.uid], shown)
		objects = append(objects, object)
	}
	return objects
}
