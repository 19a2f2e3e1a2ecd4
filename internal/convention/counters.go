package convention

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

func countAt(field jsonvalue.Field) (count int64, present bool) {
	if !field.Exists() {
		return 0, false
	}
	count, err := jsonvalue.ToInt(field.Value())
	return count, err == nil
}

func firstCount(within jsonvalue.Field, names ...string) (count int64, present bool) {
	for _, name := range names {
		count, present = countAt(within.Get(name))
		if present {
			break
		}
	}
	return count, present
}

// generationAt also reads a number that is kept as a string. A hash is no generation.
func generationAt(field jsonvalue.Field) (generation int64, present bool) {
	text, isText := field.Value().(string)
	if isText {
		generation, err := strconv.ParseInt(text[:min(len(text), maxText)], 10, 64)
		return generation, err == nil
	}
	return countAt(field)
}

// counters reads how many pods are wanted, and how many are ready.
func (r *reading) counters() (wanted, ready int64, isCounted bool) {
	wanted, isKnown := firstCount(r.spec, "replicas", "instances")
	if !isKnown {
		wanted, isKnown = firstCount(r.status, "desiredNumberScheduled", "desiredReplicas", "replicas", "matchedPods")
	}
	ready, hasReady := firstCount(r.status, readyCounts...)
	if !isKnown {
		return 1, ready, hasReady && r.strongest.tone == silent
	}
	// A count of 0 is often left out, so its neighbours show that the kind has it.
	_, hasNeighbour := firstCount(r.status, "updatedReplicas", "unavailableReplicas")
	isSeen := wanted > 0 || r.status.Get("observedGeneration").Exists()
	return wanted, ready, isSeen && (hasReady || hasNeighbour)
}

func (r *reading) hasAllPods() bool {
	wanted, ready, isCounted := r.counters()
	return isCounted && wanted > 0 && ready >= wanted
}

// hearCounters compares the pods that are ready and up to date with those that are wanted.
func (r *reading) hearCounters() {
	if r.isJob {
		r.hearActivePods()
		return
	}
	r.hearPairs()
	wanted, ready, isCounted := r.counters()
	if !isCounted {
		r.hearRatios()
		return
	}
	updated, hasUpdated := firstCount(r.status, "updatedReplicas", "upToDateReplicas", "updatedNumberScheduled")
	newReady, hasNewReady := firstCount(r.status, "updatedReadyReplicas")
	existing, _ := countAt(r.status.Get("replicas"))
	switch {
	case ready < wanted:
		r.hear(signal{tone: unready, message: fmt.Sprintf("%d of %d pods are ready", ready, wanted)})
	case hasUpdated && updated < max(wanted, existing) && !r.holdsPodsBack():
		r.hear(signal{tone: unready, message: fmt.Sprintf("%d of %d pods are up to date", updated, max(wanted, existing))})
	case hasNewReady && newReady < min(updated, wanted):
		r.hear(signal{tone: unready, message: fmt.Sprintf("%d of %d new pods are ready", newReady, updated)})
	default:
		r.hear(signal{tone: good, message: fmt.Sprintf("%d of %d pods are ready", ready, wanted)})
	}
}

// hearPairs compares counts such as desiredWorkers and readyWorkers, other than those of [reading.counters].
func (r *reading) hearPairs() {
	for _, name := range r.namesIn(r.status) {
		noun, isWish := strings.CutPrefix(name, "desired")
		if !isWish || noun == "Replicas" || noun == "NumberScheduled" {
			continue
		}
		wanted, _ := countAt(r.status.Get(name))
		ready, isCounted := firstCount(r.status, "ready"+noun, "available"+noun, "current"+noun)
		if isCounted && ready < wanted {
			r.hear(signal{tone: unready, message: fmt.Sprintf("%s is %d, and %d are ready", name, wanted, ready)})
		}
	}
}

// hearRatios reads a count that is written for a printer column, as in "2/3".
func (r *reading) hearRatios() {
	for _, field := range []jsonvalue.Field{r.status.Get("ready"), r.status.Get("readyReplicas"), r.status.Get("scale", "statusReplicas")} {
		text := field.Text()
		var ready, wanted int64
		_, err := fmt.Sscanf(text[:min(len(text), maxText)], "%d/%d", &ready, &wanted)
		if err != nil || wanted <= 0 {
			continue
		}
		said := good
		if ready < wanted {
			said = unready
		}
		r.hear(signal{tone: said, message: fmt.Sprintf("%d of %d pods are ready", ready, wanted)})
	}
}

// hearActivePods reads a job that has neither conditions nor a phase.
func (r *reading) hearActivePods() {
	if r.strongest.tone != silent {
		return
	}
	active, _ := firstCount(r.status, "active", "running")
	succeeded, _ := countAt(r.status.Get("succeeded"))
	failed, _ := countAt(r.status.Get("failed"))
	switch {
	case active > 0:
		r.hear(signal{tone: good, message: fmt.Sprintf("%d pods are active", active)})
	case succeeded > 0 && failed == 0 && r.status.Get("completionTime").Exists():
		r.hear(signal{tone: finished, message: fmt.Sprintf("%d pods have succeeded", succeeded)})
	}
}

// strategies returns the spec's fields such as updateStrategy, and the objects in them, such as rollingUpdate.
func (r *reading) strategies() (all []jsonvalue.Field) {
	for _, name := range r.namesIn(r.spec) {
		if !strings.HasSuffix(name, "Strategy") && name != "strategy" {
			continue
		}
		strategy := r.spec.Get(name)
		all = append(all, strategy)
		for _, inner := range r.namesIn(strategy) {
			all = append(all, strategy.Get(inner))
		}
	}
	return all
}

// holdsPodsBack reports whether the update strategy leaves old pods on purpose.
func (r *reading) holdsPodsBack() bool {
	return slices.ContainsFunc(r.strategies(), func(settings jsonvalue.Field) bool {
		partition := settings.Get("partition")
		count, isCount := countAt(partition)
		isSet := count > 0 || (!isCount && partition.Exists() && partition.Text() != "0%")
		return isSet || settings.Get("selector").Exists() || slices.Contains([]string{"OnDelete", "Manual"}, settings.Get("type").Text())
	})
}
