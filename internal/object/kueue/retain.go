package kueue

import (
	"errors"
	"slices"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

var errAdmitted = errors.New("the hub has suspended the job, but the member's Kueue has admitted it and would resume it; " + howToStop)

// Retain gives draft what Kueue has decided for the member's job, if it manages that job.
// The draft may then share values with observed. Faults are recorded in the two fields.
func (l Layout) Retain(draft, observed field) {
	kueues := writtenByKueue(observed)
	// Kueue owns the hold after an eviction, also that of a job which names no queue.
	isHeldByKueue := l.isHeld(kueues)
	if !isQueued(observed) && !isHeldByKueue {
		return
	}
	job := place{draft: draft, source: observed, hubs: writtenByHub(observed), kueues: kueues}

	leavesQueue := isQueued(job.hubs) && !isQueued(draft)
	if leavesQueue {
		return
	}
	isAdmitted := l.isRunning(observed)
	if isAdmitted && l.isSuspendedByHub(job) {
		draft.Get(l.Switch...).Fail(errAdmitted)
		return
	}

	// Without managedFields, a default queue cannot be told from one that the hub has removed.
	if job.hubs.Exists() {
		keepOwnEntries(job.get("metadata", "labels"))
		keepOwnEntries(job.get("metadata", "annotations"))
	}
	l.keepSwitch(job)
	l.keepManager(job)
	for _, set := range l.podsOf(job) {
		switch {
		case isAdmitted:
			set.keepAdmission()
		case isHeldByKueue && l.IsRestoredAgain:
			set.keepRestored()
		default:
			set.keepWaiting()
		}
	}
}

// isSuspendedByHub tells a suspension from a request for admission, which is a template that names a queue and was always held.
func (l Layout) isSuspendedByHub(job place) bool {
	isMembersQueue := job.hubs.Exists() && !isQueued(job.draft)
	wasSentRunning := job.hubs.Get(l.Switch...).Exists()
	return l.isHeld(job.draft) && (isMembersQueue || wasSentRunning)
}

func (p place) keep() { p.set(p.source.Value()) }

// keepSwitch lets another word through where the switch is one, such as a cancellation.
func (l Layout) keepSwitch(job place) {
	if len(l.Switch) == 0 {
		return
	}
	toggle := job.get(l.Switch...)
	word, _ := toggle.draft.Value().(string)
	if word == "" || l.isHeld(job.draft) {
		toggle.keep()
	}
}

// keepManager keeps the dispatcher that Kueue names on creation, in a member that passes jobs on.
func (l Layout) keepManager(job place) {
	if len(l.ManagedBy) == 0 {
		return
	}
	name := job.get(l.ManagedBy...)
	if !name.draft.Exists() && isKueues(name.source.Text()) {
		name.keep()
	}
}

// keepOwnEntries keeps the labels or annotations that have Kueue's prefix, such as a default queue, unless the hub had set them.
func keepOwnEntries(entries place) {
	for key := range entries.source.Object() {
		entry := entries.get(key)
		if isKueues(key) && !entry.draft.Exists() && !entry.hubs.Exists() {
			entry.keep()
		}
	}
}

// keepWaiting leaves the pods to the hub, but for what Kueue's webhook adds on creation.
func (p pods) keepWaiting() {
	if !p.whole.draft.Exists() {
		return
	}
	keepOwnEntries(p.metadata.get("labels"))
	keepOwnEntries(p.metadata.get("annotations"))
	keepItems(p.spec.get("schedulingGates"), func(gate field) bool { return isKueues(gate.Get("name").Text()) })
}

// keepRestored leaves the pods as Kueue has them in its Workload. It does take a change of tolerations into that.
func (p pods) keepRestored() {
	p.metadata.get("labels").keep()
	p.metadata.get("annotations").keep()
	p.spec.get("nodeSelector").keep()
	p.spec.get("schedulingGates").keep()
}

// keepAdmission keeps all that the member's pods have more. A node selector and tolerations
// are owned as a whole, so what the hub has removed from them looks like Kueue's until the job stops.
func (p pods) keepAdmission() {
	if !p.whole.draft.Exists() {
		// Kueue writes a template of its own where the job has left it to the operator.
		p.whole.keep()
		return
	}
	// Once the hub has rewritten a list that is owned as a whole, it owns Kueue's entries too.
	ownersTell := p.whole.kueues.Exists()
	for _, name := range [...]string{"labels", "annotations"} {
		entries := p.metadata.get(name)
		for key := range entries.source.Object() {
			entry := entries.get(key)
			isRemovedOnHub := ownersTell && entry.hubs.Exists() && !entry.kueues.Exists()
			// A template that was promoted without Prune has the marks of another admission.
			if isMark(key) || (!entry.draft.Exists() && !isRemovedOnHub) {
				entry.keep()
			}
		}
	}
	selector := p.spec.get("nodeSelector")
	for key := range selector.source.Object() {
		if !selector.draft.Get(key).Exists() {
			selector.get(key).keep()
		}
	}
	every := func(field) bool { return true }
	keepItems(p.spec.get("tolerations"), every)
	keepItems(p.spec.get("schedulingGates"), every)
}

// keepItems appends, as Kueue does, those of the member's items that the draft lacks and that are wanted.
// Items that both have are spelled as the member's, since who writes another list takes it from Kueue.
func keepItems(list place, isWanted func(item field) bool) {
	items := slices.Clone(list.draft.List())
	own := len(items)
	for item := range list.source.Items() {
		at := slices.IndexFunc(items[:own], func(other any) bool { return isSameItem(item.Value(), other) })
		if at >= 0 {
			items[at] = item.Value()
		} else if isWanted(item) {
			items = append(items, item.Value())
		}
	}
	if len(items) > own {
		list.set(items)
	}
}

// isSameItem compares tolerations or gates. Their empty fields do not outlive Kueue's write, and "Equal" is the default operator.
func isSameItem(a, b any) bool {
	return jsonvalue.Equal(withoutDefaults(a), withoutDefaults(b))
}

func withoutDefaults(item any) map[string]any {
	stated := map[string]any{}
	for key, value := range jsonvalue.Read(item).Object() {
		isDefault := value == nil || value == "" || (key == "operator" && value == "Equal")
		if !isDefault {
			stated[key] = jsonvalue.Plain(value)
		}
	}
	return stated
}
