package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/internal/apportion"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/terminal"
)

type divideFlags struct {
	sources      sourceFlags
	namespace    namespaceFlag
	output       format
	weights      countsFlag
	cluster      string
	removeJobTTL bool
}

func (a *app) divideCommand() *cobra.Command {
	var f divideFlags
	cmd := &cobra.Command{
		Use:   "divide --weights CLUSTER=WEIGHT,... PATH...",
		Short: "Print what each cluster gets of the objects, ready to apply",
		Long: `Print what each cluster gets of the objects in these files, folders, globs or URLs,
pruned and ready to apply. Each goes by its placement: it is divided by the weights, goes
whole to every cluster, or goes whole to the heaviest. If any object fails, or looks like
a workload of an unknown kind, nothing is printed.`,
		Example: "  kinterpret divide --weights east=2,west=1 manifests/\n" +
			"  kinterpret divide --weights east=2,west=1 --cluster west manifests/ | kubectl --context west apply -f -",
		Args: needsPaths,
		RunE: func(cmd *cobra.Command, paths []string) error { return a.divide(cmd.Context(), &f, paths) },
	}
	f.sources.register(cmd)
	f.sources.cluster.register(cmd)
	f.namespace.register(cmd)
	f.output.register(cmd, formatYAML, formatJSON)
	flags := cmd.Flags()
	flags.Var(&f.weights, "weights", "the clusters' weights: east=2,west=1")
	flags.StringVar(&f.cluster, "cluster", "", "print only what this cluster gets")
	flags.BoolVar(&f.removeJobTTL, "remove-job-ttl", true, "drop the time to live of jobs, which a cluster would else delete and be sent again")
	return cmd
}

// weightedClusters checks the weights and --cluster, and returns the clusters whose weight is positive.
func (f *divideFlags) weightedClusters() ([]string, error) {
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

func (a *app) divide(ctx context.Context, f *divideFlags, paths []string) error {
	clusters, err := f.weightedClusters()
	if err != nil {
		return err
	}
	input, err := a.openManifests(ctx, &f.sources, f.namespace, paths)
	if err != nil {
		return err
	}
	defer input.close()
	d := divider{in: input.stack, weights: f.weights, clusters: clusters, removeJobTTL: f.removeJobTTL, warn: a.warn}
	divisions, faults := eachObject(ctx, a, input, func(object manifest.Object) (division, error) { return d.start(ctx, object) })
	err = errors.Join(faults, d.finishBudgets(ctx, divisions), d.finishAutoscalers(ctx, divisions))
	if err != nil {
		return err
	}
	if f.cluster != "" {
		clusters = []string{f.cluster}
	}
	if f.output.name == formatJSON {
		return writePartsAsJSON(a.Stdout, clusters, divisions)
	}
	return writePartsAsYAML(a.Stdout, clusters, divisions)
}

func partsOf(cluster string, divisions []division) []json.RawMessage {
	parts := []json.RawMessage{}
	for _, one := range divisions {
		if part := one.parts[cluster]; part != nil {
			parts = append(parts, part)
		}
	}
	return parts
}

func writePartsAsJSON(out io.Writer, clusters []string, divisions []division) error {
	byCluster := map[string][]json.RawMessage{}
	for _, cluster := range clusters {
		byCluster[cluster] = partsOf(cluster, divisions)
	}
	return writeJSON(out, byCluster)
}

func writePartsAsYAML(out io.Writer, clusters []string, divisions []division) error {
	for _, cluster := range clusters {
		for _, part := range partsOf(cluster, divisions) {
			value, err := jsonvalue.Parse(part)
			if err != nil {
				return err
			}
			fmt.Fprintf(out, "---\n# Cluster: %s\n", terminal.Line(cluster))
			if err := writeYAML(out, value); err != nil {
				return err
			}
		}
	}
	return nil
}
