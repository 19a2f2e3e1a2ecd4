package serving

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/sources/modules"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/lua"
)

func TestBrokenModuleKeepsTheLastGoodSet(t *testing.T) {
	rules := widgets("return require('size')")
	paths := files(t, rules)
	module := write(t, filepath.Join(t.TempDir(), "size.lua"), "return 1")
	r := start(t, Options{Paths: paths, Modules: []modules.Argument{{Name: "size", Path: module}}})
	assert.EqualValues(t, 1, r.replicas())

	for text, logged := range map[string]string{
		"\nreturn )":                   "size.lua:2: module size: ",
		"\n\nreturn require('size')":   "size.lua:3: module size: it requires itself",
		"\n\n\nreturn require('gone')": "size.lua:4: module size: the module",
		"":                             "size.lua: the module's file is now empty",
	} {
		write(t, module, text)
		r.awaitLog(logged)
		assert.EqualValues(t, 1, r.replicas(), logged)
	}
	require.NoError(t, os.Remove(module))
	r.awaitLog("size.lua: no such file")
	assert.EqualValues(t, 1, r.replicas())

	// A good module waits for the customizations that were changed with it.
	write(t, paths[0], widgets("return 7 end local typo = require('sise') do"))
	write(t, module, "\ufeffreturn 2\r\n")
	r.awaitLog("rules.yaml:9: the module")
	assert.EqualValues(t, 1, r.replicas())

	write(t, paths[0], rules)
	eventually(t, func() bool { return r.replicas() == 2 })
}

func TestOtherSourcesFollowTheModules(t *testing.T) {
	stored := &v1alpha1.ResourceInterpreterCustomization{}
	stored.Spec.Target = v1alpha1.CustomizationTarget{APIVersion: "demo.io/v1", Kind: "Widget"}
	stored.Spec.Customizations.SetScript("InterpretReplica", "function GetReplicas() return require('size') end")
	var r *running
	source, err := lua.NewSource([]*v1alpha1.ResourceInterpreterCustomization{stored}, lua.WithModulesOf(func() *lua.Source { return r.Scripts() }))
	require.NoError(t, err)
	module := write(t, filepath.Join(t.TempDir(), "size.lua"), "return 1")
	r = start(t, Options{Modules: []modules.Argument{{Name: "size", Path: module}}})
	replicas := func() int32 {
		count, _, _ := interpreter.New(source).GetReplicas(t.Context(), object("Widget"))
		return count
	}
	assert.EqualValues(t, 1, replicas())
	write(t, module, "return 2")
	eventually(t, func() bool { return replicas() == 2 })
}
