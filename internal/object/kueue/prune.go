package kueue

import (
	"slices"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

const (
	podSetLabel        = prefix + "podset"
	workloadAnnotation = prefix + "workload"
	originLabel        = prefix + "multikueue-origin"
	prebuiltWorkload   = prefix + "prebuilt-workload-name"
)

// marks are the labels and annotations of pods that only Kueue and its admission checks write.
// Kueue fails a job for good if one of them has another value than the admission that it is making.
var marks = []string{
	podSetLabel, workloadAnnotation, prefix + "cluster-queue-name", prefix + "local-queue-name",
	prefix + "workload-slice-name", prefix + "multikueue-worker-workload-pod", prefix + "managed", prefix + "role-hash",
	"autoscaling.x-k8s.io/consume-provisioning-request", "autoscaling.x-k8s.io/provisioning-class-name",
}

func isMark(key string) bool { return slices.Contains(marks, key) }

// notes are the annotations in which Kueue keeps track of the job itself.
var notes = []string{
	prefix + "stopping", prefix + "multikueue-origin-uid", prefix + "raycluster-generation", prefix + "raycluster-podset-replica-sizes",
}

// Prune removes from draft an earlier admission, and a manager that runs jobs in place of the kind's controller.
// Original is the job as it was, with its managedFields. Faults are recorded in the two fields.
func (l Layout) Prune(draft, original field) {
	job := place{draft: draft, source: nothing(), hubs: nothing(), kueues: writtenByKueue(original)}
	if job.kueues.Exists() {
		job.source = lastApplied(original)
	}
	if len(l.ManagedBy) > 0 && draft.Get(l.ManagedBy...).Text() != l.Controller {
		job.get(l.ManagedBy...).set(nil)
	}
	removeEntries(job.get("metadata", "annotations"), notes...)
	// MultiKueue has made the Workload that this copy names, in the copy's cluster only.
	if draft.Get("metadata", "labels", originLabel).Exists() {
		removeEntries(job.get("metadata", "labels"), originLabel, prebuiltWorkload)
		removeEntries(job.get("metadata", "annotations"), prebuiltWorkload)
	}

	isRunning := isQueued(original) && l.isRunning(original)
	for _, set := range l.podsOf(job) {
		// After an eviction Kueue still owns the fields, but they hold the user's values again.
		if isRunning || set.isMarked() {
			set.undoAdmission()
		}
		set.unmark()
	}
}

// lastApplied returns the job as "kubectl apply" sent it, which does not exist if it has left no readable record.
func lastApplied(job field) field {
	record := job.Get("metadata", "annotations", "kubectl.kubernetes.io/last-applied-configuration").Text()
	applied, err := jsonvalue.Parse([]byte(record))
	if err != nil {
		return nothing()
	}
	return jsonvalue.Read(applied)
}

func (p pods) isMarked() bool {
	return p.metadata.draft.Get("labels", podSetLabel).Exists() || p.metadata.draft.Get("annotations", workloadAnnotation).Exists()
}

// undoAdmission gives what Kueue owns the value that was applied, or none.
func (p pods) undoAdmission() {
	tolerations := p.spec.get("tolerations")
	if tolerations.kueues.Exists() {
		tolerations.keep()
	}
	undoEntries(p.spec.get("nodeSelector"))
	// Kueue writes no image. If it owns one, it owns a list as a whole, with the user's labels in it.
	for container := range p.spec.kueues.Get("containers").Items() {
		if container.Get("image").Exists() {
			return
		}
	}
	undoEntries(p.metadata.get("labels"))
	undoEntries(p.metadata.get("annotations"))
}

func undoEntries(entries place) {
	var added []string
	for key := range entries.kueues.Object() {
		entry := entries.get(key)
		if entry.source.Exists() {
			entry.keep()
		} else {
			added = append(added, key)
		}
	}
	removeEntries(entries, added...)
}

func (p pods) unmark() {
	removeEntries(p.metadata.get("labels"), marks...)
	removeEntries(p.metadata.get("annotations"), marks...)
	gates := p.spec.get("schedulingGates")
	var kept []any
	for gate := range gates.draft.Items() {
		if !isKueues(gate.Get("name").Text()) {
			kept = append(kept, gate.Value())
		}
	}
	switch len(kept) {
	case len(gates.draft.List()):
	case 0:
		gates.set(nil)
	default:
		gates.set(kept)
	}
}

// removeEntries also removes the map, if these were its last.
func removeEntries(entries place, keys ...string) {
	hadEntries := len(entries.draft.Object()) > 0
	entries.draft.Delete(keys...)
	if hadEntries && len(entries.draft.Object()) == 0 {
		entries.set(nil)
	}
}
