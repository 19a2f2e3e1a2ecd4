package karmada

import (
	"context"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	stock "github.com/kinterpret/kinterpret/internal/karmada"
	"github.com/kinterpret/kinterpret/interpreter"
)

type hook = v1alpha1.InterpreterOperation

const (
	opCount      = v1alpha1.InterpreterOperationInterpretReplica
	opComponent  = v1alpha1.InterpreterOperationInterpretComponent
	opRevise     = v1alpha1.InterpreterOperationReviseReplica
	opAggregate  = v1alpha1.InterpreterOperationAggregateStatus
	opHealth     = v1alpha1.InterpreterOperationInterpretHealth
	opDependency = v1alpha1.InterpreterOperationInterpretDependency
)

const none GuardName = ""

// ourSources name the sources that this module ships. Any other holds the user's own hooks.
var ourSources = []string{"builtin", "thirdparty", "derive", "conventions"}

// guard stands in front of one hook of one kind.
type guard struct {
	*settings
	// plain gives the unguarded answers.
	plain *interpreter.Interpreter
	interpreter.Choice
}

func (s *settings) filter(ctx context.Context, plain *interpreter.Interpreter, choice interpreter.Choice) (interpreter.Hooks, error) {
	g := &guard{settings: s, plain: plain, Choice: choice}
	if s.route == inProcess {
		objection, err := g.objection(ctx)
		if objection != none || err != nil {
			return interpreter.Hooks{}, err
		}
	}
	return g.hooks(), nil
}

// hooks returns the chosen ones, with the guards around the one that will be called.
func (g *guard) hooks() interpreter.Hooks {
	hooks := g.Hooks
	switch g.Operation { //nolint:exhaustive // The others cannot harm.
	case opHealth:
		hooks.InterpretHealth = g.health
	case opCount:
		hooks.GetReplicas = g.count
	case opRevise:
		hooks.ReviseReplica = g.revision
	case opComponent:
		hooks.GetComponents = g.components
	case opDependency:
		hooks.GetDependencies = g.dependencies
	}
	return hooks
}

// isOurs reports whether the hook is not the user's own.
func (g *guard) isOurs() bool { return slices.Contains(ourSources, g.Source) }

// isUsers reports whether the user has a hook of their own for another operation of the kind.
func (g *guard) isUsers(ctx context.Context, op hook) (bool, error) {
	source, err := g.plain.SourceFor(ctx, g.Kind, op)
	if errors.Is(err, interpreter.ErrNoHook) {
		return false, nil
	}
	return err == nil && !slices.Contains(ourSources, source), err
}

// stockHas reports whether Karmada has a hook of its own, and so does the same without us.
func (g *guard) stockHas(op hook) bool { return stock.Latest.MayAnswer(g.Kind, op) }

// isResized reports whether anyone that we know of has ReviseReplica for a kind.
func (g *guard) isResized(ctx context.Context, kind schema.GroupVersionKind) (bool, error) {
	if stock.Latest.Resizes(kind) || g.hubAnswers(kind, opRevise) {
		return true, nil
	}
	return g.plain.HookEnabled(ctx, kind, opRevise)
}

// untouched returns the request's object as it is before the hook runs, which may change its own copy.
func (g *guard) untouched(request interpreter.Request) *unstructured.Unstructured {
	if g.Hooks.ReadOnly {
		return request.Object
	}
	return request.Object.DeepCopy()
}

// blank is an object of a kind that says nothing else, for what holds of the kind as a whole.
func blank(kind schema.GroupVersionKind) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	obj.SetGroupVersionKind(kind)
	obj.SetNamespace("blank")
	obj.SetName("blank")
	return obj
}
