package claims

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"

	admissionregistrationv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
)

// The server's routes.
const (
	InterpretPath = "/interpret"
	GuardedPath   = InterpretPath + "/guarded"
)

// routeOf returns the address whose end is the server's route: a URL, or a Service's path.
func routeOf(config *admissionregistrationv1.WebhookClientConfig) *string {
	switch {
	case config.URL != nil:
		return config.URL
	case config.Service != nil && config.Service.Path != nil:
		return config.Service.Path
	default:
		return new("")
	}
}

// IsGuarded reports whether an address ends in the guarded route.
func IsGuarded(config *admissionregistrationv1.WebhookClientConfig) bool {
	return strings.HasSuffix(*routeOf(config), GuardedPath)
}

// UseGuardedRoute moves an address from the plain route to the guarded one. A prefix, as behind a proxy, stays.
func UseGuardedRoute(config *admissionregistrationv1.WebhookClientConfig) error {
	route := routeOf(config)
	prefix, isPlain := strings.CutSuffix(*route, InterpretPath)
	if isPlain {
		*route = prefix + GuardedPath
	}
	if !IsGuarded(config) {
		return fmt.Errorf("the server's address must end in %s or %s, or have no path, to be guarded; it is %q", InterpretPath, GuardedPath, *route)
	}
	return nil
}

// WithDefaultPath gives a URL without a path the plain route. It leaves a faulty URL for validation to explain.
func WithDefaultPath(text string) string {
	parsed, err := url.Parse(text)
	if err != nil || (parsed.Path != "" && parsed.Path != "/") {
		return text
	}
	parsed.Path = InterpretPath
	return parsed.String()
}

// ParseService reads NAMESPACE/NAME[:PORT], on the plain route.
func ParseService(text string) (*admissionregistrationv1.ServiceReference, error) {
	place, portText, hasPort := strings.Cut(text, ":")
	if !hasPort {
		portText = "443"
	}
	namespace, name, _ := strings.Cut(place, "/")
	port, err := strconv.ParseUint(portText, 10, 16)
	if err != nil || len(validation.IsDNS1123Label(namespace))+len(validation.IsDNS1123Label(name)) > 0 {
		return nil, fmt.Errorf("--service: want NAMESPACE/NAME[:PORT], got %q", text)
	}
	return &admissionregistrationv1.ServiceReference{Namespace: namespace, Name: name, Port: new(int32(port)), Path: new(InterpretPath)}, nil
}

// HasAddress reports whether a webhook says where the server is.
func HasAddress(hook *v1alpha1.ResourceInterpreterWebhook) bool {
	return hook.ClientConfig.URL != nil || hook.ClientConfig.Service != nil
}
