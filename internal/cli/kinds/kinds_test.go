package kinds_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/testing/clitest"
)

func TestKinds(t *testing.T) {
	table := clitest.Run(t, "kinds", "-f", clitest.Shop+"/customization.yaml", "WORKERPOOL", "apps/v1 Deployment").Succeeded(t)
	require.Regexp(t, `^apps/v1 Deployment\n  builtin  Retain [\w\s]+ Divide InterpretPlacement InterpretRelation\n`, table)
	require.Regexp(t, `\nshop.example.com/v1 WorkerPool\n  customizations  Retain [\w\s]+\n  builtin +InterpretStatus Prune\n$`, table)
	require.NotRegexp(t, `.{101}`, clitest.Run(t, "kinds", "-f", clitest.Shop+"/customization.yaml").Succeeded(t))
	require.JSONEq(t, `[{"apiVersion": "v1", "kind": "ServiceAccount", "hooks": {"Retain": "builtin", "InterpretStatus": "builtin", "Prune": "builtin",
		"InterpretDependency": "builtin", "InterpretPlacement": "builtin", "InterpretRelation": "builtin"}}]`,
		clitest.Run(t, "kinds", "v1 serviceaccount", "-o", "json").Succeeded(t))
	require.Equal(t, "error: no kind matches nonesuch\n", clitest.Run(t, "kinds", "nonesuch").Failed(t))
}
