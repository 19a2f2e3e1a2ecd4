package render

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestDiffOfLargeValuesIsBounded(t *testing.T) {
	before := make([]any, 10*maxDiffLines)
	for i := range before {
		before[i] = int64(i)
	}
	after := slices.Clone(before)
	diff := func() string {
		text, err := Diff("a", before, "b", after)
		require.NoError(t, err)
		return text
	}
	require.Empty(t, diff())

	after[9000] = "x"
	require.True(t, strings.HasSuffix(diff(), " - 8999\n-- 9000\n+- x\n - 9001\n - 9002\n - 9003\n"), diff())

	after[19000] = "z"
	require.Contains(t, diff(), "+- x\n")
	require.Contains(t, diff(), "only 2000 lines")
}
