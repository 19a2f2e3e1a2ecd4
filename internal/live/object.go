package live

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/interpreter"
)

// The states of an object that could not be asked for its readiness.
const (
	NotFound interpreter.ReadinessState = "NotFound"
	// Unknown is for a hook that fails, and for a cluster that does not answer.
	Unknown interpreter.ReadinessState = "Unknown"
)

// Object is the state of one object in one cluster.
type Object struct {
	// Context is empty for an object in Owns.
	Context        string `json:"context,omitempty"`
	dependency.Ref `json:",omitzero"`
	Readiness      interpreter.Readiness `json:"readiness"`
	// Owns has, below an object that is not ready, what is not ready either or leads to such an object.
	Owns []*Object `json:"owns,omitempty"`

	order int
}

// Identity is the same for an object's copies in all clusters, whichever version each serves.
type Identity struct {
	schema.GroupKind
	Namespace, Name string
}

// Identity names the object without its context.
func (o *Object) Identity() Identity {
	return Identity{schema.FromAPIVersionAndKind(o.APIVersion, o.Kind).GroupKind(), o.Namespace, o.Name}
}

func (v *verdict) object() *Object {
	return &Object{Ref: v.resource.refOf(v.Namespace, v.Name), Readiness: v.Readiness}
}

// IsReady reports whether nobody need wait for it.
func (o *Object) IsReady() bool { return o.Readiness.State == interpreter.ReadinessReady }

// IsUnreadable reports whether a fault of its cluster hides it.
func (o *Object) IsUnreadable() bool { return o.Readiness == unreadable }

var unreadable = interpreter.Readiness{State: Unknown, Message: "it cannot be read"}

// Title gives the form "Deployment shop/web".
func (o *Object) Title() string { return o.Kind + " " + kinds.Qualified(o.Namespace, o.Name) }

// Finding gives the form "InProgress: 2 of 3 pods are updated".
func (o *Object) Finding() string {
	return strings.TrimSuffix(string(o.Readiness.State)+": "+o.Readiness.Message, ": ")
}

// Explanation is [Object.Finding], followed by that of the likeliest cause below the object.
func (o *Object) Explanation() string {
	cause := o.cause()
	if cause == o {
		return o.Finding()
	}
	return o.Finding() + "; " + cause.Kind + " " + cause.Name + " is " + cause.Finding()
}

// cause is the first of the worst objects that have nothing below them.
func (o *Object) cause() *Object {
	var worst *Object
	for _, owned := range o.Owns {
		candidate := owned.cause()
		if worst == nil || candidate.severity() > worst.severity() {
			worst = candidate
		}
	}
	return cmp.Or(worst, o)
}

// Severity orders objects by how much the worst one below them says of a fault.
func (o *Object) Severity() int { return max(o.severity(), o.cause().severity()) }

// WorstFirst returns the objects by falling severity.
func WorstFirst(objects []*Object) []*Object {
	return slices.SortedStableFunc(slices.Values(objects), func(a, b *Object) int { return b.Severity() - a.Severity() })
}

// severities put Degraded above Failed: a failed pod below a workload that goes on is history.
var severities = map[interpreter.ReadinessState]int{
	interpreter.ReadinessTerminating: 1,
	interpreter.ReadinessInProgress:  2,
	NotFound:                         2,
	Unknown:                          2,
	interpreter.ReadinessFailed:      3,
	interpreter.ReadinessDegraded:    4,
}

func (o *Object) severity() int { return severities[o.Readiness.State] }
