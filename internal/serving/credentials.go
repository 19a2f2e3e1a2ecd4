package serving

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/http"
	"sync/atomic"

	"github.com/kinterpret/kinterpret/internal/manifest"
)

// credentials are the last good certificate, key and client CA.
type credentials struct {
	current       atomic.Pointer[tls.Config]
	verifyClients bool
	watcher       *watcher
	metrics       *metrics
}

func newCredentials(ctx context.Context, options Options, metrics *metrics) (*credentials, error) {
	c := &credentials{verifyClients: options.ClientCAFile != "", metrics: metrics}
	paths := []string{options.CertFile, options.KeyFile}
	if c.verifyClients {
		paths = append(paths, options.ClientCAFile)
	}
	reader := newRereader(nil)
	read := func(ctx context.Context) ([]content, error) { return reader.read(ctx, paths...) }
	c.watcher = &watcher{subject: "certificates", read: read, load: c.load, log: options.Logger, metrics: metrics}
	return c, c.watcher.start(ctx)
}

func (c *credentials) load(files []content) error {
	pem := make([][]byte, len(files))
	for i, file := range files {
		var err error
		pem[i], err = manifest.PEM(file.name, []byte(file.text))
		if err != nil {
			return err
		}
	}
	pair, err := tls.X509KeyPair(pem[0], pem[1])
	if err != nil {
		return fmt.Errorf("certificate %s and key %s: %w", files[0].name, files[1].name, err)
	}
	// Without HTTP/2 a caller's requests spread over connections, and so over replicas.
	config := &tls.Config{MinVersion: tls.VersionTLS12, NextProtos: []string{"http/1.1"}, Certificates: []tls.Certificate{pair}}
	if c.verifyClients {
		// The kubelet's probes bring no certificate, so authenticate insists on one.
		config.ClientAuth, config.ClientCAs = tls.VerifyClientCertIfGiven, x509.NewCertPool()
		if !config.ClientCAs.AppendCertsFromPEM(pem[2]) {
			return &manifest.Error{File: files[2].name, Err: errors.New("holds no PEM certificate")}
		}
	}
	c.current.Store(config)
	if pair.Leaf != nil {
		c.metrics.certificateExpiry.Set(float64(pair.Leaf.NotAfter.Unix()))
	}
	return nil
}

// configure makes each new connection use the credentials of that moment.
func (c *credentials) configure(config *tls.Config) {
	config.GetConfigForClient = func(*tls.ClientHelloInfo) (*tls.Config, error) { return c.current.Load(), nil }
	// Without this controller-runtime would look for files of its own.
	config.GetCertificate = func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return &c.current.Load().Certificates[0], nil }
}

func (c *credentials) authenticate(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if c.verifyClients && len(r.TLS.VerifiedChains) == 0 {
			w.Header().Set("Connection", "close")
			http.Error(w, "a client certificate is required", http.StatusUnauthorized)
			return
		}
		next.ServeHTTP(w, r)
	})
}
