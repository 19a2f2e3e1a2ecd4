package testrun

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/crd"
	"github.com/kinterpret/kinterpret/internal/crd/acceptance"
	"github.com/kinterpret/kinterpret/internal/operation"
)

// Schemas judge the objects that hooks return. Each is compiled when a case first needs it.
type Schemas map[schema.GroupVersionKind]func() (*acceptance.Schema, error)

// SchemasOf returns those of the definitions. Of two for one kind the later counts.
func SchemasOf(definitions []crd.Definition) (Schemas, error) {
	schemas := Schemas{}
	for _, definition := range definitions {
		typed, err := definition.Typed()
		if err != nil {
			return nil, err
		}
		for _, version := range typed.Spec.Versions {
			if version.Schema == nil || version.Schema.OpenAPIV3Schema == nil {
				continue
			}
			schemas[definition.Kind.WithVersion(version.Name)] = sync.OnceValues(func() (*acceptance.Schema, error) {
				compiled, err := acceptance.Compile(version.Schema.OpenAPIV3Schema)
				return compiled, definition.Document.ErrorAt(err)
			})
		}
	}
	return schemas, nil
}

// check fails for what an API server would refuse or drop of the objects that a call returned.
func (s Schemas) check(ctx context.Context, call *operation.Call, result operation.Result) error {
	if result.Object == nil && len(result.Parts) == 0 {
		return nil
	}
	compile := s[call.Object().GroupVersionKind()]
	if compile == nil {
		return nil
	}
	compiled, err := compile()
	if err != nil {
		return err
	}
	excused := inheritedFaults(ctx, compiled, call)
	var errs []error
	judge := func(role string, obj *unstructured.Unstructured) {
		for _, found := range faultsOf(ctx, compiled, obj) {
			if !slices.Contains(excused, found) {
				errs = append(errs, fmt.Errorf("%s: %s", role, found.text))
			}
		}
	}
	if result.Object != nil {
		judge("the result", result.Object)
	}
	for _, cluster := range slices.Sorted(maps.Keys(result.Parts)) {
		judge("the part for "+cluster, result.Parts[cluster])
	}
	return errors.Join(errs...)
}

// inheritedFaults are not the hook's: a case may well leave out required fields that its hook never reads.
// A merged status is the hook's own work, whatever stood in its place.
func inheritedFaults(ctx context.Context, compiled *acceptance.Schema, call *operation.Call) (faults []fault) {
	for _, input := range []*unstructured.Unstructured{call.Desired, call.Observed} {
		if input != nil {
			faults = append(faults, faultsOf(ctx, compiled, input)...)
		}
	}
	if call.Operation == v1alpha1.InterpreterOperationAggregateStatus {
		return slices.DeleteFunc(faults, fault.isInStatus)
	}
	return faults
}

type fault struct{ path, text string }

func (f fault) isInStatus() bool { return strings.HasPrefix(f.path+".", "status.") }

func faultsOf(ctx context.Context, compiled *acceptance.Schema, obj *unstructured.Unstructured) (faults []fault) {
	verdict := compiled.JudgeWithRules(ctx, obj)
	for _, path := range verdict.Dropped {
		faults = append(faults, fault{path, "the API server would prune " + path + ", which the CRD's schema lacks"})
	}
	for _, refusal := range verdict.Refusals {
		faults = append(faults, fault{refusal.Field, "the API server would refuse it: " + strings.TrimPrefix(refusal.Error(), "<nil>: ")})
	}
	slices.SortFunc(faults, func(a, b fault) int { return strings.Compare(a.text, b.text) })
	return faults
}
