package interpreter

import (
	"context"
	"fmt"
	"log/slog"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/podtemplate"
	"github.com/kinterpret/kinterpret/internal/validate"
)

// GetPodTemplates says where obj describes its pods and their images, and which labels those pods have.
// A component may have several references, and several components one path.
func (in *Interpreter) GetPodTemplates(ctx context.Context, obj *unstructured.Unstructured, opts ...CallOption) ([]v1alpha1.PodTemplateReference, error) {
	return in.podTemplates(ctx, Request{Object: obj}, opts)
}

func (in *Interpreter) podTemplates(ctx context.Context, asked Request, opts []CallOption) ([]v1alpha1.PodTemplateReference, error) {
	return answer(ctx, in, call{op: v1alpha1.InterpreterOperationInterpretPodTemplate, request: asked}, opts,
		func(hooks Hooks, request Request) ([]v1alpha1.PodTemplateReference, error) {
			references, err := hooks.GetPodTemplates(ctx, request)
			if err != nil {
				return nil, err
			}
			return references, validate.PodTemplates(asked.Object.Object, references)
		})
}

// EditPodTemplates returns a copy of obj whose pods edit has changed. It calls edit for each
// reference of GetPodTemplates, with a template that shows what obj says of those pods, also if
// the kind keeps that in fields of its own. References to the very same template get one call,
// under their first component.
//
// Only what edit changed is written back: no default appears, no unknown field goes and no
// quantity is respelled. A change that obj has no place for is an error that names the component
// and the field. So are different results for components that share a field.
func (in *Interpreter) EditPodTemplates(ctx context.Context, obj *unstructured.Unstructured, edit func(component string, template *corev1.PodTemplateSpec) error, opts ...CallOption) (*unstructured.Unstructured, error) {
	guarded := func(component string, template *corev1.PodTemplateSpec) (err error) {
		defer recoverInto(&err)
		return edit(component, template)
	}
	return in.editPods(ctx, obj, opts, func(references []v1alpha1.PodTemplateReference) (map[string]any, error) {
		return podtemplate.Edit(obj.Object, references, guarded)
	})
}

// EditImages returns a copy of obj with the images that edit returns. It calls edit once
// for each place that names one: containers, image volumes, and fields outside any template.
//
// Many pods also run an image that obj does not name, and edit cannot reach: an operator's default
// or sidecar, or one from a runtime. Give [OnUnnamedImages] to learn which. Without
// that option, they are a warning in the trace and in the default logger of log/slog.
func (in *Interpreter) EditImages(ctx context.Context, obj *unstructured.Unstructured, edit func(component, image string) (string, error), opts ...CallOption) (*unstructured.Unstructured, error) {
	guarded := func(component, image string) (edited string, err error) {
		defer recoverInto(&err)
		return edit(component, image)
	}
	return in.editPods(ctx, obj, opts, func(references []v1alpha1.PodTemplateReference) (map[string]any, error) {
		edited, unnamed, err := podtemplate.EditImages(obj.Object, references, guarded)
		if err != nil || len(unnamed) == 0 {
			return edited, err
		}
		return edited, reportUnnamed(ctx, withOptions(Request{Object: obj}, opts), unnamed)
	})
}

// OnUnnamedImages makes [Interpreter.EditImages] call report with the components whose pods run an
// image that the object does not name, if there are any. An error of report fails the call.
func OnUnnamedImages(report func(components []string) error) CallOption {
	return func(r *adjustable) { r.onUnnamedImages = report }
}

func reportUnnamed(ctx context.Context, request Request, components []string) error {
	const finding = "run images that the object does not name"
	obj := request.Object
	if request.onUnnamedImages == nil {
		request.Warn(fmt.Errorf("the components %q %s", components, finding))
		slog.WarnContext(ctx, "EditImages cannot reach components that "+finding+"; handle them with interpreter.OnUnnamedImages",
			"kind", obj.GetKind(), "namespace", obj.GetNamespace(), "name", obj.GetName(), "components", components)
		return nil
	}
	err := request.onUnnamedImages(components)
	if err != nil {
		return fmt.Errorf("the components %q %s: %w", components, finding, err)
	}
	return nil
}

// podEdit returns an object's content with the pods at these references changed. It may share the rest with the object.
type podEdit func(references []v1alpha1.PodTemplateReference) (map[string]any, error)

func (edit podEdit) guarded(references []v1alpha1.PodTemplateReference) (content map[string]any, err error) {
	defer recoverInto(&err)
	content, err = edit(references)
	return content, notAbsence(err)
}

func (in *Interpreter) editPods(ctx context.Context, obj *unstructured.Unstructured, opts []CallOption, edit podEdit) (*unstructured.Unstructured, error) {
	references, err := in.podTemplates(ctx, Request{Object: obj, ForEdit: true}, opts)
	if err != nil {
		return nil, err
	}
	failure := func(cause error) error {
		c := call{op: v1alpha1.InterpreterOperationInterpretPodTemplate, request: Request{Object: obj}}
		return in.failure(c, obj.GroupVersionKind(), noSource, cause)
	}
	content, err := edit.guarded(references)
	if err != nil {
		return nil, failure(err)
	}
	edited, err := handOver(&unstructured.Unstructured{Object: content}, obj, withOptions(Request{}, opts).ShareUnchanged)
	if err != nil {
		return nil, failure(err)
	}
	return edited, nil
}
