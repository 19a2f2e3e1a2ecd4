// Package kueue is the one rule for the jobs that Kueue manages, whatever their kind.
//
// Kueue holds a job by its switch. It admits the job by turning the switch off and adding to
// the labels, annotations, node selector, tolerations and scheduling gates of its pods.
// When it evicts the job, it undoes both. A kind says only where these fields are.
package kueue

import (
	"errors"
	"strings"

	"github.com/kinterpret/kinterpret/internal/object/fieldpath"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

const (
	prefix     = "kueue.x-k8s.io/"
	queueLabel = prefix + "queue-name"
)

type field = jsonvalue.Field

// Layout says where a kind has the fields that Kueue writes. Each is optional.
type Layout struct {
	// Switch leads to the field that holds the job while it has the value On, a boolean or a string.
	Switch []string
	On     any
	// Templates lead to pod templates.
	Templates [][]fieldpath.Step
	// Roles lead to objects that have their pods' labels, annotations, node selector and tolerations side by side.
	Roles [][]fieldpath.Step
	// ManagedBy leads to the name of the controller that runs the job. Controller is that of the kind's own.
	ManagedBy  []string
	Controller string
	// IsRestoredAgain is set if Kueue keeps undoing changes to the pods of an evicted job, for as long as that waits.
	IsRestoredAgain bool
}

// isRunning is false for a kind without a switch.
func (l Layout) isRunning(job field) bool {
	return len(l.Switch) > 0 && !l.isHeld(job)
}

func (l Layout) isHeld(job field) bool {
	return len(l.Switch) > 0 && job.Get(l.Switch...).Value() == l.On
}

func isQueued(job field) bool { return job.Get("metadata", "labels", queueLabel).Exists() }

func isKueues(name string) bool { return strings.HasPrefix(name, prefix) }

const howToStop = "to stop it, set spec.active to false on its Workload in the member, or stopPolicy to HoldAndDrain on its queue"

var errQueued = errors.New("cannot suspend a job that has the label " + queueLabel + ", since Kueue would resume it; " + howToStop)

// CheckSuspension returns an error that says why, if Kueue would undo a suspension of the job.
func CheckSuspension(job field) error {
	if isQueued(job) {
		return errQueued
	}
	return nil
}
