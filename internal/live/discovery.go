package live

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/restmapper"
)

// resource is a type of object, in one version.
type resource struct {
	schema.GroupVersionKind
	plural       string
	isNamespaced bool
	// hasStatus is set if it has a status subresource, so that some controller is expected to report.
	hasStatus bool
	// isPromised is set if only a CRD in the user's files says that it exists.
	isPromised bool
}

func (r resource) String() string {
	return schema.GroupResource{Group: r.Group, Resource: r.plural}.String()
}

// served is what a cluster's discovery says.
type served struct {
	mapper meta.RESTMapper
	byKind map[schema.GroupVersionKind]resource
	// preferred has each kind that can be listed once, in the cluster's order of groups and versions.
	preferred  []resource
	byCategory map[string][]resource
}

// discovered answers from one reading of discovery. The mappers would otherwise read it for each question.
type discovered struct {
	discovery.DiscoveryInterface
	groups []*metav1.APIGroup
	lists  []*metav1.APIResourceList
}

func (d discovered) ServerGroupsAndResources() ([]*metav1.APIGroup, []*metav1.APIResourceList, error) {
	return d.groups, d.lists, nil
}

// cancelled lets a context end the requests of discovery, whose methods take none.
type cancelled struct {
	ctx  context.Context
	next http.RoundTripper
}

func (c cancelled) RoundTrip(request *http.Request) (*http.Response, error) {
	return c.next.RoundTrip(request.WithContext(c.ctx))
}

// discover goes on without a group whose aggregated server is down. Its types are then unknown.
func discover(ctx context.Context, config *rest.Config) (*served, error) {
	config = rest.CopyConfig(config)
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return cancelled{ctx, next} })
	client, err := discovery.NewDiscoveryClientForConfig(config)
	if err != nil {
		return nil, err
	}
	once := discovered{DiscoveryInterface: client}
	once.groups, once.lists, err = client.ServerGroupsAndResources()
	if err != nil && !discovery.IsGroupDiscoveryFailedError(err) {
		return nil, err
	}
	if len(once.lists) == 0 {
		return nil, errors.Join(errors.New("the server names no types of objects"), err)
	}
	groups, err := restmapper.GetAPIGroupResources(once)
	if err != nil {
		return nil, err
	}
	s := &served{
		mapper:     restmapper.NewShortcutExpander(restmapper.NewDiscoveryRESTMapper(groups), once, nil),
		byKind:     map[schema.GroupVersionKind]resource{},
		byCategory: map[string][]resource{},
	}
	for _, group := range groups {
		s.addGroup(group)
	}
	return s, nil
}

func (s *served) addGroup(group *restmapper.APIGroupResources) {
	seen := map[string]bool{}
	versions := append([]metav1.GroupVersionForDiscovery{group.Group.PreferredVersion}, group.Group.Versions...)
	for _, version := range versions {
		listed := group.VersionedResources[version.Version]
		for _, one := range listed {
			if strings.Contains(one.Name, "/") {
				continue
			}
			isItsStatus := func(other metav1.APIResource) bool { return other.Name == one.Name+"/status" }
			found := resource{
				GroupVersionKind: schema.GroupVersionKind{Group: group.Group.Name, Version: version.Version, Kind: one.Kind},
				plural:           one.Name, isNamespaced: one.Namespaced, hasStatus: slices.ContainsFunc(listed, isItsStatus),
			}
			s.byKind[found.GroupVersionKind] = found
			if seen[one.Kind] || !slices.Contains(one.Verbs, "list") {
				continue
			}
			seen[one.Kind] = true
			s.preferred = append(s.preferred, found)
			for _, category := range one.Categories {
				s.byCategory[category] = append(s.byCategory[category], found)
			}
		}
	}
}

// named reads a type as kubectl does: deploy, deployments.apps, Deployment or deployments.v1.apps.
func (s *served) named(name string) (resource, error) {
	versioned, unversioned := schema.ParseResourceArg(name)
	if versioned != nil {
		kind, err := s.mapper.KindFor(*versioned)
		if err == nil {
			return s.byKind[kind], nil
		}
	}
	kind, err := s.mapper.KindFor(unversioned.WithVersion(""))
	if meta.IsNoMatchError(err) {
		return resource{}, fmt.Errorf("%.100q is no type that the cluster has, and no file", name)
	}
	return s.byKind[kind], err
}

// ofKind falls back on the preferred version, in which the cluster serves the same objects.
func (s *served) ofKind(kind schema.GroupVersionKind) (resource, bool) {
	exact, isServed := s.byKind[kind]
	if isServed {
		return exact, true
	}
	return findKind(s.preferred, kind.GroupKind())
}

func findKind(resources []resource, kind schema.GroupKind) (resource, bool) {
	index := slices.IndexFunc(resources, func(r resource) bool { return r.GroupKind() == kind })
	if index < 0 {
		return resource{}, false
	}
	return resources[index], true
}
