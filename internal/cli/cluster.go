package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/cluster"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/serving"
	"github.com/kinterpret/kinterpret/lua"
)

// clusterFlags say whether to use a cluster's customizations, and which cluster.
// Its webhooks are never used: serve may be one, and most cannot be reached from outside.
type clusterFlags struct {
	explicit, crds      bool
	kubeconfig, context string
	timeout             time.Duration
	// names, if set, are the only customizations wanted, unless explicit asks for the rest.
	names []string

	loaded *cluster.Follower
}

func (f *clusterFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.BoolVar(&f.explicit, "from-cluster", false, "also use the customizations of the current cluster, after those of -f")
	flags.BoolVar(&f.crds, "cluster-crds", false, "derive the hooks that no other source has from that cluster's CRDs; also uses its customizations, if it can have any")
	f.registerConnection(cmd, "that cluster", "; implies --from-cluster")
}

// registerConnection adds only the flags that say which cluster. The help calls it which, and ends in more.
func (f *clusterFlags) registerConnection(cmd *cobra.Command, which, more string) {
	flags := cmd.Flags()
	flags.StringVar(&f.kubeconfig, "kubeconfig", "", "the kubeconfig `FILE` of "+which+more)
	flags.StringVar(&f.context, "context", "", "the kubeconfig context `NAME` of "+which+more)
	flags.StringVar(&f.context, "karmada-context", "", "")
	flags.Lookup("karmada-context").Hidden = true
	flags.DurationVar(&f.timeout, "request-timeout", 30*time.Second, "how long to wait for "+which+" to answer; 0 is for ever")
}

// wanted is true only by a flag: a kubeconfig in the environment is no request to use it.
func (f *clusterFlags) wanted() bool {
	return f.explicit || f.crds || (len(f.names) == 0 && (f.kubeconfig != "" || f.context != ""))
}

// takeNames reads the arguments of interpret as karmadactl does, which also ignores its cluster when given -f.
func (f *sourceFlags) takeNames(a *app, names []string) error {
	f.cluster.names = names
	switch {
	case len(f.paths) == 0:
	case len(names) > 0:
		return fmt.Errorf("the names of a cluster's customizations (%s) cannot be combined with -f", strings.Join(names, ", "))
	case f.cluster.wanted() && !f.cluster.explicit && !f.cluster.crds:
		a.warn(errors.New("with -f, the cluster is used only if --from-cluster is given"))
		f.cluster = clusterFlags{}
	}
	return nil
}

// config has no time limit, which would cut a watch.
func (f *clusterFlags) config() (*rest.Config, error) {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath, rules.MigrationRules = f.kubeconfig, nil
	config, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &clientcmd.ConfigOverrides{CurrentContext: f.context}).ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		return nil, errors.New("no cluster is configured: give --kubeconfig and --context, or set KUBECONFIG")
	}
	if err != nil {
		return nil, fmt.Errorf("kubeconfig: %w", err)
	}
	config.QPS = -1 // Admission lists for each review, and must not queue behind client-go's 5 a second.
	return config, nil
}

func (f *clusterFlags) bounded(ctx context.Context) (context.Context, context.CancelFunc) {
	if f.timeout <= 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, f.timeout)
}

// wantsOnlyCRDs holds if --cluster-crds, without --from-cluster, meets a cluster that cannot store customizations.
// The list of CRDs tells: a missing resource may only mean that the API server is starting.
func (f *clusterFlags) wantsOnlyCRDs(ctx context.Context) bool {
	if !f.crds || f.explicit {
		return false
	}
	crds, err := f.resource(apiextensionsv1.SchemeGroupVersion.WithResource("customresourcedefinitions"))
	if err != nil {
		return false
	}
	ctx, cancel := f.bounded(ctx)
	defer cancel()
	// The follower meets any error again, and reports it.
	found, err := crds.List(ctx, metav1.ListOptions{FieldSelector: "metadata.name=" + customizationResource.GroupResource().String()})
	return err == nil && len(found.Items) == 0
}

func (f *clusterFlags) follower(logger *slog.Logger, scripts []lua.Option, onlyCRDs bool) (*cluster.Follower, error) {
	config, err := f.config()
	if err != nil {
		return nil, err
	}
	opts := []cluster.Option{cluster.WithoutWebhooks(), cluster.WithLogger(logger), cluster.WithLuaOptions(scripts...)}
	if f.crds {
		opts = append(opts, cluster.WithDerivedHooks())
	}
	if onlyCRDs {
		opts = append(opts, cluster.WithoutCustomizations())
	}
	return cluster.NewFollower(config, opts...)
}

var customizationResource = v1alpha1.GroupVersion.WithResource("resourceinterpretercustomizations")

func (f *clusterFlags) customizations() (dynamic.ResourceInterface, error) {
	return f.resource(customizationResource)
}

func (f *clusterFlags) resource(name schema.GroupVersionResource) (dynamic.ResourceInterface, error) {
	config, err := f.config()
	if err != nil {
		return nil, err
	}
	client, err := dynamic.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	return client.Resource(name), nil
}

// options reads the cluster once, if it is wanted. A broken script there fails only the calls that reach it.
func (f *clusterFlags) options(ctx context.Context, scripts []lua.Option) ([]kinterpret.Option, error) {
	if !f.wanted() {
		return nil, nil
	}
	if f.loaded == nil {
		follower, err := f.follower(slog.New(slog.DiscardHandler), scripts, f.wantsOnlyCRDs(ctx))
		if err != nil {
			return nil, err
		}
		ctx, cancel := f.bounded(ctx)
		defer cancel()
		if err := follower.Load(ctx); err != nil {
			return nil, err
		}
		f.loaded = follower
	}
	return []kinterpret.Option{kinterpret.WithSources(f.loaded.Sources()...), kinterpret.WithFallbacks(f.loaded.Fallbacks()...)}, nil
}

// readNamed returns the named customizations, each as a file like the output of "kubectl get -o yaml".
func (f *clusterFlags) readNamed(ctx context.Context) (manifest.Set, error) {
	stored, err := f.customizations()
	if err != nil {
		return manifest.Set{}, err
	}
	ctx, cancel := f.bounded(ctx)
	defer cancel()
	var files []*manifest.File
	for _, name := range f.names {
		file, err := fetchCustomization(ctx, stored, name)
		if err != nil {
			return manifest.Set{}, err
		}
		files = append(files, file)
	}
	return manifest.Sort(manifest.Documents(files))
}

func fetchCustomization(ctx context.Context, stored dynamic.ResourceInterface, name string) (*manifest.File, error) {
	if resource, bare, found := strings.Cut(name, "/"); found && (resource == "ric" || strings.HasPrefix(resource, "resourceinterpretercustomization")) {
		name = bare
	}
	obj, err := stored.Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	obj.SetManagedFields(nil)
	text, err := manifest.YAML(obj.Object)
	if err != nil {
		return nil, err
	}
	return manifest.Parse("ric/"+name, []byte(text))
}

// follow makes a server follow the cluster, if it is wanted, until stop is called.
func (f *clusterFlags) follow(ctx context.Context, options *serving.Options, scripts []lua.Option) (stop func(), err error) {
	if !f.wanted() {
		return func() {}, nil
	}
	stored, err := f.customizations()
	if err != nil {
		return nil, err
	}
	onlyCRDs := f.wantsOnlyCRDs(ctx)
	follower, err := f.follower(options.Logger, scripts, onlyCRDs)
	if err != nil {
		return nil, err
	}
	options.Sources, options.Fallbacks = follower.Sources(), follower.Fallbacks()
	options.LastContact = follower.LastContact
	// Not from the follower, which may lag behind the previous object of one "kubectl apply".
	options.Existing = func(ctx context.Context) ([]*v1alpha1.ResourceInterpreterCustomization, error) {
		ctx, cancel := f.bounded(ctx)
		defer cancel()
		return listCustomizations(ctx, stored)
	}
	if onlyCRDs {
		options.Existing = nil
	}
	// A server that has been told to stop answers for a while yet.
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	running.Go(func() { _ = follower.Start(ctx) }) // It fails only if started twice.
	return func() { cancel(); running.Wait() }, nil
}

func listCustomizations(ctx context.Context, stored dynamic.ResourceInterface) ([]*v1alpha1.ResourceInterpreterCustomization, error) {
	list, err := stored.List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, err
	}
	all := make([]*v1alpha1.ResourceInterpreterCustomization, len(list.Items))
	for i, item := range list.Items {
		all[i] = &v1alpha1.ResourceInterpreterCustomization{}
		if err := runtime.DefaultUnstructuredConverter.FromUnstructured(item.Object, all[i]); err != nil {
			return nil, fmt.Errorf("customization %q: %w", item.GetName(), err)
		}
	}
	return all, nil
}
