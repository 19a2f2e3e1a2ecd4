package convention

import (
	"slices"
	"strings"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

var (
	stateNames = vocabulary(`phase state status health stage compliant`)
	wholeWords = vocabulary(`current overall`)
	// otherTimes mark a field that tells of the past, or of a wish.
	otherTimes = vocabulary(`last previous prev desired target next requested expected`)

	readyFlags = []string{"ready", "isReady", "readyToUse", "healthy", "available"}
	// workFlags tell whether the controller has done its work, and faultFlags that it could not.
	workFlags   = []string{"applied", "synced", "reconciled", "provisioned", "deployed", "installed", "established", "connected", "valid"}
	faultFlags  = []string{"failed", "degraded", "stalled"}
	errorFields = []string{"error", "errors", "errMsg", "errorMessage", "failureMessage", "failureReason", "validationErrors"}

	readyCounts = []string{"availableReplicas", "readyReplicas", "numberAvailable", "numberReady", "readyInstances", "readyPods"}
)

// IsSignal reports whether a field of the status with this name can tell an object's health.
func IsSignal(name string) bool {
	return isStateName(name) || slices.Contains(slices.Concat(readyFlags, workFlags, readyCounts), name)
}

// isStateName holds for "phase", and for "clusterState" too.
func isStateName(name string) bool {
	words := wordsOf(name)
	return stateNames.Has(lastOf(words)) && !otherTimes.Has(words[0])
}

// hearStates reads the words in phase, state, status and health. Fields such as jobStatus, and
// then objects such as "deployment", may be about a piece, so they count only if nothing else has spoken.
func (r *reading) hearStates() {
	r.hearState("status", r.status)
	var longer, objects []string
	for _, name := range r.namesIn(r.status) {
		_, isObject := r.status.Get(name).Value().(map[string]any)
		switch {
		case isOfTheWhole(name):
			r.hearStateOrStates(name)
		case isStateName(name):
			longer = append(longer, name)
		case isObject && !slices.ContainsFunc(wordsOf(name), otherTimes.Has):
			// An operator may be Ready while the system that it runs is not.
			r.hearState(name+".health", r.status.Get(name, "health"))
			objects = append(objects, name)
		}
	}
	r.hearFlags(r.status, readyFlags)
	if r.strongest.tone == silent {
		r.hearFlags(r.status, workFlags)
		r.hearFaultFlags()
	}
	// They may also tell why it is not ready.
	said := r.strongest.tone
	if said == silent || said == unready || said == refused {
		for _, name := range longer {
			r.hearStateOrStates(name)
		}
	}
	if r.strongest.tone == silent && r.strongestPart.tone == silent {
		for _, name := range objects {
			r.hearStateOrStates(name)
		}
	}
}

// isOfTheWhole holds for "phase", and for names such as "currentState" and "healthStatus".
func isOfTheWhole(name string) bool {
	words := wordsOf(name)
	return isStateName(name) && !slices.ContainsFunc(words, func(word string) bool { return !stateNames.Has(word) && !wholeWords.Has(word) })
}

func (r *reading) hearStateOrStates(name string) {
	field := r.status.Get(name)
	r.hearState(name, field)
	for _, inner := range []string{"phase", "state", "status", "health"} {
		r.hearState(name+"."+inner, field.Get(inner))
	}
	r.hearFlags(field, readyFlags)
	r.hearConditions(r.conditionsAt(field.Get("conditions")))
}

func (r *reading) hearState(name string, field jsonvalue.Field) {
	word, isText := field.Value().(string)
	if !isText {
		return
	}
	said := toneOfState(word)
	if (r.isJob || mentions(name, "job")) && said == good && !isUnderWay(word) {
		said = busy // A job that is Created or Accepted has yet to run.
	}
	r.hasFailedState = r.hasFailedState || isFinalFailure(word)
	message := name + " is " + word
	detail := r.status.Get("message").Text()
	if detail != "" && said > r.strongest.tone {
		message += ": " + detail
	}
	r.hear(signal{tone: said, message: message, isState: true})
}

func isUnderWay(word string) bool {
	return !slices.Contains([]string{"created", "accepted", "admitted", "initialized"}, strings.ToLower(word))
}

func (r *reading) hearFlags(within jsonvalue.Field, names []string) {
	for _, name := range names {
		switch within.Get(name).Value() {
		case true, "true", "True":
			r.hear(signal{tone: good, message: name + " is true"})
		case false, "false", "False":
			r.hear(signal{tone: unready, message: name + " is false"})
		}
	}
}

func (r *reading) hearFaultFlags() {
	for _, name := range faultFlags {
		if isSet, _ := r.status.Get(name).Value().(bool); isSet {
			r.hear(signal{tone: broken, message: name + " is true"})
		}
	}
}

// hearErrors reads error texts. Not every controller clears them, so they count only for what is not well.
func (r *reading) hearErrors() {
	if r.strongest.tone == good || r.strongest.tone == finished {
		return
	}
	for _, name := range errorFields {
		field := r.status.Get(name)
		list := field.List()
		if len(list) > 0 {
			field = jsonvalue.Read(list[0])
		}
		for _, text := range []string{field.Text(), field.Get("message").Text()} {
			if text != "" {
				r.hear(signal{tone: broken, message: text})
			}
		}
	}
	for _, name := range []string{"messages", "validationMessages"} {
		for item := range r.status.Get(name).Items() {
			r.spend(1)
			if strings.EqualFold(item.Get("level").Text(), "error") {
				r.hear(signal{tone: broken, message: "status." + name + " has an error"})
			}
		}
	}
}
