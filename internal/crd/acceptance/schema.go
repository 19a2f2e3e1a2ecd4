// Package acceptance tells what an API server would refuse or drop of a custom resource, by
// Kubernetes' own code. That links CEL, so only the command and tests may import it.
package acceptance

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structuralschema "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/listtype"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/objectmeta"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/pruning"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/validation/field"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
)

// Schema is that of one version of a CRD. It is safe for concurrent use.
type Schema struct {
	structural *structuralschema.Structural
	validator  validation.SchemaValidator
	// rules gives nil for a schema without CEL rules.
	rules func() *cel.Validator
}

// Compile prepares a version's openAPIV3Schema.
func Compile(published *apiextensionsv1.JSONSchemaProps) (*Schema, error) {
	var props apiextensions.JSONSchemaProps
	err := apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(published, &props, nil)
	if err != nil {
		return nil, err
	}
	structural, err := structuralschema.NewStructural(&props)
	if err != nil {
		return nil, fmt.Errorf("the schema is not structural: %w", err)
	}
	validator, _, err := validation.NewSchemaValidator(&props)
	if err != nil {
		return nil, err
	}
	rules := sync.OnceValue(func() *cel.Validator { return cel.NewValidator(structural, true, celconfig.PerCallLimit) })
	return &Schema{structural: structural, validator: validator, rules: rules}, nil
}

// Verdict is what an API server makes of a write.
type Verdict struct {
	// Dropped are the paths of the fields that the schema lacks.
	Dropped []string
	// Refusals are why the write would fail.
	Refusals field.ErrorList
}

// Pruned returns a copy of obj without the unknown fields, whose paths it also returns, and without the nulls that an API server drops.
func (s *Schema) Pruned(obj *unstructured.Unstructured) (_ *unstructured.Unstructured, dropped []string) {
	pruned := obj.DeepCopy()
	dropped = pruning.PruneWithOptions(pruned.Object, s.structural, true, structuralschema.UnknownFieldPathOptions{TrackUnknownFieldPaths: true})
	defaulting.PruneNonNullableNullsWithoutDefaults(pruned.Object, s.structural)
	return pruned, dropped
}

// Judge prunes, defaults and validates a copy of obj, as an API server does before it runs the CEL rules.
func (s *Schema) Judge(obj *unstructured.Unstructured) Verdict {
	_, verdict := s.decode(obj)
	return verdict
}

// JudgeWithRules also runs the CEL rules, but for those that compare with an earlier object.
func (s *Schema) JudgeWithRules(ctx context.Context, obj *unstructured.Unstructured) Verdict {
	content, verdict := s.decode(obj)
	if slices.ContainsFunc(verdict.Refusals, blocksRules) || s.rules() == nil {
		return verdict
	}
	broken, _ := s.rules().Validate(ctx, nil, s.structural, content, nil, celconfig.RuntimeCELCostBudget)
	verdict.Refusals = append(verdict.Refusals, broken...)
	return verdict
}

func (s *Schema) decode(obj *unstructured.Unstructured) (map[string]any, Verdict) {
	pruned, dropped := s.Pruned(obj)
	content := pruned.Object
	defaulting.Default(content, s.structural)
	refusals := slices.Concat(
		validation.ValidateCustomResource(nil, content, s.validator),
		listtype.ValidateListSetsAndMaps(nil, s.structural, content),
	)
	_, _, err := objectmeta.GetObjectMeta(content, false)
	if err != nil {
		refusals = append(refusals, field.TypeInvalid(field.NewPath("metadata"), field.OmitValueType{}, err.Error()))
	}
	return content, Verdict{Dropped: dropped, Refusals: refusals}
}

// blocksRules holds for the faults after which an API server runs no rule, since rules rely on types, presence and sizes.
func blocksRules(fault *field.Error) bool {
	blocking := []field.ErrorType{field.ErrorTypeNotSupported, field.ErrorTypeRequired, field.ErrorTypeTooLong, field.ErrorTypeTooMany, field.ErrorTypeTypeInvalid}
	return slices.Contains(blocking, fault.Type)
}
