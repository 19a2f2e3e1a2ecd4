package karmada

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestCaughtUp(t *testing.T) {
	// The first integer that a float cannot hold.
	const hub = 1<<53 + 1
	for name, c := range map[string]struct {
		member Generations[int64]
		want   bool
	}{
		"current":                    {Generations[int64]{Template: hub, Own: 2, Observed: 2}, true},
		"of an earlier template":     {Generations[int64]{Template: hub + 1, Own: 2, Observed: 2}, false},
		"made from an old template":  {Generations[int64]{Template: hub - 1, Own: 2, Observed: 2}, false},
		"not seen by its controller": {Generations[int64]{Template: hub, Own: 2, Observed: 1}, false},
		"never stamped":              {Generations[int64]{Own: hub, Observed: hub}, false},
	} {
		assert.Equal(t, c.want, c.member.CaughtUp(hub), name)
	}
}
