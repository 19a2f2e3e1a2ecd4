// Package kstatus lets Helm 4 and Flux wait for an object until an interpreter calls it ready.
//
// Both use the kstatus of github.com/fluxcd/cli-utils, which takes a custom resource for ready
// unless it has one of three conditions or an old observedGeneration. Give the reader to
// Helm's kube.WithKStatusReaders, or put it among Flux's polling.Options.CustomStatusReaders.
package kstatus

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/engine"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/event"
	"github.com/fluxcd/cli-utils/pkg/kstatus/polling/statusreaders"
	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	"github.com/fluxcd/cli-utils/pkg/object"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/interpreter"
)

// The names of the sources that ship with the interpreter.
const (
	builtinSource = "builtin"
	catalogSource = "thirdparty"
)

// Helm reads an object again only when it changes, so a read waits this long for a source that is not ready.
const (
	sourcePatience = 10 * time.Second
	sourceInterval = 100 * time.Millisecond
)

// Failed ends a wait, and with it Helm may roll back. So what may still pass is in progress.
var statusByReadiness = map[interpreter.ReadinessState]status.Status{
	interpreter.ReadinessReady:       status.CurrentStatus,
	interpreter.ReadinessInProgress:  status.InProgressStatus,
	interpreter.ReadinessDegraded:    status.InProgressStatus,
	interpreter.ReadinessFailed:      status.FailedStatus,
	interpreter.ReadinessTerminating: status.TerminatingStatus,
}

// NewStatusReader returns a reader that goes by [interpreter.Interpreter.Readiness]. It is safe for concurrent use.
//
// It leaves to the caller's other readers the kinds that have neither health nor a lifecycle, and the
// built-in ones for which kstatus has rules, such as Deployment and Job. If a hook fails or a source
// is not ready, the object's status is Unknown.
func NewStatusReader(in *interpreter.Interpreter, mapper meta.RESTMapper) engine.StatusReader {
	return &reader{in: in, mapper: mapper, plain: statusreaders.NewGenericStatusReader(mapper, status.Compute)}
}

type reader struct {
	in     *interpreter.Interpreter
	mapper meta.RESTMapper
	// plain is kstatus' own reader for any kind.
	plain engine.StatusReader
}

// Supports takes a kind when in doubt, since the next reader would call its objects ready.
func (r *reader) Supports(kind schema.GroupKind) bool {
	mapping, err := r.mapper.RESTMapping(kind)
	if err != nil {
		return true
	}
	source, err := r.sourceFor(context.Background(), mapping.GroupVersionKind)
	if err != nil {
		return !errors.Is(err, interpreter.ErrNoHook)
	}
	return source != builtinSource || !hasKstatusRules(mapping.GroupVersionKind)
}

// hasKstatusRules holds for the kinds around which Helm and Flux have built options and readers of their own.
func hasKstatusRules(kind schema.GroupVersionKind) bool {
	blank := &unstructured.Unstructured{}
	blank.SetGroupVersionKind(kind)
	return status.GetLegacyConditionsFn(blank) != nil
}

// sourceFor names the source of a kind's health, or else of its lifecycle.
func (r *reader) sourceFor(ctx context.Context, kind schema.GroupVersionKind) (string, error) {
	source, err := r.in.SourceFor(ctx, kind, v1alpha1.InterpreterOperationInterpretHealth)
	if errors.Is(err, interpreter.ErrNoHook) {
		return r.in.SourceFor(ctx, kind, v1alpha1.InterpreterOperationInterpretLifecycle)
	}
	return source, err
}

// ReadStatus has the plain reader fetch the object, and report one that cannot be fetched.
func (r *reader) ReadStatus(ctx context.Context, cluster engine.ClusterReader, id object.ObjMetadata) (*event.ResourceStatus, error) {
	fetched, err := r.plain.ReadStatus(ctx, cluster, id)
	if err != nil || fetched.Resource == nil {
		return fetched, err
	}
	return r.ReadStatusForObject(ctx, cluster, fetched.Resource)
}

// ReadStatusForObject fails only when ctx has ended: any other error would end the wait for every object.
func (r *reader) ReadStatusForObject(ctx context.Context, cluster engine.ClusterReader, obj *unstructured.Unstructured) (*event.ResourceStatus, error) {
	readiness, err := r.awaitSources(ctx, obj)
	if errors.Is(err, interpreter.ErrNoHook) {
		return r.plain.ReadStatusForObject(ctx, cluster, obj)
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	result := &event.ResourceStatus{Identifier: object.UnstructuredToObjMetadata(obj), Resource: obj}
	if err != nil {
		// Helm prints the message, and Flux the error.
		result.Status, result.Message, result.Error = status.UnknownStatus, err.Error(), err
		return result, nil
	}
	result.Status, result.Message = statusByReadiness[readiness.State], readiness.Message
	return result, nil
}

func (r *reader) awaitSources(ctx context.Context, obj *unstructured.Unstructured) (interpreter.Readiness, error) {
	patience, cancel := context.WithTimeout(ctx, sourcePatience)
	defer cancel()
	for {
		readiness, err := r.readiness(ctx, obj)
		if !errors.Is(err, interpreter.ErrNotReady) {
			return readiness, err
		}
		select {
		case <-patience.Done():
			return readiness, err
		case <-time.After(sourceInterval):
		}
	}
}

// readiness fails with [interpreter.ErrNoHook] for a kind that the interpreter cannot judge.
func (r *reader) readiness(ctx context.Context, obj *unstructured.Unstructured) (interpreter.Readiness, error) {
	source, err := r.sourceFor(ctx, obj.GroupVersionKind())
	if err != nil {
		return interpreter.Readiness{}, err
	}
	readiness, err := r.in.Readiness(ctx, obj)
	// The catalog knows when a controller stops observing, as it does while it is suspended.
	if err != nil || readiness.State != interpreter.ReadinessReady || source == catalogSource {
		return readiness, err
	}
	// Another hook may overlook that the status is from before an upgrade, which kstatus would not.
	observed, isObserved, _ := unstructured.NestedInt64(obj.Object, "status", "observedGeneration")
	if isObserved && observed < obj.GetGeneration() {
		message := fmt.Sprintf("its status is of generation %d, and its spec of %d", observed, obj.GetGeneration())
		return interpreter.Readiness{State: interpreter.ReadinessInProgress, Message: message}, nil
	}
	return readiness, nil
}
