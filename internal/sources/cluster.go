package sources

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"time"

	jsonpatch "github.com/evanphx/json-patch/v5"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/cluster"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/manifest/render"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/lua"
)

// Cluster is one whose customizations and CRDs are used.
// Its webhooks never are: the server may be one, and most cannot be reached from outside.
type Cluster struct {
	// Config has no time limit, which would cut a watch. Timeout bounds each other request, unless it is 0.
	Config  *rest.Config
	Timeout time.Duration
	// DerivesHooks also uses its CRDs, and NeedsCustomizations fails if it cannot store any.
	DerivesHooks, NeedsCustomizations bool
}

// Bounded gives ctx a time limit, unless that is 0.
func Bounded(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	if timeout <= 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, timeout)
}

// wantsOnlyCRDs holds if the cluster cannot store customizations, and need not.
// The list of CRDs tells: a missing resource may only mean that the API server is starting.
func (c *Cluster) wantsOnlyCRDs(ctx context.Context) bool {
	if !c.DerivesHooks || c.NeedsCustomizations {
		return false
	}
	crds, err := c.resource(apiextensionsv1.SchemeGroupVersion.WithResource("customresourcedefinitions"))
	if err != nil {
		return false
	}
	ctx, cancel := Bounded(ctx, c.Timeout)
	defer cancel()
	// The follower meets any error again, and reports it.
	found, err := crds.List(ctx, metav1.ListOptions{FieldSelector: "metadata.name=" + customizationResource.GroupResource().String()})
	return err == nil && len(found.Items) == 0
}

func (c *Cluster) follower(logger *slog.Logger, scripts []lua.Option, onlyCRDs bool) (*cluster.Follower, error) {
	opts := []cluster.Option{cluster.WithoutWebhooks(), cluster.WithLogger(logger), cluster.WithLuaOptions(scripts...)}
	if c.DerivesHooks {
		opts = append(opts, cluster.WithDerivedHooks())
	}
	if onlyCRDs {
		opts = append(opts, cluster.WithoutCustomizations())
	}
	return cluster.NewFollower(c.Config, opts...)
}

// Load reads the cluster once. A broken script there fails only the calls that reach it.
func (c *Cluster) Load(ctx context.Context, scripts []lua.Option) (*cluster.Follower, error) {
	follower, err := c.follower(slog.New(slog.DiscardHandler), scripts, c.wantsOnlyCRDs(ctx))
	if err != nil {
		return nil, err
	}
	ctx, cancel := Bounded(ctx, c.Timeout)
	defer cancel()
	return follower, follower.Load(ctx)
}

// Followed is a cluster whose changes are being followed.
type Followed struct {
	*cluster.Follower
	// Existing lists its customizations anew: the follower may lag behind the previous object of one "kubectl apply".
	// It is nil if the cluster can store none.
	Existing func(context.Context) ([]*v1alpha1.ResourceInterpreterCustomization, error)
	Stop     func()
}

// Follow goes on until Stop, also after ctx has ended: a server that has been told to stop answers for a while yet.
func (c *Cluster) Follow(ctx context.Context, logger *slog.Logger, scripts []lua.Option) (*Followed, error) {
	onlyCRDs := c.wantsOnlyCRDs(ctx)
	follower, err := c.follower(logger, scripts, onlyCRDs)
	if err != nil {
		return nil, err
	}
	stored, err := c.customizations()
	if err != nil {
		return nil, err
	}
	followed := &Followed{Follower: follower}
	if !onlyCRDs {
		followed.Existing = func(ctx context.Context) ([]*v1alpha1.ResourceInterpreterCustomization, error) {
			ctx, cancel := Bounded(ctx, c.Timeout)
			defer cancel()
			return listCustomizations(ctx, stored)
		}
	}
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	running.Go(func() { _ = follower.Start(ctx) }) // It fails only if started twice.
	followed.Stop = func() {
		cancel()
		running.Wait()
	}
	return followed, nil
}

var customizationResource = v1alpha1.GroupVersion.WithResource("resourceinterpretercustomizations")

func (c *Cluster) customizations() (dynamic.ResourceInterface, error) {
	return c.resource(customizationResource)
}

func (c *Cluster) resource(name schema.GroupVersionResource) (dynamic.ResourceInterface, error) {
	client, err := dynamic.NewForConfig(c.Config)
	if err != nil {
		return nil, err
	}
	return client.Resource(name), nil
}

// ReadNamed returns the named customizations, each as a file like the output of "kubectl get -o yaml".
func (c *Cluster) ReadNamed(ctx context.Context, names []string) (manifest.Set, error) {
	stored, err := c.customizations()
	if err != nil {
		return manifest.Set{}, err
	}
	ctx, cancel := Bounded(ctx, c.Timeout)
	defer cancel()
	var files []*manifest.File
	for _, name := range names {
		file, err := fetchCustomization(ctx, stored, name)
		if err != nil {
			return manifest.Set{}, err
		}
		files = append(files, file)
	}
	return manifest.Sort(manifest.Documents(files))
}

func fetchCustomization(ctx context.Context, stored dynamic.ResourceInterface, name string) (*manifest.File, error) {
	resource, bare, isQualified := strings.Cut(name, "/")
	isOurResource := resource == "ric" || strings.HasPrefix(resource, "resourceinterpretercustomization")
	if isQualified && isOurResource {
		name = bare
	}
	obj, err := stored.Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	obj.SetManagedFields(nil)
	text, err := render.YAML(obj.Object)
	if err != nil {
		return nil, err
	}
	return manifest.Parse("ric/"+name, []byte(text))
}

func listCustomizations(ctx context.Context, stored dynamic.ResourceInterface) ([]*v1alpha1.ResourceInterpreterCustomization, error) {
	list, err := stored.List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, err
	}
	all := make([]*v1alpha1.ResourceInterpreterCustomization, len(list.Items))
	for i, item := range list.Items {
		all[i] = &v1alpha1.ResourceInterpreterCustomization{}
		err := runtime.DefaultUnstructuredConverter.FromUnstructured(item.Object, all[i])
		if err != nil {
			return nil, fmt.Errorf("customization %q: %w", item.GetName(), err)
		}
	}
	return all, nil
}

// Patch changes a customization that [Cluster.ReadNamed] has read.
func (c *Cluster) Patch(ctx context.Context, original *manifest.Document, content map[string]any) error {
	name := jsonvalue.Read(content).Get("metadata", "name").Text()
	if name != original.Name() {
		return fmt.Errorf("a cluster's customization cannot be renamed from %q to %q", original.Name(), name)
	}
	before, err := json.Marshal(original.Content)
	after, afterErr := json.Marshal(content)
	patch, patchErr := jsonpatch.CreateMergePatch(before, after)
	stored, clientErr := c.customizations()
	err = errors.Join(err, afterErr, patchErr, clientErr)
	if err != nil {
		return err
	}
	ctx, cancel := Bounded(ctx, c.Timeout)
	defer cancel()
	_, err = stored.Patch(ctx, original.Name(), types.MergePatchType, patch, metav1.PatchOptions{})
	return err
}
