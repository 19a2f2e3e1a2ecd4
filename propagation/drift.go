package propagation

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/interpreter"
)

// A Change is one reason to send.
type Change struct {
	Cause Cause `json:"cause"`
	// Path is that of the field, written as in a script or in [interpreter.MemberOwnedAnnotation]. It is "" for the whole object.
	Path string `json:"path,omitempty"`
	// Managers have written the field in the member. There are none if it was removed: an API server keeps no record of that.
	Managers []string `json:"managers,omitempty"`
}

// Cause says what has changed.
type Cause string

// The causes.
const (
	// CauseAbsent means that the member lacks the object.
	CauseAbsent Cause = "Absent"
	// CauseTemplate means that the template is not the one last sent.
	CauseTemplate Cause = "Template"
	// CauseMember means that somebody in the member has changed or removed one of our fields.
	CauseMember Cause = "Member"
	// CauseSurplus means that we own a field that we do not send, as after [Adopt]. The apply removes it.
	CauseSurplus Cause = "Surplus"
	// CauseRetain means that Retain has let go of a value, or has a new one.
	CauseRetain Cause = "Retain"
)

// String is a sentence for an event or a log. It holds none of the object's values.
func (c Change) String() string {
	switch c.Cause {
	case CauseAbsent:
		return "the member lacks the object"
	case CauseTemplate:
		return "the template has changed"
	case CauseSurplus:
		return c.Path + " is no longer in the template"
	case CauseRetain:
		return "what Retain keeps has changed"
	case CauseMember:
	}
	if len(c.Managers) == 0 {
		return c.Path + " was removed or reset in the member"
	}
	return fmt.Sprintf("%s was changed in the member by %q", c.Path, c.Managers)
}

// Drift says why [Prepare], with the same arguments, finds a change. The list is empty if it finds none.
// The changes in the member come last, sorted by their paths.
func Drift(ctx context.Context, in *interpreter.Interpreter, template, observed *unstructured.Unstructured, opts ...Option) ([]Change, error) {
	_, changes, err := prepare(ctx, in, template, observed, opts)
	return changes, err
}

func sortedByPath(changes []Change) []Change {
	slices.SortFunc(changes, func(a, b Change) int { return strings.Compare(a.Path, b.Path) })
	return changes
}

// withoutName returns a manifest without the fields that name it, which have no owner.
func withoutName(manifest map[string]any) map[string]any {
	sent := maps.Clone(manifest)
	metadata, _ := sent["metadata"].(map[string]any)
	metadata = maps.Clone(metadata)
	sent["metadata"] = metadata
	delete(sent, "apiVersion")
	delete(sent, "kind")
	delete(metadata, "name")
	delete(metadata, "namespace")
	return sent
}
