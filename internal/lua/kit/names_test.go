package kit_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kinterpret/kinterpret/internal/lua/kit"
	"github.com/kinterpret/kinterpret/internal/testing/luatest"
)

// The command "check" accepts these names.
func TestKitKnowsTheNamesThatItLists(t *testing.T) {
	const merge = `return kit.merge(obj, {{clusterName = "a", status = {conditions = {{type = "Ready"}}}}}, %q, {%q, {["*"] = %q}, "first"})`
	for _, rule := range kit.RuleNames {
		_, err := luatest.Evaluate(t, fmt.Sprintf(merge, "absent", rule, "all"), "{}")
		assert.NoError(t, err, rule)
	}
	for _, policy := range kit.PolicyNames {
		_, err := luatest.Evaluate(t, fmt.Sprintf(merge, "conditions", "conditions", policy), "{}")
		assert.NoError(t, err, policy)
	}
}
