// Package server answers the interpreter webhook protocol, so that Karmada, or
// the webhook package, can call an [interpreter.Interpreter] or plain Go hooks.
//
// A handler leaves TLS and routing to its host, such as controller-runtime's
// webhook server. The host should offer HTTP/1.1 only: under HTTP/2, large
// requests that wait their turn stall the others on their connection.
//
// A handler bounds the size of requests, the time that they take to arrive,
// the memory that they hold and the calls in flight. As in Karmada, the
// HTTP status is always 200 and a failure is in the response's status.
package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/interpreter"
)

// DefaultMaxInFlight is how many hooks run at once unless [WithMaxInFlight] says otherwise.
const DefaultMaxInFlight = 8

type handler struct {
	interpreter *interpreter.Interpreter
	// forAskedKind is set if the interpreter's hooks are for whichever kind a request has.
	forAskedKind   bool
	guardsOff      []Guard
	maxInFlight    int
	keepDependency func(*unstructured.Unstructured, v1alpha1.DependentObjectReference) bool
	onRefusal      func(context.Context, Refusal)
	onGuard        func(context.Context, GuardEvent)
	// transferTimeout is for reading a body, and again for writing the reply.
	transferTimeout time.Duration
	// queueTimeout is for each wait for capacity.
	queueTimeout time.Duration
	capacity     *capacity
}

// An Option configures a handler.
type Option func(*handler)

// WithMaxInFlight sets how many hooks run at once, at least 1. Other requests
// wait their turn. One operation on one kind gets at most half of the places,
// and of the memory for requests, so that a runaway script does not hold up the
// rest. Each running Lua script may take 64 MiB; Go hooks that wait on the
// network may want many more places.
func WithMaxInFlight(calls int) Option {
	return func(h *handler) { h.maxInFlight = max(1, calls) }
}

// WithDependencyFilter leaves out the dependencies for which keep is false.
func WithDependencyFilter(keep func(owner *unstructured.Unstructured, dependency v1alpha1.DependentObjectReference) bool) Option {
	return func(h *handler) { h.keepDependency = keep }
}

// WithRefusalObserver reports each request that is turned away before it
// reaches the interpreter, whose own observers hear of all the others.
func WithRefusalObserver(observe func(context.Context, Refusal)) Option {
	return func(h *handler) { h.onRefusal = observe }
}

// Refusal is why a request was turned away. It is fit for a metric's label.
type Refusal string

// The refusals.
const (
	RefusalMalformed Refusal = "malformed"
	RefusalTooLarge  Refusal = "too_large"
	RefusalTooSlow   Refusal = "too_slow"
	RefusalBusy      Refusal = "busy"
)

type refusalError struct {
	reason  Refusal
	message string
}

func (e *refusalError) Error() string { return e.message }

func refuse(reason Refusal, format string, args ...any) error {
	return &refusalError{reason: reason, message: fmt.Sprintf(format, args...)}
}

// NewHandler returns a handler that answers with in, behind the guards of package karmada unless the caller is the
// webhook package. Patches hold only what the hook changed, and "no status" is sent as {} because Karmada refuses null.
func NewHandler(in *interpreter.Interpreter, opts ...Option) http.Handler {
	h := &handler{interpreter: in, maxInFlight: DefaultMaxInFlight, transferTimeout: 5 * time.Second, queueTimeout: 10 * time.Second}
	for _, opt := range opts {
		if opt != nil {
			opt(h)
		}
	}
	h.capacity = newCapacity(h.maxInFlight, h.queueTimeout)
	return h
}

// NewHooksHandler returns a handler that answers with hooks, whatever the kind:
// the rules of the webhook's configuration choose what is sent to it. To serve
// several kinds, give [NewHandler] an interpreter of [interpreter.ForKind] sources.
func NewHooksHandler(hooks interpreter.Hooks, opts ...Option) http.Handler {
	forAskedKind := func(h *handler) { h.forAskedKind = true }
	return NewHandler(interpreter.New(&askedKind{hooks}), append([]Option{forAskedKind}, opts...)...)
}

// askedKind has hooks for the kind of the request's object. They say nothing
// of other kinds: to the guards, a Secret must not pass for resizable.
type askedKind struct{ hooks interpreter.Hooks }

type askedKindKey struct{}

func (*askedKind) Name() string { return "hooks" }

func (s *askedKind) Hooks(ctx context.Context, kind schema.GroupVersionKind) (interpreter.Hooks, error) {
	if ctx.Value(askedKindKey{}) != kind {
		return interpreter.Hooks{}, nil
	}
	return s.hooks, nil
}

func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	ctx := r.Context()
	// The ticket is held until the reply is written, since a large one takes memory too.
	ticket := &ticket{capacity: h.capacity}
	defer ticket.release()

	var response v1alpha1.ResourceInterpreterResponse
	question, err := h.receive(w, r, ticket)
	if err == nil {
		err = ticket.awaitTurn(ctx, question.lane())
	}
	if err == nil {
		err = h.answer(ctx, h.interpreterFor(r), &question, &response)
	}
	if refused, ok := errors.AsType[*refusalError](err); ok && h.onRefusal != nil {
		h.onRefusal(ctx, refused.reason)
	}

	body, err := encodeReply(&question, response, err)
	if err != nil {
		body, _ = encodeReply(&question, response, fmt.Errorf("encoding the result: %w", err)) // A failure always encodes.
	}
	w.Header().Set("Content-Type", "application/json")
	// Errors mean a host without deadlines, or a caller that has gone.
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(h.transferTimeout))
	_, _ = w.Write(append(body, '\n'))
}

func encodeReply(question *request, response v1alpha1.ResourceInterpreterResponse, failure error) ([]byte, error) {
	status := v1alpha1.RequestStatus{Code: http.StatusOK}
	if failure != nil {
		response = v1alpha1.ResourceInterpreterResponse{}
		status = v1alpha1.RequestStatus{Code: codeOf(failure), Message: fmt.Sprintf("%.4096s", failure)}
	}
	response.UID, response.Successful, response.Status = question.UID, failure == nil, &status
	return json.Marshal(v1alpha1.ResourceInterpreterContext{Response: &response})
}

func codeOf(err error) int32 {
	refused, isRefusal := errors.AsType[*refusalError](err)
	failed, isCall := errors.AsType[*interpreter.Error](err)
	switch {
	case isRefusal && refused.reason == RefusalBusy:
		return http.StatusTooManyRequests
	case errors.Is(err, interpreter.ErrNoHook):
		return http.StatusNotImplemented
	case errors.Is(err, interpreter.ErrIndivisible):
		return http.StatusUnprocessableEntity
	case errors.Is(err, interpreter.ErrNotReady):
		return http.StatusServiceUnavailable
	case isRefusal, isCall && failed.Source == "":
		return http.StatusBadRequest
	default:
		return http.StatusInternalServerError
	}
}
