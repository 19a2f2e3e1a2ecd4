package flags

import (
	"context"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/crd"
	"github.com/kinterpret/kinterpret/internal/input"
	"github.com/kinterpret/kinterpret/internal/sources"
	"github.com/kinterpret/kinterpret/lua"
	"github.com/kinterpret/kinterpret/thirdparty"
)

// Defaults adjust what answers when the user has no script: the catalog, and hooks derived from CRDs.
type Defaults struct {
	crdPaths    []string
	conventions bool
	namespaces  map[string]string
	// hubVersion is registered apart, by serve: only its merged statuses go to a hub.
	hubVersion string

	// Once read, as a path may be standard input.
	crds   []crd.Definition
	layers *sources.Layers
}

// Register adds the flags to a command.
func (f *Defaults) Register(cmd *cobra.Command) {
	cmd.Flags().StringSliceVar(&f.crdPaths, "crd", nil, "derive the hooks that no other source has from the CRDs at this `PATH`, which may be that of the objects (repeatable)")
	cmd.Flags().BoolVar(&f.conventions, "conventions", false, "read health, lifecycle and pod templates of all other kinds from the object alone")
	cmd.Flags().StringToStringVar(&f.namespaces, "operator-namespace", nil, "`PROJECT=NAMESPACE` in which a bundled cluster-scoped kind finds its Secrets (repeatable)")
}

// RegisterHubVersion adds --hub-version.
func (f *Defaults) RegisterHubVersion(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.hubVersion, "hub-version", "", "Kubernetes `VERSION` of the hub's API server, which must accept merged statuses (needed up to 1.30)")
}

// Layers reads the CRDs. The limits are those of derived hooks.
func (f *Defaults) Layers(ctx context.Context, a *shell.App, limits ...lua.Option) (sources.Layers, error) {
	if f.layers != nil {
		return *f.layers, nil
	}
	var catalog []thirdparty.Option
	for _, project := range slices.Sorted(maps.Keys(f.namespaces)) {
		catalog = append(catalog, thirdparty.WithNamespace(project, f.namespaces[project]))
	}
	layers := sources.Layers{
		Defaults:    []kinterpret.Option{kinterpret.WithCatalogOptions(catalog...), kinterpret.WithHubVersion(f.hubVersion)},
		Conventions: f.conventions,
	}
	named, err := sources.ReadCRDs(ctx, a.Reader, f.crdPaths)
	if err != nil {
		return layers, err
	}
	f.crds = append(f.crds, named...)
	if len(f.crds) > 0 {
		derived, err := sources.Derive(f.crds, a.Warn, limits...)
		if err != nil {
			return layers, err
		}
		layers = layers.WithDerived(derived)
	}
	f.layers = &layers
	return layers, nil
}

// CRDs returns the definitions of --crd.
func (f *Defaults) CRDs(ctx context.Context, a *shell.App) ([]crd.Definition, error) {
	_, err := f.Layers(ctx, a)
	return f.crds, err
}

// takeCRDsAmong takes the CRDs among the objects, if --crd names one of their paths.
// That path is then not read again: it may be standard input, or hold files that do not parse.
func (f *Defaults) takeCRDsAmong(ctx context.Context, objects *input.Objects, paths []string) (err error) {
	others := slices.DeleteFunc(slices.Clone(f.crdPaths), func(path string) bool { return slices.Contains(paths, path) })
	if len(others) == len(f.crdPaths) {
		return nil
	}
	f.crds, err = objects.CRDs(ctx)
	if err == nil && len(f.crds)+len(others) == 0 {
		err = sources.NoCRDsIn(f.crdPaths)
	}
	f.crdPaths = others
	return err
}
