package builtin

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/kinterpret/kinterpret/internal/karmada"
)

// conditionRule says how the members' conditions of one type make the hub's.
type conditionRule struct {
	conditionType string
	// isAny is set if one member is enough to make it True, as for a fault. Otherwise it takes all of them.
	isAny bool
	// finalReason is the reason of a member that has arrived. It gives way to that of one on its way.
	finalReason string
	// faultReason is the reason that outranks the status of all other members.
	faultReason string
	// abstains, if set, tells the members that have no say.
	abstains func(status field) bool
}

// conditionRules are all the conditions of a kind's merged status, in their order.
type conditionRules struct {
	rules []conditionRule
	// timeKeys are the fields that tell when a condition's reason last changed, if the kind has any.
	timeKeys []string
}

// finding is a condition without its times.
type finding struct{ status, reason, message string }

// conditionsReport returns the conditions of a status without their times. Those change with each
// step of a rollout, and without them the reports of members that agree are the same.
func conditionsReport(status field) (report []any) {
	for entry := range status.Get("conditions").Items() {
		report = append(report, findingOf(entry).entry(entry.Get("type").Text()))
	}
	return report
}

func findingOf(entry field) finding {
	return finding{status: entry.Get("status").Text(), reason: entry.Get("reason").Text(), message: entry.Get("message").Text()}
}

func (f finding) entry(conditionType string) map[string]any {
	entry := map[string]any{"type": conditionType, "status": f.status}
	if f.reason != "" {
		entry["reason"] = f.reason
	}
	if f.message != "" {
		entry["message"] = f.message
	}
	return entry
}

// merge returns the hub's conditions. A type that no member reports is left out.
func (c conditionRules) merge(previous field, members []member) (merged []any) {
	for _, rule := range c.rules {
		found, isReported := rule.merge(members)
		if isReported {
			merged = append(merged, c.dated(rule.conditionType, found, previous))
		}
	}
	return merged
}

// dated gives a condition the hub's own times, which move only when its status or its reason does.
func (c conditionRules) dated(conditionType string, found finding, previous field) map[string]any {
	entry, now := found.entry(conditionType), timeText(time.Now())
	earlier, hasLasted := condition(previous, conditionType, found.status)
	date := func(key string, isUnchanged bool) {
		entry[key] = now
		if isUnchanged {
			entry[key] = cmp.Or(earlier.Get(key).Text(), now)
		}
	}
	date("lastTransitionTime", hasLasted)
	for _, key := range c.timeKeys {
		date(key, hasLasted && earlier.Get("reason").Text() == found.reason)
	}
	return entry
}

// vote is what one member says of a condition.
type vote struct {
	cluster string
	finding
}

func (r conditionRule) merge(members []member) (_ finding, isReported bool) {
	isKnown := func(one member) bool {
		_, has := conditionOfType(one.status, r.conditionType)
		return has
	}
	if !slices.ContainsFunc(members, isKnown) {
		return finding{}, false
	}
	deciding := make([]vote, 0, len(members))
	var pending []string
	voters := 0
	for _, one := range members {
		if r.abstains != nil && r.abstains(one.status) {
			continue
		}
		voters++
		entry, has := conditionOfType(one.status, r.conditionType)
		if !has {
			pending = append(pending, one.cluster)
			continue
		}
		cast := vote{one.cluster, findingOf(entry)}
		switch {
		case len(deciding) == 0 || r.weight(cast.finding) > r.weight(deciding[0].finding):
			deciding = append(deciding[:0], cast)
		case r.weight(cast.finding) == r.weight(deciding[0].finding):
			deciding = append(deciding, cast)
		}
	}
	if len(deciding) == 0 {
		return finding{}, false
	}
	merged := deciding[0].finding
	if !r.isAny && merged.status == "True" && len(pending) > 0 {
		return finding{status: "Unknown", reason: karmada.PendingReason, message: joinMessage("no report from ", pending)}, true
	}
	differs := func(other vote) bool { return other.message != merged.message }
	if len(deciding) < voters || slices.ContainsFunc(deciding, differs) {
		merged.message = namedMessages(deciding)
	}
	return merged, true
}

// weight is highest for the findings that the hub shows.
func (r conditionRule) weight(f finding) int {
	switch {
	case r.faultReason != "" && f.reason == r.faultReason:
		return 4
	case f.status != "True" && f.status != "False":
		return 2
	case (f.status == "True") == r.isAny:
		return 3
	case f.reason != r.finalReason && r.finalReason != "":
		return 1
	default:
		return 0
	}
}

func conditionOfType(status field, conditionType string) (field, bool) {
	for entry := range status.Get("conditions").Items() {
		if entry.Get("type").Text() == conditionType {
			return entry, true
		}
	}
	return field{}, false
}

// namedMessages has the form of kit's merged conditions: "east=no quota, west=no nodes".
func namedMessages(votes []vote) string {
	parts := make([]string, len(votes))
	for i, one := range votes {
		parts[i] = one.cluster + "=" + one.message
	}
	return joinMessage("", parts)
}

func joinMessage(prefix string, parts []string) string {
	return karmada.FitMessage(prefix + strings.Join(parts, ", "))
}

// refusals is the condition by which the hub says why members lack the template. Kstatus reads it on any kind.
// It would take a status without an observedGeneration, as that of a template that no member has taken, for current.
func (c conditionRules) refusals(previous field, members []member) []any {
	var refused []vote
	for _, one := range members {
		if one.refusal != "" {
			refused = append(refused, vote{one.cluster, finding{message: one.refusal}})
		}
	}
	if refused == nil {
		return nil
	}
	return []any{c.dated("Reconciling", finding{status: "True", reason: "ApplyRefused", message: namedMessages(refused)}, previous)}
}

// putConditions stores the conditions in a status, or removes the field if there are none.
func putConditions(status map[string]any, conditions []any) {
	delete(status, "conditions")
	if len(conditions) > 0 {
		status["conditions"] = conditions
	}
}
