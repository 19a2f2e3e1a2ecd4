package switchover

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/util/resourceversion"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/internal/karmada/forecast"
	"github.com/kinterpret/kinterpret/internal/karmada/hub"
)

// parallelEdits keeps a large switch from crowding out the hub's other clients.
const parallelEdits = 4

// asked is a template that has been edited.
type asked struct {
	forecast.Template
	// version is the template's after the edit, or "" if it is gone.
	version string
}

// askAgain edits templates, and waits until Karmada has written their bindings anew.
func (s *Switch) askAgain(ctx context.Context, templates []forecast.Template) error {
	if len(templates) == 0 {
		return nil
	}
	s.Say(fmt.Sprintf("Making Karmada ask again, and waiting for the bindings (objects: %d)", len(templates)))
	waiting, err := s.mark(ctx, templates)
	if err != nil {
		return err
	}
	fewest, deadline := len(templates), time.Now().Add(s.Patience)
	for {
		lagging, err := s.lagging(ctx, waiting)
		if err != nil || len(lagging) == 0 {
			return err
		}
		s.Progress("waiting for bindings", len(templates)-len(lagging), len(templates))
		if len(lagging) < fewest {
			fewest, deadline = len(lagging), time.Now().Add(s.Patience)
		}
		if time.Now().After(deadline) {
			return s.impatient(lagging)
		}
		err = sleep(ctx, s.Pause)
		if err != nil {
			return err
		}
		err = s.markUncounted(ctx, waiting, lagging)
		if err != nil {
			return err
		}
	}
}

func (s *Switch) mark(ctx context.Context, templates []forecast.Template) (map[hub.Ref]asked, error) {
	versions := make([]string, len(templates))
	err := s.editEach(ctx, "editing templates", len(templates), func(ctx context.Context, i int) (err error) {
		versions[i], err = s.Hub.Touch(ctx, templates[i].Ref)
		return err
	})
	marked := make(map[hub.Ref]asked, len(templates))
	for i, template := range templates {
		marked[template.Ref] = asked{Template: template, version: versions[i]}
	}
	return marked, err
}

// markUncounted edits again what Karmada has handled without asking us: it had not seen the new configuration yet.
func (s *Switch) markUncounted(ctx context.Context, waiting map[hub.Ref]asked, lagging map[hub.Ref]lag) error {
	var uncounted []forecast.Template
	for template, why := range lagging {
		if why == lagCount {
			uncounted = append(uncounted, waiting[template].Template)
		}
	}
	marked, err := s.mark(ctx, uncounted)
	maps.Copy(waiting, marked)
	return err
}

// editEach calls edit with each number below count, a few at a time.
func (s *Switch) editEach(ctx context.Context, label string, count int, edit func(context.Context, int) error) error {
	var done atomic.Int64
	edits, editing := errgroup.WithContext(ctx)
	edits.SetLimit(parallelEdits)
	for i := 0; i < count && editing.Err() == nil; i++ {
		edits.Go(func() error {
			defer func() { s.Progress(label, int(done.Add(1)), count) }()
			return edit(editing, i)
		})
	}
	return cmp.Or(edits.Wait(), ctx.Err())
}

// A lag is what a binding still lacks.
type lag string

const (
	lagNone     lag = ""
	lagEdit     lag = "Karmada has not handled its edit; see that karmada-controller-manager runs and reaches the server"
	lagCount    lag = "its binding has no count; see that Karmada calls the server"
	lagRelease  lag = "an owner still sends it along; see that owner's events"
	lagSchedule lag = "its replicas are not scheduled; see its binding's events"
)

func (s *Switch) lagging(ctx context.Context, waiting map[hub.Ref]asked) (map[hub.Ref]lag, error) {
	lagging := map[hub.Ref]lag{}
	err := s.Hub.EachBinding(ctx, func(binding *hub.Binding) {
		template := waiting[binding.Template()]
		if template.version == "" || template.Blocked {
			return
		}
		why := s.lagOf(binding, template)
		delete(s.unscheduled, template.Ref)
		// The scheduler has given its answer, and waiting would not change it.
		if why == lagSchedule && binding.Unschedulable() != "" {
			s.unscheduled[template.Ref] = binding.Unschedulable()
		} else if why != lagNone {
			lagging[template.Ref] = why
		}
	})
	return lagging, err
}

func (s *Switch) lagOf(binding *hub.Binding, template asked) lag {
	for _, owner := range binding.Spec.RequiredBy {
		if slices.Contains(s.Steps.Withdrawn[template.Ref], owner.Key) {
			return lagRelease
		}
	}
	if !binding.HasPolicy() {
		return lagNone
	}
	order, err := resourceversion.CompareResourceVersion(binding.Spec.Resource.ResourceVersion, template.version)
	switch {
	case err != nil || order < 0:
		return lagEdit
	case !s.isResizedLater(template.Template):
		return lagNone
	case template.Counted && binding.Spec.Replicas == 0:
		return lagCount
	case len(binding.Spec.Clusters) > 0 && !binding.Holds(binding.Spec.Replicas):
		return lagSchedule
	default:
		return lagNone
	}
}

func (s *Switch) isResizedLater(template forecast.Template) bool {
	return s.Steps.Later[resizingOf(template.Ref)]
}

func resizingOf(template hub.Ref) claims.Claim {
	return claims.Claim{Kind: template.GVK(), Hook: v1alpha1.InterpreterOperationReviseReplica}
}

func (s *Switch) impatient(lagging map[hub.Ref]lag) error {
	first := slices.MinFunc(slices.Collect(maps.Keys(lagging)), hub.Ref.Compare)
	return fmt.Errorf("after %s without progress, %d of the bindings are not up to date, such as that of %s: %s", s.Patience, len(lagging), first, lagging[first])
}
