package admit

import (
	"crypto/x509"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/operation"
)

const maxTimeoutSeconds = 30

// MaxFaults is the number after which no more are looked for.
const MaxFaults = 1000

// WebhookConfiguration returns the reasons to refuse config, and warnings
// about what is accepted but cannot work.
func WebhookConfiguration(config *v1alpha1.ResourceInterpreterWebhookConfiguration) (warnings []string, errs field.ErrorList) {
	names := sets.New[string]()
	for i, hook := range config.Webhooks {
		if len(errs) >= MaxFaults {
			break
		}
		at := field.NewPath("webhooks").Index(i)
		if names.Has(hook.Name) {
			errs = append(errs, field.Duplicate(at.Child("name"), hook.Name))
		}
		names.Insert(hook.Name)
		errs = append(errs, validation.IsFullyQualifiedDomainName(at.Child("name"), hook.Name)...)
		for j, each := range hook.Rules {
			if len(errs) >= MaxFaults {
				break
			}
			errs = append(errs, rule(at.Child("rules").Index(j), each)...)
		}
		seconds := hook.TimeoutSeconds
		if seconds != nil && (*seconds < 1 || *seconds > maxTimeoutSeconds) {
			errs = append(errs, field.Invalid(at.Child("timeoutSeconds"), *seconds, validation.InclusiveRangeError(1, maxTimeoutSeconds)))
		}
		errs = append(errs, clientConfig(at.Child("clientConfig"), hook.ClientConfig)...)
		errs = append(errs, contextVersions(at.Child("interpreterContextVersions"), hook.InterpreterContextVersions)...)
		bundle := hook.ClientConfig.CABundle
		if len(bundle) > 0 && !x509.NewCertPool().AppendCertsFromPEM(bundle) {
			warnings = append(warnings, fmt.Sprintf("%s holds no PEM certificate, so every call will fail", at.Child("clientConfig", "caBundle")))
		}
	}
	return warnings, errs
}

func rule(at *field.Path, r v1alpha1.RuleWithOperations) field.ErrorList {
	errs := slices.Concat(
		ruleList(at.Child("operations"), r.Operations),
		ruleList(at.Child("apiGroups"), r.APIGroups),
		ruleList(at.Child("apiVersions"), r.APIVersions), noEmptyEntry(at.Child("apiVersions"), r.APIVersions),
		ruleList(at.Child("kinds"), r.Kinds), noEmptyEntry(at.Child("kinds"), r.Kinds),
	)
	supported := append(operation.All(), v1alpha1.InterpreterOperationAll)
	for i, op := range r.Operations {
		if !slices.Contains(supported, op) {
			errs = append(errs, field.NotSupported(at.Child("operations").Index(i), op, supported))
		}
	}
	return errs
}

func ruleList[T ~string](at *field.Path, entries []T) field.ErrorList {
	switch {
	case len(entries) == 0:
		return field.ErrorList{field.Required(at, "")}
	case len(entries) > 1 && slices.Contains(entries, "*"):
		return field.ErrorList{field.Invalid(at, entries, "'*' must be the only entry")}
	default:
		return nil
	}
}

func noEmptyEntry(at *field.Path, entries []string) (errs field.ErrorList) {
	for i, entry := range entries {
		if entry == "" {
			errs = append(errs, field.Required(at.Index(i), ""))
		}
	}
	return errs
}

func contextVersions(at *field.Path, versions []string) (errs field.ErrorList) {
	seen := sets.New[string]()
	for i, version := range versions {
		if seen.Has(version) {
			errs = append(errs, field.Duplicate(at.Index(i), version))
		}
		seen.Insert(version)
		errs = append(errs, invalid(at.Index(i), version, validation.IsDNS1035Label(version))...)
	}
	if !seen.Has(v1alpha1.GroupVersion.Version) {
		errs = append(errs, field.Required(at, "must contain "+v1alpha1.GroupVersion.Version))
	}
	return errs
}

func invalid[T string | int32](at *field.Path, value T, reasons []string) (errs field.ErrorList) {
	for _, reason := range reasons {
		errs = append(errs, field.Invalid(at, value, reason))
	}
	return errs
}
