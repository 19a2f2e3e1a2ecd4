package infer

import (
	"fmt"
	"slices"
	"strings"
)

// dividers names the function of kit that divides each count of a rollout's strategy.
var dividers = map[string]string{
	"partition":      "divide",
	"maxSurge":       "divideAtLeastOne",
	"maxUnavailable": "divideAtLeastOne",
	"replicas":       "divideAtLeastOne",
}

func isStrategy(name string) bool {
	return name == "strategy" || strings.HasSuffix(name, "Strategy")
}

func isRolloutCount(node *props, at path) bool {
	return dividers[at[len(at)-1]] != "" && slices.ContainsFunc(at, isStrategy) && (isInteger(node) || node.XIntOrString)
}

// divideScript divides the counts that go with the replicas. A part that kept the whole partition would never be updated.
func (e *Evidence) divideScript() string {
	counts := e.neighbours.rolloutCounts
	if len(counts) > maxPods {
		counts = nil
	}
	isLimited := func(at path) bool { return e.limitFields(at) != nil }
	switch {
	case !e.isResizable():
		return ""
	case isLimited(e.specReplicas) || slices.ContainsFunc(counts, isLimited):
		return e.limitedDivideScript(counts)
	case len(counts) == 0:
		return ""
	}
	var script strings.Builder
	for _, at := range counts {
		fmt.Fprintf(&script, "  kit.%s(part, whole, %s)\n", dividers[at[len(at)-1]], quote(at.String()))
	}
	return "function Divide(part, whole)\n" + script.String() + "  return part\nend\n"
}

// limitedDivideScript divides the replicas anew, since the API server might refuse a plain share.
func (e *Evidence) limitedDivideScript(counts []path) string {
	argument := func(at path, more ...string) string {
		fields := slices.Concat([]string{"path = " + quote(at.String())}, e.limitFields(at), more)
		return ",\n    { " + strings.Join(fields, ", ") + " }"
	}
	arguments := []string{argument(e.specReplicas)}
	for _, at := range counts {
		if dividers[at[len(at)-1]] == "divideAtLeastOne" {
			arguments = append(arguments, argument(at, "atLeastOne = true"))
		} else {
			arguments = append(arguments, argument(at))
		}
	}
	return "function Divide(part, whole)\n  return kit.divideWithin(part, whole" + strings.Join(arguments, "") + ")\nend\n"
}
