package karmada

// Generations is what a member reports of how far it has come. Go hooks count
// in integers and Lua in floats, and converting either would lose something.
type Generations[N int64 | float64] struct {
	// Template is the generation of the hub's template that the member's object was made from.
	Template N
	// Own is the metadata.generation of the member's object.
	Own N
	// Observed is the generation of that object which the member's controller has acted on.
	Observed N
}

// CaughtUp reports whether the member has acted on the hub's generation of the
// template. Hub and member count generations apart, so that takes two steps:
// the template has reached the member's object, and the object its controller.
//
// A later generation than the hub's is that of an earlier template of the same name. It may also
// mean that the hub's object is out of date, but then its status cannot be written anyway.
func (g Generations[N]) CaughtUp(hub N) bool {
	hasTemplate := g.Template == hub || hub == 0
	controllerLags := g.Observed < g.Own
	return hasTemplate && !controllerLags
}

// WhileSilent returns the hub's observedGeneration while a member has no report, given the one that it had.
// A member can refuse, or lose, a generation that was once rolled out, and the others' sums need not show it.
func WhileSilent[N int64 | float64](observed, hub N) N {
	if hub == 0 {
		return observed
	}
	return min(observed, hub-1)
}

// Predates reports whether the generations alone show that the status is about an earlier template
// of this name: the copy is from a generation that the hub has not reached, or it has just been given
// the hub's first, and its controller has yet to see that.
func (g Generations[N]) Predates(hub N) bool {
	isTakenOver := hub == 1 && g.Template == 1 && g.Observed > 0 && g.Observed < g.Own
	return (hub > 0 && g.Template > hub) || isTakenOver
}
