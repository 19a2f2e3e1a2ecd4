package convention

import (
	"slices"
	"strings"
)

// wordTones reads one word alone.
var wordTones = table[string, tone]{
	{"failed", brokenWords.Has, broken},
	{"suspended", pausedWords.Has, paused},
	{"creating", busyWords.Has, busy},
	{"missing", refusedWords.Has, refused},
	{"unbound", unreadyWords.Has, unready},
	{"yellow", func(word string) bool { return word == "yellow" }, serving},
	{"warn", func(word string) bool { return word == "warn" }, impaired},
	{"completed", finishedWords.Has, finished},
	{"ready", goodWords.Has, good},
	{"purple", nil, silent},
}

// A wordAt is one word of a text, with its tone if it stood alone.
type wordAt struct {
	words []string
	index int
	alone tone
}

// at returns the word at this distance, or "".
func (w wordAt) at(distance int) string {
	index := w.index + distance
	if index < 0 || index >= len(w.words) {
		return ""
	}
	return w.words[index]
}

func (w wordAt) isWell() bool { return w.alone == good || w.alone == finished }

var limiters = vocabulary(`within before under below recovered`)

// isAverted holds for trouble that is named as kept clear of, unless that is denied, as in "NotReadyWithinTimeout".
func (w wordAt) isAverted() bool {
	isLimited := limiters.Has(w.at(-1)) || limiters.Has(w.at(-2))
	return w.alone == broken && isLimited && !slices.ContainsFunc(w.words[:w.index], negations.Has)
}

// neighborTones reads a word in the light of those around it. An example has that word in brackets.
var neighborTones = table[wordAt, tone]{
	// That is not yet "Running".
	{"Build [Running]", func(w wordAt) bool { return w.at(0) == "running" && chores.Has(w.at(-1)) }, busy},
	{"Running [Upgrade]", func(w wordAt) bool { return w.at(-1) == "running" && chores.Has(w.at(0)) }, busy},
	// Unlike "ReadyToUse".
	{"[Ready] To Start", func(w wordAt) bool {
		return w.at(0) == "ready" && w.at(1) == "to" && w.at(2) != "" && !services.Has(w.at(2))
	}, busy},
	{"[Down]", func(w wordAt) bool { return len(w.words) == 1 && w.at(0) == "down" }, broken},
	{"Not All Pods [Ready]", func(w wordAt) bool { return w.isWell() && slices.ContainsFunc(w.words[:w.index], negations.Has) }, unready},
	{"No [Errors]", func(w wordAt) bool { return negations.Has(w.at(-1)) }, silent},
	{"Within The [Timeout]", wordAt.isAverted, silent},
	{"Build [Failed]", nil, asItSays},
}

// toneAt reads one word of a text.
func toneAt(words []string, index int) tone {
	w := wordAt{words: words, index: index}
	phrase, isPhrase := phrases[[2]string{w.at(-1), w.at(0)}]
	if isPhrase {
		return phrase
	}
	w.alone = wordTones.decide(w.at(0))
	said := neighborTones.decide(w)
	if said == asItSays {
		return w.alone
	}
	return said
}

// toneOf reads a phase, a reason or a message.
func toneOf(text string) tone {
	words := wordsOf(text)
	strongest := silent
	for i := range words {
		strongest = max(strongest, toneAt(words, i))
	}
	// "ScalingCompleted" is over.
	isOver := strongest == busy && finishedWords.Has(lastOf(words))
	if isOver && !slices.ContainsFunc(words, negations.Has) && !looksAhead(words) {
		return finished
	}
	return strongest
}

func looksAhead(words []string) bool {
	return slices.Contains(words, "to") || slices.Contains(words, "for")
}

// toneOfState reads a phase or a reason, where a chore or any word in "-ing" also names work under way.
func toneOfState(text string) tone {
	known, words := toneOf(text), wordsOf(text)
	isActivity := func(word string) bool {
		return chores.Has(word) || (strings.HasSuffix(word, "ing") && word != "warning")
	}
	if known == silent && slices.ContainsFunc(words, isActivity) && !slices.ContainsFunc(words, negations.Has) {
		return busy
	}
	return known
}
