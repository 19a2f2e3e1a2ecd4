// Package deps is "kinterpret deps".
package deps

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/application"
	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/cli/flags"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/input"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/sources"
	"github.com/kinterpret/kinterpret/interpreter"
)

const (
	formatTree    = "tree"
	formatDOT     = "dot"
	formatMermaid = "mermaid"
)

// A graph is held whole. With many objects, garbage may no longer double its memory, which costs some time.
const (
	manyObjects      = 30_000
	thriftyGCPercent = 25
)

type options struct {
	sources   flags.Sources
	namespace flags.Namespace
	failOn    flags.FailOn
	output    shell.Format
	provided  flags.Provided
	exclusive bool
}

// Command returns the command.
func Command(a *shell.App) *cobra.Command {
	var f options
	cmd := &cobra.Command{
		Use:   "deps PATH...",
		Short: "Draw which objects depend on which",
		Long: `Draw the dependencies and relations of the objects in these files, folders, globs or URLs.
A dependency is missing unless it is among them, produced by one of them, optional or
--provided. It is shared if several top objects need it, directly or through a chain.
Customizations among the objects are used.`,
		Example: "  kinterpret deps manifests/ --fail-on missing\n  kinterpret deps manifests/ -o dot | dot -Tsvg > deps.svg",
		Args:    shell.NeedsPaths,
		RunE:    func(cmd *cobra.Command, paths []string) error { return run(cmd.Context(), a, &f, paths) },
	}
	f.sources.Register(cmd)
	f.sources.Cluster.Register(cmd)
	f.namespace.Register(cmd)
	f.failOn.Register(cmd)
	f.provided.Register(cmd)
	f.output.Register(cmd, formatTree, formatDOT, formatMermaid, shell.JSON)
	cmd.Flags().BoolVar(&f.exclusive, "exclusive", false, "fail if a dependency is shared")
	return cmd
}

func run(ctx context.Context, a *shell.App, f *options, paths []string) error {
	objects, err := f.sources.OpenObjects(ctx, a, f.namespace, paths)
	if err != nil {
		return err
	}
	defer objects.Close()
	var linked []application.Linked
	link := func(object manifest.Object) (application.Linked, error) {
		found, err := objects.Link(ctx, object)
		if f.failOn.Unhealthy {
			err = errors.Join(err, requireHealth(ctx, objects.Stack, object))
		}
		if f.failOn.Unready {
			err = errors.Join(err, requireReadiness(ctx, objects.Stack, object))
		}
		return found, err
	}
	count, faults := input.Visit(ctx, objects, link, func(one application.Linked) {
		linked = append(linked, one)
		if len(linked) == manyObjects {
			debug.SetGCPercent(thriftyGCPercent)
		}
	})
	if count == 0 {
		return faults
	}
	graph, unlinked := application.NewGraph(linked, application.GraphOptions{IsProvided: f.provided.Has, Warn: a.Warn})
	err = errors.Join(faults, unlinked, writeGraph(a, graph, f.output.Name))
	if f.failOn.Missing {
		err = errors.Join(err, graph.Complete())
	}
	if f.exclusive {
		err = errors.Join(err, graph.Exclusive())
	}
	return err
}

// requireHealth passes an object that has no such hook.
func requireHealth(ctx context.Context, in *sources.Stack, object manifest.Object) error {
	health, err := in.InterpretHealth(ctx, object.Value)
	if errors.Is(err, interpreter.ErrNoHook) {
		return nil
	}
	if err == nil {
		err = flags.HealthFault(dependency.RefOf(object.Value), health)
	}
	return object.Document.ErrorAt(in.Locate(err))
}

func writeGraph(a *shell.App, graph *application.Graph, format string) error {
	var text string
	switch format {
	case shell.JSON:
		return shell.WriteJSON(a.Stdout, graph)
	case formatDOT:
		text = graph.DOT()
	case formatMermaid:
		text = graph.Mermaid()
	default:
		if len(graph.Edges) == 0 {
			a.Say("No object has dependencies.")
		}
		return graph.WriteTree(a.Stdout)
	}
	_, err := fmt.Fprint(a.Stdout, text)
	return err
}
