package builtin

import (
	"context"
	"maps"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/interpreter"
)

var clusterMetadata = []string{
	"creationTimestamp", "deletionTimestamp", "deletionGracePeriodSeconds", "generation", "managedFields",
	"resourceVersion", "selfLink", "uid", "ownerReferences", "finalizers",
}

func prune(_ context.Context, request interpreter.Request) (*unstructured.Unstructured, error) {
	return edited(withoutBulk(request.Object.Object), func(draft field) error {
		draft.Get("metadata").Delete(clusterMetadata...)
		annotations := draft.Get("metadata", "annotations")
		switch request.Object.GroupVersionKind().GroupKind() {
		case schema.GroupKind{Group: "apps", Kind: "Deployment"}:
			annotations.Delete("deployment.kubernetes.io/revision", "deployment.kubernetes.io/revision-history")
		case schema.GroupKind{Group: "batch", Kind: "Job"}:
			pruneJob(draft.Get("spec"), request.RemoveJobTTL)
		case schema.GroupKind{Kind: "Service"}:
			if address := draft.Get("spec", "clusterIP"); address.Exists() && address.Text() != "None" {
				draft.Get("spec").Delete("clusterIP", "clusterIPs")
			}
		case schema.GroupKind{Kind: "ServiceAccount"}:
			pruneAccountTokens(draft)
		case schema.GroupKind{Kind: "Secret"}:
			if isAccountToken(draft) {
				annotations.Delete("kubernetes.io/service-account.uid")
				draft.Set(nil, "data")
			}
		case schema.GroupKind{Kind: "PersistentVolumeClaim"}:
			if key := "volume.kubernetes.io/selected-node"; annotations.Get(key).Text() != "" {
				annotations.Delete(key)
			}
		}
		return nil
	})
}

// withoutBulk drops the status and the managed fields, often most of an object, before it is deeply copied.
func withoutBulk(content map[string]any) map[string]any {
	content = maps.Clone(content)
	delete(content, "status")
	if metadata, ok := content["metadata"].(map[string]any); ok {
		metadata = maps.Clone(metadata)
		delete(metadata, "managedFields")
		content["metadata"] = metadata
	}
	return content
}

func pruneJob(spec field, removeTTL bool) {
	if removeTTL {
		spec.Delete("ttlSecondsAfterFinished")
	}
	if spec.Get("manualSelector").Bool() {
		return
	}
	spec.Get("selector", "matchLabels").Delete("controller-uid", "batch.kubernetes.io/controller-uid")
	spec.Get("template", "metadata", "labels").Delete(
		"controller-uid", "batch.kubernetes.io/controller-uid", "job-name", "batch.kubernetes.io/job-name")
}

func pruneAccountTokens(account field) {
	secrets, prefix := account.Get("secrets"), account.Get("metadata", "name").Text()+"-token-"
	kept := []any{}
	for entry := range secrets.Items() {
		if !strings.HasPrefix(entry.Get("name").Text(), prefix) {
			kept = append(kept, entry.Value())
		}
	}
	if len(kept) < len(secrets.List()) {
		account.Set(kept, "secrets")
	}
}
