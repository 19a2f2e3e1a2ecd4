package builtin

import (
	"context"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kinterpret/kinterpret/internal/object/managed"
	"github.com/kinterpret/kinterpret/internal/object/pruning"
	"github.com/kinterpret/kinterpret/interpreter"
)

// pruners remove what only some kinds lose, in any version. The request has the object as it was.
var pruners = map[schema.GroupKind]func(draft field, request interpreter.Request){
	{Group: "apps", Kind: "Deployment"}:                     withoutAnnotations("deployment.kubernetes.io/revision", "deployment.kubernetes.io/revision-history"),
	{Group: "autoscaling", Kind: "HorizontalPodAutoscaler"}: withoutAnnotations(autoscalerConditionsAnnotation, autoscalerMetricsAnnotation),
	{Group: "batch", Kind: "Job"}:                           pruneJob,
	{Group: "networking.k8s.io", Kind: "Ingress"}:           pruneIngress,
	{Kind: "Pod"}:                   prunePod,
	{Kind: "Service"}:               pruneService,
	{Kind: "ServiceAccount"}:        pruneAccount,
	{Kind: "Secret"}:                pruneSecret,
	{Kind: "PersistentVolume"}:      pruneVolume,
	{Kind: "PersistentVolumeClaim"}: pruneClaim,
}

func prune(_ context.Context, request interpreter.Request) (*unstructured.Unstructured, error) {
	return edited(request, func(draft field) error {
		pruning.FromDraft(draft)
		if pruneKind := pruners[request.Object.GroupVersionKind().GroupKind()]; pruneKind != nil {
			pruneKind(draft, request)
		}
		return nil
	})
}

func withoutAnnotations(keys ...string) func(draft field, request interpreter.Request) {
	return func(draft field, _ interpreter.Request) { draft.Get("metadata", "annotations").Delete(keys...) }
}

// askedFor returns the part of the object being pruned that some client has set. It does not exist without managedFields.
func askedFor(draft field, request interpreter.Request) field {
	return ownedPart(draft, request.Object.Object, managed.ByAnyone)
}

// dropUnasked removes the entries of draft's object at path that managedFields show its cluster to have filled in.
func dropUnasked(draft, asked field, path []string, keys ...string) {
	for _, key := range keys {
		if asked.Exists() && !asked.Get(path...).Get(key).Exists() {
			draft.Get(path...).Delete(key)
		}
	}
}

var inSpec = []string{"spec"}

func pruneJob(draft field, request interpreter.Request) {
	pruneJobAdmission(draft, request)
	spec := draft.Get("spec")
	if request.RemoveJobTTL {
		spec.Delete("ttlSecondsAfterFinished")
	}
	if spec.Get("manualSelector").Bool() {
		return
	}
	// A Job without labels of its own is given those of its pods.
	draft.Get("metadata", "labels").Delete(jobUIDLabels...)
	spec.Get("selector", "matchLabels").Delete(jobUIDLabels...)
	spec.Get("template", "metadata", "labels").Delete(generatedJobLabels...)
	// A selector is applied as a whole, so an empty one would replace the member's, which may not change.
	selector := spec.Get("selector")
	if len(selector.Get("matchLabels").Object())+len(selector.Get("matchExpressions").List()) == 0 {
		spec.Delete("selector")
	}
}

func pruneIngress(draft field, request interpreter.Request) {
	dropUnasked(draft, askedFor(draft, request), inSpec, "ingressClassName")
}

// pruneService drops what was allocated, since it may be taken or out of range elsewhere.
func pruneService(draft field, request interpreter.Request) {
	spec := draft.Get("spec")
	if address := spec.Get("clusterIP"); address.Exists() && address.Text() != "None" {
		spec.Delete("clusterIP", "clusterIPs")
	}
	asked := askedFor(draft, request)
	if !asked.Exists() {
		return
	}
	dropUnasked(draft, asked, inSpec, "healthCheckNodePort", "ipFamilies", "loadBalancerClass")
	chosen := sets.New[int32]()
	for port := range asked.Get("spec", "ports").Items() {
		chosen.Insert(port.Get("nodePort").Int32())
	}
	for port := range spec.Get("ports").Items() {
		if !chosen.Has(port.Get("nodePort").Int32()) {
			port.Delete("nodePort")
		}
	}
}

func pruneSecret(draft field, _ interpreter.Request) {
	if !isAccountToken(draft) {
		return
	}
	draft.Get("metadata", "annotations").Delete("kubernetes.io/service-account.uid")
	// These are about the old token, and the second would make the new one invalid.
	draft.Get("metadata", "labels").Delete("kubernetes.io/legacy-token-last-used", "kubernetes.io/legacy-token-invalid-since")
	draft.Set(nil, "data")
}

const boundByController = "pv.kubernetes.io/bound-by-controller"

// pruneVolume leaves the volume reserved for a claim of the same name.
func pruneVolume(draft field, _ interpreter.Request) {
	draft.Get("metadata", "annotations").Delete(boundByController)
	draft.Get("spec", "claimRef").Delete("uid", "resourceVersion")
}

// pruneClaim undoes the binding: a new claim that says it is bound is Lost. A volume that the user named stays.
func pruneClaim(draft field, request interpreter.Request) {
	annotations, spec := draft.Get("metadata", "annotations"), draft.Get("spec")
	if annotations.Get(boundByController).Exists() {
		spec.Delete("volumeName")
	}
	annotations.Delete(boundByController, "pv.kubernetes.io/bind-completed", "pv.kubernetes.io/migrated-to",
		"volume.kubernetes.io/storage-provisioner", "volume.beta.kubernetes.io/storage-provisioner", "volume.kubernetes.io/storage-resizer")
	if key := "volume.kubernetes.io/selected-node"; annotations.Get(key).Text() != "" {
		annotations.Delete(key)
	}
	// A named volume binds only to a claim of its class.
	if spec.Get("volumeName").Text() == "" {
		dropUnasked(draft, askedFor(draft, request), inSpec, "storageClassName")
	}
}

// pruneAccount drops the references to the tokens that Kubernetes generates, and to the pull secrets that OpenShift does.
func pruneAccount(account field, _ interpreter.Request) {
	name := account.Get("metadata", "name").Text()
	dropGenerated(account, "secrets", name+"-token-")
	dropGenerated(account, "secrets", name+generatedPullSecret)
	dropGenerated(account, "imagePullSecrets", name+generatedPullSecret)
	account.Get("metadata", "annotations").Delete("openshift.io/internal-registry-pull-secret-ref")
}

func dropGenerated(account field, list, prefix string) {
	secrets := account.Get(list)
	kept := []any{}
	for entry := range secrets.Items() {
		if !strings.HasPrefix(entry.Get("name").Text(), prefix) {
			kept = append(kept, entry.Value())
		}
	}
	if len(kept) < len(secrets.List()) {
		account.Set(kept, list)
	}
}
