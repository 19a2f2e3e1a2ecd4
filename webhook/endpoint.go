package webhook

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"math"
	"net"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"sync/atomic"
	"time"

	admissionregistrationv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/utils/ptr"

	"github.com/kinterpret/kinterpret/internal/karmada"
	"github.com/kinterpret/kinterpret/interpreter"
)

const (
	// maxReplyBytes leaves room for a result of 16 MiB in a base64 patch.
	maxReplyBytes = 24 << 20
	maxRetries    = 10
	// connectTimeout ends a dial that has outlived the call that began it.
	connectTimeout     = 30 * time.Second
	maxIdleConnections = 128
	// idleTimeout is below controller-runtime's 90 s, so that a server does not close a connection as it is reused.
	idleTimeout = 60 * time.Second
)

// address is all that a connection depends on. Webhooks with equal addresses share connections.
type address struct {
	url      string
	service  servicePort
	caBundle string
}

func addressOf(config admissionregistrationv1.WebhookClientConfig) address {
	at := address{url: ptr.Deref(config.URL, ""), caBundle: string(config.CABundle)}
	if service := config.Service; service != nil {
		at.service = servicePort{namespace: service.Namespace, name: service.Name, port: ptr.Deref(service.Port, 443)}
		at.url = (&url.URL{Scheme: "https", Host: at.service.dnsAddress(), Path: ptr.Deref(service.Path, "")}).String()
	}
	return at
}

// endpoint posts to one address.
type endpoint struct {
	// unusable is why every call fails, if it does.
	unusable  error
	url       url.URL
	transport *http.Transport
	closed    atomic.Bool
}

func newEndpoint(at address, lookup ServiceLookup) *endpoint {
	e := &endpoint{transport: &http.Transport{
		TLSClientConfig:        &tls.Config{MinVersion: tls.VersionTLS12},
		TLSHandshakeTimeout:    connectTimeout,
		MaxIdleConnsPerHost:    maxIdleConnections,
		IdleConnTimeout:        idleTimeout,
		MaxResponseHeaderBytes: 1 << 20,
	}}
	viaService := at.service != servicePort{}
	if !viaService {
		e.transport.Proxy = http.ProxyFromEnvironment
	}
	e.transport.DialContext = func(ctx context.Context, network, hostPort string) (_ net.Conn, err error) {
		ctx, cancel := context.WithTimeout(ctx, connectTimeout)
		defer cancel()
		if viaService {
			if hostPort, err = at.service.resolve(ctx, lookup); err != nil {
				return nil, err
			}
		}
		return new(net.Dialer).DialContext(ctx, network, hostPort)
	}
	e.unusable = errors.Join(e.locate(at.url), e.trust(at.caBundle))
	return e
}

func (e *endpoint) locate(text string) error {
	if text == "" {
		return errors.New("clientConfig has neither a url nor a service")
	}
	parsed, err := url.Parse(text)
	if err != nil {
		return fmt.Errorf("clientConfig: %w", err)
	}
	if parsed.Scheme != "https" || parsed.Hostname() == "" {
		return fmt.Errorf("clientConfig.url: want https://host[/path], got %q", parsed.Redacted())
	}
	e.url = url.URL{Scheme: parsed.Scheme, Host: parsed.Host, Path: path.Clean("/" + parsed.Path)}
	return nil
}

func (e *endpoint) trust(caBundle string) error {
	if caBundle == "" {
		return nil
	}
	e.transport.TLSClientConfig.RootCAs = x509.NewCertPool()
	if !e.transport.TLSClientConfig.RootCAs.AppendCertsFromPEM([]byte(caBundle)) {
		return errors.New("clientConfig.caBundle holds no PEM certificate")
	}
	return nil
}

func (e *endpoint) close() {
	e.closed.Store(true)
	e.transport.CloseIdleConnections()
}

// post returns the body of a successful reply. The context must have a deadline.
func (e *endpoint) post(ctx context.Context, body []byte) ([]byte, error) {
	if e.unusable != nil {
		return nil, e.unusable
	}
	deadline, _ := ctx.Deadline()
	for retries := 0; ; retries++ {
		reply, err := e.attempt(ctx, body, time.Until(deadline))
		var failed *statusError
		if !errors.As(err, &failed) || !failed.retry || retries == maxRetries {
			return reply, err
		}
		if failed.wait >= time.Until(deadline) {
			return nil, fmt.Errorf("%w; its Retry-After of %s is beyond the timeout", err, failed.wait)
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(failed.wait):
		}
	}
}

func (e *endpoint) attempt(ctx context.Context, body []byte, remaining time.Duration) ([]byte, error) {
	target := e.url
	target.RawQuery = fmt.Sprintf("timeout=%.0fs", max(1, math.Ceil(remaining.Seconds())))
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, target.String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Close = e.closed.Load()
	request.Header = http.Header{
		"Content-Type": {"application/json"},
		"Accept":       {"application/json, */*"},
		// Karmada's, in case a server or a gateway filters on it.
		"User-Agent": {"kube-apiserver-admission"},
	}
	// A guarded answer is wrong for anyone but Karmada.
	if !karmada.IsCaller(ctx) {
		request.Header.Set(karmada.AnswersHeader, karmada.PlainAnswers)
	}
	// Unlike a Client, a Transport follows no redirects.
	response, err := e.transport.RoundTrip(request)
	if err != nil {
		return nil, fmt.Errorf("POST %s: %w", e.url.String(), err)
	}
	defer response.Body.Close()
	if response.StatusCode < http.StatusOK || response.StatusCode > http.StatusPartialContent {
		return nil, newStatusError(response)
	}
	reply, err := io.ReadAll(io.LimitReader(response.Body, maxReplyBytes+1))
	switch {
	case err != nil:
		return nil, fmt.Errorf("reading the reply: %w", err)
	case len(reply) > maxReplyBytes:
		return nil, fmt.Errorf("%w: the reply is too large: above %d MiB", interpreter.ErrLimitExceeded, maxReplyBytes>>20)
	case len(reply) == 0:
		return nil, errors.New("the reply is empty")
	default:
		return reply, nil
	}
}

// statusError is a reply whose HTTP status is not a success.
type statusError struct {
	code    int
	excerpt []byte
	// retry is whether the server asked for another attempt, after wait.
	retry bool
	wait  time.Duration
}

func newStatusError(response *http.Response) *statusError {
	excerpt, _ := io.ReadAll(io.LimitReader(response.Body, 512)) // The status says enough without it.
	seconds, err := strconv.ParseUint(response.Header.Get("Retry-After"), 10, 31)
	transient := response.StatusCode == http.StatusTooManyRequests || response.StatusCode >= http.StatusInternalServerError
	return &statusError{
		code:    response.StatusCode,
		excerpt: bytes.TrimSpace(excerpt),
		retry:   transient && err == nil,
		wait:    time.Duration(seconds) * time.Second,
	}
}

func (e *statusError) Error() string {
	text := fmt.Sprintf("HTTP %d %s", e.code, http.StatusText(e.code))
	switch {
	case e.code/100 == 3:
		return text + ": redirects are not followed"
	case len(e.excerpt) > 0:
		return fmt.Sprintf("%s: %q", text, e.excerpt)
	default:
		return text
	}
}
