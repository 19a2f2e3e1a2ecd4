package interpret_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/testing/clitest"
)

func TestInterpretCheck(t *testing.T) {
	clitest.InFolder(t, map[string]string{
		"good.yaml":  clitest.CheckedHead + clitest.WorkingRetain,
		"bad.yaml":   clitest.CheckedHead + "    retension: {luaScript: x = 1}\n    replicaResource: {luaScript: x x}\n    healthInterpretation: {luaScript: x = 1}\n",
		"crd.yaml":   clitest.CheckedCRD,
		"other.yaml": clitest.PlainWidget + "---\n" + strings.Replace(clitest.CheckedHead, ", kind: Widget", "", 1),
	})
	require.Equal(t, `-----------------------------------
SOURCE: widget-rules
TARGET: demo.io/v1 Widget`+"   "+`
RULERS:
    Retain:                 PASS
    InterpretReplica:       UNSET
    InterpretComponent:     UNSET
    ReviseReplica:          UNSET
    InterpretStatus:        UNSET
    AggregateStatus:        UNSET
    InterpretHealth:        UNSET
    InterpretDependency:    UNSET
`, clitest.Run(t, "interpret", "--check", "-f", "good.yaml,crd.yaml").Succeeded(t))
	require.Contains(t, clitest.Run(t, "interpret", "--check", "-f", "crd.yaml").Failed(t), "-f names only CRDs")

	result := clitest.Run(t, "interpret", "--check", "-f", "bad.yaml,other.yaml")
	require.Empty(t, result.Failed(t))
	for _, line := range []string{
		`Retain:                 ERROR: bad.yaml:7: unknown hook key "retension"; did you mean retention?`,
		"InterpretReplica:       ERROR: bad.yaml:8: ",
		"InterpretHealth:        ERROR: bad.yaml:9: the script does not define the function InterpretHealth",
		"SOURCE: w\nnot a ResourceInterpreterCustomization, got demo.io/v1, Kind=Widget\n",
		"SOURCE: widget-rules\ntarget.kind no set\n",
	} {
		require.Contains(t, result.Stdout, line)
	}
	require.Contains(t, clitest.Run(t, "interpret", "--check", "--edit").Failed(t), "you can't set both")
	require.Contains(t, clitest.Run(t, "interpret", "--check", "-f", "good.yaml", "--operation", "x").Failed(t), "operation x is not supported")
}
