package lint

import (
	"reflect"

	"github.com/yuin/gopher-lua/ast"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/lua/results"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/internal/validate"
)

// checkResults finds the typos that a trace would report, as far as they are written out in the script.
func (a *analysis) checkResults(op v1alpha1.InterpreterOperation) {
	hook := a.global(op.Function())
	switch operation.Named(op).Shape {
	case operation.Size:
		a.checkTyped(a.resultsOf(hook, 1), reflect.TypeFor[v1alpha1.ReplicaRequirements]())
	case operation.Components:
		a.checkTyped(a.resultsOf(hook, 0), reflect.TypeFor[[]v1alpha1.Component]())
	case operation.Dependencies:
		a.checkTyped(a.resultsOf(hook, 0), reflect.TypeFor[[]v1alpha1.DependentObjectReference]())
	case operation.Relations:
		a.checkTyped(a.resultsOf(hook, 0), reflect.TypeFor[[]v1alpha1.Relation]())
	case operation.Health:
		a.checkStates(hook)
	case operation.PodTemplates:
		a.checkTyped(a.resultsOf(hook, 0), reflect.TypeFor[[]v1alpha1.PodTemplateReference]())
	case operation.Lifecycle:
		a.checkTexts(a.resultsOf(hook, 0), RulePhase, validate.Phase)
	case operation.Placement:
		a.checkTexts(a.resultsOf(hook, 0), RuleMode, validate.Mode)
	case operation.Object, operation.Status, operation.Parts:
		// These may have any field.
	}
}

func (a *analysis) checkTyped(found literals, target reflect.Type) {
	if target.Kind() == reflect.Pointer {
		target = target.Elem()
	}
	if target == reflect.TypeFor[v1alpha1.RelationType]() {
		a.checkTexts(found, RuleRelation, validate.RelationType)
	}
	for _, fields := range found.tables {
		switch target.Kind() {
		case reflect.Slice, reflect.Map:
			for _, field := range fields {
				a.checkTyped(a.literalsOf(field.Value), target.Elem())
			}
		case reflect.Struct:
			for _, field := range fields {
				a.checkTypedField(field, target)
			}
		}
	}
}

func (a *analysis) checkTypedField(field *ast.Field, parent reflect.Type) {
	key, isConstant := literal(field.Key)
	_, isRemoval := field.Value.(*ast.NilExpr)
	if !isConstant || isRemoval {
		return
	}
	target := jsonvalue.FieldType(parent, key)
	if target != nil {
		a.checkTyped(a.literalsOf(field.Value), target)
		return
	}
	unknown, rule := &jsonvalue.UnknownFieldError{Struct: parent, Key: key}, RuleResult
	if unknown.IsFatal() {
		rule = RuleSelector
	}
	a.report(lineOfField(field), rule, unknown.Error())
}

// lineOfField falls back on the value, as the parser gives the key in {key = value} no line.
func lineOfField(field *ast.Field) int {
	if field.Key.Line() > 0 {
		return field.Key.Line()
	}
	return field.Value.Line()
}

func (a *analysis) checkStates(hook *variable) {
	typos := map[*ast.StringExpr]error{}
	for _, state := range a.resultsOf(hook, 1).texts {
		typos[state] = results.StateTypo(state.Value, false)
	}
	// Before a message that is written out, any other text is a typo too.
	for _, returned := range a.returnsOf(hook, map[*ast.FunctionExpr]bool{}) {
		state, isText := nth(returned, 1).expr.(*ast.StringExpr)
		if isText && isSurelyText(nth(returned, 2).expr) {
			typos[state] = results.StateTypo(state.Value, true)
		}
	}
	for state, typo := range typos {
		if typo != nil {
			a.report(state.Line(), RuleState, typo.Error())
		}
	}
}

func (a *analysis) checkTexts(found literals, rule Rule, check func(word string) error) {
	for _, word := range found.texts {
		err := check(word.Value)
		if err != nil {
			a.report(word.Line(), rule, err.Error())
		}
	}
}

func isSurelyText(expr ast.Expr) bool {
	switch expr.(type) {
	case *ast.StringExpr, *ast.StringConcatOpExpr:
		return true
	default:
		return false
	}
}
