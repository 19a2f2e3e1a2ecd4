package webhook

import (
	"context"
	"errors"
	"fmt"
	"slices"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/go-json-experiment/json"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/interpreter"
)

// stepsBetweenChecks is how much of a patch is applied between looks at the
// clock and at the object's size. The library cannot be interrupted.
const stepsBetweenChecks = 1000

// patched returns a new object: the request's, with the reply's patch applied.
func (r *reply) patched(ctx context.Context) (*unstructured.Unstructured, error) {
	document := r.object
	switch {
	case len(r.Patch) == 0 && r.PatchType == nil:
	case r.PatchType == nil:
		return nil, errors.New("the response has a patch but no patchType")
	case len(r.Patch) == 0:
		return nil, errors.New("the response has a patchType but no patch")
	case *r.PatchType != v1alpha1.PatchTypeJSONPatch:
		return nil, fmt.Errorf("response.patchType is %.64q, want %s", *r.PatchType, v1alpha1.PatchTypeJSONPatch)
	default:
		var err error
		if document, err = applyPatch(ctx, document, r.Patch); err != nil {
			return nil, fmt.Errorf("applying the patch: %w", err)
		}
	}
	var content jsonvalue.Object
	if err := json.Unmarshal(document, &content, jsonvalue.Lenient); err != nil {
		return nil, fmt.Errorf("the patch does not leave an object: %w", err)
	}
	result := &unstructured.Unstructured{Object: content}
	if result.GetKind() == "" {
		return nil, errors.New("the patch leaves the object without a kind")
	}
	return result, nil
}

func applyPatch(ctx context.Context, document, text []byte) (_ []byte, err error) {
	// The library panics on some patches that replace or test the whole document with null.
	defer func() {
		if value := recover(); value != nil {
			err = fmt.Errorf("invalid patch: %v", value)
		}
	}()
	patch, err := jsonpatch.DecodePatch(text)
	if err != nil {
		return nil, err
	}
	options := &jsonpatch.ApplyOptions{SupportNegativeIndices: true, AccumulatedCopySizeLimit: maxReplyBytes}
	limit := len(document) + maxReplyBytes
	for steps := range slices.Chunk(patch, stepsBetweenChecks) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		document, err = steps.ApplyWithOptions(document, options)
		if _, copiedTooMuch := errors.AsType[*jsonpatch.AccumulatedCopySizeError](err); copiedTooMuch || len(document) > limit {
			return nil, fmt.Errorf("%w: it adds more than %d MiB", interpreter.ErrLimitExceeded, maxReplyBytes>>20)
		}
		if err != nil {
			return nil, err
		}
	}
	return document, nil
}
