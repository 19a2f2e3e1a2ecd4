package editor_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/testing/clitest"
)

func TestEditChangesOnlyWhatWasEdited(t *testing.T) {
	clitest.EditWith(t, "sed 's/return true/return false/'", map[string]string{"http.yaml": clitest.ToEdit})
	require.Equal(t, "resourceinterpretercustomization.config.karmada.io/widget-rules edited\n",
		clitest.Run(t, "interpret", "--edit", "--show-doc", "-f", "http.yaml").Succeeded(t))
	require.Equal(t, strings.Replace(clitest.ToEdit, "return true", "return false", 1), clitest.ContentOf(t, "http.yaml"))
	require.Contains(t, clitest.ContentOf(t, "seen.lua"), "function Retain(d) return d end\n---@rule: InterpretReplica\n---@doc: function GetReplicas(obj)")

	result := clitest.RunWithStdin(t, clitest.ToEdit, "interpret", "--edit", "-f", "-")
	require.Contains(t, result.Succeeded(t), "-- Always.\n        function InterpretHealth() return false end\n")
	require.Contains(t, result.Stderr, "widget-rules edited")
}

func TestEditRemovesAndCreates(t *testing.T) {
	clitest.EditWith(t, `sed -e '/function Retain/d' -e 's/^---@\(name\|kind\|apiVersion\): $/&v1/' -e 's/^---@rule: ReviseReplica/&\nfunction ReviseReplica(o) return o end/'`,
		map[string]string{"w.yaml": clitest.ToEdit, "new.json": ""})
	clitest.Run(t, "interpret", "--edit", "-f", "w.yaml").Succeeded(t)
	require.NotContains(t, clitest.ContentOf(t, "w.yaml"), "retention")
	for range 2 {
		clitest.Run(t, "interpret", "--edit", "-f", "new.json").Succeeded(t)
		require.Equal(t, "ResourceInterpreterCustomization", clitest.DecodeJSON[map[string]any](t, clitest.ContentOf(t, "new.json"))["kind"])
	}
	clitest.Run(t, "check", "new.json").Succeeded(t)
}

func TestEditCancels(t *testing.T) {
	for _, filter := range []string{"cat", "true", "head -n 2", `sed 's/$/\r/'`} {
		clitest.EditWith(t, filter, map[string]string{"w.yaml": clitest.ToEdit})
		result := clitest.Run(t, "interpret", "--edit", "-f", "w.yaml")
		require.Empty(t, result.Succeeded(t))
		require.Equal(t, "Edit cancelled, no changes made.\n", result.Stderr)
		require.Equal(t, clitest.ToEdit, clitest.ContentOf(t, "w.yaml"))
	}
}

func TestEditKeepsWhatItCannotUnderstand(t *testing.T) {
	clitest.EditWith(t, "sed 's/^---@kind: Widget$/stray = 1/'", map[string]string{"w.yaml": clitest.ToEdit})
	message := clitest.Run(t, "interpret", "--edit", "-f", "w.yaml").Failed(t)
	require.Contains(t, message, `"stray = 1" stands before the first ---@rule: marker`)
	require.True(t, strings.HasPrefix(clitest.ContentOf(t, "seen.lua"), "-- error: "), "the editor opened again")
	_, kept, _ := strings.Cut(strings.TrimSpace(message), "kept in ")
	require.Contains(t, clitest.ContentOf(t, kept), "stray = 1")
	require.Equal(t, clitest.ToEdit, clitest.ContentOf(t, "w.yaml"))
}

func TestEditRefusesLatin1(t *testing.T) {
	clitest.EditWith(t, `cat; printf '%s caf\351\n' --`, map[string]string{"w.yaml": clitest.ToEdit})
	message := clitest.Run(t, "interpret", "--edit", "-f", "w.yaml").Failed(t)
	require.Regexp(t, `\.lua:\d+: not text in UTF-8`, message)
	_, kept, _ := strings.Cut(strings.TrimSpace(message), "kept in ")
	require.Contains(t, clitest.ContentOf(t, kept), "-- caf\xe9")
	require.Equal(t, clitest.ToEdit, clitest.ContentOf(t, "w.yaml"))
}
