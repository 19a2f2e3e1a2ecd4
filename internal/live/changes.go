package live

import (
	"slices"

	"github.com/kinterpret/kinterpret/interpreter"
)

// Changes tells what is new in each of a series of reports.
type Changes struct {
	objects []*Object
	faults  map[string]bool
}

// copyID names an object in one context.
type copyID struct {
	Identity
	context string
}

func (o *Object) copyID() copyID { return copyID{o.Identity(), o.Context} }

// In returns the objects whose state, message or cause has changed, with NotFound for one that has gone, and the new faults.
func (c *Changes) In(report *Report) (changed []*Object, faults []Fault) {
	before := make(map[copyID]*Object, len(c.objects))
	for _, object := range c.objects {
		before[object.copyID()] = object
	}
	for _, object := range report.Objects {
		id := object.copyID()
		old := before[id]
		delete(before, id)
		if old == nil || old.Explanation() != object.Explanation() {
			changed = append(changed, object)
		}
	}
	for _, old := range c.objects {
		if before[old.copyID()] != nil {
			changed = append(changed, &Object{Context: old.Context, Ref: old.Ref, Readiness: interpreter.Readiness{State: NotFound}})
		}
	}
	c.objects = report.Objects
	return changed, c.newFaults(report)
}

// newFaults gives a passing fault once for each outage, however its message changes.
func (c *Changes) newFaults(report *Report) []Fault {
	before := c.faults
	c.faults = map[string]bool{}
	return slices.DeleteFunc(slices.Clone(report.Faults), func(fault Fault) bool {
		key := fault.Context
		if fault.isLasting || fault.IsOfHook {
			key += "\n" + fault.Err.Error()
		}
		c.faults[key] = true
		return before[key]
	})
}
