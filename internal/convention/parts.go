package convention

import (
	"slices"
)

var (
	// firstSteps end the types that say nothing of health by being True.
	firstSteps = vocabulary(`created initialized`)
	// matchWords follow "No" in the types that tell of a lack, such as NoMatchingInstance.
	matchWords = vocabulary(`matching matched`)
)

// hearPart keeps the strongest signal about a piece, for the case that no summary says that the whole is well.
func (r *reading) hearPart(c *listed) {
	isRunning := c.kind == "Running" && c.holds()
	if c.list.isReady || (r.isJob && !isRunning) {
		return
	}
	said := c.toneBy(partTones)
	if said > r.strongestPart.tone {
		r.strongestPart = c.signal(said)
	}
	// A phase often stays Running whatever becomes of the pods, which DatabaseReady then tells.
	isVital := summaryTypes.Has(c.lastOfType()) && c.status == "false" && said != paused
	if isVital && said > r.strongestVital.tone {
		r.strongestVital = c.signal(said)
	}
}

// partTones reads a condition about a piece. Its examples are written as those of [uses].
var partTones = table[*listed, tone]{
	// In the Operator SDK it is the controller that runs.
	{`{type: Running, reason: Running, message: Running reconciliation}`, func(c *listed) bool {
		return c.holds() && c.kind == "Running" && c.reason == "Running" && mentions(c.message, "reconciliation")
	}, busy},
	{`{type: DatabaseReady}`, func(c *listed) bool { return c.holds() && c.role == Part && !firstSteps.Has(c.lastOfType()) }, good},
	{`{type: PodsNotReady}`, func(c *listed) bool { return c.holds() && toneOf(c.kind) == unready }, unready},
	{`{type: NoMatchingInstance}`, func(c *listed) bool { return c.holds() && tellsOfALack(wordsOf(c.kind)) }, unready},
	{`{type: PolicyPropagated, reason: Succeeded}`, func(c *listed) bool {
		return c.holds() && c.role == Other && toneOf(c.reason) == finished && !firstSteps.Has(c.lastOfType())
	}, good},
	{`{type: Initialized}`, func(c *listed) bool { return c.holds() }, silent},
	{`{type: DatabaseReady, status: false, reason: Failed}`, func(c *listed) bool { return c.whyNot() == broken }, broken},
	{`{type: DatabaseReady, status: false}, {type: Ready, status: false}`, func(c *listed) bool { return c.list.hasSummary }, silent},
	{`{type: Purple, status: false}`, func(c *listed) bool { return c.role == Other && toneOf(c.reason) != refused }, silent},
	// An optional piece is switched off.
	{`{type: CacheReady, status: false, reason: Disabled}`, func(c *listed) bool { return c.whyNot() == paused && c.kind != "Active" }, silent},
	// A step is not complete yet.
	{`{type: MigrationComplete, status: false, reason: Purple}`, func(c *listed) bool {
		return c.whyNot() == refused && finishedWords.Has(c.lastOfType()) && c.told() != broken
	}, unready},
	{`{type: DatabaseReady, status: false, reason: Creating}`, nil, asItSays},
}

func tellsOfALack(words []string) bool {
	return len(words) > 0 && words[0] == "no" && slices.ContainsFunc(words, matchWords.Has)
}
