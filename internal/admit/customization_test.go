package admit

import (
	"context"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
)

func TestNothingIsCompiledForACallerThatHasGone(t *testing.T) {
	broken := &v1alpha1.ResourceInterpreterCustomization{}
	broken.Spec.Customizations.HealthInterpretation = &v1alpha1.Script{LuaScript: "function ("}
	ctx, cancel := context.WithCancel(t.Context())
	_, err := Customization(ctx, broken, nil)
	require.ErrorContains(t, err, "Lua script error")
	cancel()
	_, err = Customization(ctx, broken, nil)
	require.ErrorIs(t, err, context.Canceled)
}
