package propagation

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/internal/karmada"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/managed"
	"github.com/kinterpret/kinterpret/interpreter"
)

const (
	ownPrefix = "kinterpret/"
	// digestAnnotation tells whether a template was sent. Values cannot be compared
	// without a schema: 0.5 comes back as 500m, and false may vanish.
	digestAnnotation = ownPrefix + "digest"
	// retainedAnnotation holds the note of [overrides].
	retainedAnnotation = ownPrefix + "retained"
)

var jobKind = schema.GroupKind{Group: "batch", Kind: "Job"}

func annotation(object jsonvalue.Field, key string) string {
	return object.Get("metadata", "annotations", key).Text()
}

func annotate(object jsonvalue.Field, key, value string) {
	object.Set(value, "metadata", "annotations", key)
}

// manifestOf returns what a member that lacks the object is sent.
func manifestOf(ctx context.Context, in *interpreter.Interpreter, template *unstructured.Unstructured, opts []interpreter.CallOption) (*unstructured.Unstructured, error) {
	pruned, err := in.Prune(ctx, template, opts...)
	if err != nil {
		return nil, err
	}
	content, err := jsonvalue.CopyObject(pruned.Object)
	if err != nil {
		return nil, fmt.Errorf("template: %w", err)
	}
	manifest := &unstructured.Unstructured{Object: content}
	kind := manifest.GroupVersionKind().GroupKind()
	if isKubernetesGroup(kind.Group) {
		// Here null means "not set", but applied it would erase the member's value. A custom resource may hold nulls.
		withoutNulls, _ := jsonvalue.WithoutNulls(manifest.Object)
		manifest.Object = jsonvalue.Read(withoutNulls).Object()
	}
	draft, source := jsonvalue.Read(manifest.Object), jsonvalue.Read(template.Object)
	switch kind {
	case schema.GroupKind{Kind: "Secret"}:
		encodeStringData(draft)
	case jobKind:
		dropEmptySelector(draft.Get("spec"))
	}

	// The template may itself be a copy that another hub has sent.
	draft.Get("metadata", "annotations").Delete(retainedAnnotation)
	annotate(draft, digestAnnotation, "")
	karmada.Stamp(draft, source)
	digest, err := digestOf(manifest.Object)
	annotate(draft, digestAnnotation, digest)
	if err := errors.Join(err, source.Err(), draft.Err()); err != nil {
		return nil, fmt.Errorf("template: %w", err)
	}
	return manifest, nil
}

// isKubernetesGroup reports whether an API group is one that only Kubernetes itself may define.
func isKubernetesGroup(group string) bool {
	return !strings.Contains(group, ".") || strings.HasSuffix(group, ".k8s.io")
}

// encodeStringData does what the API server would. It never stores stringData,
// so a key that was applied there is owned by nobody, and would never be removed.
func encodeStringData(secret jsonvalue.Field) {
	plain := secret.Get("stringData")
	for key := range plain.Object() {
		secret.Set(base64.StdEncoding.EncodeToString([]byte(plain.Get(key).Text())), "data", key)
	}
	// A fault is located only while its field is in place.
	if secret.Err() == nil {
		secret.Delete("stringData")
	}
}

// dropEmptySelector removes what Prune leaves of a Job's generated selector. A selector
// is applied as a whole, so this one would replace the member's, which may not change.
func dropEmptySelector(spec jsonvalue.Field) {
	selector := spec.Get("selector")
	if len(selector.Get("matchLabels").Object()) == 0 && len(selector.Get("matchExpressions").List()) == 0 && !spec.Get("manualSelector").Bool() {
		spec.Delete("selector")
	}
}

// keepAdoptedSelector is for a Job that was created with that empty selector. Its
// creator owns the generated one, which would be removed if we did not send it.
func keepAdoptedSelector(job, observed jsonvalue.Field, owners managed.Owners) {
	selector := observed.Get("spec", "selector")
	if selector.Exists() && !job.Get("spec", "selector").Exists() && owners.Field("spec").Field("selector").Ours() {
		copied, err := jsonvalue.Copy(selector.Value())
		selector.Fail(err)
		job.Set(copied, "spec", "selector")
	}
}
