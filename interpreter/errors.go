package interpreter

import (
	"errors"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/limit"
)

// Causes that [errors.Is] tells apart. A cancelled call wraps its context's error.
var (
	// ErrNoHook means that no source implements the operation for the kind.
	ErrNoHook = errors.New("no source has this hook")
	// ErrNotReady means that a source cannot tell yet. Try again later.
	ErrNotReady = errors.New("not ready")
	// ErrLimitExceeded means that a hook passed a limit of time, memory or size.
	ErrLimitExceeded = limit.ErrExceeded
	// ErrIndivisible means that an object must run in one cluster, so Divide refuses it.
	ErrIndivisible = errors.New("the object cannot be divided")
)

// Error is the type of every error from an [Interpreter]'s hooks.
type Error struct {
	Operation       v1alpha1.InterpreterOperation
	Kind            schema.GroupVersionKind
	Namespace, Name string
	// Source is "" if the call failed before one was chosen.
	Source string
	Err    error
}

func (e *Error) Error() string {
	var text strings.Builder
	text.WriteString(string(e.Operation))
	if e.Kind.Kind != "" {
		text.WriteString(strings.TrimRight(" of "+e.Kind.GroupVersion().String(), " ") + " " + e.Kind.Kind)
	}
	if e.Name != "" {
		text.WriteString(" " + strings.TrimPrefix(e.Namespace+"/"+e.Name, "/"))
	}
	if e.Source != "" {
		text.WriteString(": source " + e.Source)
	}
	return text.String() + ": " + e.Err.Error()
}

func (e *Error) Unwrap() error { return e.Err }
