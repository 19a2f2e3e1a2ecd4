package serving

import (
	"context"

	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/karmada"
)

func (s *Server) observeGuard(ctx context.Context, event karmada.Event) {
	s.metrics.guards.WithLabelValues(string(event.Guard)).Inc()
	obj, dependency := event.Object, event.Dependency
	log := s.log.With("kind", kinds.Brief(obj.GroupVersionKind().GroupKind().String()), "namespace", kinds.Brief(obj.GetNamespace()), "name", kinds.Brief(obj.GetName()))
	if dependency != nil {
		log = log.With("dependencyKind", kinds.Brief(dependency.Kind), "dependencyNamespace", kinds.Brief(dependency.Namespace), "dependencyName", kinds.Brief(dependency.Name))
	}
	if event.Guard == karmada.CrossNamespaceDependencies {
		s.metrics.omittedDependencies.Inc()
		log.WarnContext(ctx, "left out a dependency outside the object's namespace", "guard", event.Guard)
		return
	}
	log.InfoContext(ctx, "a guard held back an answer", "guard", event.Guard)
}
