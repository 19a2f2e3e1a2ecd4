package memberwrites

import (
	"fmt"
	"maps"
	"slices"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/managed"
	"github.com/kinterpret/kinterpret/internal/object/signs"
	"github.com/kinterpret/kinterpret/internal/object/stamp"
)

// ByControllers returns desired with what the member's controllers have written into observed: an autoscaler's
// count, the steered values, the marks that restart pods, and their spelling of quantities. It also renews the note.
func ByControllers(desired, observed map[string]any) (map[string]any, error) {
	entries, err := managed.Entries(observed)
	if err != nil {
		return nil, fmt.Errorf("observed: %w", err)
	}
	w := writersOf(entries)
	m := &merger{sent: noteOn(observed), scaled: map[string]any{}}
	m.isNewTemplate = annotation(desired, stamp.GenerationAnnotation).Text() != annotation(observed, stamp.GenerationAnnotation).Text()
	result := editor{original: desired}
	for _, root := range roots {
		result.set(root, m.value(desired[root], observed[root], place{name: root, path: root, writers: w.field(root)}))
	}
	result.set("spec", m.keepZeros(result.object()["spec"], observed["spec"], managed.Among(entries).Field("spec")))
	if m.err != nil {
		return nil, fmt.Errorf("observed: %w", m.err)
	}
	merged := respelled(result.object(), observed)
	if !m.needsNote(desired) {
		return merged, nil
	}
	return m.noted(merged, desired)
}

// needsNote holds once there is something to remember. A hub that stamps its copies expects annotations on them.
// Any other gets one only where its write will make it the owner of a controller's values.
func (m *merger) needsNote(desired map[string]any) bool {
	if m.sent != nil {
		return true
	}
	if annotation(desired, stamp.ManagedAnnotationsAnnotation).Exists() {
		return m.isSteered || HasOwned(desired)
	}
	return m.takesOver
}

type merger struct {
	// sent is nil if the copy has no note.
	sent *note
	// isNewTemplate is set if the stamps show that the hub has changed something since it last wrote.
	isNewTemplate bool
	// scaled has the hub's values for the fields that an autoscaler has written, by their paths.
	scaled map[string]any
	// isSteered is set once a controller is found at work on a value of the hub's.
	isSteered bool
	// takesOver is set if a value with one owner will be written with both a change of the hub's and a controller's.
	takesOver bool
	err       error
}

// place is where a value lies. An item has the name of its list.
type place struct {
	name, path string
	writers
	// isUnsteered is set where only marks are looked for.
	isUnsteered bool
}

func (p place) field(name string) place {
	return place{name: name, path: p.path + "." + name, writers: p.writers.field(name), isUnsteered: p.isUnsteered || isUnsteered(name)}
}

// isControllers reports whether a value that differs from the hub's is a controller's. To change
// one route of a list, the hub has to send all, with the controller's weights, and so becomes their owner.
func (m *merger) isControllers(at place) bool {
	wasCarried := m.sent != nil && m.sent.IsSteered && at.isWithinAtomic && at.hub.Others()
	return at.controllers.Others() || wasCarried
}

// value returns ours, which may be nil, with what controllers have written in theirs.
func (m *merger) value(ours, theirs any, at place) any {
	mayHoldCarried := m.sent != nil && m.sent.IsSteered && at.hub.Others() && !at.isUnsteered
	if !at.controllers.Others() && !mayHoldCarried {
		return ours
	}
	merged := m.container(ours, theirs, at)
	isMixed := at.isWithinAtomic && !jsonvalue.Equal(merged, ours) && !jsonvalue.Equal(merged, theirs)
	m.takesOver = m.takesOver || isMixed
	return merged
}

func (m *merger) container(ours, theirs any, at place) any {
	switch typed := jsonvalue.Plain(theirs).(type) {
	case map[string]any:
		fields, isObject := jsonvalue.Plain(ours).(map[string]any)
		if isObject || ours == nil {
			return orElse(m.fields(fields, typed, at), ours)
		}
	case []any:
		items, isList := jsonvalue.Plain(ours).([]any)
		if isList || ours == nil {
			return orElse(m.items(items, typed, at), ours)
		}
	}
	return ours
}

// orElse keeps an absent value absent, where nothing was added to it.
func orElse[Container map[string]any | []any](merged Container, ours any) any {
	if len(merged) == 0 {
		return ours
	}
	return merged
}

func (m *merger) fields(ours, theirs map[string]any, holder place) map[string]any {
	result := editor{original: ours}
	for name, members := range theirs {
		at := holder.field(name)
		isOutdated := !holdsMarks(holder.name) && pinsOtherPods(name, ours, theirs)
		if !isOutdated && m.keeps(ours[name], members, holder, at) {
			result.set(name, members)
		} else {
			result.set(name, m.value(ours[name], members, at))
		}
	}
	return result.object()
}

// keeps reports whether the member's value of a field stays in place of the hub's.
func (m *merger) keeps(hubs, members any, holder, at place) bool {
	if !m.isControllers(at) || jsonvalue.Equal(hubs, members) {
		return false
	}
	_, isInteger := jsonvalue.Plain(members).(int64)
	var stays bool
	switch {
	case holdsMarks(holder.name):
		return hubs == nil && !holder.isWithinAtomic
	case !at.isUnsteered && isSteered(holder.name, at.name):
		stays = mayReplace(hubs, members) && (m.sent == nil || jsonvalue.Equal(m.sent.Values[at.path], hubs))
	case isInteger && at.scalers.Others() && !holder.isWithinAtomic:
		stays = !m.hasHubScaled(hubs, at)
		m.scaled[at.path] = hubs
	}
	m.isSteered = m.isSteered || stays
	return stays
}

// hasHubScaled reports whether the hub has changed a count since it last wrote.
func (m *merger) hasHubScaled(hubs any, at place) bool {
	if m.sent == nil {
		// A change to 0 is the one that must not be missed.
		return m.isNewTemplate && jsonvalue.Equal(hubs, int64(0))
	}
	// A field that is not named like a count is noted only once an autoscaler has written it.
	sent, isNoted := m.sent.Values[at.path]
	return (isNoted || signs.IsCount(at.name, hubs)) && !jsonvalue.Equal(sent, hubs)
}

func (m *merger) items(ours, theirs []any, list place) []any {
	writers, err := list.items(theirs)
	if err != nil {
		m.err = fmt.Errorf("%s: %w", list.path, err)
		return ours
	}
	positions := map[string]int{}
	for i, identity := range identities(ours) {
		positions[identity] = i
	}
	merged, isOfRoutes := slices.Clone(ours), !list.isUnsteered && hasWeights(ours)
	// added[i] goes before merged[i], which keeps the member's order.
	added, next := make([][]any, len(ours)+1), 0
	for i, identity := range identities(theirs) {
		at := place{name: list.name, path: itemPath(list.path, identity), writers: writers[i], isUnsteered: list.isUnsteered}
		position, isPaired := positions[identity]
		switch {
		case isPaired && !holdsMarks(list.name):
			merged[position] = m.value(ours[position], theirs[i], at)
		case isPaired:
		case holdsMarks(list.name) && at.controllers.Others() && !list.isWithinAtomic && !at.hub.Others():
			added[next] = append(added[next], theirs[i])
		case isOfRoutes && m.isAddedRoute(at):
			added[next] = append(added[next], theirs[i])
		}
		if isPaired {
			next = position + 1
		}
	}
	result := added[0]
	for i, item := range merged {
		result = append(append(result, item), added[i+1]...)
	}
	return result
}

// isAddedRoute tells a route that a controller has added, as for a header, from one that the hub has removed. That takes a note.
func (m *merger) isAddedRoute(at place) bool {
	if !m.isControllers(at) {
		return false
	}
	m.isSteered = true
	return m.sent != nil && m.sent.Values[at.path] == nil
}

// An editor changes the fields of an object, and copies it only if one changes.
type editor struct{ original, changed map[string]any }

// set removes the field if value is nil, unless it was null before.
func (e *editor) set(name string, value any) {
	if jsonvalue.Identical(e.object()[name], value) {
		return
	}
	if e.changed == nil {
		e.changed = make(map[string]any, len(e.original)+1)
		maps.Copy(e.changed, e.original)
	}
	e.changed[name] = value
	if value == nil {
		delete(e.changed, name)
	}
}

func (e *editor) object() map[string]any {
	if e.changed == nil {
		return e.original
	}
	return e.changed
}
