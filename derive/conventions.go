package derive

import (
	"context"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/convention"
	"github.com/kinterpret/kinterpret/internal/object/signs"
	"github.com/kinterpret/kinterpret/interpreter"
)

// Conventions returns a source that reads health, lifecycle and pod templates
// from the object alone, for any kind. It belongs last, after a [Source]:
//
//	in, err := kinterpret.New(kinterpret.WithFallbacks(derive.Conventions()))
//
// For an object without evidence, health is Unknown with Healthy true, the phase
// is not final, and there are no pod templates. The source lists no kinds.
func Conventions() interpreter.Source { return conventions{} }

type conventions struct{}

func (conventions) Name() string { return "conventions" }

func (conventions) Hooks(_ context.Context, kind schema.GroupVersionKind) (interpreter.Hooks, error) {
	hooks := interpreter.Hooks{InterpretHealth: conventionalHealth, ReadOnly: true}
	// No CRD has a group without a dot. Of those kinds, the built-in source knows all that end or have pods.
	if strings.Contains(kind.Group, ".") {
		hooks.InterpretLifecycle, hooks.GetPodTemplates = conventionalLifecycle, conventionalPodTemplates
	}
	return hooks, nil
}

func conventionalHealth(_ context.Context, request interpreter.Request) (interpreter.Health, error) {
	return convention.Health(request.Object.Object, convention.Options{}), nil
}

func conventionalLifecycle(_ context.Context, request interpreter.Request) (interpreter.Lifecycle, error) {
	return convention.Lifecycle(request.Object.Object), nil
}

func conventionalPodTemplates(_ context.Context, request interpreter.Request) ([]v1alpha1.PodTemplateReference, error) {
	references := convention.PodTemplates(request.Object.Object)
	if len(references) > 0 || !request.ForEdit || signs.OfWorkload(request.Object.Object) == "" {
		return references, nil
	}
	// A sign is no answer, but an edit must not pass unmade. Pods without a place make it fail.
	return []v1alpha1.PodTemplateReference{{Component: strings.ToLower(request.Object.GetKind())}}, nil
}
