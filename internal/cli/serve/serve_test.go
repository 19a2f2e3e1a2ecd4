package serve_test

import (
	"context"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/cli"
	"github.com/kinterpret/kinterpret/internal/testing/clitest"
	"github.com/kinterpret/kinterpret/internal/testing/testtls"
)

func TestServeAnswersWhatWebhookConfigClaims(t *testing.T) {
	clitest.InFolder(t, map[string]string{"web.yaml": "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: 4}}"})
	testtls.NewIdentity(t).Save(t, ".")
	address := testtls.FreeAddress(t).String()
	ctx, stop := context.WithCancel(t.Context())
	code := make(chan int, 1)
	go func() {
		code <- cli.Run(ctx, []string{"serve", "--listen", address, "--tls-cert-file", "tls.crt", "--tls-key-file", "tls.key"}, cli.Process{Stdout: io.Discard, Stderr: io.Discard})
	}()

	config := clitest.Run(t, "webhook-config", "--url", "https://"+address, "--ca-file", "tls.crt", "--kind", "Deployment").Succeeded(t)
	ask := func() clitest.Outcome {
		return clitest.RunWithStdin(t, config, "interpret", "-f", "-", "--operation", "InterpretReplica", "--observed-file", "web.yaml", "-o", "json")
	}
	require.Eventually(t, func() bool { return ask().Code == 0 }, time.Minute, 10*time.Millisecond)
	assert.Contains(t, ask().Stdout, `"replica": 4`)

	stop()
	assert.Zero(t, <-code)
	assert.Contains(t, ask().Failed(t), `failed calling webhook "kinterpret/`)
}

func TestServeAppliesLimitsAndModules(t *testing.T) {
	clitest.InFolder(t, map[string]string{
		"rules.yaml": clitest.SharingRules,
		"sizes.lua":  `return { twice = function(n) return #("x"):rep(n) end }`,
		"small.yaml": clitest.PlainWidget,
		"large.yaml": strings.Replace(clitest.PlainWidget, "21", "2000000", 1),
	})
	testtls.NewIdentity(t).Save(t, ".")
	address := testtls.FreeAddress(t).String()
	ctx, stop := context.WithCancel(t.Context())
	code := make(chan int, 1)
	go func() {
		args := "serve --tls-cert-file tls.crt --tls-key-file tls.key -f rules.yaml --module sizes=sizes.lua --lua-memory-limit 1Mi --listen " + address
		code <- cli.Run(ctx, strings.Fields(args), cli.Process{Stdout: io.Discard, Stderr: io.Discard})
	}()

	config := clitest.Run(t, "webhook-config", "--url", "https://"+address, "--ca-file", "tls.crt", "-f", "rules.yaml", "--module", "sizes=sizes.lua", "--kind", "Widget").Succeeded(t)
	ask := func(file string) clitest.Outcome {
		return clitest.RunWithStdin(t, config, "interpret", "-f", "-", "--operation", "InterpretReplica", "--observed-file", file, "-o", "json")
	}
	require.Eventually(t, func() bool { return ask("small.yaml").Code == 0 }, time.Minute, 10*time.Millisecond)
	assert.Contains(t, ask("small.yaml").Stdout, `"replica": 21`)
	assert.Contains(t, ask("large.yaml").Failed(t), "more than 1 MiB of memory")

	stop()
	assert.Zero(t, <-code)
}

func TestServeAnswersByConventionsOnlyIfAsked(t *testing.T) {
	clitest.InFolder(t, map[string]string{"red.yaml": clitest.RedWidget, "silent.yaml": strings.Replace(clitest.RedWidget, "health: red", "", 1)})
	testtls.NewIdentity(t).Save(t, ".")
	// start returns once the server answers, and the test's end stops it.
	start := func(flags string) (askHealth func(file string) clitest.Outcome) {
		address := testtls.FreeAddress(t).String()
		code := make(chan int, 1)
		go func() {
			args := "serve --tls-cert-file tls.crt --tls-key-file tls.key --listen " + address + " " + flags
			code <- cli.Run(t.Context(), strings.Fields(args), cli.Process{Stdout: io.Discard, Stderr: io.Discard})
		}()
		t.Cleanup(func() { assert.Zero(t, <-code) })

		config := clitest.Run(t, "webhook-config", "--url", "https://"+address, "--ca-file", "tls.crt", "--conventions", "--guarded=false", "--kind", "demo.io/v1/Widget").Succeeded(t)
		askHealth = func(file string) clitest.Outcome {
			return clitest.RunWithStdin(t, config, "interpret", "-f", "-", "--operation", "InterpretHealth", "--observed-file", file, "-o", "json")
		}
		hasAnswered := func() bool {
			outcome := askHealth("red.yaml")
			return outcome.Code == 0 || strings.Contains(outcome.Stderr, "no source has this hook")
		}
		require.Eventually(t, hasAnswered, time.Minute, 10*time.Millisecond)
		return askHealth
	}

	askHealth := start("--conventions")
	assert.Contains(t, askHealth("red.yaml").Succeeded(t), `"healthy": false`)
	assert.Contains(t, askHealth("silent.yaml").Succeeded(t), `"healthy": true`, "no evidence must start no failover")

	askHealth = start("")
	assert.Contains(t, askHealth("red.yaml").Failed(t), "no source has this hook")
}

func TestServeTurnsGuardsOff(t *testing.T) {
	clitest.InFolder(t, nil)
	identity := testtls.NewIdentity(t)
	identity.Save(t, ".")
	address := testtls.FreeAddress(t).String()
	ctx, stop := context.WithCancel(t.Context())
	code := make(chan int, 1)
	go func() {
		args := "serve --tls-cert-file tls.crt --tls-key-file tls.key --disable-guard zero-replicas,resizable-dependencies --listen " + address
		code <- cli.Run(ctx, strings.Fields(args), cli.Process{Stdout: io.Discard, Stderr: io.Discard})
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
	clitest.InFolder(t, map[string]string{"broken.yaml": strings.Replace(clitest.FlatKind, "obj end", "obj", 1)})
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
		assert.Contains(t, clitest.Run(t, append([]string{"serve"}, strings.Fields(args)...)...).Failed(t), want)
	}
}
