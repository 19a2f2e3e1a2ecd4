package luadefinitions_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kinterpret/kinterpret/internal/testing/clitest"
)

func TestLuaDefinitions(t *testing.T) {
	assert.Contains(t, clitest.Run(t, "lua-definitions", "kube").Succeeded(t), "function kube.resourceAdd(...) end")
	assert.Contains(t, clitest.Run(t, "lua-definitions", "kit").Succeeded(t), "function kit.get(root, path, default) end")
	assert.Contains(t, clitest.Run(t, "lua-definitions").Failed(t), "name one module: kit or kube")
	assert.Contains(t, clitest.Run(t, "lua-definitions", "kit", "kube").Failed(t), "name one module: kit or kube")
}
