package server

import (
	"context"
	"net/http"
	"slices"

	stock "github.com/kinterpret/kinterpret/internal/karmada"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/karmada"
)

// A Guard holds back a right answer that Karmada's controllers would turn into harm. Package karmada lists and explains them all.
type Guard = karmada.GuardName

// The guards that a host most often turns off.
const (
	GuardClusterScopedDependencies = karmada.ClusterScopedDependencies
	GuardResizableDependencies     = karmada.ResizableDependencies
	GuardZeroReplicas              = karmada.ZeroReplicas
	GuardMemberReplicas            = karmada.MemberReplicas
)

// A GuardEvent is an answer that a guard held back.
type GuardEvent = karmada.Event

// WithGuardObserver reports each answer that a guard held back.
func WithGuardObserver(observe func(context.Context, GuardEvent)) Option {
	return func(h *handler) { h.onGuard = observe }
}

// WithoutGuards turns guards off on every route. For callers that are not Karmada, name all of [karmada.Guards].
func WithoutGuards(guards ...Guard) Option {
	return func(h *handler) { h.guardsOff = append(h.guardsOff, guards...) }
}

// Guarded puts the requests that pass through it to a handler of this package on the
// [karmada.GuardedRoute], with the given guards off. A bare handler is on the
// [karmada.PlainRoute]. One handler can so serve both within the same limits.
//
// Karmada deletes a dependency that is no longer named. So move an installation
// to a guarded route with "kinterpret karmada apply", which says what would go.
func Guarded(handler http.Handler, except ...Guard) http.Handler {
	route := &guardedRoute{except: slices.Clone(except)}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		handler.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), guardedRouteKey{}, route)))
	})
}

type guardedRouteKey struct{}

type guardedRoute struct{ except []Guard }

// interpreterFor returns the one that answers on a request's route.
func (h *handler) interpreterFor(r *http.Request) *interpreter.Interpreter {
	route, isGuarded := r.Context().Value(guardedRouteKey{}).(*guardedRoute)
	switch {
	case isGuarded:
		return h.guarded(karmada.GuardedRoute, route.except)
	case r.Header.Get(stock.AnswersHeader) == stock.PlainAnswers:
		return h.interpreter
	default:
		return h.guarded(karmada.PlainRoute, nil)
	}
}

func (h *handler) guarded(route karmada.Route, except []Guard) *interpreter.Interpreter {
	return karmada.Guard(h.interpreter,
		karmada.Behind(route), karmada.Without(h.guardsOff...), karmada.Without(except...), karmada.WithObserver(h.onGuard))
}
