package deploy_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
	"github.com/kinterpret/kinterpret/internal/testing/localclustertest"
	"github.com/kinterpret/kinterpret/internal/testing/upstream"
)

// startHost returns kubectl for a new cluster that has the CRDs of cert-manager and of the Prometheus operator.
func startHost(t *testing.T) (_ *localcluster.Cluster, kubectl func(args ...string) string) {
	server, cache := localclustertest.Start(t), t.TempDir()
	kubectl = func(args ...string) string {
		t.Helper()
		command := exec.CommandContext(t.Context(), localcluster.Program("kubectl"),
			append(args, "--kubeconfig", server.Kubeconfig, "--cache-dir", cache, "--warnings-as-errors")...)
		command.Env = append(os.Environ(), "KUBERC=off")
		output, err := command.CombinedOutput()
		require.NoError(t, err, "%s", output)
		return string(output)
	}
	for group, kinds := range map[string][]string{
		"cert-manager.io":       {"Certificate", "Issuer"},
		"monitoring.coreos.com": {"ServiceMonitor", "PrometheusRule"},
	} {
		for _, kind := range kinds {
			_, err := server.Apply(t.Context(), operatorCRD(t, group, kind))
			require.NoError(t, err)
		}
		localclustertest.Eventually(t, func(c *assert.CollectT) {
			assert.Len(c, strings.Fields(kubectl("api-resources", "--api-group", group, "-o", "name")), len(kinds))
		})
	}
	return server, kubectl
}

func TestManifestsPassAServerSideDryRun(t *testing.T) {
	_, kubectl := startHost(t)
	// A dry run makes no namespace for the objects that follow. With it, Pod Security judges the Deployment too.
	kubectl("apply", "-f", "namespace.yaml")
	kubectl("label", "namespace", "kinterpret", "pod-security.kubernetes.io/warn=restricted")

	dryRun := []string{"apply", "--server-side", "--force-conflicts", "--dry-run=server", "--validate=strict"}
	applied := kubectl(append(dryRun, "-k", ".")...) + kubectl(append(dryRun, "-f", "crds", "-f", "admission.yaml")...)
	for _, kind := range []string{"deployment", "service", "configmap", "certificate", "poddisruptionbudget", "networkpolicy", "customresourcedefinition", "validatingwebhookconfiguration"} {
		assert.Regexp(t, `(?m)^`+kind+`[./].* \(server dry run\)$`, applied)
	}
}

// documented returns the group of a pattern in the manual.
func documented(t *testing.T, pattern string) string {
	manual, err := os.ReadFile("../docs/serving.md")
	require.NoError(t, err)
	match := regexp.MustCompile(pattern).FindSubmatch(manual)
	require.NotNil(t, match, pattern)
	return string(match[1])
}

func TestTheDocumentedStepsTakeAllThatConfigMapsHold(t *testing.T) {
	server, kubectl := startHost(t)
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(".")))
	write := func(name, text string) {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	// An earlier client-side apply leaves its annotation and its field manager.
	kubectl("apply", "-k", dir)

	full := strings.Repeat("# \"Quoted\" <&>.\n", corev1.MaxSecretSize/16)
	require.Len(t, full, corev1.MaxSecretSize)
	write("customizations.yaml", full)
	write("more.yaml", full)
	shipped, err := os.ReadFile("kustomization.yaml")
	require.NoError(t, err)
	generator, patch := documented(t, "(  - name: kinterpret-more\n[^`]*)"), documented(t, "(patches:\n[^`]*)")
	write("kustomization.yaml", strings.Replace(string(shipped), "configMapGenerator:\n", "configMapGenerator:\n"+generator, 1)+patch)
	apply := strings.Fields(documented(t, `kubectl --context host (apply .*-k) deploy\n`))
	kubectl(append(apply, dir)...)

	get := func(name string, into client.Object) {
		require.NoError(t, server.Client.Get(t.Context(), client.ObjectKey{Namespace: "kinterpret", Name: name}, into))
	}
	var deployment appsv1.Deployment
	get("kinterpret", &deployment)
	pod, mounted := deployment.Spec.Template.Spec, map[string]int{}
	for i, volume := range pod.Volumes {
		if volume.ConfigMap == nil {
			continue
		}
		assert.Contains(t, pod.Containers[0].Args, "--filename="+pod.Containers[0].VolumeMounts[i].MountPath)
		var files corev1.ConfigMap
		get(volume.ConfigMap.Name, &files)
		for name, text := range files.Data {
			mounted[name] = len(text)
		}
	}
	assert.Equal(t, map[string]int{"customizations.yaml": len(full), "more.yaml": len(full)}, mounted)

	var policy networkingv1.NetworkPolicy
	get("kinterpret", &policy)
	assert.Equal(t, *deployment.Spec.Selector, policy.Spec.PodSelector)
	require.Len(t, policy.Spec.Ingress, 1)
	assert.Equal(t, pod.Containers[0].Ports[0].ContainerPort, policy.Spec.Ingress[0].Ports[0].Port.IntVal)
	karmada := &metav1.LabelSelector{MatchLabels: map[string]string{corev1.LabelMetadataName: "karmada-system"}}
	assert.Equal(t, []networkingv1.NetworkPolicyPeer{{NamespaceSelector: karmada}}, policy.Spec.Ingress[0].From)
}

// operatorCRD is the real one if the upstream CRDs are there, and else one that accepts any content.
func operatorCRD(t *testing.T, group, kind string) string {
	plural := strings.ToLower(kind) + "s"
	folder, err := upstream.Folder()
	if errors.Is(err, upstream.ErrNoFolder) {
		t.Logf("The fields of each %s go unchecked: %v", kind, err)
		return fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %[1]s.%[3]s},
  spec: {group: %[3]s, scope: Namespaced, names: {plural: %[1]s, kind: %[2]s},
    versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`, plural, kind, group)
	}
	require.NoError(t, err)
	sources, err := upstream.Sources()
	require.NoError(t, err)
	row := slices.IndexFunc(sources, func(source upstream.Source) bool { return source.Name == plural+"."+group })
	require.NotEqual(t, -1, row, "the CRD of %s is not listed", kind)
	crd, err := upstream.Read(folder, sources[row])
	require.NoError(t, err)
	text, err := json.Marshal(crd)
	require.NoError(t, err)
	return string(text)
}
