// Package signs finds the fields that suggest what an object of an unknown kind is.
// A sign is a reason to be careful, never an answer.
//
// Each function named Of… returns the path of the first such field, or "" if there is none.
package signs

import (
	"slices"
	"strings"
)

// maxDepth is how deep signs are looked for.
const maxDepth = 40

var (
	// A count's name ends in one of these, in any letter case. "Count" follows one of countedThings, or its plural.
	countEndings  = []string{"replicas", "instances", "workers", "nodes", "members", "shards", "parallelism"}
	countedThings = []string{"replica", "instance", "worker", "node", "member", "pod", "server"}

	// unread are the top-level fields that do not say what the object asks for.
	unread = []string{"metadata", "status", "data", "stringData", "binaryData"}
)

// OfWorkload finds containers, an image, requests for CPU or memory, or a count.
func OfWorkload(object map[string]any) string {
	return find(object, func(name string, value any) bool { return isOfPods(name, value) || IsCount(name, value) })
}

// OfCount finds a number of replicas, instances or the like.
func OfCount(object map[string]any) string { return find(object, IsCount) }

// OfAutoscaling finds the bounds of an autoscaler that is built into the object.
func OfAutoscaling(object map[string]any) string {
	return find(object, func(name string, value any) bool {
		return (name == "minReplicas" || name == "maxReplicas") && isNumber(value)
	})
}

// OfClaims finds templates of the claims that outlive a pod.
func OfClaims(object map[string]any) string {
	return find(object, func(name string, value any) bool {
		return strings.HasPrefix(name, "volumeClaimTemplate") && isFilled(value)
	})
}

func isOfPods(name string, value any) bool {
	switch name {
	case "containers", "podTemplate", "podSpec":
		return isFilled(value)
	case "image", "imageName":
		return isFilled(value) || value != "" && isText(value)
	case "requests", "limits":
		amounts, _ := value.(map[string]any)
		return amounts["cpu"] != nil || amounts["memory"] != nil
	default:
		return false
	}
}

// IsCount reports whether a field is a number of replicas, instances or the like.
func IsCount(name string, value any) bool { return isNumber(value) && isCountName(name) }

// isCountName is asked about every number that is sent to a member, for which a regular expression is too slow.
func isCountName(name string) bool {
	name = strings.ToLower(name)
	endings := countEndings
	if thing, isCounted := strings.CutSuffix(name, "count"); isCounted {
		name, endings = strings.TrimSuffix(thing, "s"), countedThings
	} else if name == "size" || name == "clustersize" {
		return true
	}
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(name, ending) })
}

func isText(value any) bool {
	_, is := value.(string)
	return is
}

func isNumber(value any) bool {
	switch value.(type) {
	case int64, float64, int, int32:
		return true
	default:
		return false
	}
}

func isFilled(value any) bool {
	fields, _ := value.(map[string]any)
	items, _ := value.([]any)
	return len(fields)+len(items) > 0
}

type isSign func(name string, value any) bool

func find(object map[string]any, matches isSign) string { return within(object, matches, 0) }

// within returns the path that sorts first, so that a message does not depend on the order of a map.
func within(value any, matches isSign, depth int) (first string) {
	if depth > maxDepth {
		return ""
	}
	switch typed := value.(type) {
	case []any:
		for _, item := range typed {
			first = earlier(first, within(item, matches, depth+1))
		}
	case map[string]any:
		for name, field := range typed {
			first = earlier(first, withinField(name, field, matches, depth))
		}
	}
	return first
}

func withinField(name string, value any, matches isSign, depth int) string {
	// An ephemeral volume's claim goes with its pod.
	if name == "ephemeral" || depth == 0 && slices.Contains(unread, name) {
		return ""
	}
	if matches(name, value) {
		return name
	}
	below := within(value, matches, depth+1)
	if below == "" {
		return ""
	}
	return name + "." + below
}

func earlier(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return min(a, b)
}
