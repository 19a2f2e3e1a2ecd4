package convention

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

type condition struct {
	role                                    Role
	kind, status, reason, message, severity string
	// said is the tone of its reason.
	said tone
	// since is an RFC 3339 time, which sorts as text.
	since string
	// position is its place in the list.
	position int
	// isStale and isCurrent are both false if the condition names no generation.
	isStale, isCurrent bool
}

// conditionsAt reads a list of conditions, or a map of them by type. Some controllers append, so the last of a type counts.
func (r *reading) conditionsAt(place jsonvalue.Field) []condition {
	var all []condition
	byType, count := map[string]int{}, 0
	add := func(item jsonvalue.Field, key string) {
		c := r.readCondition(item, key)
		c.position = count
		count++
		at, repeated := byType[c.kind]
		if repeated {
			all[at] = c
		} else if c.kind != "" {
			byType[c.kind] = len(all)
			all = append(all, c)
		}
	}
	for item := range place.Items() {
		add(item, "")
	}
	for _, key := range r.namesIn(place) {
		add(place.Get(key), key)
	}
	return all
}

func (r *reading) namesIn(object jsonvalue.Field) []string {
	fields, _ := object.Value().(map[string]any)
	r.spend(len(fields))
	return slices.Sorted(maps.Keys(fields))
}

func (r *reading) readCondition(item jsonvalue.Field, key string) condition {
	r.spend(1)
	c := condition{
		kind: cmp.Or(item.Get("type").Text(), key), status: strings.ToLower(item.Get("status").Text()),
		reason: item.Get("reason").Text(), message: item.Get("message").Text(),
		severity: item.Get("severity").Text(), since: item.Get("lastTransitionTime").Text(),
	}
	c.role, c.said = RoleOf(c.kind), toneOfState(c.reason)
	switch item.Get("status").Value() {
	case true, nil: // Some controllers list only the conditions that hold.
		c.status = "true"
	case false:
		c.status = "false"
	}
	observed, present := generationAt(item.Get("observedGeneration"))
	if present && observed > 0 {
		c.isStale, c.isCurrent = observed < r.generation, observed >= r.generation
	}
	return c
}

func (c condition) holds() bool { return c.status == "true" }

func (c condition) signal(said tone) signal {
	parts := slices.DeleteFunc([]string{c.reason, c.message}, func(part string) bool { return part == "" })
	message := cmp.Or(strings.Join(slices.Compact(parts), ": "), c.kind+" is "+c.status)
	return signal{tone: said, message: message, isCurrent: c.isCurrent}
}

// conditionList is what each condition of one list is read against.
type conditionList struct {
	// hasSummary and isReady tell whether there is a summary, and whether all hold.
	hasSummary, isReady bool
	// isSynced is true if Synced is current. Crossplane stamps it for each generation, and Ready only when it changes.
	isSynced bool
	// wellSince is when the object last turned well.
	wellSince string
	// present is the condition that the phase or state names, if there is one that holds.
	present *condition
	// deniesFaults is true if a condition such as Degraded is False.
	deniesFaults bool
}

func (r *reading) listOf(all []condition) conditionList {
	list := conditionList{isReady: true}
	state := cmp.Or(r.status.Get("state").Text(), r.status.Get("phase").Text())
	for _, c := range all {
		if c.holds() && strings.EqualFold(c.kind, state) {
			list.present = &c
		}
		isDenial := c.role == Fault && c.status == "false" && len(wordsOf(withoutPrefix(c.kind))) == 1
		list.deniesFaults = list.deniesFaults || isDenial
		if c.role == Summary {
			list.hasSummary, list.isReady = true, list.isReady && c.holds()
		}
		if c.holds() && (c.role == Summary || c.role == Outcome || c.kind == "Running") {
			list.wellSince = max(list.wellSince, c.since)
		}
		list.isSynced = list.isSynced || (c.kind == "Synced" && c.isCurrent)
	}
	list.isReady = list.isReady && list.hasSummary
	return list
}

// hearConditions takes the signals of one list of conditions.
func (r *reading) hearConditions(all []condition) {
	list := r.listOf(all)
	for _, one := range all {
		c := &listed{condition: one, list: list, reading: r}
		switch uses.decide(c) {
		case showsLag:
			r.isStale = true
		case isOld:
			r.hasOldConditions = true
		case isLeftOver:
		case speaksForPart:
			r.hearPart(c)
		case speaksForWhole:
			r.hear(c.signal(c.toneBy(wholeTones)))
		}
	}
}

// listed is a condition with its surroundings.
type listed struct {
	condition
	list    conditionList
	reading *reading
}

// toneBy asks a table, which may leave it to the condition's own words.
func (c *listed) toneBy(tones table[*listed, tone]) tone {
	said := tones.decide(c)
	if said == asItSays {
		return c.whyNot()
	}
	return said
}

func (c *listed) whyNot() tone { return whyNotTones.decide(c) }

func (c *listed) isOfReadiness() bool { return c.role == Summary || c.role == Gate }

func (c *listed) lastOfType() string { return lastOf(wordsOf(c.kind)) }

// told is the tone of the message.
func (c *listed) told() tone { return toneOf(c.message) }
