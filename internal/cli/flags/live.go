package flags

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/live"
)

// Live are the flags that select objects in running clusters.
type Live struct {
	sources       Sources
	connection    Connection
	contexts      []string
	namespace     Namespace
	allNamespaces bool
	selector      string
}

// Register adds the flags to a command.
func (f *Live) Register(cmd *cobra.Command) {
	flags := cmd.Flags()
	f.sources.Register(cmd)
	flags.Lookup("conventions").Hidden = true
	names := clientcmd.RecommendedConfigOverrideFlags("")
	names.CurrentContext = clientcmd.FlagInfo{}
	f.connection.register(cmd, "the clusters", "", names)
	flags.StringSliceVar(&f.contexts, clientcmd.FlagContext, nil, "a kubeconfig context `NAME`; the current one by default (repeatable)")
	flags.VarP(&f.namespace, "namespace", "n", "the namespace of objects that name none; the context's by default")
	flags.BoolVarP(&f.allNamespaces, "all-namespaces", "A", false, "list each TYPE in all namespaces")
	flags.StringVarP(&f.selector, "selector", "l", "", "only objects with these `LABELS`, such as app=web")
}

// With reads the arguments, the files and the kubeconfig, and calls use with what they ask for.
func (f *Live) With(ctx context.Context, a *shell.App, arguments []string, use func(live.Request) error) (err error) {
	request := live.Request{Warn: a.Warn, Selection: live.Selection{AllNamespaces: f.allNamespaces}}
	request.Labels, err = labels.Parse(f.selector)
	if err != nil {
		return fmt.Errorf("--selector: %w", err)
	}
	paths, targets, err := live.SplitArguments(arguments)
	request.Targets = targets
	err = cmp.Or(err, request.Check())
	if err != nil {
		return err
	}
	request.Contexts, err = f.readContexts()
	if err != nil {
		return err
	}
	f.sources.Defaults.conventions = true
	objects, err := f.sources.OpenObjects(ctx, a, "", paths)
	if err != nil {
		return err
	}
	defer objects.Close()
	request.Stack = objects.Stack
	if len(paths) > 0 {
		err = request.AddFiles(ctx, objects)
	}
	if err == nil {
		err = use(request)
	}
	return err
}

// readContexts fails only if no context can be used. The others are still shown beside one that cannot.
func (f *Live) readContexts() (contexts []live.Context, _ error) {
	names := f.contexts
	if len(names) == 0 {
		names = []string{""}
	}
	for _, name := range names {
		one := f.readContext(name)
		if !slices.ContainsFunc(contexts, func(other live.Context) bool { return other.Name == one.Name }) {
			contexts = append(contexts, one)
		}
	}
	if len(contexts) == 1 {
		return contexts, contexts[0].Err
	}
	return contexts, nil
}

func (f *Live) readContext(name string) live.Context {
	connection := f.connection
	connection.overrides.CurrentContext = name
	connection.overrides.Context.Namespace = string(f.namespace)
	config, err := connection.Config()
	if err != nil {
		return live.Context{Name: name, Err: err}
	}
	loader := connection.loader()
	namespace, _, namespaceErr := loader.Namespace()
	raw, err := loader.RawConfig()
	// A pod has no kubeconfig, and --server needs none.
	return live.Context{Name: cmp.Or(name, raw.CurrentContext, "default"), Config: config, Namespace: namespace, Err: errors.Join(namespaceErr, err)}
}
