package builtin

import (
	"strings"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// A member's admission adds to what the hub sends. Retain finds those additions
// by comparing the two values of a field, "ours" and "theirs". Defaults do not
// count, since the member fills them in again on every update.

// relation says how theirs differs from ours. A whole has the greatest relation of its parts.
type relation int

const (
	// same: the member would store ours as theirs.
	same relation = iota
	// extended: theirs has further fields or items, or another value where ours is the default.
	extended
	// conflicting: ours has something that theirs lacks.
	conflicting
)

// relate compares the values under key in two objects, which are themselves found under parent.
func relate(ours, theirs map[string]any, parent, key string) relation {
	return relateValues(ours[key], theirs[key], place{parent, key}, ours)
}

// place is a field's name and that of the object or list around it, which is enough to know its default.
type place struct{ parent, key string }

// relateValues takes the object that holds ours, since some defaults depend on other fields.
func relateValues(ours, theirs any, at place, holder map[string]any) relation {
	ours, theirs = jsonvalue.Plain(ours), jsonvalue.Plain(theirs)
	switch {
	case ours == nil && at.isUnset(theirs, holder), theirs == nil && at.isUnset(ours, holder):
		return same
	case ours == nil:
		return extended
	}
	switch typed := ours.(type) {
	case map[string]any:
		if other, isObject := theirs.(map[string]any); isObject {
			return relateObjects(typed, other, at.key)
		}
	case []any:
		if other, isList := theirs.([]any); isList {
			return relateLists(typed, other, at)
		}
	case string, int64, bool, float64:
		if ours == theirs || jsonvalue.IsSameQuantity(at.parent, at.key, ours, theirs) {
			return same
		}
		if at.isUnset(ours, holder) {
			return extended
		}
	}
	return conflicting
}

func relateObjects(ours, theirs map[string]any, name string) relation {
	result, shared := same, 0
	for key, value := range ours {
		other, present := theirs[key]
		if present {
			shared++
		}
		result = max(result, relateValues(value, other, place{name, key}, ours))
		if result == conflicting {
			return result
		}
	}
	if result == extended || shared == len(theirs) {
		return result
	}
	for key, value := range theirs {
		if _, compared := ours[key]; !compared && !(place{name, key}).isUnset(value, ours) {
			return extended
		}
	}
	return same
}

// relateLists looks for our items among theirs, in order.
func relateLists(ours, theirs []any, at place) relation {
	result := same
	for _, item := range theirs {
		match := conflicting
		if len(ours) > 0 {
			match = relateValues(ours[0], item, at, nil)
		}
		if match != conflicting {
			ours = ours[1:]
		}
		result = max(result, min(match, extended))
	}
	if len(ours) > 0 {
		return conflicting
	}
	return result
}

// isUnset reports whether value means what its absence would.
func (p place) isUnset(value any, holder map[string]any) bool {
	switch typed := value.(type) {
	case nil:
		return true
	case []any:
		return len(typed) == 0
	case map[string]any:
		// An empty selector selects everything, and none selects nothing.
		isSelector := p.key == "labelSelector" || p.key == "namespaceSelector"
		// A claim template is given a status.
		return (len(typed) == 0 && !isSelector) || p.key == "status"
	case string, int64, bool:
		return value == p.defaultIn(holder)
	default:
		return false
	}
}

// defaultIn returns what an API server gives this field of holder, or nil. A default
// that is missing here does no harm: the member's value is then kept as an addition.
func (p place) defaultIn(holder map[string]any) any {
	switch p.key {
	case "restartPolicy":
		if p.parent == "spec" { // In an init container it makes a sidecar.
			return "Always"
		}
	case "serviceAccount":
		return holder["serviceAccountName"]
	case "imagePullPolicy":
		image, _ := holder["image"].(string)
		return defaultPullPolicy(image)
	}
	return defaults[p.key]
}

var defaults = map[string]any{
	// Pods
	"dnsPolicy": "ClusterFirst", "enableServiceLinks": true, "preemptionPolicy": "PreemptLowerPriority", "priority": int64(0),
	"schedulerName": "default-scheduler", "terminationGracePeriodSeconds": int64(30), "defaultMode": int64(0o644),
	// Containers and their probes
	"terminationMessagePath": "/dev/termination-log", "terminationMessagePolicy": "File", "protocol": "TCP", "apiVersion": "v1",
	"scheme": "HTTP", "timeoutSeconds": int64(1), "periodSeconds": int64(10), "successThreshold": int64(1), "failureThreshold": int64(3),
	// Workloads and storage
	"completionMode": "NonIndexed", "podManagementPolicy": "OrderedReady", "volumeMode": "Filesystem", "kind": "PersistentVolumeClaim",
}

func defaultPullPolicy(image string) any {
	name, _, hasDigest := strings.Cut(image, "@")
	_, tag, hasTag := strings.Cut(name[strings.LastIndexByte(name, '/')+1:], ":")
	if tag == "latest" || (!hasTag && !hasDigest) {
		return "Always"
	}
	return "IfNotPresent"
}

// keepAdditions takes from theirs those of these fields that only add to ours.
// Where the two conflict the hub has changed something, and the member's API server is the judge.
func keepAdditions(ours, theirs field, parent string, keys ...string) {
	for _, key := range keys {
		if relate(ours.Object(), theirs.Object(), parent, key) == extended {
			mirror(ours, theirs, key)
		}
	}
}

// mirror makes a field of ours what it is in theirs, even if absent.
func mirror(ours, theirs field, key string) {
	if source := theirs.Get(key); source.Exists() {
		ours.Set(source.Value(), key)
		return
	}
	ours.Delete(key)
}
