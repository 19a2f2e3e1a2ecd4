package convention

import (
	"strings"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

var (
	switches         = []string{"suspend", "suspended", "paused", "pause", "stop", "stopped", "hibernate", "unmanaged"}
	pauseAnnotations = vocabulary(`pause paused pause-reconciliation reconciliation-paused reconcile-paused skip-reconcile
		suspend suspended stop stopped hibernation`)
	// wishes are the spec's fields that name the state to be in.
	wishes = [][]string{{"managementState"}, {"state"}, {"desiredState"}, {"job", "state"}, {"lifecycle", "desiredPhase"}}
	rests  = vocabulary(`paused suspended stopped unmanaged`)
)

func isOn(field jsonvalue.Field) bool {
	switch field.Value() {
	case true, "true", "True", "yes", "on":
		return true
	default:
		return false
	}
}

// readSwitches names the switch that suspends the object. isOff is true if a field says, explicitly, not to.
func (r *reading) readSwitches() (on string, isOff bool) {
	for _, name := range switches {
		for _, within := range []jsonvalue.Field{r.spec, r.spec.Get("runPolicy")} {
			if isOn(within.Get(name)) {
				return name + " is set", false
			}
		}
	}
	for _, wish := range wishes {
		word := r.spec.Get(wish...).Text()
		if len(word) <= maxText && rests.Has(strings.ToLower(word)) {
			return strings.Join(wish, ".") + " is " + word, false
		}
	}
	for _, settings := range r.strategies() {
		if settings.Get("paused").Value() == true {
			return "updates are paused", false
		}
	}
	annotations := r.metadata.Get("annotations")
	for _, key := range r.namesIn(annotations) {
		if pauseAnnotations.Has(key[strings.LastIndex(key, "/")+1:]) && isOn(annotations.Get(key)) {
			return "the annotation " + key + " is set", false
		}
	}
	return "", r.spec.Get("suspend").Value() == false || r.spec.Get("runPolicy", "suspend").Value() == false
}
