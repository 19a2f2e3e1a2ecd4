// Package divide is "kinterpret divide".
package divide

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/application"
	"github.com/kinterpret/kinterpret/internal/apportion"
	"github.com/kinterpret/kinterpret/internal/cli/flags"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/input"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/terminal"
)

type options struct {
	sources      flags.Sources
	namespace    flags.Namespace
	output       shell.Format
	weights      flags.Counts
	cluster      string
	removeJobTTL bool
}

// Command returns the command.
func Command(a *shell.App) *cobra.Command {
	var f options
	cmd := &cobra.Command{
		Use:   "divide --weights CLUSTER=WEIGHT,... PATH...",
		Short: "Print what each cluster gets of the objects, ready to apply",
		Long: `Print what each cluster gets of the objects in these files, folders, globs or URLs,
pruned and ready to apply. Each goes by its placement: it is divided by the weights, goes
whole to every cluster, or goes whole to the heaviest. If any object fails, or looks like
a workload of an unknown kind, nothing is printed.`,
		Example: "  kinterpret divide --weights east=2,west=1 manifests/\n" +
			"  kinterpret divide --weights east=2,west=1 --cluster west manifests/ | kubectl --context west apply -f -",
		Args: shell.NeedsPaths,
		RunE: func(cmd *cobra.Command, paths []string) error { return run(cmd.Context(), a, &f, paths) },
	}
	f.sources.Register(cmd)
	f.namespace.Register(cmd)
	f.output.Register(cmd, shell.YAML, shell.JSON)
	set := cmd.Flags()
	set.Var(&f.weights, "weights", "the clusters' weights: east=2,west=1")
	set.StringVar(&f.cluster, "cluster", "", "print only what this cluster gets")
	set.BoolVar(&f.removeJobTTL, "remove-job-ttl", true, "drop the time to live of jobs, which a cluster would else delete and be sent again")
	// After --cluster, which is also one of kubectl's flags.
	f.sources.Cluster.Register(cmd)
	return cmd
}

// weightedClusters checks the weights and --cluster, and returns the clusters whose weight is positive.
func (f *options) weightedClusters() ([]string, error) {
	if len(f.weights) == 0 {
		return nil, errors.New("--weights is required, such as east=2,west=1")
	}
	clusters, err := apportion.Among(f.weights)
	if err != nil {
		return nil, fmt.Errorf("--%w", err) // It begins with "weights".
	}
	if f.cluster != "" && f.weights[f.cluster] == 0 {
		return nil, fmt.Errorf("--cluster: %q has no weight above 0; use one of: %s", f.cluster, strings.Join(clusters.Names(), ", "))
	}
	return clusters.Names(), nil
}

func run(ctx context.Context, a *shell.App, f *options, paths []string) error {
	clusters, err := f.weightedClusters()
	if err != nil {
		return err
	}
	objects, err := f.sources.OpenObjects(ctx, a, f.namespace, paths)
	if err != nil {
		return err
	}
	defer objects.Close()
	divider, err := application.NewDivider(objects.Interpreter, f.weights, application.DividerOptions{KeepJobTTL: !f.removeJobTTL, Warn: a.Warn, Explain: objects.Locate})
	if err != nil {
		return err
	}
	divisions, faults := input.Each(ctx, objects, func(object manifest.Object) (*application.Division, error) {
		return divider.Start(ctx, object.Value, object.Document.Position())
	})
	err = errors.Join(faults, divider.Finish(ctx, divisions))
	if err != nil {
		return err
	}
	if f.cluster != "" {
		clusters = []string{f.cluster}
	}
	if f.output.Name == shell.JSON {
		return writePartsAsJSON(a.Stdout, clusters, divisions)
	}
	return writePartsAsYAML(a.Stdout, clusters, divisions)
}

func partsOf(cluster string, divisions []*application.Division) []json.RawMessage {
	parts := []json.RawMessage{}
	for _, one := range divisions {
		part := one.Part(cluster)
		if part != nil {
			parts = append(parts, part)
		}
	}
	return parts
}

func writePartsAsJSON(out io.Writer, clusters []string, divisions []*application.Division) error {
	byCluster := map[string][]json.RawMessage{}
	for _, cluster := range clusters {
		byCluster[cluster] = partsOf(cluster, divisions)
	}
	return shell.WriteJSON(out, byCluster)
}

func writePartsAsYAML(out io.Writer, clusters []string, divisions []*application.Division) error {
	for _, cluster := range clusters {
		for _, part := range partsOf(cluster, divisions) {
			value, err := jsonvalue.Parse(part)
			if err != nil {
				return err
			}
			fmt.Fprintf(out, "---\n# Cluster: %s\n", terminal.Line(cluster))
			err = shell.WriteYAML(out, value)
			if err != nil {
				return err
			}
		}
	}
	return nil
}
