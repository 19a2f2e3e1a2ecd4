package server

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/interpreter"
)

// ownInputs are the fields of a request that Karmada's protocol lacks.
type ownInputs struct {
	RemoveJobTTL bool             `json:"removeJobTTL"`
	Suspend      *bool            `json:"suspend"`
	Components   jsonvalue.Any    `json:"components"`
	Whole        jsonvalue.Object `json:"whole"`
	Weights      map[string]int64 `json:"weights"`
	Cluster      string           `json:"cluster"`
	TieKey       string           `json:"tieKey"`

	// counts are the Components, once parsed.
	counts map[string]int32
}

// parse leaves a faulty division for the interpreter to refuse.
func (i *ownInputs) parse(op *operation.Operation) (err error) {
	if op.Takes(operation.Suspended) && i.Suspend == nil {
		return refuse(RefusalMalformed, "request.suspend is missing")
	}
	if op.Takes(operation.Counts) {
		i.counts, err = operation.ParseCounts(i.Components.Value)
	}
	if err != nil {
		return refuse(RefusalMalformed, "%v", jsonvalue.At(err, "request", "components"))
	}
	return nil
}

func (i *ownInputs) addTo(call *operation.Call, op *operation.Operation) {
	call.Suspended, call.Counts = i.Suspend, i.counts
	if op.Takes(operation.Weights) {
		call.Division = &interpreter.Division{Whole: &unstructured.Unstructured{Object: i.Whole}, Weights: i.Weights, Cluster: i.Cluster, TieKey: i.TieKey}
	}
}

// options has ShareUnchanged, since a result is only compared with the request.
func (i *ownInputs) options() []interpreter.CallOption {
	options := []interpreter.CallOption{interpreter.ShareUnchanged()}
	if i.RemoveJobTTL {
		options = append(options, interpreter.RemoveJobTTL())
	}
	return options
}
