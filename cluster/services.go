package cluster

import (
	"context"
	"sync"
	"sync/atomic"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/dynamic"
)

// services follows Services one by one, by name, so that neither access to all
// of a cluster's Services nor memory for them is needed.
type services struct {
	client dynamic.NamespaceableResourceInterface
	moved  func(types.NamespacedName)
	// wanted holds the latest set that follow has not seen.
	wanted chan sets.Set[types.NamespacedName]

	mu      sync.Mutex
	watches map[types.NamespacedName]*serviceWatch
}

type serviceWatch struct {
	stop   context.CancelFunc
	latest atomic.Pointer[update[corev1.Service]]
}

func newServices(client dynamic.Interface, moved func(types.NamespacedName)) *services {
	return &services{
		client: client.Resource(corev1.SchemeGroupVersion.WithResource("services")), moved: moved,
		wanted: make(chan sets.Set[types.NamespacedName], 1), watches: map[types.NamespacedName]*serviceWatch{},
	}
}

// want replaces the set of Services to follow. It has one caller at a time.
func (s *services) want(names sets.Set[types.NamespacedName]) {
	select {
	case <-s.wanted:
	default:
	}
	s.wanted <- names
}

func (s *services) follow(ctx context.Context) {
	var running sync.WaitGroup
	defer running.Wait()
	for {
		select {
		case names := <-s.wanted:
			s.watchOnly(ctx, names, &running)
		case <-ctx.Done():
			return
		}
	}
}

func (s *services) watchOnly(ctx context.Context, names sets.Set[types.NamespacedName], running *sync.WaitGroup) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for name, watch := range s.watches {
		if !names.Has(name) {
			watch.stop()
			delete(s.watches, name)
		}
	}
	for name := range names.Difference(sets.KeySet(s.watches)) {
		ctx, stop := context.WithCancel(ctx)
		watch := &serviceWatch{stop: stop}
		s.watches[name] = watch
		one := &mirror[corev1.Service]{
			resource: "Service " + name.String(), client: s.client.Namespace(name.Namespace),
			fieldSelector: fields.OneTermEqualSelector(metav1.ObjectNameField, name.Name).String(),
			report: func(u update[corev1.Service]) {
				watch.latest.Store(&u)
				s.moved(name)
			},
		}
		running.Go(func() { one.follow(ctx) })
	}
}

// lookUp is a [webhook.ServiceLookup]. It asks the API server about a Service that it has not heard of yet.
func (s *services) lookUp(ctx context.Context, namespace, name string) (*corev1.Service, error) {
	s.mu.Lock()
	watch := s.watches[types.NamespacedName{Namespace: namespace, Name: name}]
	s.mu.Unlock()
	if watch != nil {
		switch latest := watch.latest.Load(); {
		case latest == nil:
		case len(latest.all) == 0:
			return nil, latest.unreadable
		default:
			return latest.all[0], nil
		}
	}
	found, err := s.client.Namespace(namespace).Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	service := &corev1.Service{}
	return service, runtime.DefaultUnstructuredConverter.FromUnstructured(found.Object, service)
}
