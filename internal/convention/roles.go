package convention

import (
	"slices"
	"strings"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/signs"
)

// A Role is what a condition says by being True.
type Role int

// The roles.
const (
	// Other is a type that we cannot read.
	Other Role = iota
	// Summary speaks for the whole object: Ready.
	Summary
	// Gate must hold beside the summary: Crossplane's Synced.
	Gate
	// Part speaks for a piece, and counts where no summary says that all is well: DatabaseReady.
	Part
	// Outcome says that work has ended well: Complete.
	Outcome
	// NotReady is a summary of the opposite polarity.
	NotReady
	// Fault is Stalled, Degraded and the like.
	Fault
	// Activity is Reconciling, Progressing and the like.
	Activity
	// Pause is Paused, Suspended and the like.
	Pause
)

var (
	summaryTypes = vocabulary(`ready readytouse available healthy`)
	gateTypes    = vocabulary(`synced resourcesynced reconciled reconcilesuccess reconcilesucceeded accepted admitted programmed
		resolvedrefs referencesresolved established valid installed allreplicasready lastasyncoperation`)
	outcomeTypes  = vocabulary(`succeeded complete completed finished successful success`)
	activityTypes = vocabulary(`scalingup scalingdown rollingout rollingupdate`)
	// An UpgradeAvailable is news, and no part of the object.
	offers = vocabulary(`update updates upgrade upgrades version`)
	// Types that end in these are False, or True, in the normal course of things.
	idleWords = vocabulary(`active enabled disabled unmanaged pressure warning`)
)

// withoutPrefix drops a prefix such as "ACK." or "example.com/".
func withoutPrefix(conditionType string) string {
	return conditionType[strings.LastIndexAny(conditionType, "./")+1:]
}

// A typeName is a condition's type, taken apart.
type typeName struct {
	words []string
	// joined is all its words, and last the last one.
	joined, last string
	said         tone
}

func typeNameOf(conditionType string) typeName {
	name := withoutPrefix(conditionType)
	words := wordsOf(name)
	return typeName{words: words, joined: strings.Join(words, ""), last: lastOf(words), said: toneOf(name)}
}

// roles says what a condition of a type is for.
var roles = table[typeName, Role]{
	{"Ready", func(n typeName) bool { return summaryTypes.Has(n.joined) }, Summary},
	{"ACK.ResourceSynced", func(n typeName) bool { return gateTypes.Has(n.joined) }, Gate},
	{"Complete", func(n typeName) bool { return outcomeTypes.Has(n.joined) }, Outcome},
	{"NotReady", func(n typeName) bool { return n.joined == "notready" || n.joined == "unavailable" }, NotReady},
	{"Active", func(n typeName) bool { return n.joined == "active" }, Part},
	{"ScalingUp", func(n typeName) bool { return activityTypes.Has(n.joined) }, Activity},
	{"MemoryPressure", func(n typeName) bool { return idleWords.Has(n.last) }, Other},
	{"UpgradeAvailable", func(n typeName) bool { return n.last == "available" && offers.Has(lastOf(n.words[:len(n.words)-1])) }, Other},
	{"NoMatchingInstance", func(n typeName) bool { return slices.Contains(n.words, "no") }, Other},
	{"SyncError", func(n typeName) bool { return (n.said == broken || n.said == refused) && !summaryTypes.Has(n.last) }, Fault},
	{"PodsNotReady", func(n typeName) bool { return n.said == unready }, Other},
	{"DatabaseReady", func(n typeName) bool { return goodWords.Has(n.last) || finishedWords.Has(n.last) }, Part},
	{"MachinesUpToDate", func(n typeName) bool { return strings.HasSuffix(n.joined, "uptodate") }, Part},
	{"ReconciliationPaused", func(n typeName) bool { return n.said == paused }, Pause},
	{"Reconciling", func(n typeName) bool { return n.said == busy && busyWords.Has(n.last) && n.last != "started" }, Activity},
	{"Purple", nil, Other},
}

// RoleOf reads a condition's type.
func RoleOf(conditionType string) Role { return roles.decide(typeNameOf(conditionType)) }

// A merging is a type of condition in an object of some kind.
type merging struct {
	kind, conditionType string
	role                Role
}

// mergePolicies hold that trouble in one member is trouble, and that all must be ready. An example is a kind and a type.
var mergePolicies = table[merging, string]{
	{"Widget Degraded", func(m merging) bool { return m.role == Fault || m.role == NotReady }, "any"},
	{"Widget Reconciling", func(m merging) bool { return m.role == Activity && m.conditionType != "Progressing" }, "any"},
	{"Widget Active", func(m merging) bool { return m.conditionType == "Active" }, "any"},
	// A job runs until its last part has ended.
	{"TrainJob Running", func(m merging) bool {
		return strings.HasSuffix(m.conditionType, "Running") && signs.IsJobSpec(m.kind, jsonvalue.Read(nil))
	}, "any"},
	{"Widget Created", func(m merging) bool { return m.conditionType == "Created" }, "worst"},
	{"Widget Complete", func(m merging) bool { return m.role == Outcome || m.role == Pause }, "unanimous"},
	{"Widget Ready", nil, "all"},
}

// MergePolicy names kit's policy for merging the members' conditions of a type.
func MergePolicy(kind, conditionType string) string {
	return mergePolicies.decide(merging{kind, conditionType, RoleOf(conditionType)})
}
