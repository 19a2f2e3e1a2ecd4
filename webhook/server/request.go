package server

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"mime"
	"net/http"
	"os"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/operation"
)

const (
	maxBodyBytes = 16 << 20
	// maxObjects is needed as well because 7 bytes of JSON can decode to a map of 350.
	maxObjects = 500_000
	// maxValues is above what two objects of etcd's 1.5 MiB can hold.
	maxValues = 2_000_000
	// maxStatusItems is the number of members.
	maxStatusItems = 20_000
)

var errTooLarge = refuse(RefusalTooLarge, "the request is too large: above %d MiB", maxBodyBytes>>20)

// request is what is used of a v1alpha1.ResourceInterpreterRequest, with its objects decoded in the same pass.
type request struct {
	UID              types.UID                     `json:"uid"`
	Operation        v1alpha1.InterpreterOperation `json:"operation"`
	Object           jsonvalue.Object              `json:"object"`
	ObservedObject   jsonvalue.Object              `json:"observedObject"`
	Replicas         *int64                        `json:"replicas"`
	AggregatedStatus statusItems                   `json:"aggregatedStatus"`

	ownInputs
}

// statusItems has a limit of its own, since even a null takes a whole item, and a table in a script.
type statusItems []v1alpha1.AggregatedStatusItem

var errTooManyItems = refuse(RefusalTooLarge, "the request is too large: above %d status items", maxStatusItems)

func (s *statusItems) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	*s = nil
	if decoder.PeekKind() != '[' {
		return json.UnmarshalDecode(decoder, (*[]v1alpha1.AggregatedStatusItem)(s))
	}
	return jsonvalue.EachItem(decoder, func() error {
		if len(*s) == maxStatusItems {
			return errTooManyItems
		}
		*s = append(*s, v1alpha1.AggregatedStatusItem{})
		return json.UnmarshalDecode(decoder, &(*s)[len(*s)-1])
	})
}

func (r *request) object() *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: r.Object}
}

// call leaves a missing observed object for the interpreter to refuse, so that its observers hear of it.
func (r *request) call(op *operation.Operation) *operation.Call {
	call := &operation.Call{Operation: op.Name, Desired: r.object(), Replicas: ptr.Deref(r.Replicas, 0), StatusItems: r.AggregatedStatus}
	if op.Takes(operation.Observed) {
		call.Observed = &unstructured.Unstructured{Object: r.ObservedObject}
	}
	r.addTo(call, op)
	return call
}

func (r *request) lane() lane {
	kind := r.object().GroupVersionKind()
	return laneOf(kind.Group, kind.Kind, string(r.Operation))
}

// receive reads and decodes a request. On failure it still has its uid, if that could be read.
func (h *handler) receive(w http.ResponseWriter, r *http.Request, ticket *ticket) (request, error) {
	body, err := h.readStart(w, r, ticket)
	if err != nil {
		return request{}, err
	}
	seen := outlineOf(body.Bytes())
	if err := ticket.joinQueue(r.Context(), seen.lane); err != nil {
		return request{}, err
	}
	if body.Len() > smallBodyBytes {
		if err := h.readRest(w, r, ticket, seen.lane, body); err != nil {
			return request{}, err
		}
		seen = outlineOf(body.Bytes())
	}
	if seen.objects > maxObjects {
		return request{}, refuse(RefusalTooLarge, "the request is too large: above %d JSON objects", maxObjects)
	}
	if seen.values > maxValues {
		return request{}, refuse(RefusalTooLarge, "the request is too large: above %d JSON values", maxValues)
	}
	if err := ticket.awaitDecoding(r.Context(), seen); err != nil {
		return request{}, err
	}
	// The hooks that read managed fields do so several times.
	readsManagedFields := seen.operation == v1alpha1.InterpreterOperationRetain || seen.operation == v1alpha1.InterpreterOperationPrune
	if jsonvalue.MayDefer(r.Context()) && !readsManagedFields {
		return decode(body.Bytes(), deferring)
	}
	return decode(body.Bytes(), jsonvalue.Lenient)
}

// readStart reads a small body, or enough of a large one to show that it is large and whose it is.
func (h *handler) readStart(w http.ResponseWriter, r *http.Request, ticket *ticket) (*bytes.Buffer, error) {
	// Set first, because net/http drains the body of a refused request.
	setReadDeadline(w, time.Now().Add(h.transferTimeout))
	contentType := r.Header.Get("Content-Type")
	switch mediaType, _, _ := mime.ParseMediaType(contentType); {
	case r.Body == nil || r.Body == http.NoBody:
		return nil, errEmpty
	case mediaType != "application/json":
		return nil, refuse(RefusalMalformed, "contentType=%.128s, expected application/json", contentType)
	case r.ContentLength > maxBodyBytes:
		return nil, errTooLarge
	}
	if err := ticket.enter(); err != nil {
		return nil, err
	}
	body := ticket.buffer()
	body.Grow(int(min(max(r.ContentLength, 0), smallBodyBytes)) + 1 + bytes.MinRead)
	return body, h.read(body, io.LimitReader(r.Body, smallBodyBytes+1))
}

// readRest leaves a large body with its sender until there is room for it.
func (h *handler) readRest(w http.ResponseWriter, r *http.Request, ticket *ticket, l lane, body *bytes.Buffer) error {
	size := r.ContentLength
	if size <= 0 {
		size = maxBodyBytes
	}
	// The wait is not the sender's fault, and HTTP/2 cannot move a deadline that has passed.
	setReadDeadline(w, time.Time{})
	err := ticket.awaitLargeBody(r.Context(), l, size)
	setReadDeadline(w, time.Now().Add(h.transferTimeout))
	if err != nil {
		return err
	}
	body.Grow(max(int(r.ContentLength)-body.Len(), 0) + bytes.MinRead)
	return h.read(body, io.LimitReader(r.Body, maxBodyBytes-smallBodyBytes))
}

func (h *handler) read(body *bytes.Buffer, from io.Reader) error {
	_, err := body.ReadFrom(from)
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded):
		return refuse(RefusalTooSlow, "the request is too slow: its body did not arrive within %s", h.transferTimeout)
	case err != nil:
		return refuse(RefusalMalformed, "reading the request: %v", err)
	case body.Len() > maxBodyBytes:
		return errTooLarge
	case body.Len() == 0:
		return errEmpty
	default:
		return nil
	}
}

// setReadDeadline does nothing on a host without deadlines.
func setReadDeadline(w http.ResponseWriter, deadline time.Time) {
	_ = http.NewResponseController(w).SetReadDeadline(deadline)
}

var errEmpty = refuse(RefusalMalformed, "request body is empty")

var deferring = json.JoinOptions(jsonvalue.Lenient, jsonvalue.Deferring)

func decode(body []byte, options json.Options) (request, error) {
	var envelope struct {
		Request *request `json:"request"`
	}
	err := json.Unmarshal(body, &envelope, options)
	r := ptr.Deref(envelope.Request, request{})
	op := operation.Named(r.Operation)
	switch {
	case errors.Is(err, errTooManyItems):
		return request{UID: uidIn(body)}, errTooManyItems
	case err != nil:
		return request{UID: uidIn(body)}, refuse(RefusalMalformed, "decoding the request: %.1024v", causeIn(body, err))
	case envelope.Request == nil:
		return r, refuse(RefusalMalformed, "the body has no request")
	case op == nil:
		return r, refuse(RefusalMalformed, "wrong request operation type: %.64s", r.Operation)
	case r.Object == nil:
		return r, refuse(RefusalMalformed, "request.object is missing")
	case op.Takes(operation.Replicas) && r.Replicas == nil:
		return r, refuse(RefusalMalformed, "request.replicas is missing")
	default:
		err = r.parse(op)
		return r, err
	}
}

// uidIn reads the uid of a request whose decoding has stopped, perhaps before it.
func uidIn(body []byte) types.UID {
	var envelope struct {
		Request struct {
			UID types.UID `json:"uid"`
		} `json:"request"`
	}
	_ = json.Unmarshal(body, &envelope, jsonvalue.Lenient) // It is the same fault, or none.
	return envelope.Request.UID
}

// causeIn prefers a fault of syntax, and else names the field that has the wrong type, as our other errors do.
func causeIn(body []byte, err error) error {
	_, syntax := jsontext.NewDecoder(bytes.NewBuffer(body), jsonvalue.Lenient).ReadValue()
	if syntax != nil {
		return cmp.Or(errors.Unwrap(syntax), syntax)
	}
	mismatch, isMismatch := errors.AsType[*json.SemanticError](err)
	if !isMismatch {
		return err
	}
	cause := cmp.Or(mismatch.Err, errors.New("it has the wrong type"))
	return jsonvalue.At(cause, slices.Collect(mismatch.JSONPointer.Tokens())...)
}
