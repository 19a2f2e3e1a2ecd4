package lua

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/interpreter"
)

// hooksOf makes the hooks of one target from its scripts, which are in order of precedence.
func hooksOf(scripts []*script) interpreter.Hooks {
	var hooks interpreter.Hooks
	var dependencies dependencyScripts
	for _, s := range scripts {
		switch {
		case s.op == v1alpha1.InterpreterOperationInterpretDependency:
			dependencies = append(dependencies, s)
			hooks.GetDependencies = dependencies.run
		case hooks.Has(s.op):
		case s.op == v1alpha1.InterpreterOperationInterpretReplica:
			hooks.GetReplicas = s.replicas
		case s.op == v1alpha1.InterpreterOperationInterpretComponent:
			hooks.GetComponents = s.components
		case s.op == v1alpha1.InterpreterOperationReviseReplica:
			hooks.ReviseReplica = s.object
		case s.op == v1alpha1.InterpreterOperationRetain:
			hooks.Retain = s.object
		case s.op == v1alpha1.InterpreterOperationAggregateStatus:
			hooks.AggregateStatus = s.object
		case s.op == v1alpha1.InterpreterOperationInterpretStatus:
			hooks.ReflectStatus = s.status
		case s.op == v1alpha1.InterpreterOperationInterpretHealth:
			hooks.InterpretHealth = s.health
		}
	}
	return hooks
}

func fillMissing(hooks, from *interpreter.Hooks) {
	fill(&hooks.GetComponents, from.GetComponents)
	fill(&hooks.ReviseReplica, from.ReviseReplica)
	fill(&hooks.Retain, from.Retain)
	fill(&hooks.AggregateStatus, from.AggregateStatus)
	fill(&hooks.ReflectStatus, from.ReflectStatus)
	fill(&hooks.InterpretHealth, from.InterpretHealth)
	fill(&hooks.GetDependencies, from.GetDependencies)
	if hooks.GetReplicas == nil {
		hooks.GetReplicas = from.GetReplicas
	}
}

func fill[Result any](hook *func(context.Context, interpreter.Request) (Result, error), from func(context.Context, interpreter.Request) (Result, error)) {
	if *hook == nil {
		*hook = from
	}
}

func (s *script) replicas(ctx context.Context, request interpreter.Request) (int32, *v1alpha1.ReplicaRequirements, error) {
	answer, err := run(ctx, s, request, readReplicas)
	return answer.count, answer.needs, err
}

func (s *script) components(ctx context.Context, request interpreter.Request) ([]v1alpha1.Component, error) {
	return run(ctx, s, request, readComponents)
}

func (s *script) object(ctx context.Context, request interpreter.Request) (*unstructured.Unstructured, error) {
	return run(ctx, s, request, readObject)
}

func (s *script) status(ctx context.Context, request interpreter.Request) (*runtime.RawExtension, error) {
	return run(ctx, s, request, readStatus)
}

func (s *script) health(ctx context.Context, request interpreter.Request) (interpreter.Health, error) {
	return run(ctx, s, request, readHealth)
}
