// Package sandbox runs the federation controller over a hub and its members on
// loopback, for the demo and the tests.
package sandbox

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"

	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/config"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/kinterpret/kinterpret/examples/federation"
	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
)

var (
	// Customization teaches kinterpret the CloneSet.
	//go:embed manifests/customization.yaml
	Customization string
	// Shop is an application: a Deployment, a Service, a CloneSet, a Job and their dependencies, in the Namespace that has its weights.
	//go:embed manifests/shop.yaml
	Shop string
)

// The kinds of the [Shop].
var (
	Namespace  = schema.GroupVersionKind{Version: "v1", Kind: "Namespace"}
	Deployment = schema.GroupVersionKind{Group: "apps", Version: "v1", Kind: "Deployment"}
	Job        = schema.GroupVersionKind{Group: "batch", Version: "v1", Kind: "Job"}
	CloneSet   = schema.GroupVersionKind{Group: "apps.example.com", Version: "v1", Kind: "CloneSet"}
	Service    = schema.GroupVersionKind{Version: "v1", Kind: "Service"}
	Secret     = schema.GroupVersionKind{Version: "v1", Kind: "Secret"}
	ConfigMap  = schema.GroupVersionKind{Version: "v1", Kind: "ConfigMap"}
)

// Sandbox is a federation.
type Sandbox struct {
	Hub, East, West *Cluster
	// Members are east, west and any others.
	Members []*Cluster
	// Kinds are those that the controller is started with.
	Kinds []schema.GroupVersionKind
	// OnRequest, if set before the controller starts, hears each of its requests and the status code.
	OnRequest func(cluster string, request *http.Request, code int)

	stopController func() error
}

// Cluster is the hub or a member.
type Cluster struct {
	*localcluster.Cluster
	Name string
	// Broken makes a member's long-running pods unready.
	Broken atomic.Bool
	// Unreachable makes the controller's requests fail.
	Unreachable atomic.Bool
	// StandIns is set if a member has no kube-controller-manager, so Deployments and Jobs are simulated too.
	StandIns bool

	metrics        *httptest.Server
	stopSimulation func() error
}

// Start returns the hub, east, west and the members with these names, without the controller.
func Start(others ...string) (*Sandbox, error) {
	s := &Sandbox{Hub: &Cluster{Name: "hub"}, Kinds: []schema.GroupVersionKind{Namespace, Deployment, Job, CloneSet, Service, Secret, ConfigMap}}
	for _, name := range append([]string{"east", "west"}, others...) {
		s.Members = append(s.Members, &Cluster{Name: name})
	}
	s.East, s.West = s.Members[0], s.Members[1]
	crd := localcluster.Repository("examples/federation/internal/sandbox/manifests/crd.yaml")
	errs := make([]error, 1+len(s.Members))
	var starting sync.WaitGroup
	starting.Go(func() { s.Hub.Cluster, errs[0] = localcluster.Start(crd, localcluster.Repository("deploy/crds")) })
	for i, member := range s.Members {
		starting.Go(func() { errs[i+1] = member.startMember(crd, fmt.Sprint("192.0.2.", i+1)) })
	}
	starting.Wait()
	for _, err := range errs {
		if err != nil {
			return nil, errors.Join(err, s.Stop())
		}
	}
	return s, nil
}

func (c *Cluster) startMember(crd, balancerAddress string) (err error) {
	if c.Cluster, err = localcluster.Start(crd); err != nil {
		return err
	}
	err = c.serveMetrics()
	if err != nil {
		return err
	}
	err = c.StartControllers("deployment", "replicaset", "statefulset", "job", "horizontalpodautoscaling", "disruption", "garbagecollector")
	if c.StandIns = errors.Is(err, localcluster.ErrNoControllerManager); err != nil && !c.StandIns {
		return err
	}
	c.stopSimulation = background(simulation{c, balancerAddress}.run)
	return nil
}

// StartController starts the federation controller afresh.
func (s *Sandbox) StartController(logger logr.Logger) error {
	mgr, err := manager.New(s.observed(s.Hub), manager.Options{
		Logger: logger, Metrics: metricsserver.Options{BindAddress: "0"}, Controller: config.Controller{SkipNameValidation: new(true)},
	})
	if err != nil {
		return err
	}
	members := map[string]*rest.Config{}
	for _, member := range s.Members {
		members[member.Name] = s.observed(member)
	}
	err = federation.Setup(mgr, members, s.Kinds...)
	if err != nil {
		return err
	}
	s.stopController = background(mgr.Start)
	return nil
}

// StopController returns when the controller has stopped, if it was running.
func (s *Sandbox) StopController() error {
	if s.stopController == nil {
		return nil
	}
	return s.stopController()
}

// Stop ends everything.
func (s *Sandbox) Stop() error {
	errs := []error{s.StopController()}
	for _, c := range append([]*Cluster{s.Hub}, s.Members...) {
		if c.stopSimulation != nil {
			errs = append(errs, c.stopSimulation())
		}
		if c.Cluster != nil {
			errs = append(errs, c.Stop())
		}
		if c.metrics != nil {
			c.metrics.Close()
		}
	}
	return errors.Join(errs...)
}

func background(run func(context.Context) error) (stop func() error) {
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error, 1)
	go func() { done <- run(ctx) }()
	return sync.OnceValue(func() error { cancel(); return <-done })
}

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(request *http.Request) (*http.Response, error) { return f(request) }

func (s *Sandbox) observed(c *Cluster) *rest.Config {
	config := rest.CopyConfig(c.Config)
	config.Wrap(func(next http.RoundTripper) http.RoundTripper {
		return roundTripper(func(request *http.Request) (*http.Response, error) {
			if c.Unreachable.Load() {
				return nil, errors.New(c.Name + " is unreachable")
			}
			response, err := next.RoundTrip(request)
			if err == nil && s.OnRequest != nil {
				s.OnRequest(c.Name, request, response.StatusCode)
			}
			return response, err
		})
	})
	return config
}

// InShop returns an object of the namespace "shop", or that Namespace, with only its kind and name.
func InShop(kind schema.GroupVersionKind, name string) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	obj.SetGroupVersionKind(kind)
	if kind != Namespace {
		obj.SetNamespace("shop")
	}
	obj.SetName(name)
	return obj
}
