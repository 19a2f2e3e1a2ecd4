package live

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/kinterpret/kinterpret/interpreter"
)

// Goal is what is waited for.
type Goal struct {
	// Deletion waits until the objects are gone, and not until they are ready.
	Deletion bool
	// Timeout is how long to wait. With 0, the objects are looked at once.
	Timeout time.Duration
}

const (
	// explanationPatience is how long a failure waits for its cause to be read.
	explanationPatience = time.Second
	// maxNamedFailures is how many objects an error names.
	maxNamedFailures = 10
)

// IsMetBy reports whether nobody need wait for this object any more.
func (g Goal) IsMetBy(object *Object) bool {
	if g.Deletion {
		return object.Readiness.State == NotFound
	}
	return object.IsReady()
}

func (g Goal) isMet(report *Report) bool {
	isAllRead := len(report.Awaited)+len(report.Faults) == 0
	isAllThere := g.Deletion || len(report.Unmatched) == 0
	return isAllRead && isAllThere && !slices.ContainsFunc(report.Objects, func(object *Object) bool { return !g.IsMetBy(object) })
}

func (g Goal) isFailedBy(object *Object) bool {
	return !g.Deletion && object.Readiness.State == interpreter.ReadinessFailed
}

// Wait returns nil once the goal is met in every context at the same time. Otherwise it says why not: at the
// timeout, when an object has failed, or when a cluster has a lasting fault. see is given each report, and may end it.
func Wait(ctx context.Context, request Request, goal Goal, see func(*Report) error) error {
	waiting, giveUp := context.WithCancel(ctx)
	defer giveUp()
	if goal.Timeout > 0 {
		defer time.AfterFunc(goal.Timeout, giveUp).Stop()
	}
	var last *Report
	var unseen error
	hasFailed := false
	t := &tracker{Request: request, isWatching: goal.Timeout > 0, keepsEnded: !goal.Deletion}
	ended := t.follow(waiting, func(report *Report) bool {
		last, unseen = report, see(report)
		if !hasFailed && slices.ContainsFunc(report.Objects, goal.isFailedBy) {
			hasFailed = true
			time.AfterFunc(explanationPatience, giveUp)
		}
		isLost := hasFailed || goal.Timeout == 0 || slices.ContainsFunc(report.Faults, func(fault Fault) bool { return fault.isLasting })
		return unseen != nil || goal.isMet(report) || (isLost && report.IsExplained)
	})
	switch {
	case unseen != nil:
		return unseen
	case goal.isMet(last):
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case slices.ContainsFunc(last.Objects, goal.isFailedBy):
		return errors.Join(append(explain(last, goal.isFailedBy), last.Err())...)
	case ended == nil && goal.Timeout > 0:
		return last.Err()
	default:
		return goal.missed(last)
	}
}

// missed names all that stands in the way of the goal.
func (g Goal) missed(report *Report) error {
	var errs []error
	if g.Timeout > 0 {
		errs = append(errs, fmt.Errorf("timed out after %s", g.Timeout))
	}
	for _, name := range report.Awaited {
		errs = append(errs, inContext(name, errors.New("it has not answered")))
	}
	for _, unmatched := range report.Unmatched {
		if !g.Deletion {
			errs = append(errs, inContext(unmatched.Context, errors.New("there is no "+unmatched.Text)))
		}
	}
	// The faults speak for what is unknown.
	isOpen := func(object *Object) bool { return !g.IsMetBy(object) && object.Readiness.State != Unknown }
	return errors.Join(slices.Concat(errs, explain(report, isOpen), []error{report.Err()})...)
}

// explain gives an error for each of these objects, the worst first.
func explain(report *Report, isMeant func(*Object) bool) (errs []error) {
	meant := WorstFirst(slices.DeleteFunc(slices.Clone(report.Objects), func(object *Object) bool { return !isMeant(object) }))
	for _, object := range meant[:min(len(meant), maxNamedFailures)] {
		finding := "is " + object.Explanation()
		if object.IsReady() {
			finding = "still exists"
		}
		errs = append(errs, inContext(object.Context, fmt.Errorf("%s %s", object.Title(), finding)))
	}
	if len(meant) > maxNamedFailures {
		errs = append(errs, fmt.Errorf("and %d more objects", len(meant)-maxNamedFailures))
	}
	return errs
}
