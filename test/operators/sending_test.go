package operators

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/builtin"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/propagation"
)

const hubManager = "hub"

// way is how a hub writes to a member.
type way string

const (
	byApply  way = "apply"
	byUpdate way = "update"
)

// toSend returns what the hub writes, or nil if it has no need to. Observed is nil if the member has no copy.
func (w way) toSend(ctx context.Context, in *interpreter.Interpreter, template, observed *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	if w == byApply {
		manifest, changed, err := propagation.Prepare(ctx, in, template, observed, propagation.FieldManager(hubManager))
		if !changed {
			return nil, err
		}
		return manifest, err
	}
	pruned, err := in.Prune(ctx, template)
	if err == nil {
		pruned, err = builtin.Stamp(pruned, template)
	}
	if err != nil || observed == nil {
		return pruned, err
	}
	retained, err := in.Retain(ctx, pruned, observed)
	if err != nil {
		return nil, err
	}
	retained.SetResourceVersion(observed.GetResourceVersion())
	return retained, nil
}
