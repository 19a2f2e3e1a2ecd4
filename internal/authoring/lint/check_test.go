package lint_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/authoring/lint"
	"github.com/kinterpret/kinterpret/internal/testing/clitest"
)

// Each line that is at fault ends in "--!" or "#!", a rule and part of the message.
var mistakes = map[string]string{
	"syntax": `
    retention:
      luaScript: |
        function Retain(desired)
          return desired +* 1 --! syntax near "*"
        end`,
	"functions": `
    retention:
      luaScript: |
        -- A comment.
        function retain(desired) return desired end --! function named Retain, not retain
    replicaResource:
      luaScript: |
        local function GetReplicas() return 1 end --! function must be global
    statusReflection:
      luaScript: x = 1 #! function does not define the function ReflectStatus`,
	"hidden functions": `
    retention:
      luaScript: |
        local Retain
        function Retain(desired) return desired end --! function must be global
    replicaResource:
      luaScript: |
        local kube = require("kube")
        function helper()
        function GetReplicas() return 1 end --! function stands inside another
        end
    statusReflection:
      luaScript: |
        local function define() function ReflectStatus() return {} end end
        define()
    healthInterpretation:
      luaScript: |
        local all = _G
        all.InterpretHealth = function() return true end`,
	"sums and fallbacks": `
    retention:
      luaScript: |
        local spread, other = table.unpack or unpack, unpack or table.unpack
        function Retain(desired)
          seen = (seen or 0) + 1
          total = 1 + total + 1 --! global only ever computed from itself
          return table.unpack({ desired }) --! member no member "unpack"
        end`,
	"keys": `
    healthInterpretaton: #! key did you mean healthInterpretation?
      luaScript: x = 1
    GetReplicas: {luaScript: x = 1} #! key did you mean replicaResource?
    retention:
      luascript: x = 1 #! key did you mean luaScript?`,
	"names": `
    retention:
      luaScript: |
        local kit, s = require("kit"), string
        function s.mine() end
        function Retain(desired, observed, ...)
          later = arg.n + string.mine()
          repeat local done = true until done
          for i = 1, later do local inner = i end
          print(inner) --! global nothing sets the global inner
          print(obsreved) --! global did you mean observed?
          print(kube.null) --! global require("kube")
          setmetatable({}, {}) --! blocked setmetatable is blocked
          io.write("x") --! blocked io is not available
          s.dump(print) --! blocked string.dump
          kit.retian(desired) --! member did you mean retain?
          require("json") --! module only if the embedding program
        end`,
	"a function's own name": `
    retention:
      luaScript: |
        local kit = require("kit")
        local again = function(n) return n > 0 and again(n - 1) end
        local kit = function() return kit.retian end --! member did you mean retain?
        local string = function() return string.uper end --! member did you mean upper?
        local function math() return math.anything end
        function Retain(desired) return desired end`,
	"results": `
    replicaResource:
      luaScript: |
        local function needs(obj)
          local all = { ResourceRequest = { anything = 1 }, nodeClaim = {} }
          all.nodeClaim.nodeSelecter = obj.spec.free --! result did you mean nodeSelector?
          all.scratch = nil
          return obj.spec.size and all or {
            requests = { cpu = 1 }, --! result the unknown field "requests" is ignored
          }
        end
        local function size(obj) return 1, needs(obj) end
        function GetReplicas(obj) return size(obj) end
    componentResource:
      luaScript: |
        function GetComponents(obj)
          local list, unrelated = {}, { anything = 1 }
          list[#list + 1] = { name = "a", replica = 1 } --! result did you mean replicas?
          return list
        end
    healthInterpretation:
      luaScript: |
        function InterpretHealth(obj)
          local state = "Healthy"
          if obj.spec.size then state = "Prgressing" end --! state did you mean Progressing?
          if obj.spec.free then return false, "Pending", "waiting" end --! state is ignored
          if obj.spec.roles then return false, "no pod is ready" end
          return true, state, "degraded"
        end`,
	"selectors": `
    dependencyInterpretation:
      luaScript: |
        function GetDependencies(obj)
          local all, labels = {}, { app = "web" }
          labels = { matchLabels = labels }
          table.insert(all, { apiVersion = "v1", kind = "Secret", labelSelector = labels })
          table.insert(all, {
            labelSelector = { app = "web" }, --! selector labels belong under matchLabels
          })
          return all
        end`,
	"merge rules": `
    statusAggregation:
      luaScript: |
        local kit = require("kit")
        local rules = { ["*"] = "summ" } --! merge-rule kit has no rule "summ"; did you mean sum?
        function AggregateStatus(obj, items)
          local status = {
            phase = { "worst", "Failed", "Running", missing = "Pending" },
            nested = { inner = "biggest" }, --! merge-rule there are sum, count
            names = { "union", limt = 3 }, --! merge-rule kit has no option "limt"
            roles = { "byKey", "name", { ready = "cuont" } }, --! merge-rule did you mean count?
            conditions = { "conditions", { Ready = "unanimus" } }, --! merge-rule kit has no policy
            custom = function() return "anything" end,
          }
          status.phase.default = "Pending"
          status.again = status
          kit.merge(obj, items, "", status)
          return kit.aggregate(obj, items, rules)
        end`,
	"folded": `
    retention:
      luaScript: >
        function Retain(desired)
          -- Deeper lines keep their breaks.
          return desired, "--", [[ -- ]]
        end
        -- A comment whose prose
        runs on
        -- and on.

        x = "--"
        y = 1 -- Why not
        z = 2 --! folded-comment never runs`,
	"relations": `
    relationInterpretation:
      luaScript: |
        function GetRelations(obj)
          return {
            { type = "Calls", apiVersion = "v1", kind = "Service", name = "web" },
            { type = "Owns", apiVersion = "v1", kind = "Service", name = "web" }, --! relation "Owns" is none of
            { type = "Uses", apiVersion = "v1", kind = "Service", nme = "web" }, --! result did you mean name?
            { type = "Selects", apiVersion = "v1", kind = "Pod", labelSelector = { app = "web" } }, --! selector belong under matchLabels
          }
        end`,
	"fields": `
    retention:
      luaScript: |
        local kit = require("kit")
        function Retain(desired, observed)
          local spec, other = observed.spec or {}, desired.spec
          other = tostring(other)
          print(spec.size, spec.free.any.thing, desired.metadata.labels.app, spec.roles.web.count, other.unknown)
          print(spec.sise.below) --! field no field spec.sise; did you mean size?
          desired.status.redy = 1 --! field status.redy
          print(desired.metadata.lables) --! field did you mean labels?
          for _, port in ipairs(spec.ports or {}) do print(port.port, port.name) end --! field spec.ports[].name
          print(kit.get(desired, "spec.ports[1]").host) --! field spec.ports[].host
          kit.reflect(desired, { ["ready steady"] = "sum" }) --! field status.steady
          return kit.retain(desired, observed, "spec.size", "spec.roles.*.cuont") --! field did you mean count?
        end`,
}

func TestCheckNamesFileAndLine(t *testing.T) {
	for name, hooks := range mistakes {
		t.Run(name, func(t *testing.T) {
			text := clitest.CheckedHead + hooks[1:] + "\n"
			clitest.InFolder(t, map[string]string{"rules/w.yaml": strings.ReplaceAll(text, "\n", "\r\n"), "crd.yaml": clitest.CheckedCRD})
			result := clitest.Run(t, "check", "rules", "--crd", "crd.yaml", "-o", "json")
			findings := clitest.DecodeJSON[[]lint.Finding](t, result.Stdout)
			for i, line := range strings.Split(strings.ReplaceAll(text, "#! ", "--! "), "\n") {
				if _, expected, marked := strings.Cut(line, "--! "); marked {
					rule, message, _ := strings.Cut(expected, " ")
					require.NotEmpty(t, findings, line)
					require.Equal(t, []any{filepath.Join("rules", "w.yaml"), i + 1, rule}, []any{findings[0].File, findings[0].Line, string(findings[0].Rule)}, findings[0].Message)
					require.Contains(t, findings[0].Message, message)
					findings = findings[1:]
				}
			}
			require.Empty(t, findings)
			require.Equal(t, name == "fields" || name == "results", result.Code == 0, "only warnings pass")
			clitest.Run(t, "check", "rules", "--crd", "crd.yaml", "--strict").Failed(t)
		})
	}
}

func TestCheckFindsConflictsAcrossFiles(t *testing.T) {
	first := clitest.CheckedHead + clitest.WorkingRetain
	clitest.InFolder(t, map[string]string{"a.yaml": first, "b.yaml": strings.Replace(first, "widget-rules", "other", 1), "c.yaml": strings.Replace(first, "kind: Resource", "kind: ", 1), "crd.yaml": clitest.CheckedCRD})
	require.Empty(t, clitest.Run(t, "check", "a.yaml").Succeeded(t))
	result := clitest.Run(t, "check", ".")
	require.Contains(t, result.Failed(t), "c.yaml:2: the kind must be ResourceInterpreterCustomization")
	require.Contains(t, result.Stdout, "a.yaml:7: error: retention: conflicting with InterpreterOperation(Retain) of existing ResourceInterpreterCustomization(other) [conflict]\n")
	require.Contains(t, clitest.Run(t, "check", "crd.yaml").Failed(t), "no customization or .lua file")
}

func TestCheckFindsNothingInTheProject(t *testing.T) {
	require.Empty(t, clitest.Run(t, "check", "--strict", "../../../thirdparty", "../../../examples").Succeeded(t))
}
