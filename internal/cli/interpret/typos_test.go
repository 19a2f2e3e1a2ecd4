package interpret_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kinterpret/kinterpret/internal/testing/clitest"
)

func TestCommandsShowTyposInResults(t *testing.T) {
	clitest.InFolder(t, map[string]string{
		"rules/w.yaml": clitest.CheckedHead + `    healthInterpretation:
      luaScript: |
        function InterpretHealth(obj)
          return false, "Progres" .. "ing"
        end
`,
		"rules/testdata/case.yaml": "operation: InterpretHealth\nobservedObj: " + clitest.PlainWidget + "output: {healthy: false}\n",
		"w.yaml":                   clitest.PlainWidget,
	})
	const warning = `w\.yaml:10: .*is not a state, and is taken for the message; did you mean Progressing\?`
	for _, more := range []string{"--explain=false", "--explain"} {
		result := clitest.Run(t, "interpret", "-f", "rules", "--operation", "InterpretHealth", "--observed-file", "w.yaml", more)
		result.Succeeded(t)
		assert.Regexp(t, "warning: .*"+warning, result.Stderr)
	}
	assert.Regexp(t, "^PASS .*\n +warning: .*"+warning+"\n1 passed", clitest.Run(t, "test", "rules").Succeeded(t))
	assert.Regexp(t, `"warnings": \[\s+".*`+warning, clitest.Run(t, "test", "rules", "-o", "json").Succeeded(t))
	assert.Regexp(t, "<system-err>.*"+warning, clitest.Run(t, "test", "rules", "-o", "junit").Succeeded(t))
}
