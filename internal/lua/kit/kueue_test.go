package kit_test

import (
	"testing"

	"github.com/kinterpret/kinterpret/internal/testing/luatest"
)

func TestAdmissionByKueue(t *testing.T) {
	const jobs = `
		local function job(suspend, pods)
			local labels = { ["kueue.x-k8s.io/queue-name"] = "q" }
			return { metadata = { labels = labels }, spec = { suspend = suspend, sets = { { name = "a", template = { spec = pods } } } } }
		end
		local desired, observed = job(true, { hostname = "h" }), job(false, { nodeSelector = { pool = "spot" } })
		local pods = desired.spec.sets[1].template.spec
	`
	// A table that the script took beforehand must show the change.
	const result = ` return tostring(desired.spec.suspend) .. " " .. pods.hostname .. " " .. pods.nodeSelector.pool`
	luatest.Examples{
		jobs + `kit.retainAdmission(desired, observed, "spec.suspend", "spec.sets[name=*].template")` + result:                          `"false h spot"`,
		jobs + `kit.retainAdmission(desired, observed, { suspend = "spec.suspend", templates = { "spec.sets[1].template" } })` + result: `"false h spot"`,
		jobs + `kit.retainAdmission(desired, observed, "spec.suspend", "spec.sets[name=b].template") return pods.nodeSelector == nil`:   `true`,
		jobs + `return kit.retainAdmission(desired, nil, "spec.suspend").spec.suspend`:                                                  `true`,
	}.Run(t, "{}")
}
