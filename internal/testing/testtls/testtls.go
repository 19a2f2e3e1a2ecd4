// Package testtls gives tests certificates and TLS servers on loopback.
package testtls

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	admissionregistrationv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
)

// Identity is a self-signed certificate, for a server or a client, and its key.
type Identity struct {
	CertPEM, KeyPEM []byte
	Pair            tls.Certificate
}

// NewIdentity returns an identity that is valid for 127.0.0.1 and the given names.
func NewIdentity(t testing.TB, names ...string) Identity {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	require.NoError(t, err)
	template := &x509.Certificate{
		NotBefore:   time.Now().Add(-time.Hour),
		NotAfter:    time.Now().Add(24 * time.Hour),
		DNSNames:    names,
		IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
		KeyUsage:    x509.KeyUsageDigitalSignature | x509.KeyUsageCertSign,
		IsCA:        true, BasicConstraintsValid: true,
	}
	template.Subject.CommonName = "test"
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	require.NoError(t, err)
	encodedKey, err := x509.MarshalPKCS8PrivateKey(key)
	require.NoError(t, err)
	identity := Identity{
		CertPEM: pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate}),
		KeyPEM:  pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: encodedKey}),
	}
	identity.Pair, err = tls.X509KeyPair(identity.CertPEM, identity.KeyPEM)
	require.NoError(t, err)
	return identity
}

// Trusting returns a client's configuration that trusts only this identity.
func (i Identity) Trusting() *tls.Config {
	roots := x509.NewCertPool()
	roots.AddCert(i.Pair.Leaf)
	return &tls.Config{RootCAs: roots}
}

// Serve starts a server that ends with the test. Each adjust runs before it starts.
func (i Identity) Serve(t testing.TB, handler http.Handler, adjust ...func(*http.Server)) *httptest.Server {
	server := httptest.NewUnstartedServer(handler)
	server.TLS = &tls.Config{Certificates: []tls.Certificate{i.Pair}}
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	for _, each := range adjust {
		each(server.Config)
	}
	server.StartTLS()
	t.Cleanup(server.Close)
	return server
}

// Await returns once a server at address has shown this identity, and so has got its port.
func (i Identity) Await(t testing.TB, address string) {
	t.Helper()
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		connection, err := tls.Dial("tcp", address, i.Trusting())
		require.NoError(c, err)
		assert.NoError(c, connection.Close())
	}, time.Minute, 20*time.Millisecond)
}

// Configuration returns "test/hook.example.com", which sends every call to url and trusts this identity.
func (i Identity) Configuration(url string) *v1alpha1.ResourceInterpreterWebhookConfiguration {
	return &v1alpha1.ResourceInterpreterWebhookConfiguration{
		TypeMeta:   metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.KindWebhookConfiguration},
		ObjectMeta: metav1.ObjectMeta{Name: "test"},
		Webhooks: []v1alpha1.ResourceInterpreterWebhook{{
			Name:         "hook.example.com",
			ClientConfig: admissionregistrationv1.WebhookClientConfig{URL: &url, CABundle: i.CertPEM},
			Rules: []v1alpha1.RuleWithOperations{{
				Operations: []v1alpha1.InterpreterOperation{v1alpha1.InterpreterOperationAll},
				Rule:       v1alpha1.Rule{APIGroups: []string{"*"}, APIVersions: []string{"*"}, Kinds: []string{"*"}},
			}},
			InterpreterContextVersions: []string{"v1alpha1"},
		}},
	}
}

// Save writes tls.crt and tls.key into dir.
func (i Identity) Save(t testing.TB, dir string) (certFile, keyFile string) {
	certFile, keyFile = filepath.Join(dir, "tls.crt"), filepath.Join(dir, "tls.key")
	require.NoError(t, os.WriteFile(certFile, i.CertPEM, 0o600))
	require.NoError(t, os.WriteFile(keyFile, i.KeyPEM, 0o600))
	return certFile, keyFile
}

// FreeAddress returns an address on loopback for a server that cannot be handed a listener.
func FreeAddress(t testing.TB) *net.TCPAddr {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, listener.Close())
	return listener.Addr().(*net.TCPAddr)
}
