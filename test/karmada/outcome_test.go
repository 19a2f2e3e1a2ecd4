package karmada

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kinterpret/kinterpret/internal/karmada/forecast"
	"github.com/kinterpret/kinterpret/internal/karmada/hub"
)

type ref = hub.Ref

// A place is one object in one member.
type place struct{ Cluster, Object string }

// count is an object's replicas as a number, or one of the constants.
type count string

const (
	absent count = ""
	// present is an object that spells out no count.
	present count = "+"
)

// outcome has, for each object that a member has had, its counts in the order that they were seen.
type outcome map[place][]count

func (o outcome) last(where place) count {
	if o[where] == nil {
		return absent
	}
	return o[where][len(o[where])-1]
}

// String is a line for each place: the cluster, the object and its counts, with - for absent.
func (o outcome) String() string {
	var lines []string
	for where, counts := range o {
		line := where.Object + "\t" + where.Cluster
		for _, one := range counts {
			line += "\t" + cmp.Or(string(one), "-")
		}
		lines = append(lines, line+"\n")
	}
	slices.Sort(lines)
	return strings.Join(lines, "")
}

func parseOutcome(text string) outcome {
	parsed := outcome{}
	for line := range strings.Lines(text) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		where := place{Object: fields[0], Cluster: fields[1]}
		for _, field := range fields[2:] {
			parsed[where] = append(parsed[where], count(strings.TrimPrefix(field, "-")))
		}
	}
	return parsed
}

// changes is the outcome without the objects that stayed as they were.
func (o outcome) changes() outcome {
	changed := maps.Clone(o)
	maps.DeleteFunc(changed, func(_ place, counts []count) bool { return len(counts) == 1 })
	return changed
}

// surprises lists what happened though the plan had not named it.
func (o outcome) surprises(plan *forecast.Plan) (found []string) {
	for where, counts := range o {
		effects := effectsAt(plan, where)
		for i := 1; i < len(counts); i++ {
			explains := func(effect forecast.Effect) bool { return explains(effect, counts[i-1], counts[i]) }
			isReturn := counts[i-1] == absent && counts[i] == counts[0]
			if !isReturn && !slices.ContainsFunc(effects, explains) {
				found = append(found, fmt.Sprintf("%v went from %q to %q", where, counts[i-1], counts[i]))
			}
		}
	}
	slices.Sort(found)
	return found
}

func effectsAt(plan *forecast.Plan, where place) []forecast.Effect {
	return slices.DeleteFunc(slices.Clone(plan.Effects), func(effect forecast.Effect) bool {
		return effect.Object.String() != where.Object || !slices.Contains(effect.Clusters, where.Cluster)
	})
}

func explains(effect forecast.Effect, from, to count) bool {
	is := func(types ...forecast.EffectType) bool { return slices.Contains(types, effect.Type) }
	switch {
	case to == absent:
		return effect.Destructive && is(forecast.Removed, forecast.FailedOver, forecast.DependencyDeleted)
	case from == absent:
		return is(forecast.Sent, forecast.DependencySent)
	case to == "0":
		return effect.Destructive && is(forecast.Resized)
	default:
		return is(forecast.Resized, forecast.Overwritten)
	}
}

// unfulfilled lists the plan's certain forecasts that have not come true.
func (o outcome) unfulfilled(plan *forecast.Plan) (found []string) {
	for _, effect := range plan.Effects {
		for _, cluster := range effect.Clusters {
			where := place{Cluster: cluster, Object: effect.Object.String()}
			if !effect.Unknown && !o.fulfils(effect, where) {
				found = append(found, fmt.Sprintf("%v is not %s (%s): %q", where, effect.Type, effect.Detail, o[where]))
			}
		}
	}
	return found
}

func (o outcome) fulfils(effect forecast.Effect, where place) bool {
	switch effect.Type {
	case forecast.Removed, forecast.FailedOver, forecast.DependencyDeleted:
		return len(o[where]) > 1 && slices.Contains(o[where][1:], absent)
	case forecast.DependencyMissing:
		return o.last(where) == absent
	case forecast.Sent, forecast.DependencySent:
		return o.last(where) != absent && o[where][0] == absent
	case forecast.DependencyFrozen:
		return o.last(where) != absent
	case forecast.Resized:
		return o.last(where) == count(fmt.Sprint(effect.Replicas[where.Cluster].To))
	case forecast.Unhealthy, forecast.AtRisk, forecast.Overwritten, forecast.Blocked, forecast.StatusCleared:
		// The members' objects do not show these.
	}
	return true
}
