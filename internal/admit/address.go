package admit

import (
	"errors"
	"fmt"
	"net/url"
	"strings"

	admissionregistrationv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
)

// clientConfig has the rules of k8s.io/apiserver's webhook package, which would link in gRPC and OpenTelemetry.
func clientConfig(at *field.Path, config admissionregistrationv1.WebhookClientConfig) field.ErrorList {
	switch {
	case (config.URL == nil) == (config.Service == nil):
		return field.ErrorList{field.Required(at, "exactly one of url or service is required")}
	case config.URL != nil:
		return webhookURL(at.Child("url"), *config.URL)
	default:
		return service(at.Child("service"), config.Service)
	}
}

// webhookURL does not repeat the URL, which may hold a password or a token.
func webhookURL(at *field.Path, text string) (errs field.ErrorList) {
	refuseIf := func(faulty bool, reason string) {
		if faulty {
			errs = append(errs, field.Invalid(at, field.OmitValueType{}, reason+"; want https://host[/path]"))
		}
	}
	parsed, err := url.Parse(text)
	if err != nil {
		refuseIf(true, fmt.Sprintf("not a URL: %v", errors.Unwrap(err)))
		return errs
	}
	refuseIf(parsed.Scheme != "https", "the scheme is not https")
	refuseIf(parsed.Host == "", "it has no host")
	refuseIf(parsed.User != nil, "it has user information")
	refuseIf(parsed.RawQuery != "", "it has a query")
	refuseIf(parsed.Fragment != "", "it has a fragment")
	return errs
}

func service(at *field.Path, ref *admissionregistrationv1.ServiceReference) (errs field.ErrorList) {
	if ref.Name == "" {
		errs = append(errs, field.Required(at.Child("name"), ""))
	}
	if ref.Namespace == "" {
		errs = append(errs, field.Required(at.Child("namespace"), ""))
	}
	if ref.Port != nil {
		errs = append(errs, invalid(at.Child("port"), *ref.Port, validation.IsValidPortNum(int(*ref.Port)))...)
	}
	path := ptr.Deref(ref.Path, "")
	return append(errs, invalid(at.Child("path"), path, pathFaults(path))...)
}

// pathFaults stops at the first bad segment, because each error repeats the whole path.
func pathFaults(path string) []string {
	if path == "" || path == "/" {
		return nil
	}
	segments, rooted := strings.CutPrefix(path, "/")
	if !rooted {
		return []string{"must start with a '/'"}
	}
	for i, segment := range strings.Split(strings.TrimSuffix(segments, "/"), "/") {
		if segment == "" {
			return []string{fmt.Sprintf("segment[%d] may not be empty", i)}
		}
		faults := validation.IsDNS1123Subdomain(segment)
		if len(faults) > 0 {
			return []string{fmt.Sprintf("segment[%d]: %s", i, faults[0])}
		}
	}
	return nil
}
