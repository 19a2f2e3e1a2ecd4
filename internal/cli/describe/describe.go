// Package describe is "kinterpret describe".
package describe

import (
	"cmp"
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/application"
	"github.com/kinterpret/kinterpret/internal/cli/flags"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/input"
	"github.com/kinterpret/kinterpret/internal/manifest"
)

type options struct {
	sources          flags.Sources
	namespace        flags.Namespace
	failOn           flags.FailOn
	output           shell.Format
	provided         flags.Provided
	total, workloads bool
}

// Command returns the command.
func Command(a *shell.App) *cobra.Command {
	var f options
	cmd := &cobra.Command{
		Use:   "describe PATH...",
		Short: "Show the replicas, requests, health, phase and dependencies of every object",
		Long: `Show the replicas, requests, health, phase and dependencies of every object in these
files, folders, globs or URLs, and the source that answered. Customizations among
them are used. An object that fails is reported, and the others are still shown.`,
		Example: "  kinterpret describe manifests/ --workloads --total\n  kubectl get all -o yaml | kinterpret describe - --fail-on unhealthy",
		Args:    shell.NeedsPaths,
		RunE: func(cmd *cobra.Command, paths []string) error {
			return suggestStatus(run(cmd.Context(), a, &f, paths), paths)
		},
	}
	f.sources.Register(cmd)
	f.sources.Cluster.Register(cmd)
	f.namespace.Register(cmd)
	f.failOn.Register(cmd)
	f.provided.Register(cmd)
	f.output.Register(cmd, shell.Text, shell.JSON, shell.YAML)
	cmd.Flags().BoolVar(&f.total, "total", false, "add up the pods and requests of all that has not finished, counting each pod once")
	cmd.Flags().BoolVar(&f.workloads, "workloads", false, "show only the objects that have pods")
	return cmd
}

// described is what the command keeps of one object.
type described struct {
	// entry is nil if the object is not shown. The others are set only if a flag needs them.
	entry   *entry
	counted *application.Counted
	linked  *application.Linked
}

func run(ctx context.Context, a *shell.App, f *options, paths []string) error {
	objects, err := f.sources.OpenObjects(ctx, a, f.namespace, paths)
	if err != nil {
		return err
	}
	defer objects.Close()
	shown := f.newReport(a.Stdout)
	var counted []application.Counted
	var linked []application.Linked
	examine := func(object manifest.Object) (described, error) { return f.examine(ctx, objects, object, shown) }
	count, faults := input.Visit(ctx, objects, examine, func(one described) {
		if one.entry != nil {
			shown.add(*one.entry)
		}
		if f.total {
			counted = append(counted, *one.counted)
		}
		if f.failOn.Missing {
			linked = append(linked, *one.linked)
		}
	})
	if count == 0 {
		return faults
	}
	var sum *application.Sum
	if f.total {
		sum = new(application.Total(counted))
	}
	graph, unlinked := application.NewGraph(linked, application.GraphOptions{IsProvided: f.provided.Has, Warn: a.Warn})
	return errors.Join(faults, shown.end(sum), unlinked, graph.Complete())
}

func (f *options) examine(ctx context.Context, objects *input.Objects, object manifest.Object, shown report) (one described, _ error) {
	d, err := descriptionOf(ctx, objects, object)
	isShown := !f.workloads || d.HasPods(ctx, objects.Interpreter, object.Value)
	if isShown {
		text, fault := shown.entry(&d)
		one.entry, err = &text, errors.Join(err, object.Document.ErrorAt(fault))
	}
	if f.total {
		counted, fault := application.Count(ctx, objects.Interpreter, object.Value, &d.Description)
		one.counted, err = &counted, errors.Join(err, object.Document.ErrorAt(objects.Locate(fault)))
	}
	if f.failOn.Missing {
		// An object that is not shown can be needed, but its own needs are not checked.
		linked, fault := objects.Link(ctx, object)
		if !isShown {
			linked.Needs = nil
		}
		// The first error has told of the dependencies' hook already.
		one.linked, err = &linked, cmp.Or(err, fault)
	}
	if f.failOn.Unhealthy && isShown && d.Health != nil {
		err = errors.Join(err, object.Document.ErrorAt(flags.HealthFault(d.Ref, *d.Health)))
	}
	if f.failOn.Unready && isShown && d.Readiness != nil {
		err = errors.Join(err, object.Document.ErrorAt(flags.ReadinessFault(d.Ref, *d.Readiness)))
	}
	return one, err
}
