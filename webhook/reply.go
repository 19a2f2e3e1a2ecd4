package webhook

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"unicode"

	"github.com/go-json-experiment/json"
	jsonv1 "github.com/go-json-experiment/json/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/internal/validate"
	"github.com/kinterpret/kinterpret/interpreter"
)

// reply is a successful response.
type reply struct {
	v1alpha1.ResourceInterpreterResponse

	// These hide the typed fields, because only jsonvalue parses a quantity at a
	// bounded cost, and refuses a typo in a selector.
	ReplicaRequirements jsonvalue.Any `json:"replicaRequirements"`
	Components          jsonvalue.Any `json:"components"`
	Dependencies        jsonvalue.Any `json:"dependencies"`
	PodTemplates        jsonvalue.Any `json:"podTemplates"`
	Relations           jsonvalue.Any `json:"relations"`

	// object is what a patch applies to.
	object []byte
}

// asKubernetes reads as encoding/json does, which allows line breaks in a patch's base64, but minds the case of names.
var asKubernetes = json.JoinOptions(jsonv1.DefaultOptionsV1(), json.MatchCaseInsensitiveNames(false))

func parseReply(body []byte, question *v1alpha1.ResourceInterpreterRequest) (*reply, error) {
	var envelope struct {
		Response *reply `json:"response"`
	}
	if err := json.Unmarshal(body, &envelope, asKubernetes); err != nil {
		return nil, fmt.Errorf("decoding the reply: %w", err)
	}
	r := envelope.Response
	switch {
	case r == nil:
		return nil, errors.New("the reply has no response")
	case r.UID != question.UID:
		mismatch := fmt.Sprintf("response.uid is %.64q, want %q", r.UID, question.UID)
		if !r.Successful && r.Status != nil {
			// A server that could not read the request does not know its uid.
			return nil, fmt.Errorf("%w (%s)", r.refusal(), mismatch)
		}
		return nil, errors.New(mismatch)
	case !r.Successful && r.isIndivisible(question):
		return nil, indivisibleError{r.refusal()}
	case !r.Successful:
		return nil, r.refusal()
	}
	r.object = question.Object.Raw
	return r, nil
}

func (r *reply) isIndivisible(question *v1alpha1.ResourceInterpreterRequest) bool {
	return question.Operation == v1alpha1.InterpreterOperationDivide && r.Status != nil && r.Status.Code == http.StatusUnprocessableEntity
}

// indivisibleError is [interpreter.ErrIndivisible] in the webhook's own words.
type indivisibleError struct{ error }

func (indivisibleError) Unwrap() error { return interpreter.ErrIndivisible }

func (r *reply) refusal() error {
	if r.Status == nil {
		return errors.New("the response is not successful and has no status")
	}
	// The message is on its way to logs and terminals.
	message := strings.Map(func(char rune) rune {
		if unicode.IsControl(char) {
			return ' '
		}
		return char
	}, fmt.Sprintf("%.4096s", r.Status.Message))
	return fmt.Errorf("get status code: %d, msg: %s", r.Status.Code, message)
}

func missing(field string) error { return fmt.Errorf("response.%s is missing", field) }

// read checks what the interpreter will check again, so that the error names the webhook.
func (r *reply) read(ctx context.Context, shape operation.Shape, asked *unstructured.Unstructured) (answer operation.Result, err error) {
	switch shape {
	case operation.Object:
		answer.Object, err = r.patched(ctx)
	case operation.Size:
		answer.Replicas, answer.Requires, err = r.size()
	case operation.Components:
		answer.Components, err = r.components()
	case operation.Status:
		answer.Status, err = r.status()
	case operation.Health:
		answer.Health, err = r.health()
	case operation.Dependencies:
		answer.Dependencies, err = r.dependencies()
	case operation.PodTemplates:
		answer.PodTemplates, err = r.podTemplates(asked)
	case operation.Lifecycle:
		answer.Lifecycle = interpreter.Lifecycle{Phase: interpreter.Phase(r.Phase), Message: r.Message}
		err = validate.Phase(r.Phase)
	case operation.Placement:
		answer.Placement = interpreter.Placement{Mode: interpreter.PlacementMode(r.Mode), HoldsData: r.HoldsData, Reason: r.Reason}
		err = validate.Mode(r.Mode)
	case operation.Relations:
		answer.Relations, err = r.relations()
	case operation.Parts:
		if !r.LeftOut {
			answer.Object, err = r.patched(ctx)
		}
	}
	return answer, err
}

func (r *reply) size() (int32, *v1alpha1.ReplicaRequirements, error) {
	if r.Replicas == nil {
		return 0, nil, missing("replicas")
	}
	var needs *v1alpha1.ReplicaRequirements
	err := jsonvalue.At(jsonvalue.Decode(r.ReplicaRequirements.Value, &needs), "response", "replicaRequirements")
	return *r.Replicas, needs, errors.Join(err, validate.Count(int64(*r.Replicas)))
}

func (r *reply) components() ([]v1alpha1.Component, error) {
	var components []v1alpha1.Component
	err := jsonvalue.At(jsonvalue.Decode(r.Components.Value, &components), "response", "components")
	return validate.Components(components, err)
}

func (r *reply) dependencies() ([]v1alpha1.DependentObjectReference, error) {
	var references []v1alpha1.DependentObjectReference
	err := jsonvalue.At(jsonvalue.Decode(r.Dependencies.Value, &references), "response", "dependencies")
	return validate.Dependencies(references, err)
}

func (r *reply) relations() ([]v1alpha1.Relation, error) {
	var relations []v1alpha1.Relation
	err := jsonvalue.At(jsonvalue.Decode(r.Relations.Value, &relations), "response", "relations")
	return validate.Relations(relations, err)
}

func (r *reply) podTemplates(asked *unstructured.Unstructured) ([]v1alpha1.PodTemplateReference, error) {
	var references []v1alpha1.PodTemplateReference
	if err := jsonvalue.Decode(r.PodTemplates.Value, &references); err != nil {
		return nil, jsonvalue.At(err, "response", "podTemplates")
	}
	return references, validate.PodTemplates(asked.Object, references)
}

func (r *reply) status() (*runtime.RawExtension, error) {
	if r.RawStatus == nil {
		return nil, missing("rawStatus")
	}
	return r.RawStatus, nil
}

func (r *reply) health() (interpreter.Health, error) {
	if r.Healthy == nil {
		return interpreter.Health{}, missing("healthy")
	}
	return interpreter.Health{Healthy: *r.Healthy}, nil
}
