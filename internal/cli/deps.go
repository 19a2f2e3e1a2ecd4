package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/cli/depgraph"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/terminal"
	"github.com/kinterpret/kinterpret/interpreter"
)

const (
	formatTree    = "tree"
	formatDOT     = "dot"
	formatMermaid = "mermaid"
)

type depsFlags struct {
	sources   sourceFlags
	namespace namespaceFlag
	failOn    failOn
	output    format
	exclusive bool
}

func (a *app) depsCommand() *cobra.Command {
	var f depsFlags
	cmd := &cobra.Command{
		Use:   "deps PATH...",
		Short: "Draw which objects depend on which",
		Long: `Draw the dependencies of the objects in these files, folders, globs or URLs.
A dependency is missing if it is neither among them nor optional, and shared if several
top objects need it, directly or through a chain. Customizations among them are used.`,
		Example: "  kinterpret deps manifests/ --fail-on missing\n  kinterpret deps manifests/ -o dot | dot -Tsvg > deps.svg",
		Args:    needsPaths,
		RunE:    func(cmd *cobra.Command, paths []string) error { return a.deps(cmd.Context(), &f, paths) },
	}
	f.sources.register(cmd)
	f.sources.cluster.register(cmd)
	f.namespace.register(cmd)
	f.failOn.register(cmd)
	f.output.register(cmd, formatTree, formatDOT, formatMermaid, formatJSON)
	cmd.Flags().BoolVar(&f.exclusive, "exclusive", false, "fail if a dependency is shared")
	return cmd
}

func (a *app) deps(ctx context.Context, f *depsFlags, paths []string) error {
	input, err := a.openManifests(ctx, &f.sources, f.namespace, paths)
	if err != nil {
		return err
	}
	defer input.close()
	objects, faults := eachObject(ctx, a, input, func(object manifest.Object) (depgraph.Object, error) {
		found, err := discover(ctx, input, object)
		if f.failOn.unhealthy {
			err = errors.Join(err, requireHealth(ctx, input.stack, object))
		}
		return found, err
	})
	if len(objects) == 0 {
		return faults
	}
	graph, unlinked := depgraph.New(objects, a.warn)
	err = errors.Join(faults, unlinked, a.writeGraph(graph, f.output.name))
	if f.failOn.missing {
		err = errors.Join(err, graph.Complete())
	}
	if f.exclusive {
		err = errors.Join(err, graph.Exclusive())
	}
	return err
}

// discover asks for an object's dependencies. If that fails, the object is returned with none.
func discover(ctx context.Context, input *manifests, object manifest.Object) (depgraph.Object, error) {
	dependencies, err := dependency.Discover(ctx, input.Interpreter, object.Value)
	return graphObject(object, input.needsOf(ctx, object.Value, dependencies)), object.Document.ErrorAt(input.locate(err))
}

// requireHealth passes an object that has no such hook.
func requireHealth(ctx context.Context, in *stack, object manifest.Object) error {
	health, err := in.InterpretHealth(ctx, object.Value)
	if errors.Is(err, interpreter.ErrNoHook) {
		return nil
	}
	if err == nil {
		err = healthFault(dependency.RefOf(object.Value), health)
	}
	return object.Document.ErrorAt(in.locate(err))
}

func (a *app) writeGraph(graph *depgraph.Graph, format string) error {
	var text string
	switch format {
	case formatJSON:
		return writeJSON(a.Stdout, graph)
	case formatDOT:
		text = graph.DOT()
	case formatMermaid:
		text = graph.Mermaid()
	default:
		if text = graph.Tree(terminal.StyleFor(a.Stdout)); text == "" {
			a.say("No object has dependencies.")
		}
	}
	_, err := fmt.Fprint(a.Stdout, text)
	return err
}
