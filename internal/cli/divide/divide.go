// Package divide is "kinterpret divide".
package divide

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/application"
	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/apportion"
	"github.com/kinterpret/kinterpret/internal/cli/flags"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/input"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/terminal"
)

type options struct {
	sources                     flags.Sources
	namespace                   flags.Namespace
	output                      shell.Format
	weights                     flags.Counts
	cluster                     string
	observed                    observedFlag
	removeJobTTL, allowDataLoss bool
}

// Command returns the command.
func Command(a *shell.App) *cobra.Command {
	var f options
	cmd := &cobra.Command{
		Use:   "divide --weights CLUSTER=WEIGHT,... PATH...",
		Short: "Print what each cluster should hold of an application, ready to apply",
		Long: `Print all that each cluster should hold of the objects in these files, folders, globs or
URLs, in the order of applying. A terminal gets a table of what goes where, and why.
Each object goes by its placement, and budgets and autoscalers follow their workloads.
After the first time, give each cluster's copies with --observed: then no job is sent
again, and what holds data stays where it is. If any object fails, nothing is printed.`,
		Example: "  kinterpret divide --weights east=2,west=1 manifests/\n" +
			"  kinterpret divide --weights east=2,west=1 --cluster west manifests/ | kubectl --context west apply -f -",
		Args: shell.NeedsPaths,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if !cmd.Flags().Changed("output") && terminal.IsTerminal(a.Stdout) {
				f.output.Name = formatTable
			}
			return run(cmd.Context(), a, &f, paths)
		},
	}
	f.sources.Register(cmd)
	f.namespace.Register(cmd)
	f.output.Register(cmd, shell.YAML, shell.JSON, formatTable)
	set := cmd.Flags()
	set.Var(&f.weights, "weights", "the clusters' weights: east=2,west=1")
	set.StringVar(&f.cluster, "cluster", "", "print only what this cluster gets")
	set.Var(&f.observed, "observed", "`CLUSTER=PATH` of that cluster's present copies, as kubectl get prints them; without a path it has none (repeatable)")
	set.BoolVar(&f.allowDataLoss, "allow-data-loss", false, "also move, shrink and leave out what holds data")
	set.BoolVar(&f.removeJobTTL, "remove-job-ttl", true, "drop the time to live of jobs, which a cluster would else delete and be sent again")
	// After --cluster, which is also one of kubectl's flags.
	f.sources.Cluster.Register(cmd)
	return cmd
}

// check refuses the weights, and a --cluster for which there will be no plan.
func (f *options) check() error {
	if len(f.weights) == 0 {
		return errors.New("--weights is required, such as east=2,west=1")
	}
	clusters, err := apportion.Among(f.weights)
	if err != nil {
		return fmt.Errorf("--%w", err) // It begins with "weights".
	}
	_, isObserved := f.observed[f.cluster]
	if f.cluster != "" && f.weights[f.cluster] == 0 && !isObserved {
		return fmt.Errorf("--cluster: %q has no weight above 0; use one of: %s", f.cluster, strings.Join(clusters.Names(), ", "))
	}
	return nil
}

func run(ctx context.Context, a *shell.App, f *options, paths []string) error {
	err := f.check()
	if err != nil {
		return err
	}
	objects, err := f.sources.OpenObjects(ctx, a, f.namespace, paths)
	if err != nil {
		return err
	}
	defer objects.Close()
	read, unread := input.Each(ctx, objects, func(object manifest.Object) (placed, error) { return placedOf(object), nil })
	places := places{}
	opts, unobserved := f.observed.read(ctx, objects, places)
	opts = append(opts, application.ShareUnchanged())
	if f.allowDataLoss {
		opts = append(opts, application.AllowDataLoss())
	}
	if !f.removeJobTTL {
		opts = append(opts, application.KeepJobTTL())
	}
	plan, err := application.Plan(ctx, objects.Interpreter, places.note(read), f.weights, opts...)
	err = errors.Join(unread, unobserved, places.locate(err, objects))
	if err != nil {
		return err
	}
	if f.cluster != "" {
		plan.Clusters = map[string]application.Steps{f.cluster: plan.Clusters[f.cluster]}
	}
	err = f.write(a.Stdout, plan)
	// After the plan, which would push them off the screen.
	warn(a, plan.Warnings, read)
	return err
}

// placed is an object without its file's text and syntax, which take more memory than it does.
type placed struct {
	value *unstructured.Unstructured
	place manifest.Place
}

func placedOf(object manifest.Object) placed { return placed{object.Value, object.Document.Place()} }

// places has that of each object that was read.
type places map[*unstructured.Unstructured]manifest.Place

// note returns the objects alone.
func (p places) note(read []placed) (objects []*unstructured.Unstructured) {
	for _, object := range read {
		p[object.value] = object.place
		objects = append(objects, object.value)
	}
	return objects
}

// locate puts its object's file and line before each of a plan's errors.
func (p places) locate(err error, objects *input.Objects) error {
	faults := manifest.Faults(err)
	for i, fault := range faults {
		failure, isOfObject := errors.AsType[*application.ObjectError](fault)
		if isOfObject && p[failure.Object].File != "" {
			faults[i] = p[failure.Object].Locate(objects.Locate(failure.Err))
		}
	}
	return errors.Join(faults...)
}

// warn gives the file and line of each warning that is about an object of the application.
func warn(a *shell.App, warnings []application.Warning, read []placed) {
	byRef := map[dependency.Ref]manifest.Place{}
	for _, object := range read {
		byRef[dependency.RefOf(object.value)] = object.place
	}
	for _, warning := range warnings {
		told := errors.New(warning.Message)
		place, isRead := byRef[warning.Object]
		if isRead {
			told = place.Locate(told)
		}
		a.Warn(told)
	}
}
