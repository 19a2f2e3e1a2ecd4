package interpret

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/cli/flags"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/internal/validate"
	"github.com/kinterpret/kinterpret/interpreter"
)

// callFlags are the flags of interpret that name an operation and its inputs.
type callFlags struct {
	operation                             string
	desiredFile, observedFile, statusFile string
	replicas                              int32
	cluster                               string
	removeJobTTL                          bool
	suspend                               bool
	components, weights                   flags.Counts
	tieKey                                string
}

func (f *callFlags) Register(cmd *cobra.Command) {
	var names []string
	for _, op := range operation.All() {
		names = append(names, string(op))
	}
	set := cmd.Flags()
	set.StringVar(&f.operation, "operation", "", "the hook to run, in any letter case: "+strings.Join(names, ", "))
	shell.CompleteWith(cmd, "operation", names)
	set.StringVar(&f.desiredFile, "desired-file", "", "the object as the hub wants it: a file, URL or -")
	set.StringVar(&f.observedFile, "observed-file", "", "the object as a member cluster has it: a file, URL or -")
	set.StringVar(&f.statusFile, "status-file", "", "for AggregateStatus, the members' reports, one a document")
	set.Int32Var(&f.replicas, "desired-replica", 0, "for ReviseReplica, the new count")
	set.StringVar(&f.cluster, "target-cluster", "", "for ReviseReplica, the name of the member cluster that gets the result")
	set.BoolVar(&f.removeJobTTL, "remove-job-ttl", false, "for Prune, also drop a job's time to live")
	set.BoolVar(&f.suspend, "suspend", true, "for Suspend; --suspend=false resumes")
	set.Var(&f.components, "components", "for ReviseComponents, the new counts: head=1,workers=4")
	set.Var(&f.weights, "weights", "for Divide, the clusters' weights: east=2,west=1")
	set.StringVar(&f.tieKey, "tie-key", "", "for Divide, the name that breaks ties in place of the object's")
}

func (f *callFlags) parseOperation() (*operation.Operation, error) {
	if f.operation == "" {
		return nil, errors.New("operation is not set for executing")
	}
	return operation.Parse(f.operation)
}

// options are those of a call whose result is only printed.
func (f *callFlags) options() []interpreter.CallOption {
	options := []interpreter.CallOption{interpreter.ShareUnchanged()}
	if f.removeJobTTL {
		options = append(options, interpreter.RemoveJobTTL())
	}
	return options
}

// read loads every file that was given, whether or not op needs it.
func (f *callFlags) read(ctx context.Context, a *shell.App, op v1alpha1.InterpreterOperation) (*operation.Call, error) {
	call := &operation.Call{Operation: op, Replicas: int64(f.replicas), Cluster: f.cluster, Suspended: &f.suspend, Weights: f.weights, TieKey: f.tieKey}
	var err error
	call.Counts, err = f.counts(op)
	if err != nil {
		return nil, err
	}
	call.Desired, err = readOneObject(ctx, a, f.desiredFile)
	if err != nil {
		return nil, prefixed("fail to get desired object", err)
	}
	call.Observed, err = readOneObject(ctx, a, f.observedFile)
	if err != nil {
		return nil, prefixed("fail to get observed object", err)
	}
	call.StatusItems, err = readStatusItems(ctx, a, f.statusFile)
	if err != nil {
		return nil, prefixed("fail to get status items", err)
	}
	return call, nil
}

func (f *callFlags) counts(op v1alpha1.InterpreterOperation) (map[string]int32, error) {
	if len(f.components) == 0 && operation.Named(op).Takes(operation.Counts) {
		return nil, fmt.Errorf("%s needs --components, such as workers=4", op)
	}
	counts := map[string]int32{}
	for _, name := range slices.Sorted(maps.Keys(f.components)) {
		err := validate.Count(f.components[name])
		if err != nil {
			return nil, fmt.Errorf("--components: %.64q: %w", name, err)
		}
		counts[name] = int32(f.components[name])
	}
	return counts, nil
}

func readOneObject(ctx context.Context, a *shell.App, path string) (*unstructured.Unstructured, error) {
	if path == "" {
		return nil, nil
	}
	files, err := a.Reader.Read(ctx, false, path)
	switch docs := manifest.Documents(files); {
	case err != nil:
		return nil, err
	case len(docs) == 0:
		return nil, fmt.Errorf("no object in %s", path)
	case len(docs) > 1:
		return nil, fmt.Errorf("get %d objects, expect one at most: the second is at %s", len(docs), docs[1].Position())
	default:
		return docs[0].Object()
	}
}

// readStatusItems returns nil without a file and an empty list for an empty one: scripts can tell.
func readStatusItems(ctx context.Context, a *shell.App, path string) ([]v1alpha1.AggregatedStatusItem, error) {
	if path == "" {
		return nil, nil
	}
	files, err := a.Reader.Read(ctx, false, path)
	if err != nil {
		return nil, err
	}
	items := []v1alpha1.AggregatedStatusItem{}
	for _, doc := range manifest.Documents(files) {
		item, err := operation.ParseStatusItem(doc.Content)
		if err != nil {
			return nil, doc.ErrorAt(err)
		}
		if item.ClusterName == "" {
			a.Warn(doc.ErrorAt(errors.New("the status item has no clusterName")))
		}
		items = append(items, item)
	}
	return items, nil
}
