package convention

import (
	"cmp"
	"slices"
	"strings"
)

// An example in this file is a list of conditions in YAML, of which the first is judged, in an object of generation 2.
// Without a status, a condition holds. After a "|" follow further fields of the status.

// A use is what becomes of a condition.
type use int

const (
	// showsLag means that the controller has not seen the latest spec.
	showsLag use = iota
	// isOld is of an earlier spec, and is passed over.
	isOld
	// isLeftOver tells of trouble that is over.
	isLeftOver
	speaksForPart
	speaksForWhole
)

// uses says whether a condition still counts, and for what.
var uses = table[*listed, use]{
	{`{type: Ready, observedGeneration: 1}`, func(c *listed) bool { return c.isStale && c.role == Summary && !c.list.isSynced }, showsLag},
	{`{type: Synced, observedGeneration: 1}`, func(c *listed) bool { return c.isStale && c.role == Gate }, showsLag},
	{`{type: Degraded, observedGeneration: 1}`, func(c *listed) bool { return c.isStale && c.role != Summary && c.role != Outcome }, isOld},
	// Some controllers keep a history, and leave Creating True when they go on to Running.
	{`{type: Failed, lastTransitionTime: "1"}, {type: Ready, lastTransitionTime: "2"}`, func(c *listed) bool {
		return c.mayBeHistory() && c.role != Pause && c.since != "" && c.since < c.list.wellSince
	}, isLeftOver},
	{`{type: Paused, lastTransitionTime: "1"}, {type: Ready, lastTransitionTime: "1"} | phase: Ready`, func(c *listed) bool {
		return c.mayBeHistory() && c.precedes(c.list.present)
	}, isLeftOver},
	{`{type: FailedScale} | replicas: 2, readyReplicas: 2`, func(c *listed) bool {
		return c.mayBeHistory() && c.kind != "Failed" && strings.HasPrefix(c.kind, "Failed") && c.reading.hasAllPods()
	}, isLeftOver},
	{`{type: DatabaseReady}`, func(c *listed) bool { return c.role == Part || c.role == Other }, speaksForPart},
	{`{type: Ready}`, nil, speaksForWhole},
}

// mayBeHistory holds for trouble that a controller may never clear. kstatus and OpenShift oblige it to clear four types.
func (c *listed) mayBeHistory() bool {
	isTrouble := c.role == Fault || c.role == Activity || c.role == NotReady || c.role == Pause
	return isTrouble && !c.isCurrent && !isMaintained(c.kind)
}

func isMaintained(conditionType string) bool {
	return slices.Contains([]string{"Stalled", "Reconciling", "Degraded", "Progressing"}, conditionType)
}

// precedes goes by the time, and within one second by the order of the list. Other may be nil.
func (c *listed) precedes(other *condition) bool {
	if other == nil || c.since == "" {
		return false
	}
	return cmp.Or(cmp.Compare(c.since, other.since), cmp.Compare(c.position, other.position)) < 0
}

// wholeTones reads a condition that speaks for the whole object. [asItSays] leads to [whyNotTones].
var wholeTones = table[*listed, tone]{
	// Readiness. A controller that sets Degraded to False has another way to tell of a fault.
	{`{type: Available, status: false, reason: Purple}, {type: Degraded, status: false}`, func(c *listed) bool {
		return c.isOfReadiness() && !c.holds() && c.list.deniesFaults && c.whyNot() == refused
	}, unready},
	{`{type: Ready, status: false}`, func(c *listed) bool { return c.isOfReadiness() && !c.holds() }, asItSays},
	{`{type: Ready, reason: ListenersNotValid}`, func(c *listed) bool { return c.isOfReadiness() && endsBadly(c.reason) }, impaired},
	// Crossplane has yet to add Ready.
	{`{type: Synced, reason: ReconcileSuccess}`, func(c *listed) bool {
		return c.kind == "Synced" && c.reason == "ReconcileSuccess" && !c.list.hasSummary
	}, unready},
	{`{type: Ready}`, (*listed).isOfReadiness, good},
	// The end of some work.
	{`{type: Complete, reason: Failed}`, func(c *listed) bool { return c.role == Outcome && c.holds() && c.said == broken }, broken},
	{`{type: Complete}`, func(c *listed) bool { return c.role == Outcome && c.holds() }, finished},
	{`{type: Complete, status: false}, {type: Ready}`, func(c *listed) bool { return c.role == Outcome && c.list.hasSummary }, silent},
	{`{type: Complete, status: false, reason: Timeout}`, func(c *listed) bool {
		return c.role == Outcome && c.status == "false" && c.said == broken
	}, broken},
	{`{type: Succeeded, status: false}`, func(c *listed) bool { return c.kind == "Succeeded" && c.status == "false" && c.said != busy }, broken},
	{`{type: Succeeded, status: Unknown, reason: Running}`, func(c *listed) bool { return c.kind == "Succeeded" && c.said == good }, serving},
	{`{type: Succeeded, status: Unknown}`, func(c *listed) bool { return c.kind == "Succeeded" }, busy},
	// Trouble.
	{`{type: NotReady}`, func(c *listed) bool { return c.role == NotReady && c.holds() }, asItSays},
	{`{type: Stalled}`, func(c *listed) bool { return c.role == Fault && c.holds() && c.severity != "Info" }, broken},
	{`{type: Paused}`, func(c *listed) bool { return c.role == Pause && c.holds() }, paused},
	// Work under way.
	{`{type: Progressing, status: Unknown, reason: DeploymentPaused}`, func(c *listed) bool {
		return c.kind == "Progressing" && c.said == paused
	}, paused},
	{`{type: Progressing, status: false, reason: ProgressDeadlineExceeded}`, func(c *listed) bool {
		return c.kind == "Progressing" && c.said == broken && !c.holds()
	}, broken},
	{`{type: Reconciling, status: false}`, func(c *listed) bool { return c.role != Activity || !c.holds() }, silent},
	{`{type: Progressing, reason: NewReplicaSetAvailable}`, func(c *listed) bool { return c.kind == "Progressing" && c.tellsOfAnEnd() }, silent},
	{`{type: Reconciling, reason: Paused}`, func(c *listed) bool { return c.said == paused && (!c.list.isReady || isMaintained(c.kind)) }, paused},
	{`{type: Issuing}, {type: Ready}`, func(c *listed) bool { return c.list.isReady }, serving},
	{`{type: Reconciling}`, nil, busy},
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

func (c *listed) tellsOfAnEnd() bool {
	return c.said == finished || (c.said != unready && summaryTypes.Has(lastOf(wordsOf(c.reason))))
}

// whyNotTones reads a condition that says "not ready": by its severity, then its reason, then its message.
var whyNotTones = table[*listed, tone]{
	{`{type: Ready, status: false, reason: ReconcilePaused}`, func(c *listed) bool { return c.said == paused }, paused},
	{`{type: Ready, status: Unknown, reason: RevisionMissing}`, func(c *listed) bool {
		return c.isUndecided() && !failureWords.Has(lastOf(wordsOf(c.reason)))
	}, unready},
	{`{type: Ready, status: false, severity: Error}`, func(c *listed) bool { return c.severity == "Error" || toneOf(c.status) == broken }, broken},
	{`{type: Ready, status: false, severity: Info}`, func(c *listed) bool { return c.severity == "Info" || toneOf(c.status) == busy }, busy},
	// A piece is not there yet.
	{`{type: Ready, status: false, reason: MinimumReplicasUnavailable}`, func(c *listed) bool {
		words := wordsOf(c.reason)
		return len(words) > 1 && lastOf(words) == "unavailable"
	}, unready},
	{`{type: Ready, status: false, reason: Unavailable, message: Waiting for 2 pods}`, func(c *listed) bool {
		return c.said == refused && isWaiting(c.message)
	}, busy},
	{`{type: Ready, status: false, reason: BuildFailed}`, func(c *listed) bool { return c.said == broken }, broken},
	{`{type: Ready, status: false, reason: Creating}`, func(c *listed) bool { return c.said == busy }, busy},
	{`{type: Ready, status: false, reason: SecretMissing}`, func(c *listed) bool { return c.said == refused }, refused},
	{`{type: Ready, status: false, reason: DependencyNotReady}`, func(c *listed) bool { return c.said == unready }, unready},
	// A message is prose, and never outweighs a sign of progress elsewhere.
	{`{type: Ready, status: false, message: It is starting}`, func(c *listed) bool { return c.told() == busy }, busy},
	{`{type: Ready, status: false, reason: Synced}`, func(c *listed) bool { return c.said != silent }, unready},
	{`{type: Ready, status: false}`, func(c *listed) bool { return c.reason == "" && (c.message == "" || c.told() == unready) }, unready},
	{`{type: Synced, status: false, message: Some prose}`, func(c *listed) bool {
		return c.reason == "" && c.role == Gate && c.told() <= finished
	}, unready},
	{`{type: Ready, status: false, reason: Purple}`, nil, refused},
}

func (c *listed) isUndecided() bool {
	return c.status == "unknown" || c.status == "" || (c.reason == "Unknown" && c.told() != broken)
}

func isWaiting(message string) bool {
	words := wordsOf(message)
	return len(words) > 0 && words[0] == "waiting"
}

var failureWords = vocabulary(`error failed failure`)
