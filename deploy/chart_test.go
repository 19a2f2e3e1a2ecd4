package deploy_test

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
)

// helmVariable names the program helm, which "make test" installs.
const helmVariable = "KINTERPRET_HELM"

// host is a cluster that gets the chart in the namespace "hooks".
type host struct {
	*localcluster.Cluster
	kubectl func(args ...string) string
}

func runHelm(t *testing.T, args ...string) (string, error) {
	command := exec.CommandContext(t.Context(), os.Getenv(helmVariable), args...)
	command.Env = []string{"HOME=" + t.TempDir()}
	output, err := command.CombinedOutput()
	return string(output), err
}

func requireHelm(t *testing.T) {
	_, err := os.Stat(os.Getenv(helmVariable))
	if err != nil {
		t.Skipf("%s does not name helm: %v", helmVariable, err)
	}
}

func (h host) helm(t *testing.T, args ...string) string {
	t.Helper()
	output, err := runHelm(t, append(args, "--namespace", "hooks", "--kubeconfig", h.Kubeconfig)...)
	require.NoError(t, err, output)
	require.NotContains(t, output, "Warning", "Pod Security or a schema objects")
	return output
}

func (h host) get(t *testing.T, name string, into client.Object) {
	require.NoError(t, h.Client.Get(t.Context(), client.ObjectKey{Namespace: "hooks", Name: name}, into))
}

// mounted returns the files of the Secret that the server's pods have.
func (h host) mounted(t *testing.T) map[string][]byte {
	var deployment appsv1.Deployment
	h.get(t, "kinterpret", &deployment)
	var secret corev1.Secret
	h.get(t, deployment.Spec.Template.Spec.Volumes[0].Secret.SecretName, &secret)
	return secret.Data
}

// assertTrusted checks the server's certificate as a Karmada does that was given this CA.
func (h host) assertTrusted(t *testing.T, ca []byte, name string) {
	t.Helper()
	files := h.mounted(t)
	pair, err := tls.X509KeyPair(files["tls.crt"], files["tls.key"])
	require.NoError(t, err)
	roots := x509.NewCertPool()
	require.True(t, roots.AppendCertsFromPEM(ca))
	_, err = pair.Leaf.Verify(x509.VerifyOptions{Roots: roots, DNSName: name})
	assert.NoError(t, err)
}

func TestTheChartOnARealAPIServer(t *testing.T) {
	requireHelm(t)
	var h host
	h.Cluster, h.kubectl = startHost(t)
	h.kubectl("create", "namespace", "hooks")
	h.kubectl("label", "namespace", "hooks", "pod-security.kubernetes.io/warn=restricted")

	t.Run("the CA outlasts what is done to the release", h.keepTheCA)
	t.Run("every option", h.useEveryOption)
	t.Run("an upgrade that forgets a customization", h.forgetACustomization)
	t.Run("a Secret of the user's", func(t *testing.T) {
		h.helm(t, "install", "own", "chart", "--set", "tls.source=secret,tls.secretName=mine")
		assert.Equal(t, "mine", h.kubectl("-n", "hooks", "get", "deployment/kinterpret-own", "-o", "jsonpath={..secretName}"))
		assert.NotContains(t, h.helm(t, "get", "manifest", "own"), "kind: Secret")
	})
}

func (h host) keepTheCA(t *testing.T) {
	const service = "kinterpret.hooks.svc"
	h.helm(t, "install", "kinterpret", "chart")
	first := h.mounted(t)
	ca := first["ca.crt"]
	h.assertTrusted(t, ca, service)

	h.helm(t, "upgrade", "kinterpret", "chart", "--set", "replicas=3")
	assert.Equal(t, first, h.mounted(t))

	h.helm(t, "upgrade", "kinterpret", "chart", "--set", "tls.dnsNames={hooks.example.com}")
	h.assertTrusted(t, ca, service)
	h.assertTrusted(t, ca, "hooks.example.com")

	h.helm(t, "rollback", "kinterpret", "1")
	assert.Equal(t, first, h.mounted(t))

	h.helm(t, "uninstall", "kinterpret")
	h.helm(t, "install", "kinterpret", "chart")
	h.assertTrusted(t, ca, service)

	// As Argo CD does, this renders without reading the cluster.
	blind := h.helm(t, "template", "kinterpret", "chart", "--show-only", "templates/secrets.yaml")
	for secret := range strings.SplitSeq(strings.TrimPrefix(blind, "---"), "\n---") {
		_, err := h.Apply(t.Context(), strings.Replace(secret, "metadata:", "metadata:\n  namespace: hooks", 1), client.ForceOwnership)
		assert.ErrorContains(t, err, "immutable")
	}
	h.assertTrusted(t, ca, service)
}

func (h host) useEveryOption(t *testing.T) {
	const text = "# {{ .Release.Name }} \"quoted\" <&> é\r\n  \n\tkind: 1e3 \\n"
	file := filepath.Join(t.TempDir(), "shop.yaml")
	require.NoError(t, os.WriteFile(file, []byte(text), 0o600))
	h.helm(t, "install", "all", "chart", "--values", "testdata/every-option.yaml", "--set-file", "customizations.shop="+file)

	var files, dashboard corev1.ConfigMap
	h.get(t, "kinterpret-all-customizations", &files)
	assert.Equal(t, map[string]string{"shop.yaml": text}, files.Data)
	h.get(t, "kinterpret-all-dashboard", &dashboard)
	assert.True(t, json.Valid([]byte(dashboard.Data["kinterpret.json"])))

	for _, want := range []struct{ kind, path, value string }{
		{"deployment", "{..image}", "registry.example.com/kinterpret:1.10"},
		{"deployment", "{..args[-3:]}", "--filename=/etc/kinterpret/more-0 --shutdown-delay=5s --hub-version=1.30"},
		{"deployment", "{..volumeMounts[?(@.name=='more-0')].mountPath} {..volumes[?(@.name=='more-0')].configMap.name}", "/etc/kinterpret/more-0 more"},
		{"service", "{.spec.externalTrafficPolicy}", "Local"},
		{"certificate", "{.spec.secretName} {.spec.dnsNames[*]}", "kinterpret-all-tls kinterpret-all.hooks.svc hooks.example.com"},
		{"servicemonitor", "{..ca.secret.name} {..serverName} {.metadata.labels.release}", "kinterpret-all-tls kinterpret-all.hooks.svc stack"},
		{"prometheusrule", "{..rules[0].expr}", `absent(up{job="kinterpret-all"} == 1)`},
		{"networkpolicy", "{..namespaceSelector.matchLabels.*} {..cidr}", "karmada monitoring 203.0.113.0/24"},
	} {
		assert.Equal(t, want.value, h.kubectl("-n", "hooks", "get", want.kind, "kinterpret-all", "-o", "jsonpath="+want.path), want.kind)
	}
}

func (h host) forgetACustomization(t *testing.T) {
	const keys = "go-template={{range $key, $_ := .data}}{{$key}} {{end}}"
	files := func() string {
		return h.kubectl("-n", "hooks", "get", "configmap/kinterpret-shop-customizations", "-o", keys)
	}
	h.helm(t, "install", "shop", "chart", "--set", "tls.source=cert-manager,customizations.pools=# Scripts")

	output, err := runHelm(t, "upgrade", "shop", "chart", "--set", "replicas=3", "--namespace", "hooks", "--kubeconfig", h.Kubeconfig)
	require.Error(t, err)
	assert.Contains(t, output, "would lose customizations.pools")

	h.helm(t, "upgrade", "shop", "chart", "--reset-then-reuse-values", "--set", "replicas=3")
	assert.Equal(t, "pools.yaml ", files())

	h.helm(t, "upgrade", "shop", "chart", "--reset-then-reuse-values", "--set", "customizations.pools=false")
	assert.Equal(t, "_none.yaml ", files())
}

func TestTheChartNamesAMistakenValue(t *testing.T) {
	requireHelm(t)
	for value, named := range map[string]string{
		"replica=3":           "replica",
		"tls.source=vault":    "source",
		"tls.source=secret":   "needs tls.secretName",
		"tls.secretName=mine": "needs tls.source=secret",
	} {
		output, err := runHelm(t, "template", "kinterpret", "chart", "--set", value)
		assert.Error(t, err, value)
		assert.Contains(t, output, named)
	}
}
