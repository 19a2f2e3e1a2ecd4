package describe

import (
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/live"
	"github.com/kinterpret/kinterpret/internal/manifest"
)

const conventionsHint = "Some kinds have no hooks: --conventions reads health from the objects alone, and --crd derives more from their CRDs."

// isUnexplained holds for an empty row, unless its kind is Kubernetes' own: a ConfigMap has nothing to show.
func (d *description) isUnexplained() bool {
	if len(d.Sources) > 0 || d.Kind == "CustomResourceDefinition" {
		return false
	}
	return !scheme.Scheme.IsGroupRegistered(schema.FromAPIVersionAndKind(d.APIVersion, d.Kind).Group)
}

// suggestStatus adds to the error of someone who has named a live object, as for "kubectl describe".
func suggestStatus(err error, paths []string) error {
	_, targets, _ := live.SplitArguments(paths)
	if err == nil || len(targets) != 1 || manifest.HasExtension(targets[0].Name) {
		return err
	}
	return shell.WithAdvice(err, "describe reads files. For a cluster's objects, run: kinterpret status "+targets[0].String())
}
