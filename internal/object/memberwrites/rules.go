package memberwrites

import (
	"strings"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// isSteered reports whether a field is one by which controllers steer traffic or admission. holder names the object or list around it.
func isSteered(holder, name string) bool {
	switch name {
	case "weight":
		// Argo Rollouts and Flagger, in any kind of route.
		return true
	case "failurePolicy", "namespaceSelector":
		// istiod once it is ready, and a managed cluster for its own namespaces.
		return holder == "webhooks"
	default:
		// A rollout pins a Service or a subset to one revision.
		return isRevision(name) && (holder == "selector" || holder == "labels")
	}
}

func isRevision(label string) bool { return strings.HasSuffix(label, "-hash") }

// pinsOtherPods holds for a revision among labels that the hub has changed. Together they would select nothing.
func pinsOtherPods(name string, hubs, members map[string]any) bool {
	if !isRevision(name) {
		return false
	}
	for label, value := range hubs {
		if label != name && !jsonvalue.Equal(value, members[label]) {
			return true
		}
	}
	return false
}

// mayReplace is false for a selector that has lost some of the hub's terms. A managed cluster only adds its own.
func mayReplace(hubs, members any) bool {
	selector, isSelector := jsonvalue.Plain(hubs).(map[string]any)
	if !isSelector {
		return true
	}
	ours, theirs := jsonvalue.Read(selector), jsonvalue.Read(members)
	for key, value := range ours.Get("matchLabels").Object() {
		if !jsonvalue.Equal(value, theirs.Get("matchLabels", key).Value()) {
			return false
		}
	}
	for _, term := range ours.Get("matchExpressions").List() {
		if indexOf(theirs.Get("matchExpressions").List(), term) < 0 {
			return false
		}
	}
	return true
}

func indexOf(items []any, wanted any) int {
	for i, item := range items {
		if jsonvalue.Equal(item, wanted) {
			return i
		}
	}
	return -1
}

// holdsMarks reports whether a controller that adds to this object or list does so to restart pods, as Reloader does.
func holdsMarks(holder string) bool { return holder == "annotations" || holder == "env" }

// isUnsteered is true of the parts that hold nothing steered, whatever their fields are called: a pod's affinity has weights too.
func isUnsteered(name string) bool {
	return name == "affinity" || strings.HasSuffix(name, "emplate")
}

// roots are the top-level fields that say what an object asks for.
var roots = []string{"spec", "webhooks"}
