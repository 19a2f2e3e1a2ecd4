package cli_test

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/cli"
	"github.com/kinterpret/kinterpret/internal/testing/clitest"
)

func TestUsageErrors(t *testing.T) {
	for want, args := range map[string][]string{
		"Did you mean this?\n\tkinds":                         {"kind"},
		"unknown flag: --nope\nSee 'kinterpret kinds --help'": {"kinds", "--nope"},
		"use one of: text, json":                              {"kinds", "-o", "xml"},
		"error: a.yaml: no such file or directory\nerror: b":  {"kinds", "-f", "a.yaml,b.yaml"},
	} {
		got := clitest.Run(t, args...)
		require.Contains(t, got.Failed(t), want)
		require.Empty(t, got.Stdout)
	}
}

func TestVersion(t *testing.T) {
	require.Regexp(t, `^kinterpret version \S+ \(go`, clitest.Run(t, "--version").Succeeded(t))
	var out strings.Builder
	cli.Run(t.Context(), []string{"--version"}, cli.Process{Stdout: &out, Version: "v1.2.3"})
	require.Regexp(t, ` v1\.2\.3 \(go`, out.String())
}

func TestCompletion(t *testing.T) {
	for _, shell := range []string{"bash", "zsh", "fish", "powershell"} {
		require.Contains(t, clitest.Run(t, "completion", shell).Succeeded(t), "kinterpret")
	}
	require.Contains(t, clitest.Run(t, "__complete", "kinds", "-o", "").Succeeded(t), "text\njson\n")
}

func TestInterrupted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var out strings.Builder
	require.Equal(t, 1, cli.Run(ctx, []string{"kinds"}, cli.Process{Stdout: &out, Stderr: &out}))
	require.Equal(t, "error: interrupted\n", out.String())
}

func TestHelpNamesThePlugin(t *testing.T) {
	var out strings.Builder
	cli.Run(t.Context(), []string{"status", "--help"}, cli.Process{Stdout: &out, Program: "/bin/kubectl-interpret"})
	require.Contains(t, out.String(), "Usage:\n  kubectl interpret status")
}
