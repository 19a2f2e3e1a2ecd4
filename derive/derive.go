// Package derive works hooks out from CustomResourceDefinitions, without a script:
//
//   - replicas from the scale subresource, and resizing and dividing unless it may count a quorum or a gang;
//   - the placement Single for a quorum, a gang and a workload with claim templates;
//   - requests, components, pod templates and dependencies from the pods in the schema;
//   - suspension from a boolean spec.suspend;
//   - health from conditions, state words and counters, as [Conventions] reads them;
//   - aggregation of the scale status, conditions and observedGeneration.
//
// No version of a bundled kind gets a size or resizing. [Conventions] needs not even a CRD.
//
// A [Source] offers only the hooks that a CRD has evidence for. As it guesses, it belongs last:
//
//	derived, err := derive.NewSource(crds)
//	in, err := kinterpret.New(kinterpret.WithFallbacks(derived))
package derive

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/crd/infer"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/lua"
)

// Source offers the derived hooks. It is immutable and safe for concurrent use.
type Source struct {
	hooks map[schema.GroupVersionKind]func() (interpreter.Hooks, error)
}

// NewSource reads the served versions of crds, which it neither keeps nor
// changes. Of two for one kind the later counts. A schema that is recursive or
// beyond the limits gives no hooks. The hooks are Lua, and take its options.
func NewSource(crds []*apiextensionsv1.CustomResourceDefinition, opts ...lua.Option) (*Source, error) {
	if slices.Contains(crds, nil) {
		return nil, errors.New("a CRD is nil")
	}
	empty, err := lua.NewSource(nil, opts...)
	if err != nil {
		return nil, err
	}
	s := &Source{hooks: map[schema.GroupVersionKind]func() (interpreter.Hooks, error){}}
	for _, crd := range crds {
		versions, _ := infer.Read(crd) // One odd CRD must not cost the others their hooks.
		for _, evidence := range versions {
			kind, scripts := evidence.Kind, evidence.Customization()
			if delete(s.hooks, kind); scripts == nil {
				continue
			}
			s.hooks[kind] = sync.OnceValues(func() (interpreter.Hooks, error) {
				source, err := empty.Update([]*v1alpha1.ResourceInterpreterCustomization{scripts})
				if err != nil {
					return interpreter.Hooks{}, err
				}
				return source.Hooks(context.Background(), kind)
			})
		}
	}
	return s, nil
}

// Name implements [interpreter.Source].
func (*Source) Name() string { return "derive" }

// Hooks implements [interpreter.Source].
func (s *Source) Hooks(_ context.Context, kind schema.GroupVersionKind) (interpreter.Hooks, error) {
	if compile := s.hooks[kind]; compile != nil {
		return compile()
	}
	return interpreter.Hooks{}, nil
}

// Kinds implements [interpreter.KindLister].
func (s *Source) Kinds(context.Context) ([]schema.GroupVersionKind, error) {
	return slices.SortedFunc(maps.Keys(s.hooks), kinds.ByText), nil
}
