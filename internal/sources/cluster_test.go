package sources_test

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/cli"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/testing/clitest"
	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
	"github.com/kinterpret/kinterpret/internal/testing/localclustertest"
	"github.com/kinterpret/kinterpret/internal/testing/testtls"
)

const clusterTestObject = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: 4}}"

// replicaRule makes the replicas of a kind the value of a Lua expression.
func replicaRule(name, kind, expression string) string {
	return fmt.Sprintf(`{apiVersion: config.karmada.io/v1alpha1, kind: ResourceInterpreterCustomization, metadata: {name: %s},
  spec: {target: {apiVersion: apps/v1, kind: %s}, customizations: {replicaResource: {luaScript: "function GetReplicas() return %s, nil end"}}}}`,
		name, kind, expression)
}

func askReplicas(t *testing.T, args ...string) clitest.Outcome {
	t.Helper()
	return clitest.Run(t, append([]string{"interpret", "--operation", "InterpretReplica", "--observed-file", "web.yaml", "-o", "json"}, args...)...)
}

// currentCluster keeps the test from the user's own kubeconfig, and from the cluster of a pod that it runs in.
func currentCluster(t *testing.T, kubeconfig string) {
	t.Setenv("KUBECONFIG", kubeconfig)
	t.Setenv("KUBERNETES_SERVICE_HOST", "")
}

func TestClusterIsContactedOnlyOnRequest(t *testing.T) {
	var requests atomic.Int32
	var stalls atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if requests.Add(1); stalls.Load() {
			<-r.Context().Done()
		}
		http.NotFound(w, r)
	}))
	defer server.Close()
	clitest.InFolder(t, map[string]string{
		"web.yaml": clusterTestObject, "rule.yaml": replicaRule("file", "Deployment", "5"), "empty": "", "garbled": "{",
		"config": `{current-context: c, contexts: [{name: c, context: {cluster: c}}], clusters: [{name: c, cluster: {server: "` + server.URL + `"}}]}`,
	})
	currentCluster(t, "config")

	askReplicas(t).Succeeded(t)
	clitest.Run(t, "describe", "web.yaml").Succeeded(t)
	clitest.Run(t, "kinds").Succeeded(t)
	asKarmadactl := askReplicas(t, "-f", "rule.yaml", "--kubeconfig", "config", "--karmada-context", "c")
	assert.Contains(t, asKarmadactl.Succeeded(t), `"replica": 5`)
	assert.Contains(t, asKarmadactl.Stderr, "only if --from-cluster is given")
	assert.Contains(t, askReplicas(t, "-f", "rule.yaml", "name").Failed(t), "cannot be combined with -f")
	assert.Zero(t, requests.Load())

	for args, want := range map[string]string{
		"--from-cluster":       "is their CRD installed?",
		"--context c":          "is their CRD installed?",
		"--context other":      `"other" does not exist`,
		"--kubeconfig missing": "missing",
		"--kubeconfig garbled": `"garbled"`,
		"--kubeconfig empty":   "no cluster is configured",
	} {
		assert.Contains(t, clitest.Run(t, append([]string{"kinds"}, strings.Fields(args)...)...).Failed(t), want)
	}
	stalls.Store(true)
	assert.Contains(t, clitest.Run(t, "kinds", "--from-cluster", "--request-timeout", "50ms").Failed(t), "deadline exceeded")
}

func TestCommandsOnAnAPIServer(t *testing.T) {
	server := localclustertest.Start(t)
	currentCluster(t, server.Kubeconfig)
	clitest.InFolder(t, map[string]string{"web.yaml": clusterTestObject, "rule.yaml": replicaRule("file", "Deployment", "9")})
	identity, address := testtls.NewIdentity(t), testtls.FreeAddress(t).String()
	identity.Save(t, ".")
	// Were serve to use this configuration, it would call itself.
	loop, err := json.Marshal(identity.Configuration("https://" + address + "/interpret"))
	require.NoError(t, err)
	require.NoError(t, os.WriteFile("webhook.json", loop, 0o600))
	stored, err := server.Apply(t.Context(), strings.Join([]string{
		replicaRule("first", "Deployment", "5"), replicaRule("second", "Deployment", "6"), replicaRule("broken", "StatefulSet", "= ="), string(loop),
	}, "\n---\n"))
	require.NoError(t, err)

	t.Run("the scope of Kubernetes' kinds", func(t *testing.T) {
		lists, err := discovery.NewDiscoveryClientForConfigOrDie(server.Config).ServerPreferredResources()
		require.NoError(t, err)
		require.NotEmpty(t, lists)
		for _, list := range lists {
			for _, resource := range list.APIResources {
				kind := schema.FromAPIVersionAndKind(list.GroupVersion, resource.Kind).GroupKind()
				if kind.Group != v1alpha1.GroupVersion.Group {
					assert.Equal(t, !resource.Namespaced, kinds.IsClusterScoped(kind), kind)
				}
			}
		}
	})

	t.Run("what divide prints can be applied", func(t *testing.T) {
		input := clitest.Settings + clitest.Deployment("web", 6, clitest.OneCore) + clitest.Job("many", "completions: 9, parallelism: 2", "")
		input = strings.ReplaceAll(input, "spec: {"+clitest.OneCore+"}}}, status", "spec: {restartPolicy: Never, "+clitest.OneCore+"}}}, status")
		applied, err := server.Apply(t.Context(), clitest.RunWithStdin(t, input, "divide", "-", "-n", "default", "--weights", "a=2,b=1", "--cluster", "b").Succeeded(t))
		require.NoError(t, err)
		assert.Len(t, applied, 3)
	})

	t.Run("interpret, describe and kinds", func(t *testing.T) {
		for args, want := range map[string]int{
			"": 4, "--from-cluster": 5, "--kubeconfig " + server.Kubeconfig: 5, "--from-cluster -f rule.yaml": 9,
			"second": 6, "ric/second --karmada-context envtest": 6, "second first": 5,
		} {
			assert.Contains(t, askReplicas(t, strings.Fields(args)...).Succeeded(t), fmt.Sprintf(`"replica": %d`, want), args)
		}
		assert.Regexp(t, `fail to get customization object: .* "absent" not found`, askReplicas(t, "absent").Failed(t))
		assert.Regexp(t, `ric/broken:\d+: customization "broken"`, askReplicas(t, "broken").Failed(t))
		assert.Contains(t, clitest.Run(t, "describe", "web.yaml", "--from-cluster", "-o", "json").Succeeded(t), `"InterpretReplica": "cluster"`)
		assert.Regexp(t, `\n  cluster +InterpretReplica`, clitest.Run(t, "kinds", "--from-cluster", "apps/v1 Deployment").Succeeded(t))
	})

	require.NoError(t, os.WriteFile("size.lua", []byte("return 8"), 0o644))
	ctx, stop := context.WithCancel(t.Context())
	code := make(chan int, 1)
	go func() {
		args := []string{"serve", "--from-cluster", "--module", "size=size.lua", "--listen", address, "--tls-cert-file", "tls.crt", "--tls-key-file", "tls.key"}
		code <- cli.Run(ctx, args, cli.Process{Stdout: io.Discard, Stderr: io.Discard})
	}()
	defer func() { stop(); assert.Zero(t, <-code) }()

	t.Run("serve follows", func(t *testing.T) {
		for i, want := range []int{5, 6, 4} {
			localclustertest.Eventually(t, func(c *assert.CollectT) {
				assert.Contains(c, askReplicas(t, "-f", "webhook.json").Stdout, fmt.Sprintf(`"replica": %d`, want))
			})
			require.NoError(t, server.Client.Delete(t.Context(), stored[i]))
		}
	})

	t.Run("stored scripts get modules", func(t *testing.T) {
		applied, err := server.Apply(t.Context(), replicaRule("sharing", "Deployment", "require('size')"))
		require.NoError(t, err)
		assert.Contains(t, askReplicas(t, "--from-cluster", "--module", "size=size.lua").Succeeded(t), `"replica": 8`)
		for _, size := range []string{"8", "9"} {
			require.NoError(t, os.WriteFile("size.lua", []byte("return "+size), 0o644))
			localclustertest.Eventually(t, func(c *assert.CollectT) {
				assert.Contains(c, askReplicas(t, "-f", "webhook.json").Stdout, `"replica": `+size)
			})
		}
		require.NoError(t, server.Client.Delete(t.Context(), applied[0]))
	})

	t.Run("serve reports its contact", func(t *testing.T) {
		transport := &http.Transport{TLSClientConfig: identity.Trusting()}
		defer transport.CloseIdleConnections()
		response, err := (&http.Client{Transport: transport}).Get("https://" + address + "/metrics")
		require.NoError(t, err)
		defer response.Body.Close()
		metrics, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		assert.Contains(t, string(metrics), "\nkinterpret_cluster_last_contact_age_seconds ")
	})

	t.Run("serve admits", func(t *testing.T) {
		registerAdmission(t, server, address, identity)
		apply := func(text string, opts ...client.ApplyOption) error {
			_, err := server.Apply(t.Context(), text, opts...)
			return err
		}
		localclustertest.Eventually(t, func(c *assert.CollectT) {
			assert.ErrorContains(c, apply(replicaRule("broken", "Deployment", "= ="), client.DryRunAll), "InterpreterOperation(InterpretReplica) Lua script error")
		})
		require.NoError(t, apply(replicaRule("holder", "Deployment", "5")))
		assert.ErrorContains(t, apply(replicaRule("rival", "Deployment", "6")),
			"conflicting with InterpreterOperation(InterpretReplica) of existing ResourceInterpreterCustomization(holder)")
		assert.NoError(t, apply(replicaRule("holder", "Deployment", "7")))
		assert.ErrorContains(t, apply(strings.Replace(string(loop), "https://", "http://", 1)), "clientConfig.url")
	})
}

// registerAdmission applies the deployed configuration, with address in place of its Service.
func registerAdmission(t *testing.T, server *localcluster.Cluster, address string, identity testtls.Identity) {
	text, err := os.ReadFile(localcluster.Repository("deploy/admission.yaml"))
	require.NoError(t, err)
	local := strings.ReplaceAll(string(text), "service:\n        namespace: kinterpret\n        name: kinterpret\n        path: ",
		"caBundle: "+base64.StdEncoding.EncodeToString(identity.CertPEM)+"\n      url: https://"+address)
	require.NotContains(t, local, "service:")
	_, err = server.Apply(t.Context(), clitest.Stream(clitest.ContentOf(t, localcluster.Repository("deploy/namespace.yaml")), local))
	require.NoError(t, err)
}
