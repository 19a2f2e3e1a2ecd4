package claims

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	stock "github.com/kinterpret/kinterpret/internal/karmada"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/thirdparty"
)

// KindNames spells each in full.
func KindNames(list []schema.GroupVersionKind) string {
	var names []string
	for _, kind := range list {
		names = append(names, Name(kind))
	}
	return strings.Join(names, ", ")
}

// Warnings says which hooks are not claimed, of the kinds for which matters is true.
func (plan Plan) Warnings(matters func(schema.GroupVersionKind) bool) (warnings []string) {
	for _, reason := range slices.Sorted(maps.Keys(plan.Withheld)) {
		withheld := slices.DeleteFunc(slices.Clone(plan.Withheld[reason]), func(kind schema.GroupVersionKind) bool { return !matters(kind) })
		if len(withheld) > 0 {
			warnings = append(warnings, fmt.Sprintf("%s: %s", reason, KindNames(withheld)))
		}
	}
	return warnings
}

// ManagedFieldsWarnings names the claimed Retain scripts that need what the release does not send.
func (r Request) ManagedFieldsWarnings(claimed Set) (warnings []string) {
	release := r.Release
	if !release.StripsManagedFields() {
		return nil
	}
	const retain = v1alpha1.InterpreterOperationRetain
	lacks := "Karmada " + release.String() + " sends no managedFields (name an older one with --karmada-version), so "
	var customized []kinds.Pattern
	for _, c := range r.Customizations {
		target, script := kinds.ParseTarget(c.Spec.Target.APIVersion, c.Spec.Target.Kind), c.Spec.Customizations.Script(retain)
		if script != "" {
			customized = append(customized, target)
		}
		isClaimed := func(kind schema.GroupVersionKind) bool { return target.Matches(kind) && claimed.Covers(kind, retain) }
		if stock.ReadsManagedFields(script) && slices.ContainsFunc(claimed.Kinds(), isClaimed) {
			warnings = append(warnings, fmt.Sprintf("%sRetain of the customization %q finds none", lacks, c.Name))
		}
	}
	bundled := slices.DeleteFunc(claimed.Kinds(), func(kind schema.GroupVersionKind) bool {
		isCustomized := slices.ContainsFunc(customized, func(target kinds.Pattern) bool { return target.Matches(kind) })
		return isCustomized || !claimed.Covers(kind, retain) || !thirdparty.ReadsManagedFields(kind)
	})
	if len(bundled) > 0 {
		warnings = append(warnings, lacks+"removing a switch such as spec.suspend on the hub does not reach the members; set it to false instead: "+KindNames(bundled))
	}
	return warnings
}

// CheckAnswered fails for claims for which the server has no hook. A plan cannot foresee those.
func (r Request) CheckAnswered(ctx context.Context, claimed Set) error {
	var failure error
	missing := claimed.Where(func(claim Claim) bool {
		if !kinds.Pattern(claim.Kind).NamesOneKind() || claim.Kind.Version == kinds.Any {
			return false
		}
		has, err := r.Interpreter.HookEnabled(ctx, claim.Kind, claim.Hook)
		failure = errors.Join(failure, err)
		return !has
	})
	if failure == nil && len(missing) > 0 {
		return fmt.Errorf("these kinds would be claimed, but hooks of theirs are missing; give the server's -f, or drop them: %s", KindNames(missing.Kinds()))
	}
	return failure
}

// HasKind reports whether name stands for one of its kinds.
func (set Set) HasKind(name string) bool {
	return slices.ContainsFunc(set.Kinds(), func(kind schema.GroupVersionKind) bool { return isNamed(kind, name) })
}
