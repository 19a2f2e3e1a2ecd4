package karmada

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kinterpret/kinterpret/builtin"
	"github.com/kinterpret/kinterpret/derive"
	"github.com/kinterpret/kinterpret/thirdparty"
)

// A source that was renamed would pass for the user's own, and lose its guards.
func TestOurSourcesAreKnownByName(t *testing.T) {
	assert.ElementsMatch(t, ourSources, []string{builtin.KnownKinds().Name(), new(thirdparty.Source).Name(), new(derive.Source).Name(), derive.Conventions().Name()})
}
