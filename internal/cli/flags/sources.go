package flags

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/input"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/sources"
)

// Sources are the flags that say where hooks come from, beside the bundled
// and built-in ones. Every command that runs hooks gets its interpreter here.
type Sources struct {
	Paths     []string
	recursive bool
	Modules   Modules
	Defaults  Defaults
	// Cluster is registered apart, by the commands that can use one.
	Cluster Cluster
}

// Register adds the flags to a command.
func (f *Sources) Register(cmd *cobra.Command) {
	flags := cmd.Flags()
	RegisterFilename(flags, &f.Paths, "customizations and webhook configurations: a file, folder, glob, URL or - (repeatable)")
	flags.BoolVarP(&f.recursive, "recursive", "R", false, "also read the subfolders of the folders of -f")
	f.Modules.Register(cmd)
	f.Defaults.Register(cmd)
}

// TakeNames reads the arguments of interpret as karmadactl does, which also ignores its cluster when given -f.
func (f *Sources) TakeNames(a *shell.App, names []string) error {
	f.Cluster.Names = names
	switch {
	case len(f.Paths) == 0:
	case len(names) > 0:
		return fmt.Errorf("the names of a cluster's customizations (%s) cannot be combined with -f", strings.Join(names, ", "))
	case f.Cluster.IsWanted() && !f.Cluster.explicit && !f.Cluster.crds:
		a.Warn(errors.New("with -f, the cluster is used only if --from-cluster is given"))
		f.Cluster = Cluster{}
	}
	return nil
}

// Read returns the customizations and webhook configurations that -f, or the names of a cluster's, give.
func (f *Sources) Read(ctx context.Context, reader *manifest.Reader) (manifest.Set, error) {
	if len(f.Cluster.Names) > 0 {
		return f.Cluster.readNamed(ctx)
	}
	rules, err := reader.ReadRules(ctx, f.recursive, f.Paths...)
	if err != nil {
		return rules, err
	}
	if len(f.Paths) > 0 && len(rules.Customizations)+len(rules.Webhooks) == 0 {
		hint := "subfolders are read only with -R"
		if len(rules.CRDs) > 0 {
			hint = "hooks are derived only from the CRDs of --crd"
		}
		reader.Warn(errors.New("-f names no customization or webhook configuration; " + hint))
	}
	return rules, nil
}

// Open is [Sources.Read] and then [Sources.Build].
func (f *Sources) Open(ctx context.Context, a *shell.App) (*sources.Stack, error) {
	rules, err := f.Read(ctx, a.Reader)
	if err != nil {
		return nil, err
	}
	return f.Build(ctx, a, rules)
}

// Documents returns all that -f holds, or the named customizations of a cluster.
func (f *Sources) Documents(ctx context.Context, a *shell.App) ([]*manifest.Document, error) {
	if len(f.Cluster.Names) == 0 {
		if len(f.Paths) == 0 {
			return nil, errors.New("give -f, or the name of a cluster's customization")
		}
		files, err := a.Reader.ReadRuleFiles(ctx, f.recursive, f.Paths...)
		return manifest.Documents(files), err
	}
	set, err := f.Cluster.readNamed(ctx)
	docs := make([]*manifest.Document, len(set.Customizations))
	for i, c := range set.Customizations {
		docs[i] = c.Document
	}
	return docs, err
}

// Build stacks rules, and the sources that the other flags name, on the default sources.
func (f *Sources) Build(ctx context.Context, a *shell.App, rules manifest.Set, opts ...kinterpret.Option) (*sources.Stack, error) {
	layers, err := f.Defaults.Layers(ctx, a)
	if err != nil {
		return nil, err
	}
	shared, err := f.Modules.Read(ctx, a.Reader)
	if err != nil {
		return nil, err
	}
	err = shared.CheckScripts(rules.Customizations)
	if err != nil {
		return nil, err
	}
	layers, err = f.Cluster.addTo(ctx, layers, shared.Options())
	if err != nil {
		return nil, err
	}
	return sources.Build(rules, shared, layers, opts...)
}

// OpenObjects returns the objects of paths with the interpreter for them. It fails if -f, or a customization among them, is unusable.
func (f *Sources) OpenObjects(ctx context.Context, a *shell.App, namespace Namespace, paths []string) (*input.Objects, error) {
	rules, err := f.Read(ctx, a.Reader)
	if errors.Is(err, manifest.ErrNoRule) {
		err = shell.WithAdvice(err, "Unlike kubectl, this command takes objects without -f.")
	}
	if err != nil {
		return nil, err
	}
	objects := input.Open(ctx, a.Reader, paths, string(namespace))
	rules, err = objects.Rules(ctx, rules)
	if err == nil {
		err = f.Defaults.takeCRDsAmong(ctx, objects, paths)
	}
	if err == nil {
		objects.Stack, err = f.Build(ctx, a, rules)
	}
	if err != nil {
		return nil, objects.Abandon(err)
	}
	return objects, nil
}
