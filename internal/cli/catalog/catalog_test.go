package catalog_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/builtin"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/testcase"
	"github.com/kinterpret/kinterpret/internal/testing/clitest"
	"github.com/kinterpret/kinterpret/internal/testing/testcasetest"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/lua"
)

func TestAPrintedKindPassesItsCasesWithoutTheCatalog(t *testing.T) {
	cases := map[schema.GroupKind][]*testcase.Case{}
	for _, suite := range testcasetest.Load(t, "../../../thirdparty/catalog") {
		for _, c := range suite.Cases {
			kind := c.Object().GroupVersionKind().GroupKind()
			cases[kind] = append(cases[kind], c)
		}
	}
	require.NotEmpty(t, cases)
	for kind, own := range cases {
		t.Run(kind.String(), func(t *testing.T) {
			file := filepath.Join(t.TempDir(), "kind.yaml")
			require.NoError(t, os.WriteFile(file, []byte(clitest.Run(t, "catalog", kind.String()).Succeeded(t)), 0o644))
			assert.Empty(t, clitest.Run(t, "check", "--strict", file).Succeeded(t))
			rules, err := new(manifest.Reader).ReadRules(t.Context(), false, file)
			require.NoError(t, err)
			source, err := lua.NewSource(manifest.Values(rules.Customizations))
			require.NoError(t, err)
			in := interpreter.New(source, builtin.AnyKind())
			for _, c := range own {
				assert.NoError(t, c.Run(t.Context(), in, testcase.Options{}), c.Document.Position())
			}
		})
	}
}

func TestCatalogPrintsEachScriptOnce(t *testing.T) {
	printed := clitest.Run(t, "catalog", "cloneset").Succeeded(t)
	assert.Contains(t, printed, "apiVersion: apps.kruise.io/*\n")
	assert.Equal(t, 1, strings.Count(printed, "function InterpretHealth"))
	assert.Contains(t, clitest.Run(t, "catalog", "apps.kruise.io/v1beta1/CloneSet").Succeeded(t), "apiVersion: apps.kruise.io/v1beta1\n")
}

func TestCatalogRefusals(t *testing.T) {
	assert.Contains(t, clitest.Run(t, "catalog", "Deployment").Failed(t), `"Deployment" is not a bundled kind`)
	assert.Contains(t, clitest.Run(t, "catalog", "PolicyException").Failed(t), "is in several groups")
}
