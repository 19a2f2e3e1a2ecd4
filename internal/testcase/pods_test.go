package testcase

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/operation"
)

func TestHowPodsAreEditedCountsOnlyIfACaseStatesIt(t *testing.T) {
	labelsAt := func(path string) []any {
		return []any{map[string]any{"component": "a", "fields": map[string]any{"labels": map[string]any{"path": path}}}}
	}
	isEqual := func(want []any) bool {
		sides, err := (&Case{Call: operation.Call{Operation: v1alpha1.InterpreterOperationInterpretPodTemplate}}).compareKey("podTemplates", want, labelsAt("/a"), Options{})
		require.NoError(t, err)
		return sides.equal
	}
	assert.True(t, isEqual([]any{map[string]any{"component": "a"}}))
	assert.True(t, isEqual(labelsAt("/a")))
	assert.False(t, isEqual(labelsAt("/b")))
}
