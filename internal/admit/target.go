package admit

import (
	"fmt"
	"regexp"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
)

// TargetFault is a field of a target that no object can match.
type TargetFault struct{ Field, Message string }

var (
	targetAPIVersion = regexp.MustCompile(`^((\??\*|(\*\.)?[a-z0-9]([-a-z0-9.]*[a-z0-9])?)?/)?(\*|[a-z]([-a-z0-9]*[a-z0-9])?)$`)
	targetKind       = regexp.MustCompile(`^(\*|[A-Za-z]([-A-Za-z0-9]*[A-Za-z0-9])?)$`)
)

// TargetFaults finds the fields that are neither a wildcard nor a name that an API server allows.
func TargetFaults(target v1alpha1.CustomizationTarget) (faults []TargetFault) {
	check := func(field, value string, form *regexp.Regexp) {
		if form.MatchString(value) {
			return
		}
		shown := "empty"
		if value != "" {
			shown = fmt.Sprintf("%.64q", value)
		}
		faults = append(faults, TargetFault{field, fmt.Sprintf("spec.target.%s is %s, which matches no object", field, shown)})
	}
	check("apiVersion", target.APIVersion, targetAPIVersion)
	check("kind", target.Kind, targetKind)
	return faults
}
