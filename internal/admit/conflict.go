package admit

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/operation"
)

// Conflict is a hook that another customization gives to the same target.
type Conflict struct {
	Operation v1alpha1.InterpreterOperation
	Other     *v1alpha1.ResourceInterpreterCustomization
}

func (c Conflict) Error() string {
	return fmt.Sprintf("conflicting with InterpreterOperation(%s) of existing ResourceInterpreterCustomization(%s)", c.Operation, c.Other.Name)
}

// Conflicts compares c with those of others that have another name, and returns
// the result in their names' order. Targets are compared as text, since between
// a wildcard and an exact target the exact one wins. Dependency scripts never
// conflict: all of them run.
func Conflicts(c *v1alpha1.ResourceInterpreterCustomization, others []*v1alpha1.ResourceInterpreterCustomization) []Conflict {
	var conflicts []Conflict
	for _, other := range others {
		if other == nil || other.Name == c.Name || other.Spec.Target != c.Spec.Target {
			continue
		}
		for _, op := range operation.All() {
			both := c.Spec.Customizations.Script(op) != "" && other.Spec.Customizations.Script(op) != ""
			if both && !operation.Named(op).Additive {
				conflicts = append(conflicts, Conflict{Operation: op, Other: other})
			}
		}
	}
	slices.SortStableFunc(conflicts, func(a, b Conflict) int { return cmp.Compare(a.Other.Name, b.Other.Name) })
	return conflicts
}
