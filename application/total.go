package application

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/interpreter"
)

// Sum is a number of pods and what they request together.
type Sum struct {
	Pods     int64               `json:"pods"`
	Requests corev1.ResourceList `json:"requests"`
}

// Counted is what [Total] needs to know of one object.
type Counted struct {
	ref    dependency.Ref
	labels labelList
	// controller is the object that made it, if any.
	controller *metav1.OwnerReference
	// size is nil for what has none, or has finished.
	size *Sum
	// selectors find its pods.
	selectors []*metav1.LabelSelector
}

// Count returns what [Total] needs of obj, which d describes. With an error, it returns as much as is known.
func Count(ctx context.Context, in *interpreter.Interpreter, obj *unstructured.Unstructured, d *Description) (Counted, error) {
	counted := Counted{ref: dependency.RefOf(obj), labels: listLabels(obj.GetLabels()), controller: metav1.GetControllerOf(obj)}
	if d.SizeFailed() {
		return counted, nil
	}
	hasFinished := d.Lifecycle != nil && d.Lifecycle.Phase.IsFinal()
	if d.hasSize() && !hasFinished {
		requests, err := in.TotalRequests(ctx, obj)
		if err != nil {
			return counted, err
		}
		counted.size = &Sum{Pods: d.podCount(), Requests: requests}
	}
	templates, err := in.GetPodTemplates(ctx, obj)
	for _, pods := range templates {
		counted.selectors = append(counted.selectors, pods.Selector)
	}
	return counted, unlessNoHook(err)
}

// Total adds up the objects' sizes. It leaves out an object whose controller, at any remove,
// has a size, and the earlier of two with the same name.
func Total(objects []Counted) Sum {
	c := counter{objects: objects, positions: map[identity]int{}, covers: map[int]bool{}}
	for i, object := range objects {
		c.positions[object.identity()] = i
	}
	counted := map[int]bool{}
	for i, object := range objects {
		isReplaced := object.ref.Name != "" && c.positions[object.identity()] != i
		controller, isListed := c.controllerOf(i)
		counted[i] = object.size != nil && !isReplaced && (!isListed || !c.isCovering(controller))
	}
	c.dropSelectedPods(counted)

	sum := Sum{Requests: corev1.ResourceList{}}
	for i, object := range objects {
		if counted[i] {
			sum.add(*object.size)
		}
	}
	respellBytes(sum.Requests)
	return sum
}

func (s *Sum) add(other Sum) {
	s.Pods += other.Pods
	for name, amount := range other.Requests {
		all := s.Requests[name]
		all.Add(amount)
		s.Requests[name] = all
	}
}

type counter struct {
	objects   []Counted
	positions map[identity]int
	// covers remembers the answers of isCovering.
	covers map[int]bool
}

func (c *counter) controllerOf(i int) (position int, isListed bool) {
	owner := c.objects[i].controller
	if owner == nil {
		return 0, false
	}
	position, isListed = c.positions[identify(owner.APIVersion, owner.Kind, c.objects[i].ref.Namespace, owner.Name)]
	if !isListed {
		position, isListed = c.positions[identify(owner.APIVersion, owner.Kind, "", owner.Name)] // It may be cluster-scoped.
		isListed = isListed && c.objects[position].ref.Namespace == ""
	}
	return position, isListed
}

// isCovering reports whether an object, or one of its controllers, has a size.
func (c *counter) isCovering(i int) bool {
	known, isKnown := c.covers[i]
	if isKnown {
		return known
	}
	c.covers[i] = c.objects[i].size != nil // This also ends a cycle of owners.
	controller, isListed := c.controllerOf(i)
	if !c.covers[i] && isListed {
		c.covers[i] = c.isCovering(controller)
	}
	return c.covers[i]
}

// dropSelectedPods finds a workload's pods where the link between them, such as a ReplicaSet, is not listed.
func (c *counter) dropSelectedPods(counted map[int]bool) {
	pods := newLabelIndex()
	for i, object := range c.objects {
		if counted[i] && object.isPod() && c.mayHaveHiddenOwner(i) {
			pods.addPod(i, object.ref.Namespace, object.labels)
		}
	}
	for i, object := range c.objects {
		if !counted[i] || object.isPod() {
			continue
		}
		for _, selector := range object.selectors {
			for _, pod := range pods.matchingPods(object.ref.Namespace, selector) {
				counted[pod] = false
			}
		}
	}
}

// mayHaveHiddenOwner is false for a bare pod, and for one whose controller is listed and has pods of its own, as a DaemonSet.
func (c *counter) mayHaveHiddenOwner(pod int) bool {
	controller, isListed := c.controllerOf(pod)
	if isListed {
		return len(c.objects[controller].selectors) == 0
	}
	return c.objects[pod].controller != nil
}

func (o Counted) identity() identity {
	return identityOf(o.ref)
}

func (o Counted) isPod() bool { return o.ref.APIVersion == "v1" && o.ref.Kind == "Pod" }
