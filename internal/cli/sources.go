package cli

import (
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/internal/authoring/modules"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/webhook"
)

// sourceFlags are the flags that say where hooks come from, beside the bundled
// and built-in ones. Every command that runs hooks gets its interpreter here.
type sourceFlags struct {
	paths     []string
	recursive bool
	modules   moduleFlags
	defaults  defaultsFlags
	// cluster is registered apart, by the commands that can use one.
	cluster clusterFlags
}

func (f *sourceFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	registerFilename(flags, &f.paths, "customizations and webhook configurations: a file, folder, glob, URL or - (repeatable)")
	flags.BoolVarP(&f.recursive, "recursive", "R", false, "also read the subfolders of the folders of -f")
	f.modules.register(cmd)
	f.defaults.register(cmd)
}

// read returns the customizations and webhook configurations that -f, or the names of a cluster's, give.
func (f *sourceFlags) read(ctx context.Context, reader *manifest.Reader) (manifest.Set, error) {
	if len(f.cluster.names) > 0 {
		return f.cluster.readNamed(ctx)
	}
	rules, err := reader.ReadRules(ctx, f.recursive, f.paths...)
	if err != nil {
		return rules, err
	}
	if len(f.paths) > 0 && len(rules.Customizations)+len(rules.Webhooks) == 0 {
		hint := "subfolders are read only with -R"
		if len(rules.CRDs) > 0 {
			hint = "hooks are derived only from the CRDs of --crd"
		}
		reader.Warn(errors.New("-f names no customization or webhook configuration; " + hint))
	}
	return rules, nil
}

// open is [sourceFlags.read] and then [sourceFlags.build].
func (f *sourceFlags) open(ctx context.Context, a *app) (*stack, error) {
	rules, err := f.read(ctx, a.reader)
	if err != nil {
		return nil, err
	}
	return f.build(ctx, a, rules)
}

// stack is an interpreter and what its sources hold open.
type stack struct {
	*interpreter.Interpreter
	customizations []manifest.Customization
	modules        modules.Set
	// webhooks is nil if -f names none.
	webhooks *webhook.Source
}

func (s *stack) close() {
	if s.webhooks != nil {
		s.webhooks.Close()
	}
}

// build stacks rules, and the sources that other flags name, on the default sources.
func (f *sourceFlags) build(ctx context.Context, a *app, rules manifest.Set, opts ...kinterpret.Option) (*stack, error) {
	defaults, err := f.defaults.read(ctx, a)
	if err != nil {
		return nil, err
	}
	shared, err := f.modules.read(ctx, a.reader)
	if err != nil {
		return nil, err
	}
	err = shared.CheckScripts(rules.Customizations)
	if err != nil {
		return nil, err
	}
	live, err := f.cluster.options(ctx, shared.Options())
	if err != nil {
		return nil, err
	}
	built := &stack{customizations: rules.Customizations, modules: shared}
	scripts := []kinterpret.Option{
		kinterpret.WithCustomizations(manifest.Values(rules.Customizations)...),
		kinterpret.WithLuaOptions(shared.Options()...),
	}
	options := slices.Concat(scripts, defaults, live)
	options = append(options, kinterpret.WithFallbacks(f.defaults.lastResort()...))
	if len(rules.Webhooks) > 0 {
		if built.webhooks, err = webhook.NewSource(manifest.Values(rules.Webhooks)); err != nil {
			return nil, err
		}
		options = append(options, kinterpret.WithSources(built.webhooks))
	}
	if built.Interpreter, err = kinterpret.New(append(options, opts...)...); err != nil {
		built.close()
		return nil, built.locate(err)
	}
	return built, nil
}
