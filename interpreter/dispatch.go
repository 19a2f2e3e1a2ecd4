package interpreter

import (
	"context"
	"errors"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
)

// resolve is the rule of precedence: the first source to offer op answers, and
// a source that fails ends the search. The position is len(sources) if none does.
func (in *Interpreter) resolve(ctx context.Context, kind schema.GroupVersionKind, op v1alpha1.InterpreterOperation) (position int, hooks Hooks, err error) {
	defer recoverInto(&err)
	for ; position < len(in.sources); position++ {
		hooks, err = in.sources[position].Hooks(ctx, kind)
		if err != nil || hooks.Has(op) {
			break
		}
	}
	if err == nil && in.filtering != nil && hooks.Has(op) {
		hooks, err = in.filtering.apply(ctx, Choice{Kind: kind, Operation: op, Source: in.sourceName(position), Hooks: hooks})
	}
	if err == nil && !hooks.Has(op) {
		return len(in.sources), Hooks{}, ErrNoHook
	}
	return position, hooks, notAbsence(err)
}

// noSource is the position of a failure that is no source's.
const noSource = -1

func (in *Interpreter) sourceName(position int) string {
	if position < 0 || position >= len(in.sources) {
		return ""
	}
	return in.sources[position].Name()
}

// call is one request on its way through the interpreter.
type call struct {
	op      v1alpha1.InterpreterOperation
	request Request
	// invalid is a fault in the arguments that only the calling method can see.
	invalid error
}

// answering is how a call gets its result. It is apart from the call, whose fields reach the heap, so that its closures need not.
type answering struct {
	// run invokes the hook and checks its result.
	run func(Hooks, Request) error
	// unaided, if set, is tried when no source has the hook. It may return [ErrNoHook].
	unaided func(Request) error
}

func (in *Interpreter) dispatch(ctx context.Context, c call, by answering, opts []CallOption) error {
	if len(opts) > 0 {
		c.request = withOptions(c.request, opts)
	}
	trace := c.request.trace
	if trace != nil {
		*trace = Trace{}
	}
	watched := trace != nil || len(in.observers) > 0
	var start time.Time
	if watched {
		start = time.Now()
	}

	position := noSource
	kind, err := kindOf(c.request.Object)
	if err == nil {
		err = errors.Join(c.invalid, ctx.Err())
	}
	if err == nil {
		var hooks Hooks
		position, hooks, err = in.resolve(ctx, kind, c.op)
		if err == nil {
			c.request.rest = in.sources[position+1:]
			err = by.invoke(hooks, c.request)
		} else if by.unaided != nil && errors.Is(err, ErrNoHook) {
			err = by.unaided(c.request)
		}
	}
	if err != nil {
		err = in.failure(c, kind, position, err)
	}
	if !watched {
		return err
	}

	event := Event{Operation: c.op, Kind: kind, Source: in.sourceName(position), Duration: time.Since(start), Err: err}
	event.Namespace, event.Name = nameOf(c.request.Object)
	if trace != nil {
		trace.Source, trace.Duration = event.Source, event.Duration
		for skipped := range position {
			trace.Skipped = append(trace.Skipped, in.sourceName(skipped))
		}
	}
	for _, observe := range in.observers {
		observe(ctx, event)
	}
	return err
}

// withOptions is apart from dispatch so that a call without options keeps its request off the heap.
func withOptions(request Request, opts []CallOption) Request {
	for _, opt := range opts {
		if opt != nil {
			opt((*adjustable)(&request))
		}
	}
	return request
}

func (by answering) invoke(hooks Hooks, request Request) (err error) {
	defer recoverInto(&err)
	if !hooks.ReadOnly {
		if request, err = request.detached(); err != nil {
			return err
		}
	}
	return notAbsence(by.run(hooks, request))
}

// notAbsence keeps the failure of a source or a hook from passing for
// [ErrNoHook], on which a caller would apply its default.
func notAbsence(err error) error {
	if errors.Is(err, ErrNoHook) {
		return errors.New(err.Error())
	}
	return err
}

func (in *Interpreter) failure(c call, kind schema.GroupVersionKind, position int, cause error) error {
	failure := &Error{Operation: c.op, Kind: kind, Source: in.sourceName(position), Err: cause}
	failure.Namespace, failure.Name = nameOf(c.request.Object)
	return failure
}

func nameOf(obj *unstructured.Unstructured) (namespace, name string) {
	if obj == nil {
		return "", ""
	}
	return obj.GetNamespace(), obj.GetName()
}
