package signs

import (
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// IsMeantToEnd reports whether obj is a job. Having a lifecycle does not tell: a schedule or
// a database has one because it can be suspended, and waiting for it to succeed would never end.
func IsMeantToEnd(obj *unstructured.Unstructured) bool {
	return endsBySpec(obj.GroupVersionKind().GroupKind(), jsonvalue.Read(obj.Object).Get("spec"))
}

// endsBySpec lists the kinds whose objects may either end or run on, and goes by the signs for all others.
func endsBySpec(kind schema.GroupKind, spec jsonvalue.Field) bool {
	switch kind.String() {
	case "Pod":
		policy := spec.Get("restartPolicy").Text()
		return policy == "Never" || policy == "OnFailure"
	case "SparkApplication.sparkoperator.k8s.io":
		return spec.Get("restartPolicy", "type").Text() != "Always"
	case "FlinkDeployment.flink.apache.org", "FlinkSessionJob.flink.apache.org":
		return spec.Get("job").Exists() && isFlinkBatch(spec.Get("flinkConfiguration"))
	case "BroadcastJob.apps.kruise.io", "ImagePullJob.apps.kruise.io":
		return spec.Get("completionPolicy", "type").Text() != "Never"
	case "AppWrapper.workload.codeflare.dev":
		return wrapsJob(spec.Get("components"))
	default:
		return IsJobSpec(kind.Kind, spec)
	}
}

// isFlinkBatch reads a configuration whose keys may be dotted or nested. Flink's default is streaming.
func isFlinkBatch(configuration jsonvalue.Field) bool {
	dotted := configuration.Get("execution.runtime-mode").Text()
	nested := configuration.Get("execution", "runtime-mode").Text()
	return strings.EqualFold(dotted, "BATCH") || strings.EqualFold(nested, "BATCH")
}

func wrapsJob(components jsonvalue.Field) bool {
	for component := range components.Items() {
		if IsMeantToEnd(&unstructured.Unstructured{Object: component.Get("template").Object()}) {
			return true
		}
	}
	return false
}
