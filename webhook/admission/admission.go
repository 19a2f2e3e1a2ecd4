// Package admission validates ResourceInterpreterCustomizations and
// ResourceInterpreterWebhookConfigurations for an API server. It refuses what
// Karmada refuses, and warns about what Karmada accepts though it cannot work.
//
// The webhooks register on controller-runtime's webhook server, and need no scheme.
package admission

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	admissionv1 "k8s.io/api/admission/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/admit"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// The paths at which Karmada serves the two webhooks.
const (
	CustomizationPath = "/validate-resourceinterpretercustomization"
	ConfigurationPath = "/validate-resourceinterpreterwebhookconfiguration"
)

// maxListedErrors keeps a refusal readable.
const maxListedErrors = 100

// A CustomizationLister returns the customizations that exist. They are only read.
type CustomizationLister func(context.Context) ([]*v1alpha1.ResourceInterpreterCustomization, error)

// NewCustomizationWebhook refuses a customization with a script that does not
// compile, or for a hook that an existing one gives to the same target. If
// existing fails, so does the request. If it is nil, conflicts are not looked for.
func NewCustomizationWebhook(existing CustomizationLister) *admission.Webhook {
	return validating(v1alpha1.KindCustomization, func(ctx context.Context, c *v1alpha1.ResourceInterpreterCustomization) admission.Response {
		var others []*v1alpha1.ResourceInterpreterCustomization
		if existing != nil {
			var err error
			if others, err = existing(ctx); err != nil {
				return admission.Errored(http.StatusInternalServerError, fmt.Errorf("listing the existing customizations: %w", err))
			}
		}
		warnings, err := admit.Customization(ctx, c, others)
		if err != nil {
			return admission.Denied(err.Error())
		}
		return admission.Allowed("").WithWarnings(warnings...)
	})
}

// NewConfigurationWebhook refuses an invalid webhook configuration, and lists its faults.
func NewConfigurationWebhook() *admission.Webhook {
	return validating(v1alpha1.KindWebhookConfiguration, func(_ context.Context, c *v1alpha1.ResourceInterpreterWebhookConfiguration) admission.Response {
		warnings, errs := admit.WebhookConfiguration(c)
		if len(errs) == 0 {
			return admission.Allowed("").WithWarnings(warnings...)
		}
		var faults []string
		for _, err := range errs[:min(len(errs), maxListedErrors)] {
			faults = append(faults, err.Error())
		}
		if len(errs) >= admit.MaxFaults {
			faults = append(faults, "and many more")
		} else if len(errs) > len(faults) {
			faults = append(faults, fmt.Sprintf("and %d more", len(errs)-len(faults)))
		}
		return admission.Denied(strings.Join(faults, ", ")).WithWarnings(warnings...)
	})
}

func validating[T any](kind string, judge func(context.Context, *T) admission.Response) *admission.Webhook {
	return &admission.Webhook{Handler: admission.HandlerFunc(func(ctx context.Context, request admission.Request) admission.Response {
		if request.Operation == admissionv1.Delete {
			return admission.Allowed("")
		}
		if got := request.Kind.Kind; got != "" && got != kind {
			return admission.Errored(http.StatusBadRequest, fmt.Errorf("this path validates a %s, got a %.64s", kind, got))
		}
		if holdsTooMuch(request.Object.Raw) {
			return admission.Errored(http.StatusRequestEntityTooLarge, fmt.Errorf("request.object is too large: above %d keys and values", maxTokens))
		}
		object := new(T)
		if err := utiljson.Unmarshal(request.Object.Raw, object); err != nil {
			return admission.Errored(http.StatusBadRequest, fmt.Errorf("decoding request.object: %w", err))
		}
		return judge(ctx, object)
	})}
}

// maxTokens is twice what it takes to claim every hook of 2,000 kinds.
const maxTokens = 200_000

// holdsTooMuch counts before decoding, in which three bytes can become a whole webhook.
func holdsTooMuch(object []byte) bool {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(object), jsonvalue.Lenient)
	for range maxTokens + 1 {
		_, err := decoder.ReadToken()
		if err != nil {
			return false
		}
	}
	return true
}
