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
		if at, repeated := byType[c.kind]; repeated {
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
	c.role = RoleOf(c.kind)
	switch item.Get("status").Value() {
	case true, nil: // Some controllers list only the conditions that hold.
		c.status = "true"
	case false:
		c.status = "false"
	}
	if observed, present := generationAt(item.Get("observedGeneration")); present && observed > 0 {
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

// whyNot reads a condition that says "not ready": by its severity, then its reason, then its message.
func (c condition) whyNot() tone {
	said, words := toneOfState(c.reason), wordsOf(c.reason)
	isUndecided := c.status == "unknown" || c.status == "" || c.reason == "Unknown" && toneOf(c.message) != broken
	switch {
	case said == paused:
		return paused
	case isUndecided && !failureWords.Has(lastOf(words)):
		return unready
	case c.severity == "Error" || toneOf(c.status) == broken:
		return broken
	case c.severity == "Info" || toneOf(c.status) == busy:
		return busy
	case len(words) > 1 && lastOf(words) == "unavailable":
		return unready // A piece is not there yet, as in "MinimumReplicasUnavailable".
	case said == refused && isWaiting(c.message):
		return busy
	case said >= unready:
		return said
	}
	// A message is prose, and never outweighs a sign of progress elsewhere.
	switch told := toneOf(c.message); {
	case told == busy:
		return busy
	case said != silent, c.reason == "" && (c.message == "" || told == unready), c.role == Gate && c.reason == "" && told <= finished:
		return unready
	default:
		return refused
	}
}

func isWaiting(message string) bool {
	words := wordsOf(message)
	return len(words) > 0 && words[0] == "waiting"
}

var failureWords = vocabulary(`error failed failure`)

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
		list.deniesFaults = list.deniesFaults || c.role == Fault && c.status == "false" && len(wordsOf(withoutPrefix(c.kind))) == 1
		if c.role == Summary {
			list.hasSummary, list.isReady = true, list.isReady && c.holds()
		}
		if c.holds() && (c.role == Summary || c.role == Outcome || c.kind == "Running") {
			list.wellSince = max(list.wellSince, c.since)
		}
		list.isSynced = list.isSynced || c.kind == "Synced" && c.isCurrent
	}
	list.isReady = list.isReady && list.hasSummary
	return list
}

// hearConditions takes the signals of one list of conditions.
func (r *reading) hearConditions(all []condition) {
	list := r.listOf(all)
	for _, c := range all {
		switch {
		case c.isStale && (c.role == Summary && !list.isSynced || c.role == Gate):
			r.isStale = true
		case c.isStale && c.role != Summary && c.role != Outcome:
			r.hasOldConditions = true
		case r.isLeftOver(c, list):
		case c.role == Part || c.role == Other:
			r.hearPart(c, list)
		default:
			r.hear(c.signal(c.toneIn(list)))
		}
	}
}

// isLeftOver recognizes trouble that is over. Some controllers keep a history, and leave
// Creating True when they go on to Running; some never clear a FailedScale.
func (r *reading) isLeftOver(c condition, list conditionList) bool {
	isTrouble := c.role == Fault || c.role == Activity || c.role == NotReady || c.role == Pause
	if !isTrouble || c.isCurrent || isMaintained(c.kind) {
		return false
	}
	if c.role != Pause && c.since != "" && c.since < list.wellSince {
		return true
	}
	if now := list.present; now != nil && c.since != "" && cmp.Or(cmp.Compare(c.since, now.since), cmp.Compare(c.position, now.position)) < 0 {
		return true
	}
	wanted, ready, isCounted := r.counters()
	return isCounted && wanted > 0 && ready >= wanted && c.kind != "Failed" && strings.HasPrefix(c.kind, "Failed")
}

// isMaintained holds for the types that kstatus and OpenShift oblige a controller to clear.
func isMaintained(conditionType string) bool {
	return slices.Contains([]string{"Stalled", "Reconciling", "Degraded", "Progressing"}, conditionType)
}

func (c condition) toneIn(list conditionList) tone {
	switch c.role {
	case Summary, Gate:
		return c.toneOfReadiness(list)
	case Outcome:
		return c.toneOfOutcome(list)
	case NotReady:
		if c.holds() {
			return c.whyNot()
		}
	case Fault:
		if c.holds() && c.severity != "Info" {
			return broken
		}
	case Activity:
		return c.toneOfActivity(list)
	case Pause:
		if c.holds() {
			return paused
		}
	case Part, Other:
	}
	return silent
}

func (c condition) toneOfReadiness(list conditionList) tone {
	switch {
	case !c.holds() && list.deniesFaults && c.whyNot() == refused:
		return unready // This controller has another way to tell of a fault.
	case !c.holds():
		return c.whyNot()
	case endsBadly(c.reason):
		return impaired
	case c.kind == "Synced" && c.reason == "ReconcileSuccess" && !list.hasSummary:
		return unready // Crossplane has yet to add Ready.
	default:
		return good
	}
}

// endsBadly holds for a reason such as "ListenersNotValid", which takes back what the status says.
func endsBadly(reason string) bool {
	words := wordsOf(reason)
	if len(words) == 0 {
		return false
	}
	last := toneAt(words, len(words)-1)
	return (last == broken || last == refused) && !slices.ContainsFunc(words[:max(0, len(words)-2)], negations.Has)
}

func (c condition) toneOfOutcome(list conditionList) tone {
	said := toneOfState(c.reason)
	switch {
	case c.holds() && said == broken:
		return broken
	case c.holds():
		return finished
	case list.hasSummary:
		return silent
	case c.status == "false" && (said == broken || c.kind == "Succeeded" && said != busy):
		return broken
	case c.kind == "Succeeded" && said == good:
		return serving
	case c.kind == "Succeeded":
		return busy
	default:
		return silent
	}
}

func (c condition) toneOfActivity(list conditionList) tone {
	said := toneOfState(c.reason)
	// A Deployment's Progressing stays True after the rollout, with the reason NewReplicaSetAvailable.
	isOver := said == finished || said != unready && summaryTypes.Has(lastOf(wordsOf(c.reason)))
	switch {
	case c.kind == "Progressing" && (said == paused || said == broken && !c.holds()):
		return said
	case !c.holds(), c.kind == "Progressing" && isOver:
		return silent
	case said == paused && (!list.isReady || isMaintained(c.kind)):
		return paused
	case list.isReady:
		return serving // A certificate is renewed, a backup taken, or an upgrade rolled out.
	default:
		return busy
	}
}
