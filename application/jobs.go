package application

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/signs"
	"github.com/kinterpret/kinterpret/interpreter"
)

// partsAnnotation names the clusters among which a job was divided. It tells a part that is still on its way from a lost one.
const partsAnnotation = "kinterpret/parts"

// workFields are the fields of a job's spec that say how much work it has. The first that it has counts.
var workFields = []string{"completions", "parallelism"}

// workOf is 1 for a job that has none of those.
func workOf(job *unstructured.Unstructured) (amount int64, unit string) {
	spec := jsonvalue.Read(job.Object).Get("spec")
	for _, name := range workFields {
		if spec.Get(name).Exists() {
			return spec.Get(name).Int(), name
		}
	}
	return 1, workFields[0]
}

// placeSentJob settles a job that has been sent, or has finished. Any other is placed like a new object.
func (p *planner) placeSentJob(ctx context.Context, job *item) (isSettled bool, err error) {
	if len(job.copies) == 0 {
		return p.withholdJob(job), nil
	}
	if job.placement.Mode == interpreter.PlacementReplicated && !job.phase.IsFinal() {
		job.sendWhole("each cluster needs its own", append(job.holders(), p.weighted.Names()...)...)
		return true, nil
	}
	if job.placement.Mode == interpreter.PlacementDivided && !job.phase.IsFinal() && !p.existsOnce(job) {
		err = p.divide(ctx, job)
		// The parts may still be on their way.
		if err != nil || job.agreesWithCopies() {
			return true, err
		}
	}
	job.sendWhole("it has been sent, and keeps its parts", job.holders()...)
	// It may have become Single only since it was sent.
	wasDivided := annotation(job.copies[job.holders()[0]], partsAnnotation) != ""
	if wasDivided || job.placement.Mode == interpreter.PlacementDivided {
		err = p.keepParts(ctx, job)
	}
	return true, err
}

// withholdJob is for one that no observed cluster has, and reports whether it may have run all the same.
func (p *planner) withholdJob(job *item) bool {
	amount, unit := workOf(job.whole)
	hasStarted := len(p.observed) > 0 && job.phase == interpreter.PhaseRunning && job.given.Object["status"] != nil
	switch {
	case job.phase.IsFinal():
		job.sendWhole("it has finished")
		if len(p.observed) == 0 {
			p.warnf(WarningNotStarted, job.Ref, "has finished, and is sent nowhere: to run it again, remove its status")
		}
	case hasStarted || p.unseen != "":
		job.sendWhole("it may have run in a cluster that is lost")
		p.warnf(WarningWorkLost, job.Ref, "is in no observed cluster, so %d of its %d %s may be lost with %s: to run it anyway, give it another name and observe every cluster",
			amount, amount, unit, cmp.Or(p.unseen, "a cluster"))
	default:
		return false
	}
	return true
}

// noteParts does nothing for a job that is in one piece.
func (job *item) noteParts() {
	if len(job.parts) == 1 {
		return
	}
	clusters := strings.Join(job.clusters(), " ")
	for cluster, own := range job.parts {
		job.parts[cluster] = part{annotated(own.Unstructured, partsAnnotation, clusters), own.pods}
	}
}

// agreesWithCopies reports whether each copy of a job is of the same division as its part.
func (job *item) agreesWithCopies() bool {
	for cluster, observed := range job.copies {
		own, isSent := job.parts[cluster]
		if !isSent || annotation(observed, partsAnnotation) != annotation(own.Unstructured, partsAnnotation) {
			return false
		}
		sent, _ := workOf(observed)
		wanted, _ := workOf(own.Unstructured)
		if sent != wanted {
			return false
		}
	}
	return true
}

// keepParts gives each cluster the counts that its copy has, and warns of the work that none has.
func (p *planner) keepParts(ctx context.Context, job *item) (err error) {
	total, unit := workOf(job.whole)
	lost := total
	for cluster, observed := range job.copies {
		amount, _ := workOf(observed)
		lost -= amount
		if amount == total && len(job.copies) == 1 {
			continue
		}
		own := part{Unstructured: job.whole}
		clusters := annotation(observed, partsAnnotation)
		if clusters != "" {
			own.Unstructured = annotated(job.whole, partsAnnotation, clusters)
		}
		spec := jsonvalue.Read(observed.Object).Get("spec")
		for name, value := range jsonvalue.Read(job.whole.Object).Get("spec").Object() {
			isCount := slices.Contains(workFields, name) || signs.IsCount(name, value)
			if isCount && spec.Get(name).Exists() {
				own.Unstructured = edited(own.Unstructured, spec.Get(name).Value(), "spec", name)
			}
		}
		own.pods, _, err = p.sizeOf(ctx, own.Unstructured)
		if err != nil {
			return err
		}
		job.parts[cluster] = own
	}
	if lost > 0 && !job.phase.IsFinal() {
		p.warnf(WarningWorkLost, job.Ref, "has lost %d of its %d %s with a cluster: run those as a new job", lost, total, unit)
	}
	return nil
}
