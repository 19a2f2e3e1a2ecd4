package convention

import (
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/util/sets"
)

// A tone is what a word or a signal says of an object. Of several, the highest decides.
type tone int

const (
	silent tone = iota
	// good is ready, and finished is done with success.
	good
	finished
	// serving is under way and no reason to fail over, as a running job is.
	serving
	// impaired is a fault beside a claim that the whole works, and so no reason to fail over either.
	impaired
	// unready is not ready, with no sign of a fault.
	unready
	// refused is not ready for a cause that we cannot read. Controllers have few
	// words for progress and many for faults, so it is a fault unless something shows progress.
	refused
	busy
	paused
	broken

	// asItSays is a table's verdict, and never a signal's: a further table decides.
	asItSays
)

func vocabulary(words string) sets.Set[string] { return sets.New(strings.Fields(words)...) }

var (
	brokenWords = vocabulary(`fail fails failed failing failure failures error errors errored err exception fatal faulted panic
		degraded unhealthy broken stalled stuck terminal unrecoverable irrecoverable recoverable red critical crash crashed crashing backoff
		invalid illegal malformed misconfigured misconfiguration bad unsupported incompatible mismatch conflict conflicted conflicting
		denied rejected refused forbidden unauthorized unauthenticated revoked expired exceeded exhausted insufficient timeout timedout
		aborted abort cancelled canceled killed evicted lost orphaned unreachable unschedulable unresolvable unsuccessful
		unable cannot cant couldnt corrupted corrupt noncompliant disconnected offline inconclusive pressure
		interrupted irreconcilable inconsistent cyclic duplicate violated violation violations oomkilled`)
	pausedWords = vocabulary(`paused pause pausing suspended suspend suspending stopped halted hibernated hibernating hibernation
		disabled cordoned unmanaged closed sleeping`)
	busyWords = vocabulary(`pending waiting wait awaiting progress progressing inprogress processing reconciling creating provisioning
		initializing initialising initialization init initial new starting bootstrap bootstrapping installing deploying preparing building
		updating upgrading modifying applying configuring reconfiguring scaling resizing rolling restarting resuming recovering restoring
		migrating syncing issuing renewing promoting finalizing finalising deleting terminating stopping draining uninstalling replacing
		queued inqueue enqueued submitted requested retrying unpacking rebalancing validating importing cloning outdated
		started remediating ongoing undeploying`)
	refusedWords  = vocabulary(`unavailable missing blocked terminated unresolved unsatisfied`)
	unreadyWords  = vocabulary(`unready unsynced unbound unreconciled uninitialized incomplete inactive`)
	finishedWords = vocabulary(`succeeded succeed success successful successfully complete completed finished done passed`)
	goodWords     = vocabulary(`ready available healthy running active green ok online up stable normal operational serving live
		synced synchronized reconciled applied deployed installed provisioned established bound valid validated verified compliant
		accepted admitted approved programmed configured initialized created updated enabled connected resolved registered issued
		published exported attached promoted open uptodate
		satisfied matched joined provided reachable listening watching streaming enforced`)
	// chores name work under way only where no other word says how it went.
	chores    = vocabulary(`build create creation update upgrade install installation provision reconcile reconciliation rollout scale restart deletion`)
	services  = vocabulary(`use serve accept receive`)
	negations = vocabulary(`not no non never without`)

	// phrases mean something other than their words do.
	phrases = map[[2]string]tone{
		{"not", "found"}: refused, {"not", "exist"}: refused, {"not", "allowed"}: broken, {"not", "permitted"}: broken,
		{"not", "supported"}: broken, {"not", "valid"}: broken, {"not", "healthy"}: broken, {"not", "compliant"}: broken,
		{"non", "compliant"}: broken, {"not", "accepted"}: broken, {"not", "admitted"}: broken, {"could", "not"}: broken, {"can", "not"}: broken,
		{"timed", "out"}: broken, {"back", "off"}: broken, {"rolled", "back"}: broken,
		{"not", "yet"}: busy, {"not", "started"}: busy, {"setting", "up"}: busy,
		{"not", "exists"}: refused, {"already", "exists"}: refused, {"loop", "detected"}: broken,
		{"not", "assigned"}: unready,
		{"out", "of"}:       unready, {"partially", "ready"}: unready,
		{"shut", "down"}: paused, {"powered", "off"}: paused, {"on", "hold"}: paused,
		{"requires", "approval"}: paused, {"for", "approval"}: paused, {"awaiting", "approval"}: paused, {"user", "action"}: paused,
	}
)

// maxText is how much of a name or a message is read.
const maxText = 256

// wordsOf splits "TLSNotReady", "tls_not_ready" and "TLS not ready" alike, into lower case.
func wordsOf(text string) []string {
	letters := []rune(text[:min(len(text), maxText)])
	var spaced strings.Builder
	for i, letter := range letters {
		if !unicode.IsLetter(letter) {
			spaced.WriteByte(' ')
			continue
		}
		followsLower := i > 0 && unicode.IsLower(letters[i-1])
		precedesLower := i+1 < len(letters) && unicode.IsLower(letters[i+1])
		if unicode.IsUpper(letter) && (followsLower || precedesLower) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(letter))
	}
	return strings.Fields(spaced.String())
}

func lastOf(words []string) string {
	if len(words) == 0 {
		return ""
	}
	return words[len(words)-1]
}
