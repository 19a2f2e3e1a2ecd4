package propagation

import (
	"context"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/managed"
	"github.com/kinterpret/kinterpret/internal/object/memberwrites"
	"github.com/kinterpret/kinterpret/internal/object/stamp"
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

// notes are the annotations that go along with a write. That a copy lacks one is no reason
// for a write: some operators restart their pods at any change of an annotation.
var notes = [...]string{retainedAnnotation, memberwrites.NoteAnnotation, stamp.UIDAnnotation}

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
	if kinds.IsKubernetesGroup(kind.Group) {
		dropNulls(manifest.Object)
	}
	draft, source := jsonvalue.Read(manifest.Object), jsonvalue.Read(template.Object)
	if kind == secretKind {
		encodeStringData(draft)
		// It holds the data.
		draft.Get("metadata", "annotations").Delete("kubectl.kubernetes.io/last-applied-configuration")
	}

	// The template may itself be a copy that another hub has sent.
	draft.Get("metadata", "annotations").Delete(notes[:]...)
	annotate(draft, digestAnnotation, "")
	stamp.WriteWithoutUID(draft, source)
	digested := manifest.Object
	if kind == secretKind {
		digested = withoutValues(digested)
	}
	digest, err := digestOf(digested)
	annotate(draft, digestAnnotation, digest)
	if err := errors.Join(err, source.Err(), draft.Err()); err != nil {
		return nil, fmt.Errorf("template: %w", err)
	}
	return manifest, nil
}

// keepAdoptedSelector is for a Job that was created with an empty selector. Its
// creator owns the generated one, which would be removed if we did not send it.
func keepAdoptedSelector(job, observed jsonvalue.Field, owners managed.Owners) {
	selector := observed.Get("spec", "selector")
	if selector.Exists() && !job.Get("spec", "selector").Exists() && owners.Field("spec").Field("selector").Ours() {
		copied, err := jsonvalue.Copy(selector.Value())
		selector.Fail(err)
		job.Set(copied, "spec", "selector")
	}
}
