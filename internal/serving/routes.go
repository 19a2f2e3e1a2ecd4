package serving

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/webhook/admission"
	"github.com/kinterpret/kinterpret/webhook/server"
)

const (
	// maxReviews bounds each admission path, since a review may compile 8 MiB of Lua.
	maxReviews = 4
	// reviewTimeout is for a review's turn to come, and again for its body and its reply.
	reviewTimeout = 5 * time.Second
)

// routes returns the handlers by path. The host shuts down when serving ends.
func (s *Server) routes(serving context.Context) map[string]http.Handler {
	options := []server.Option{
		server.WithMaxInFlight(cmp.Or(s.options.MaxInFlight, server.DefaultMaxInFlight)),
		server.WithRefusalObserver(s.observeRefusal),
		server.WithGuardObserver(s.observeGuard),
		server.WithoutGuards(s.options.DisabledGuards...),
	}
	handler := server.NewHandler(s.interpreter, options...)
	interpret := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		handler.ServeHTTP(w, r.WithContext(jsonvalue.AllowDeferring(r.Context())))
	})
	routes := map[string]http.Handler{
		claims.InterpretPath:        interpret,
		claims.GuardedPath:          server.Guarded(interpret),
		admission.CustomizationPath: boundReviews(admission.NewCustomizationWebhook(s.existingCustomizations)),
		admission.ConfigurationPath: boundReviews(admission.NewConfigurationWebhook()),
		"/metrics":                  s.metrics.handler(),
	}
	for path, handler := range routes {
		routes[path] = s.graceful(serving, s.credentials.authenticate(handler))
	}
	routes["/healthz"] = probe(func(context.Context) error { return nil })
	routes["/readyz"] = probe(s.ready)
	return routes
}

// graceful lets a request outlive the start of the shutdown, when
// controller-runtime cancels them all. A caller that leaves still cancels its own.
func (s *Server) graceful(serving context.Context, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s.draining.Load() {
			// The caller's next connection goes to another replica.
			w.Header().Set("Connection", "close")
		}
		ctx, cancel := context.WithCancel(context.WithoutCancel(r.Context()))
		defer cancel()
		defer context.AfterFunc(r.Context(), func() {
			if serving.Err() == nil {
				cancel()
			}
		})()
		next.ServeHTTP(w, r.WithContext(ctx))
	})
}

func boundReviews(next http.Handler) http.Handler {
	places := make(chan struct{}, maxReviews)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		admitted := false
		select {
		case places <- struct{}{}:
			admitted = true
			defer func() { <-places }()
		case <-time.After(reviewTimeout):
		case <-r.Context().Done():
		}
		// These fail only if the caller has gone.
		control := http.NewResponseController(w)
		_ = control.SetReadDeadline(time.Now().Add(reviewTimeout))
		_ = control.SetWriteDeadline(time.Now().Add(2 * reviewTimeout))
		if admitted {
			next.ServeHTTP(w, r)
		} else {
			http.Error(w, "the server is busy: too many reviews are in flight", http.StatusTooManyRequests)
		}
	})
}

func (s *Server) existingCustomizations(ctx context.Context) ([]*v1alpha1.ResourceInterpreterCustomization, error) {
	inFiles := s.files.current.Load().customizations
	if s.options.Existing == nil {
		return inFiles, nil
	}
	inCluster, err := s.options.Existing(ctx)
	return slices.Concat(inFiles, inCluster), err
}

func probe(check func(context.Context) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		err := check(r.Context())
		if err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	}
}

func (s *Server) ready(ctx context.Context) error {
	if s.draining.Load() {
		return errors.New("shutting down")
	}
	for _, source := range slices.Concat(s.options.Sources, s.options.Fallbacks) {
		// A source that has not synced cannot tell for any kind.
		_, err := source.Hooks(ctx, schema.GroupVersionKind{Version: "v1", Kind: "ConfigMap"})
		if err != nil {
			return fmt.Errorf("source %s: %w", source.Name(), err)
		}
	}
	return nil
}

func (s *Server) observeRefusal(ctx context.Context, why server.Refusal) {
	s.metrics.refusals.WithLabelValues(string(why)).Inc()
	s.log.WarnContext(ctx, "request refused", "reason", why)
}
