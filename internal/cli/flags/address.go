package flags

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"
	admissionregistrationv1 "k8s.io/api/admissionregistration/v1"

	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
)

// Address say how Karmada reaches the server, and whom it trusts.
type Address struct {
	url, service, caFile string
	timeout              time.Duration
}

// Register adds the flags to a command.
func (f *Address) Register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.url, "url", "", "the server's `URL`; without a path, the route's is added")
	flags.StringVar(&f.service, "service", "", "the server's Service, as `NAMESPACE/NAME[:PORT]` (port 443 if left out)")
	flags.StringVar(&f.caFile, "ca-file", "", "PEM `FILE` with the CA of the server's certificate, or -; with --url, the default is the system's")
	flags.DurationVar(&f.timeout, "timeout", claims.DefaultTimeoutSeconds*time.Second, "how long Karmada waits for an answer: whole seconds, 1s to 30s")
}

// IsGiven reports whether any flag says where the server is.
func (f *Address) IsGiven() bool { return f.url != "" || f.service != "" || f.caFile != "" }

// TimeoutSeconds checks --timeout.
func (f *Address) TimeoutSeconds() (*int32, error) {
	if f.timeout < time.Second || f.timeout > 30*time.Second || f.timeout%time.Second != 0 {
		return nil, fmt.Errorf("--timeout: want whole seconds from 1s to 30s, got %s", f.timeout)
	}
	return new(int32(f.timeout / time.Second)), nil
}

// ClientConfig is the address, on the plain route unless a URL has another path.
func (f *Address) ClientConfig(ctx context.Context, a *shell.App) (config admissionregistrationv1.WebhookClientConfig, err error) {
	switch {
	case (f.url == "") == (f.service == ""):
		return config, errors.New("give either --url or --service")
	case f.url != "":
		config.URL = new(claims.WithDefaultPath(f.url))
	case f.caFile == "":
		return config, errors.New("--service needs --ca-file")
	default:
		config.Service, err = claims.ParseService(f.service)
		if err != nil {
			return config, err
		}
	}
	if f.caFile == "" {
		a.Warn(errors.New("without --ca-file, Karmada trusts the system's CAs alone"))
		return config, nil
	}
	config.CABundle, err = a.Reader.ReadCertificates(ctx, f.caFile)
	return config, err
}
