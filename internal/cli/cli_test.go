package cli

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestUsageErrors(t *testing.T) {
	for want, args := range map[string][]string{
		"Did you mean this?\n\tkinds":                         {"kind"},
		"unknown flag: --nope\nSee 'kinterpret kinds --help'": {"kinds", "--nope"},
		"use one of: text, json":                              {"kinds", "-o", "xml"},
		"error: a.yaml: no such file or directory\nerror: b":  {"kinds", "-f", "a.yaml,b.yaml"},
	} {
		got := run(t, args...)
		require.Contains(t, got.failed(t), want)
		require.Empty(t, got.stdout)
	}
}

func TestVersion(t *testing.T) {
	require.Regexp(t, `^kinterpret version \S+ \(go`, run(t, "--version").succeeded(t))
	require.Regexp(t, `^v1\.2\.3 \(go`, version("v1.2.3"))
}

func TestCompletion(t *testing.T) {
	for _, shell := range []string{"bash", "zsh", "fish", "powershell"} {
		require.Contains(t, run(t, "completion", shell).succeeded(t), "kinterpret")
	}
	require.Contains(t, run(t, "__complete", "kinds", "-o", "").succeeded(t), "text\njson\n")
}

func TestInterrupted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var out strings.Builder
	require.Equal(t, 1, Run(ctx, []string{"kinds"}, Process{Stdout: &out, Stderr: &out}))
	require.Equal(t, "error: interrupted\n", out.String())
}
