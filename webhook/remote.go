package webhook

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	json "github.com/go-json-experiment/json/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/uuid"
	"k8s.io/utils/ptr"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/interpreter"
)

// defaultTimeout is what Karmada uses, though it documents 10 s.
const defaultTimeout = 30 * time.Second

// remote is one webhook of one configuration.
type remote struct {
	name     string
	rules    []v1alpha1.RuleWithOperations
	versions []string
	timeout  time.Duration
	endpoint *endpoint
}

func newRemote(configuration string, spec v1alpha1.ResourceInterpreterWebhook, endpoint *endpoint) *remote {
	r := &remote{
		name:     configuration + "/" + spec.Name,
		rules:    spec.Rules,
		versions: spec.InterpreterContextVersions,
		timeout:  defaultTimeout,
		endpoint: endpoint,
	}
	if seconds := ptr.Deref(spec.TimeoutSeconds, 0); seconds > 0 {
		r.timeout = time.Duration(seconds) * time.Second
	}
	return r
}

// claim points the hook that a rule names at this webhook.
func (r *remote) claim(hooks *interpreter.Hooks, name v1alpha1.InterpreterOperation) {
	if name == v1alpha1.InterpreterOperationAll {
		for _, each := range operation.OfKarmada() {
			r.claim(hooks, each)
		}
		return
	}
	if op := operation.Named(name); op != nil {
		op.Bind(hooks, r.handler(op))
	}
}

// handler calls the webhook, and reads the operation's result from its reply.
func (r *remote) handler(op *operation.Operation) operation.Handler {
	return func(caller context.Context, request interpreter.Request) (result operation.Result, err error) {
		request.Attribute(r.name)
		ctx, cancel := context.WithTimeout(caller, r.timeout)
		defer cancel()
		answer, err := r.exchange(ctx, op.Name, request)
		if err == nil {
			result, err = answer.read(ctx, op.Shape, request.Object)
		}
		switch {
		case err == nil:
			return result, nil
		case caller.Err() != nil:
			err = caller.Err()
		case ctx.Err() != nil:
			err = fmt.Errorf("%w: timed out after %s: %w", interpreter.ErrLimitExceeded, r.timeout, ctx.Err())
		}
		return result, &callError{webhook: r.name, err: err}
	}
}

func (r *remote) exchange(ctx context.Context, op v1alpha1.InterpreterOperation, request interpreter.Request) (*reply, error) {
	if !slices.Contains(r.versions, v1alpha1.GroupVersion.Version) {
		return nil, fmt.Errorf("interpreterContextVersions %q does not contain %s", r.versions, v1alpha1.GroupVersion.Version)
	}
	question, err := newQuestion(op, request)
	if err != nil {
		return nil, err
	}
	body, err := json.Marshal(v1alpha1.ResourceInterpreterContext{
		TypeMeta: metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.KindContext},
		Request:  question,
	})
	if err != nil {
		return nil, fmt.Errorf("encoding the request: %w", err)
	}
	if body, err = r.endpoint.post(ctx, body); err != nil {
		return nil, err
	}
	return parseReply(body, question)
}

func newQuestion(op v1alpha1.InterpreterOperation, request interpreter.Request) (*v1alpha1.ResourceInterpreterRequest, error) {
	object, objectErr := encode("object", request.Object)
	observed, observedErr := encode("observedObject", request.Observed)
	if err := errors.Join(objectErr, observedErr); err != nil {
		return nil, err
	}
	question := &v1alpha1.ResourceInterpreterRequest{
		UID:              uuid.NewUUID(),
		Kind:             metav1.GroupVersionKind(request.Object.GroupVersionKind()),
		Name:             request.Object.GetName(),
		Namespace:        request.Object.GetNamespace(),
		Operation:        op,
		Object:           *object,
		ObservedObject:   observed,
		DesiredReplicas:  &request.Replicas,
		AggregatedStatus: request.Items,
	}
	return question, addOwnInputs(question, request)
}

// addOwnInputs fills the fields that Karmada's protocol lacks. A request for one of its operations has none of them.
func addOwnInputs(question *v1alpha1.ResourceInterpreterRequest, request interpreter.Request) (err error) {
	op := operation.Named(question.Operation)
	question.RemoveJobTTL = request.RemoveJobTTL && !op.Karmada
	if op.Takes(operation.Suspended) {
		question.Suspend = new(request.Suspended)
	}
	if op.Takes(operation.Counts) {
		question.Components = operation.ListCounts(request.Counts)
	}
	if op.Takes(operation.Weights) {
		division := request.Division
		question.Weights, question.Cluster, question.TieKey = division.Weights, division.Cluster, division.TieKey
		question.Whole, err = encode("whole", division.Whole)
	}
	return err
}

func encode(field string, obj *unstructured.Unstructured) (*runtime.RawExtension, error) {
	if obj == nil {
		return nil, nil
	}
	raw, err := jsonvalue.Text(obj.Object)
	if err != nil {
		return nil, fmt.Errorf("encoding %s: %w", field, err)
	}
	return &runtime.RawExtension{Raw: raw}, nil
}

// callError names the webhook. As in Karmada it is a Kubernetes InternalError, but it keeps its cause.
type callError struct {
	webhook string
	err     error
}

func (e *callError) Error() string {
	return fmt.Sprintf("failed calling webhook %q: %v", e.webhook, e.err)
}

func (e *callError) Unwrap() error { return e.err }

func (e *callError) Status() metav1.Status { return apierrors.NewInternalError(e).Status() }
