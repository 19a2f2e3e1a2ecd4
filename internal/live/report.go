package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kinterpret/kinterpret/interpreter"
)

// Report is what is known at one moment.
type Report struct {
	// Objects are in the order of the arguments, and an object's contexts in the order of the request.
	Objects []*Object
	Faults  []Fault
	// Unmatched are the arguments that select nothing.
	Unmatched []Unmatched
	// Awaited are the contexts from which an answer on the selected objects is still to come.
	Awaited []string
	// IsExplained is set if no answer is to come, not even on what the objects own.
	IsExplained bool

	// isHopeless is set if nothing is being read any more.
	isHopeless bool
}

// Fault is why something in a cluster cannot be judged.
type Fault struct {
	Context string
	Err     error
	// IsOfHook is set if the fault is an object's own, which stands in the report as Unknown.
	IsOfHook bool
	// isLasting is set if waiting will not help.
	isLasting bool
}

// Unmatched is an argument that selects nothing in a context.
type Unmatched struct{ Context, Text string }

// IsIncomplete reports whether a context may have selected objects that the report lacks.
func (r *Report) IsIncomplete(context string) bool {
	hidesObjects := func(fault Fault) bool { return fault.Context == context && !fault.IsOfHook }
	return slices.Contains(r.Awaited, context) || slices.ContainsFunc(r.Faults, hidesObjects)
}

// Err joins the faults.
func (r *Report) Err() error {
	errs := make([]error, len(r.Faults))
	for i, fault := range r.Faults {
		errs[i] = inContext(fault.Context, fault.Err)
	}
	return errors.Join(errs...)
}

func (t *tracker) report(ctx context.Context) *Report {
	t.mu.Lock()
	defer t.mu.Unlock()
	report := &Report{IsExplained: true, isHopeless: true}
	for _, one := range t.clusters {
		one.addTo(ctx, report)
	}
	slices.SortStableFunc(report.Objects, func(a, b *Object) int {
		return cmp.Or(cmp.Compare(a.order, b.order), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	return report
}

// reporting adds one cluster to a report.
type reporting struct {
	*cluster
	report *Report
	// seen has the objects that an earlier argument has selected.
	seen map[Identity]bool
	// unready are the objects to explain, and shown has each in the report.
	unready []*verdict
	shown   []*Object
}

func (c *cluster) addTo(ctx context.Context, report *Report) {
	r := reporting{cluster: c, report: report, seen: map[Identity]bool{}}
	hasAnswered := r.addFaults()
	if !hasAnswered {
		report.Awaited = append(report.Awaited, c.Name)
	}
	for _, wanted := range c.demands {
		if wanted.named != nil {
			r.addNamed(wanted)
		} else {
			r.addListed(wanted)
		}
	}
	owned := c.findOwnership(ctx, r.unready)
	for i, root := range r.unready {
		r.shown[i].Owns = owned.ownedBy(root)
	}
	isExplained := owned.isComplete() && hasAnswered
	report.IsExplained = report.IsExplained && isExplained
}

// addFaults also reports whether the cluster has answered on all selected objects.
func (r *reporting) addFaults() (hasAnswered bool) {
	for _, err := range r.faults {
		r.report.Faults = append(r.report.Faults, Fault{Context: r.Name, Err: err, isLasting: true})
	}
	hasAnswered = r.isConnected
	hasHope := !r.isConnected
	// A server that is down fails every feed alike, so one passing fault speaks for all.
	hasPassingFault := false
	said := map[*feed]bool{}
	for _, wanted := range r.demands {
		for _, source := range wanted.feeds {
			hasAnswered = hasAnswered && source.hasAnswered()
			hasHope = hasHope || !source.isLasting
			if source.fault == nil || said[source] || (hasPassingFault && !source.isLasting) {
				continue
			}
			said[source], hasPassingFault = true, hasPassingFault || !source.isLasting
			r.report.Faults = append(r.report.Faults, Fault{Context: r.Name, Err: source.fault, isLasting: source.isLasting})
		}
	}
	r.report.isHopeless = r.report.isHopeless && !hasHope
	return hasAnswered
}

func (r *reporting) addNamed(wanted demand) {
	source := wanted.feeds[0]
	found := source.verdicts[types.NamespacedName{Namespace: wanted.named.Namespace, Name: wanted.named.Name}]
	switch {
	case found != nil:
		r.addFound(wanted, source, found)
	case source.fault != nil:
		r.add(wanted, &Object{Ref: *wanted.named, Readiness: unreadable})
	case source.hasListed:
		r.add(wanted, &Object{Ref: *wanted.named, Readiness: interpreter.Readiness{State: NotFound}})
	}
}

func (r *reporting) addListed(wanted demand) {
	selected := map[types.UID]bool{}
	isEmpty := true
	for _, source := range wanted.feeds {
		isEmpty = isEmpty && source.isCurrent && len(source.verdicts) == 0
		if wanted.isBroad {
			for _, one := range source.verdicts {
				selected[one.uid] = true
			}
		}
	}
	if isEmpty {
		r.report.Unmatched = append(r.report.Unmatched, Unmatched{Context: r.Name, Text: wanted.text})
	}
	// Before all lists are in, what is controlled would show for a moment, and a job's failed pod would end a wait.
	if wanted.isBroad && slices.ContainsFunc(wanted.feeds, func(source *feed) bool { return !source.hasListed && source.fault == nil }) {
		return
	}
	for _, source := range wanted.feeds {
		for _, one := range source.verdicts {
			if !selected[one.controller()] {
				r.addFound(wanted, source, one)
			}
		}
	}
}

// controller is empty if the object has none, or names itself.
func (v *verdict) controller() types.UID {
	for _, owner := range v.owners {
		if owner.Controller != nil && *owner.Controller && owner.UID != v.uid {
			return owner.UID
		}
	}
	return ""
}

func (r *reporting) addFound(wanted demand, source *feed, found *verdict) {
	object := found.object()
	if source.fault != nil {
		object.Readiness = unreadable
	}
	if !r.add(wanted, object) || source.fault != nil || found.isReady() {
		return
	}
	r.unready, r.shown = append(r.unready, found), append(r.shown, object)
	if found.err != nil {
		r.report.Faults = append(r.report.Faults, Fault{Context: r.Name, Err: fmt.Errorf("%s: %w", object.Title(), found.err), IsOfHook: true})
	}
}

// add reports whether the object is new to the report.
func (r *reporting) add(wanted demand, object *Object) bool {
	identity := object.Identity()
	if r.seen[identity] {
		return false
	}
	r.seen[identity] = true
	object.Context, object.order = r.Name, wanted.order
	r.report.Objects = append(r.report.Objects, object)
	return true
}
