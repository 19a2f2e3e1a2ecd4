package cli

import (
	"context"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	admissionregistrationv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/serving"
)

// addressFlags say how Karmada reaches the server, and whom it trusts.
type addressFlags struct {
	url, service, caFile string
	timeout              time.Duration
}

func (f *addressFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.url, "url", "", "the server's `URL`; without a path, the route's is added")
	flags.StringVar(&f.service, "service", "", "the server's Service, as `NAMESPACE/NAME[:PORT]` (port 443 if left out)")
	flags.StringVar(&f.caFile, "ca-file", "", "PEM `FILE` with the CA of the server's certificate, or -; with --url, the default is the system's")
	flags.DurationVar(&f.timeout, "timeout", claims.DefaultTimeoutSeconds*time.Second, "how long Karmada waits for an answer: whole seconds, 1s to 30s")
}

// given reports whether any flag says where the server is.
func (f *addressFlags) given() bool { return f.url != "" || f.service != "" || f.caFile != "" }

func (f *addressFlags) timeoutSeconds() (*int32, error) {
	if f.timeout < time.Second || f.timeout > 30*time.Second || f.timeout%time.Second != 0 {
		return nil, fmt.Errorf("--timeout: want whole seconds from 1s to 30s, got %s", f.timeout)
	}
	return new(int32(f.timeout / time.Second)), nil
}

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

func isGuarded(config *admissionregistrationv1.WebhookClientConfig) bool {
	return strings.HasSuffix(*routeOf(config), serving.GuardedPath)
}

// useGuardedRoute moves an address from the plain route to the guarded one. A prefix, as behind a proxy, stays.
func useGuardedRoute(config *admissionregistrationv1.WebhookClientConfig) error {
	route := routeOf(config)
	prefix, isPlain := strings.CutSuffix(*route, serving.InterpretPath)
	if isPlain {
		*route = prefix + serving.GuardedPath
	}
	if !isGuarded(config) {
		return fmt.Errorf("the server's address must end in %s or %s, or have no path, to be guarded; it is %q", serving.InterpretPath, serving.GuardedPath, *route)
	}
	return nil
}

func (f *addressFlags) clientConfig(ctx context.Context, a *app) (config admissionregistrationv1.WebhookClientConfig, err error) {
	switch {
	case (f.url == "") == (f.service == ""):
		return config, errors.New("give either --url or --service")
	case f.url != "":
		config.URL = new(withDefaultPath(f.url))
	case f.caFile == "":
		return config, errors.New("--service needs --ca-file")
	default:
		if config.Service, err = parseService(f.service); err != nil {
			return config, err
		}
	}
	if f.caFile == "" {
		a.warn(errors.New("without --ca-file, Karmada trusts the system's CAs alone"))
		return config, nil
	}
	config.CABundle, err = readCertificates(ctx, a.reader, f.caFile)
	return config, err
}

// withDefaultPath leaves a faulty URL for validation to explain.
func withDefaultPath(text string) string {
	parsed, err := url.Parse(text)
	if err != nil || parsed.Path != "" && parsed.Path != "/" {
		return text
	}
	parsed.Path = serving.InterpretPath
	return parsed.String()
}

func parseService(text string) (*admissionregistrationv1.ServiceReference, error) {
	place, portText, hasPort := strings.Cut(text, ":")
	if !hasPort {
		portText = "443"
	}
	namespace, name, _ := strings.Cut(place, "/")
	port, err := strconv.ParseUint(portText, 10, 16)
	if err != nil || len(validation.IsDNS1123Label(namespace))+len(validation.IsDNS1123Label(name)) > 0 {
		return nil, fmt.Errorf("--service: want NAMESPACE/NAME[:PORT], got %q", text)
	}
	return &admissionregistrationv1.ServiceReference{Namespace: namespace, Name: name, Port: new(int32(port)), Path: new(serving.InterpretPath)}, nil
}

// readCertificates returns only a file's certificates, so that a key beside them is not published.
func readCertificates(ctx context.Context, reader *manifest.Reader, path string) ([]byte, error) {
	name, data, err := reader.ReadBytes(ctx, path)
	if err != nil {
		return nil, err
	}
	rest, err := manifest.PEM(name, data)
	if err != nil {
		return nil, err
	}
	var bundle []byte
	for block, rest := pem.Decode(rest); block != nil; block, rest = pem.Decode(rest) {
		if block.Type != "CERTIFICATE" {
			continue
		}
		if _, err := x509.ParseCertificate(block.Bytes); err != nil {
			return nil, &manifest.Error{File: name, Err: err}
		}
		bundle = append(bundle, pem.EncodeToMemory(block)...)
	}
	if bundle == nil {
		return nil, &manifest.Error{File: name, Err: errors.New("holds no PEM certificate (text that starts with -----BEGIN CERTIFICATE-----)")}
	}
	return bundle, nil
}
