package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"net"
	"regexp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const nodeCount = 3

// registerNodes adds nodes that are ready, and large enough for all scenarios at once.
func registerNodes(ctx context.Context, c client.Client) error {
	capacity := corev1.ResourceList{
		corev1.ResourceCPU:    resource.MustParse("1000"),
		corev1.ResourceMemory: resource.MustParse("4Ti"),
		corev1.ResourcePods:   resource.MustParse("1000"),
	}
	for i := range nodeCount {
		name := fmt.Sprintf("node-%d", i)
		node := &corev1.Node{
			ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{corev1.LabelHostname: name}},
			Status: corev1.NodeStatus{
				Capacity:    capacity,
				Allocatable: capacity,
				Conditions:  []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue}},
			},
		}
		if err := c.Create(ctx, node); err != nil {
			return err
		}
		// Admission taints a new node as not ready, and the controller that would undo it is off.
		node.Spec.Taints = nil
		if err := c.Update(ctx, node); err != nil {
			return err
		}
	}
	return nil
}

// A podRule says how pods fare. Parts that are left out match every pod.
type podRule struct {
	// Name matches a part of the pod's name.
	Name *regexp.Regexp `json:"name"`
	// Image is that of one of its containers.
	Image string `json:"image"`
	// Limit is how many pods the rule takes in all, the first by name. The others go on to the next rule.
	Limit int      `json:"limit"`
	Are   podState `json:"are"`
}

func (r podRule) validate() error {
	if !slices.Contains(podStates, r.Are) {
		return fmt.Errorf("are: %q is not one of %v", r.Are, podStates)
	}
	return nil
}

func (r podRule) matches(pod *corev1.Pod) bool {
	if r.Name != nil && !r.Name.MatchString(pod.Name) {
		return false
	}
	return r.Image == "" || slices.ContainsFunc(pod.Spec.Containers, func(c corev1.Container) bool { return c.Image == r.Image })
}

// A kubelet stands in for the real ones in one namespace. It runs no container: it writes the status that its rules give.
type kubelet struct {
	client client.Client
	// ownAddresses gives each pod an address of its own.
	ownAddresses bool
	rules        []podRule
	// taken holds, for each rule, the pods that count against its limit.
	taken  []sets.Set[types.UID]
	states map[types.UID]podState
}

func newKubelet(s *stage) *kubelet {
	return &kubelet{client: s.Client, ownAddresses: s.ownAddresses, states: map[types.UID]podState{}}
}

func (k *kubelet) follow(rules []podRule) {
	k.rules = rules
	k.taken = nil
	for range rules {
		k.taken = append(k.taken, sets.New[types.UID]())
	}
}

// sync ends the pods that are being deleted, and brings the others to their state.
func (k *kubelet) sync(ctx context.Context, pods []corev1.Pod) error {
	for i := range pods {
		err := k.syncPod(ctx, pods[i].DeepCopy())
		// A pod that has changed in the meantime gets its turn in the next round.
		if err != nil && !apierrors.IsConflict(err) && !apierrors.IsNotFound(err) {
			return err
		}
	}
	return nil
}

func (k *kubelet) syncPod(ctx context.Context, pod *corev1.Pod) error {
	if pod.DeletionTimestamp != nil {
		return k.client.Delete(ctx, pod, client.GracePeriodSeconds(0), client.Preconditions{UID: &pod.UID})
	}
	if pod.Spec.NodeName == "" || hasEnded(pod) {
		return nil
	}
	state := k.stateOf(pod)
	if state == k.states[pod.UID] && runsItsImages(pod) {
		return nil
	}
	state.writeTo(pod)
	pod.Status.PodIP, pod.Status.PodIPs = k.addressOf(pod), nil
	if err := k.client.Status().Update(ctx, pod); err != nil {
		return err
	}
	k.states[pod.UID] = state
	return nil
}

// addressOf is always on loopback, since an operator may dial it.
func (k *kubelet) addressOf(pod *corev1.Pod) string {
	if !k.ownAddresses {
		return "127.0.0.1"
	}
	sum := sha256.Sum256([]byte(pod.UID))
	// This keeps clear of 127.0.x.x, where the machine's own servers are, and of the broadcast address.
	return net.IPv4(127, 1+sum[0]%254, sum[1], sum[2]).String()
}

// runsItsImages is false once a controller has updated the pod in place.
func runsItsImages(pod *corev1.Pod) bool {
	return slices.EqualFunc(pod.Spec.Containers, pod.Status.ContainerStatuses, func(c corev1.Container, status corev1.ContainerStatus) bool {
		return c.Image == status.Image
	})
}

// stateOf gives the state of the first rule that takes the pod. Without one, a new pod is starting and another stays as it is.
func (k *kubelet) stateOf(pod *corev1.Pod) podState {
	for i, rule := range k.rules {
		hasRoom := rule.Limit == 0 || k.taken[i].Len() < rule.Limit || k.taken[i].Has(pod.UID)
		if hasRoom && rule.matches(pod) {
			k.taken[i].Insert(pod.UID)
			return rule.Are
		}
	}
	state, isKnown := k.states[pod.UID]
	if !isKnown {
		return starting
	}
	return state
}
