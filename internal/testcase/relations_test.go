package testcase

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/operation"
)

func TestRelationsCompareInAnyOrderButByType(t *testing.T) {
	c := &Case{Call: operation.Call{Operation: v1alpha1.InterpreterOperationInterpretRelation}}
	equal := func(want, got any) bool {
		sides, err := c.compareKey("relations", want, got, Options{})
		require.NoError(t, err)
		return sides.equal
	}
	calls := map[string]any{"type": "Calls", "apiVersion": "v1", "kind": "Service", "name": "web"}
	uses := map[string]any{"type": "Uses", "apiVersion": "v1", "kind": "Service", "name": "web"}
	assert.True(t, equal([]any{calls, uses}, []any{uses, calls}))
	assert.True(t, equal([]any{}, nil))
	assert.False(t, equal([]any{calls}, []any{uses}))
}
