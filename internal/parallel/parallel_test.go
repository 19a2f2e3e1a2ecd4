package parallel

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestMapKeepsTheOrder(t *testing.T) {
	items, want := []int{}, []string{}
	for i := range 100 {
		require.Equal(t, want, Map(items, strconv.Itoa))
		items, want = append(items, i), append(want, strconv.Itoa(i))
	}
}
