// Package switchover carries out a plan, in the order that does no harm.
//
// Karmada asks about an object only when its template changes, and resizes by
// what the binding says, which is 0 until it has asked. So a switch makes every
// claim but the new resizing, edits the templates, waits for the bindings' counts,
// and only then claims resizing and edits them again. Claims are dropped all at
// once and first, so that going back works while the server is down.
//
// Each step can be repeated. The configuration notes what is unfinished, so a run
// that was interrupted is completed, or undone, by the next.
package switchover

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/internal/karmada/forecast"
	"github.com/kinterpret/kinterpret/internal/karmada/hub"
)

// DefaultPause is the usual [Switch.Pause]. Tests shorten it.
var DefaultPause = 2 * time.Second

// Switch is one run of a plan.
type Switch struct {
	Hub           *hub.Client
	Configuration *Configuration
	Steps         forecast.Steps
	// Patience is how long Karmada may go without bringing a binding up to date.
	Patience time.Duration
	// Pause is the time between two looks at the bindings. Karmada also gets it to notice a new configuration, which it does not confirm.
	Pause time.Duration
	// Say hears of each step, and Progress how far it has come.
	Say      func(line string)
	Progress func(label string, done, total int)

	// unscheduled has the scheduler's reason for each template whose replicas it could not hand out.
	unscheduled map[hub.Ref]string
}

// HasWork reports whether Run would change anything.
func (s *Switch) HasWork() bool {
	return len(s.changing()) > 0 || len(s.Steps.Templates) > 0 || s.Configuration.isChanged()
}

// changing returns the claims on which Karmada has yet to act: those that this run or an interrupted one adds or drops, and the stale ones.
func (s *Switch) changing() claims.Set {
	live, wanted := s.Configuration.Live, s.Steps.Claims
	return s.Configuration.Unfinished.With(wanted.Without(live)).With(live.Without(wanted)).With(s.Steps.Stale)
}

// Check asks the hub whether it would accept the final configuration.
func (s *Switch) Check(ctx context.Context) error {
	if len(s.Steps.Claims) == 0 {
		return nil
	}
	return s.Hub.Accepts(ctx, s.Configuration.with(s.Steps.Claims, s.changing()))
}

// Run carries out the steps.
func (s *Switch) Run(ctx context.Context) error {
	changing, later := s.changing(), s.Steps.Later
	s.unscheduled = map[hub.Ref]string{}
	if len(later) > 0 {
		s.Say("Writing the claims, except for new resizing")
	} else {
		s.Say("Writing the claims")
	}
	err := s.claim(ctx, s.Steps.Claims.Without(later), changing.Without(later).With(s.Configuration.Unfinished))
	if err != nil {
		return err
	}
	err = s.askAgain(ctx, s.Steps.Templates)
	if err != nil {
		return err
	}
	err = s.sendAgain(ctx)
	if err == nil && len(later) > 0 {
		err = s.startResizing(ctx, changing)
	}
	if err != nil {
		return err
	}
	err = s.clearStatuses(ctx)
	if err != nil {
		return err
	}
	return s.store(ctx, s.Steps.Claims, nil)
}

func (s *Switch) startResizing(ctx context.Context, changing claims.Set) error {
	// A binding that the scheduler has not filled says 0 for each cluster.
	for template := range s.unscheduled {
		delete(s.Steps.Claims, resizingOf(template))
		delete(s.Steps.Later, resizingOf(template))
	}
	s.Say("Claiming resizing")
	err := s.claim(ctx, s.Steps.Claims, changing)
	if err != nil {
		return err
	}
	return s.askAgain(ctx, s.templatesWhere(s.isResizedLater))
}

// Unresized says, after Run, why some kinds' resizing was left unclaimed. It is nil if none was.
func (s *Switch) Unresized() error {
	var reasons []error
	for _, template := range slices.SortedFunc(maps.Keys(s.unscheduled), hub.Ref.Compare) {
		reasons = append(reasons, fmt.Errorf("resizing is not claimed for %s, since Karmada cannot schedule %s: %s", claims.Name(template.GVK()), template, s.unscheduled[template]))
	}
	if reasons == nil {
		return nil
	}
	return errors.Join(append(reasons, errors.New("all else is done; run the command again once that is mended"))...)
}

func (s *Switch) clearStatuses(ctx context.Context) error {
	unmerged := s.Steps.Unmerged
	if len(unmerged) > 0 {
		s.Say("Clearing the statuses that nobody merges any more")
	}
	return s.editEach(ctx, "clearing statuses", len(unmerged), func(ctx context.Context, i int) error { return s.Hub.ClearStatus(ctx, unmerged[i]) })
}

// sendAgain edits the withdrawn templates when Karmada has had time to delete them from the members.
func (s *Switch) sendAgain(ctx context.Context) error {
	withdrawn := s.templatesWhere(func(template forecast.Template) bool {
		_, isWithdrawn := s.Steps.Withdrawn[template.Ref]
		return isWithdrawn
	})
	if len(withdrawn) == 0 {
		return nil
	}
	s.Say("Sending the cluster-scoped dependencies that have a policy of their own again")
	err := sleep(ctx, s.Pause)
	if err != nil {
		return err
	}
	return s.askAgain(ctx, withdrawn)
}

func (s *Switch) templatesWhere(keep func(forecast.Template) bool) []forecast.Template {
	return slices.DeleteFunc(slices.Clone(s.Steps.Templates), func(template forecast.Template) bool { return !keep(template) })
}

// claim stores claims, and gives Karmada time to notice.
func (s *Switch) claim(ctx context.Context, claimed, unfinished claims.Set) error {
	err := s.store(ctx, claimed, unfinished)
	if err != nil || len(s.Steps.Templates) == 0 {
		return err
	}
	return sleep(ctx, s.Pause)
}

func (s *Switch) store(ctx context.Context, claimed, unfinished claims.Set) error {
	config := s.Configuration.with(claimed, unfinished)
	var err error
	switch {
	case len(config.Webhooks) > 0:
		err = s.Hub.Save(ctx, config)
	case config.ResourceVersion != "":
		s.Say(fmt.Sprintf("Deleting the configuration %q", config.Name))
		err = s.Hub.Delete(ctx, config)
		config.ResourceVersion = ""
	}
	if err == nil {
		s.Configuration.object = config
	}
	return err
}

func sleep(ctx context.Context, duration time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(duration):
		return nil
	}
}
