package cli

import (
	"context"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/testing/testtls"
)

func TestServeAnswersWhatWebhookConfigClaims(t *testing.T) {
	inFolder(t, map[string]string{"web.yaml": "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: 4}}"})
	testtls.NewIdentity(t).Save(t, ".")
	address := testtls.FreeAddress(t).String()
	ctx, stop := context.WithCancel(t.Context())
	code := make(chan int, 1)
	go func() {
		code <- Run(ctx, []string{"serve", "--listen", address, "--tls-cert-file", "tls.crt", "--tls-key-file", "tls.key"}, Process{Stdout: io.Discard, Stderr: io.Discard})
	}()

	config := run(t, "webhook-config", "--url", "https://"+address, "--ca-file", "tls.crt", "--kind", "Deployment").succeeded(t)
	ask := func() outcome {
		return runWithStdin(t, config, "interpret", "-f", "-", "--operation", "InterpretReplica", "--observed-file", "web.yaml", "-o", "json")
	}
	require.Eventually(t, func() bool { return ask().code == 0 }, time.Minute, 10*time.Millisecond)
	assert.Contains(t, ask().stdout, `"replica": 4`)

	stop()
	assert.Zero(t, <-code)
	assert.Contains(t, ask().failed(t), `failed calling webhook "kinterpret/`)
}

func TestServeAppliesLimitsAndModules(t *testing.T) {
	inFolder(t, map[string]string{
		"rules.yaml": sharingRules,
		"sizes.lua":  `return { twice = function(n) return #("x"):rep(n) end }`,
		"small.yaml": plainWidget,
		"large.yaml": strings.Replace(plainWidget, "21", "2000000", 1),
	})
	testtls.NewIdentity(t).Save(t, ".")
	address := testtls.FreeAddress(t).String()
	ctx, stop := context.WithCancel(t.Context())
	code := make(chan int, 1)
	go func() {
		args := "serve --tls-cert-file tls.crt --tls-key-file tls.key -f rules.yaml --module sizes=sizes.lua --lua-memory-limit 1Mi --listen " + address
		code <- Run(ctx, strings.Fields(args), Process{Stdout: io.Discard, Stderr: io.Discard})
	}()

	config := run(t, "webhook-config", "--url", "https://"+address, "--ca-file", "tls.crt", "-f", "rules.yaml", "--module", "sizes=sizes.lua", "--kind", "Widget").succeeded(t)
	ask := func(file string) outcome {
		return runWithStdin(t, config, "interpret", "-f", "-", "--operation", "InterpretReplica", "--observed-file", file, "-o", "json")
	}
	require.Eventually(t, func() bool { return ask("small.yaml").code == 0 }, time.Minute, 10*time.Millisecond)
	assert.Contains(t, ask("small.yaml").stdout, `"replica": 21`)
	assert.Contains(t, ask("large.yaml").failed(t), "more than 1 MiB of memory")

	stop()
	assert.Zero(t, <-code)
}

func TestServeAnswersByConventionsOnlyIfAsked(t *testing.T) {
	inFolder(t, map[string]string{"red.yaml": redWidget, "silent.yaml": strings.Replace(redWidget, "health: red", "", 1)})
	testtls.NewIdentity(t).Save(t, ".")
	// start returns once the server answers, and the test's end stops it.
	start := func(flags string) (askHealth func(file string) outcome) {
		address := testtls.FreeAddress(t).String()
		code := make(chan int, 1)
		go func() {
			args := "serve --tls-cert-file tls.crt --tls-key-file tls.key --listen " + address + " " + flags
			code <- Run(t.Context(), strings.Fields(args), Process{Stdout: io.Discard, Stderr: io.Discard})
		}()
		t.Cleanup(func() { assert.Zero(t, <-code) })

		config := run(t, "webhook-config", "--url", "https://"+address, "--ca-file", "tls.crt", "--conventions", "--guarded=false", "--kind", "demo.io/v1/Widget").succeeded(t)
		askHealth = func(file string) outcome {
			return runWithStdin(t, config, "interpret", "-f", "-", "--operation", "InterpretHealth", "--observed-file", file, "-o", "json")
		}
		require.Eventually(t, func() bool { return !strings.Contains(askHealth("red.yaml").stderr, "dial tcp") }, time.Minute, 10*time.Millisecond)
		return askHealth
	}

	askHealth := start("--conventions")
	assert.Contains(t, askHealth("red.yaml").succeeded(t), `"healthy": false`)
	assert.Contains(t, askHealth("silent.yaml").succeeded(t), `"healthy": true`, "no evidence must start no failover")

	askHealth = start("")
	assert.Contains(t, askHealth("red.yaml").failed(t), "no source has this hook")
}

func TestServeTurnsGuardsOff(t *testing.T) {
	inFolder(t, nil)
	identity := testtls.NewIdentity(t)
	identity.Save(t, ".")
	address := testtls.FreeAddress(t).String()
	ctx, stop := context.WithCancel(t.Context())
	code := make(chan int, 1)
	go func() {
		args := "serve --tls-cert-file tls.crt --tls-key-file tls.key --disable-guard zero-replicas,resizable-dependencies --listen " + address
		code <- Run(ctx, strings.Fields(args), Process{Stdout: io.Discard, Stderr: io.Discard})
	}()
	defer func() { stop(); assert.Zero(t, <-code) }()

	client := &http.Client{Transport: &http.Transport{TLSClientConfig: identity.Trusting(), DisableKeepAlives: true}}
	revise := func(replicas string) string {
		response, err := client.Post("https://"+address+"/interpret/guarded", "application/json", strings.NewReader(
			`{"request":{"operation":"ReviseReplica","replicas":`+replicas+`,"object":{"apiVersion":"apps/v1","kind":"Deployment"}}}`))
		if err != nil {
			return err.Error()
		}
		defer response.Body.Close()
		reply, _ := io.ReadAll(response.Body)
		return string(reply)
	}
	require.Eventually(t, func() bool { return strings.Contains(revise("1"), `"successful":true`) }, time.Minute, 10*time.Millisecond)
	assert.NotContains(t, revise("1"), `"patch"`, "member-replicas is still on")
	assert.Contains(t, revise("0"), `"patch"`)
}

func TestServeRefusals(t *testing.T) {
	inFolder(t, map[string]string{"broken.yaml": strings.Replace(flatKind, "obj end", "obj", 1)})
	testtls.NewIdentity(t).Save(t, ".")
	const pair = "--tls-cert-file tls.crt --tls-key-file tls.key "
	for args, want := range map[string]string{
		"": "--tls-cert-file and --tls-key-file are required",
		"--tls-cert-file tls.key --tls-key-file tls.crt":  "may have been switched",
		pair + "-f broken.yaml":                           "broken.yaml:7: ",
		pair + "-f missing.yaml":                          "missing.yaml: ",
		pair + "--client-ca-file broken.yaml":             "broken.yaml: holds no PEM certificate",
		pair + "--hub-version 30":                         `hub version "30": want a Kubernetes version`,
		pair + "--disable-guard zero":                     "use one of: stateful-failover, ",
		pair + "--max-in-flight 0":                        "at least 1",
		pair + "--lua-time-limit 0s":                      "the time limit must be positive",
		pair + "--lua-memory-limit 64m":                   "want a number of bytes",
		pair + "--lua-result-size-limit 1e30":             "want a number of bytes",
		pair + "--lua-script-size-limit 5 -f broken.yaml": "limit exceeded",
		pair + "--module a=missing.lua":                   "module a: missing.lua: ",
		pair + "--module a=broken.yaml":                   "broken.yaml:1: module a: ",
		pair + "--listen localhost":                       "want HOST:PORT",
	} {
		assert.Contains(t, run(t, append([]string{"serve"}, strings.Fields(args)...)...).failed(t), want)
	}
}
