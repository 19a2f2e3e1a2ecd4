// Package serving is the server behind "kinterpret serve": the webhook protocol,
// admission, probes and metrics on one TLS port, with files reloaded as they change.
//
// Its logs name objects but never hold their contents. That rules out the text
// of a hook's error and what a script prints, since either may quote the object.
package serving

import (
	"cmp"
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"net"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/webhook"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/sources"
	"github.com/kinterpret/kinterpret/internal/sources/modules"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/lua"
	"github.com/kinterpret/kinterpret/observe"
	"github.com/kinterpret/kinterpret/webhook/admission"
	"github.com/kinterpret/kinterpret/webhook/server"
)

const (
	loopback            = "127.0.0.1"
	defaultPollInterval = 500 * time.Millisecond
)

// Options configure a [Server]. Listen, CertFile, KeyFile and Logger are required.
type Options struct {
	// Listen is HOST:PORT. An empty host means every address, and port 0 a free port.
	Listen            string
	CertFile, KeyFile string
	// ClientCAFile, if set, makes all but the probes need a client certificate that it signed.
	ClientCAFile string

	// Paths hold customizations, as for [manifest.Reader.ReadRules].
	Paths     []string
	Recursive bool
	// Reader reads them, and is the server's from now on. It may be nil.
	Reader *manifest.Reader
	// Modules are reloaded with the customizations, and only those get them.
	Modules    []modules.Argument
	LuaOptions []lua.Option
	// Layers are asked after the files. While one of their sources fails, as it does before it has
	// synced, the server is not ready. None may call a webhook, which might be this server.
	sources.Layers
	// LastContact tells when those sources were last in step with their cluster: zero for never. It may be nil.
	LastContact func() time.Time
	// Existing lists a cluster's customizations for admission, beside those of the files. It may be nil.
	Existing admission.CustomizationLister

	// MaxInFlight is how many hooks run at once; 0 means the handler's default.
	MaxInFlight int
	// DisabledGuards are off on both routes.
	DisabledGuards []server.Guard
	// ShutdownDelay is how long calls are still accepted once the server has been told to stop.
	ShutdownDelay time.Duration
	// PollInterval is the time between looks at the files; 0 means half a second.
	PollInterval time.Duration
	Logger       *slog.Logger
}

// Server is ready to [Server.Run], once.
type Server struct {
	options     Options
	log         *slog.Logger
	address     *net.TCPAddr
	metrics     *metrics
	files       *fileSource
	credentials *credentials
	interpreter *interpreter.Interpreter
	// draining is set when the server is told to stop.
	draining atomic.Bool
}

// New reads the files, and fails if any is faulty.
func New(ctx context.Context, options Options) (*Server, error) {
	s := &Server{options: options, log: options.Logger, metrics: newMetrics()}
	if options.LastContact != nil {
		s.metrics.reportContact(options.LastContact)
	}
	var err error
	s.files, err = newFileSource(ctx, options, s.metrics)
	if err != nil {
		return nil, err
	}
	s.credentials, err = newCredentials(ctx, options, s.metrics)
	if err != nil {
		return nil, err
	}
	s.address, err = claimAddress(options.Listen)
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %q: %w", options.Listen, err)
	}
	count, err := observe.Prometheus(s.metrics.registry)
	if err != nil {
		return nil, err
	}
	// An error may quote the object, so only the caller hears why a call failed.
	log := observe.Slog(s.log, observe.WithoutErrorText(), observe.WarnOfNoHook())
	s.interpreter, err = options.New(kinterpret.WithSources(s.scriptsSource(), s.files),
		kinterpret.WithLuaOptions(options.LuaOptions...), kinterpret.WithObservers(count, log))
	return s, err
}

// claimAddress tries the address, and chooses the port if it is 0, which controller-runtime would read as 9443.
func claimAddress(listen string) (*net.TCPAddr, error) {
	if _, err := strconv.ParseUint(listen, 10, 16); err == nil {
		listen = net.JoinHostPort(loopback, listen)
	}
	_, _, err := net.SplitHostPort(listen)
	if err != nil {
		return nil, fmt.Errorf("want HOST:PORT: %w", err)
	}
	listener, err := net.Listen("tcp", listen)
	if err != nil {
		return nil, err
	}
	return listener.Addr().(*net.TCPAddr), listener.Close()
}

// Address is where the server listens.
func (s *Server) Address() string { return s.address.String() }

// Scripts returns the last good customizations and modules of the files.
func (s *Server) Scripts() *lua.Source { return s.files.current.Load().source }

// Run serves until ctx ends, and returns when the calls in flight have been answered.
func (s *Server) Run(ctx context.Context) error {
	var background sync.WaitGroup
	defer background.Wait()
	serving, stop := context.WithCancel(context.WithoutCancel(ctx))
	defer stop()

	interval := cmp.Or(s.options.PollInterval, defaultPollInterval)
	background.Go(func() { s.files.watcher.run(serving, interval) })
	background.Go(func() { s.credentials.watcher.run(serving, interval) })
	background.Go(func() {
		defer stop()
		select {
		case <-serving.Done():
		case <-ctx.Done():
			s.draining.Store(true)
			s.log.Info("shutting down", "delay", s.options.ShutdownDelay.String())
			sleep(serving, s.options.ShutdownDelay)
		}
	})

	hostName, _, _ := net.SplitHostPort(s.Address())
	host := webhook.NewServer(webhook.Options{Host: hostName, Port: s.address.Port, TLSOpts: []func(*tls.Config){s.credentials.configure}})
	for path, handler := range s.routes(serving) {
		host.Register(path, handler)
	}
	s.log.Info("serving", "address", s.Address(), "clientCertificates", s.options.ClientCAFile != "")
	return host.Start(serving)
}

// sleep reports whether the whole time passed.
func sleep(ctx context.Context, duration time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(duration):
		return true
	}
}
