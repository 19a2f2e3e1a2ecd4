package karmada

import (
	"context"
	"encoding/base64"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/go-logr/logr"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	controllerlog "sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
	"github.com/kinterpret/kinterpret/internal/testing/localclustertest"
	"github.com/kinterpret/kinterpret/internal/testing/testtls"
	"github.com/kinterpret/kinterpret/internal/testing/upstream"
)

const (
	// binariesVariable names the folder of Karmada's programs, and sourceVariable that of its source tree.
	binariesVariable = "KARMADA_BINARIES"
	sourceVariable   = "KARMADA_SOURCE"
)

// installation is a Karmada with two push members. Everything listens on loopback.
type installation struct {
	hub     *localcluster.Cluster
	members map[string]*localcluster.Cluster

	// One identity serves every program, and is the hub's when it calls the aggregated server.
	identity          testtls.Identity
	certFile, keyFile string
	stopControllers   func() error
	// gates is the flag of the feature gates.
	gates string
}

// install starts a Karmada whose hub and members have the CRDs of these objects, or skips the test.
func install(t *testing.T, objects []*unstructured.Unstructured, gates ...string) *installation {
	if os.Getenv(binariesVariable) == "" || os.Getenv(sourceVariable) == "" {
		t.Skipf("%s and %s do not name the folders of Karmada's programs and of its source", binariesVariable, sourceVariable)
	}
	controllerlog.SetLogger(logr.Discard())
	k := &installation{members: map[string]*localcluster.Cluster{}, identity: testtls.NewIdentity(t, "aggregated.karmada-system.svc")}
	k.gates = "--feature-gates=" + strings.Join(append(gates, "Failover=true"), ",")
	k.certFile, k.keyFile = k.identity.Save(t, t.TempDir())
	k.hub = startCluster(t, objects, map[string]string{"proxy-client-cert-file": k.certFile, "proxy-client-key-file": k.keyFile})
	require.NoError(t, k.hub.StartControllers("namespace", "garbagecollector"))
	apply(t, k.hub, "{apiVersion: v1, kind: Namespace, metadata: {name: karmada-system}}")
	k.startAggregatedServer(t)
	k.startAdmission(t)
	for _, name := range []string{"m1", "m2"} {
		k.members[name] = startCluster(t, objects, nil)
		k.join(t, name)
	}
	k.startControllers(t)
	k.start(t, "scheduler", k.gates, "--leader-elect=false", "--metrics-bind-address=0", "--health-probe-bind-address=0")

	// The scheduler must know the members' kinds and room before it sees a binding.
	localclustertest.Eventually(t, func(c *assert.CollectT) {
		for name := range k.members {
			cluster := get(c, k.hub, ref{APIVersion: "cluster.karmada.io/v1alpha1", Kind: "Cluster", Name: name})
			cpu, _, _ := unstructured.NestedString(cluster.Object, "status", "resourceSummary", "allocatable", "cpu")
			assert.NotEmpty(c, cpu)
		}
	})
	return k
}

func startCluster(t *testing.T, objects []*unstructured.Unstructured, flags map[string]string) *localcluster.Cluster {
	cluster, err := localcluster.StartWithFlags(flags, filepath.Join("testdata", "workerpool-crd.yaml"))
	localclustertest.RequireStarted(t, err)
	localclustertest.StopAtEnd(t, cluster.Stop)
	_, err = envtest.InstallCRDs(cluster.Config, envtest.CRDInstallOptions{CRDs: upstreamCRDs(t, objects), MaxTime: patience})
	require.NoError(t, err)
	return cluster
}

func upstreamCRDs(t *testing.T, objects []*unstructured.Unstructured) (crds []*apiextensionsv1.CustomResourceDefinition) {
	folder, err := upstream.Folder()
	require.NoError(t, err)
	sources, err := upstream.Sources()
	require.NoError(t, err)
	for _, source := range sources {
		isOlderRelease := strings.Contains(source.Name, "/")
		defines := func(obj *unstructured.Unstructured) bool {
			return obj.GroupVersionKind().GroupKind() == source.GroupKind()
		}
		if isOlderRelease || !slices.ContainsFunc(objects, defines) {
			continue
		}
		crd, err := upstream.Read(folder, source)
		require.NoError(t, err)
		crd.Spec.Conversion = nil // No operator runs.
		crds = append(crds, crd)
	}
	return crds
}

// start runs one of Karmada's programs as [installation.startProgram] does.
func (k *installation) start(t *testing.T, name string, flags ...string) (stop func() error) {
	folder := os.Getenv(binariesVariable)
	program, err := exec.LookPath(filepath.Join(folder, "karmada-"+name))
	if err != nil {
		program, err = exec.LookPath(filepath.Join(folder, name))
	}
	require.NoError(t, err, binariesVariable)
	return k.startProgram(t, name, program, append(flags, "--kubeconfig", k.hub.Kubeconfig)...)
}

// startProgram runs a program until the test ends or stop is called. Its log is an artifact of the test.
func (*installation) startProgram(t *testing.T, name, program string, args ...string) (stop func() error) {
	log := openLog(t, name)
	command := exec.Command(program, args...)
	command.Stdout, command.Stderr = log, log
	require.NoError(t, command.Start())
	stop = sync.OnceValue(func() error {
		err := command.Process.Kill()
		_ = command.Wait() // It reports the signal.
		return err
	})
	localclustertest.StopAtEnd(t, stop)
	return stop
}

func openLog(t *testing.T, name string) *os.File {
	log, err := os.OpenFile(filepath.Join(t.ArtifactDir(), name+".log"), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, log.Close()) })
	return log
}

func (k *installation) startControllers(t *testing.T) {
	k.stopControllers = k.start(t, "controller-manager", "--leader-elect=false", "--metrics-bind-address=0", "--health-probe-bind-address=0",
		k.gates, "--rate-limiter-max-delay=5s")
}

// restartControllers makes Karmada ask about everything again.
func (k *installation) restartControllers(t *testing.T) {
	require.NoError(t, k.stopControllers())
	k.startControllers(t)
}

func (k *installation) caBundle() string {
	return base64.StdEncoding.EncodeToString(k.identity.CertPEM)
}

func (k *installation) startAggregatedServer(t *testing.T) {
	port := testtls.FreeAddress(t).Port
	k.start(t, "aggregated-apiserver", "--bind-address=127.0.0.1", "--secure-port", strconv.Itoa(port), "--etcd-servers", k.hub.EtcdURL(),
		"--tls-cert-file", k.certFile, "--tls-private-key-file", k.keyFile, "--requestheader-client-ca-file", k.certFile,
		"--authentication-skip-lookup", "--authentication-kubeconfig", k.hub.Kubeconfig, "--authorization-kubeconfig", k.hub.Kubeconfig)
	apply(t, k.hub, fmt.Sprintf(`
apiVersion: v1
kind: Service
metadata: {name: aggregated, namespace: karmada-system}
spec: {type: ExternalName, externalName: localhost}
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1alpha1.cluster.karmada.io}
spec:
  group: cluster.karmada.io
  version: v1alpha1
  groupPriorityMinimum: 2000
  versionPriority: 10
  service: {name: aggregated, namespace: karmada-system, port: %d}
  caBundle: %s`, port, k.caBundle()))
}

// startAdmission installs Karmada's CRDs and admission webhooks. Nothing here uses a version that needs conversion.
func (k *installation) startAdmission(t *testing.T) {
	source := os.Getenv(sourceVariable)
	crds, err := fs.Glob(os.DirFS(source), "charts/karmada/_crds/bases/*")
	require.NoError(t, err)
	require.NotEmpty(t, crds, "%s has no charts/karmada/_crds/bases", sourceVariable)
	for i := range crds {
		crds[i] = filepath.Join(source, crds[i])
	}
	_, err = envtest.InstallCRDs(k.hub.Config, envtest.CRDInstallOptions{Paths: crds, MaxTime: patience})
	require.NoError(t, err)

	address := testtls.FreeAddress(t)
	k.start(t, "webhook", k.gates, "--bind-address=127.0.0.1", "--secure-port", strconv.Itoa(address.Port), "--cert-dir", filepath.Dir(k.certFile),
		"--metrics-bind-address=0", "--health-probe-bind-address=0")
	configurations, err := os.ReadFile(filepath.Join(source, "artifacts", "deploy", "webhook-configuration.yaml"))
	require.NoError(t, err)
	onLoopback := strings.NewReplacer("karmada-webhook.karmada-system.svc:443", address.String(), "{{caBundle}}", k.caBundle())
	apply(t, k.hub, onLoopback.Replace(string(configurations)))
}

// join gives a member a node, and registers it with the hub.
func (k *installation) join(t *testing.T, name string) {
	member := k.members[name]
	apply(t, member, `
{apiVersion: v1, kind: ServiceAccount, metadata: {name: karmada, namespace: kube-system}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: karmada}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin}
subjects: [{kind: ServiceAccount, name: karmada, namespace: kube-system}]
---
apiVersion: v1
kind: Node
metadata: {name: node}
status:
  allocatable: {cpu: "64", memory: 256Gi, pods: "110"}
  conditions: [{type: Ready, status: "True"}]`)
	token := &authenticationv1.TokenRequest{}
	account := &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Name: "karmada", Namespace: "kube-system"}}
	require.NoError(t, member.Client.SubResource("token").Create(t.Context(), account, token))

	apply(t, k.hub, fmt.Sprintf(`
apiVersion: v1
kind: Secret
metadata: {name: %[1]s, namespace: karmada-system}
data: {caBundle: %[2]s}
stringData: {token: %[3]s}
---
apiVersion: cluster.karmada.io/v1alpha1
kind: Cluster
metadata: {name: %[1]s}
spec:
  syncMode: Push
  apiEndpoint: %[4]s
  secretRef: {name: %[1]s, namespace: karmada-system}`,
		name, base64.StdEncoding.EncodeToString(member.Config.CAData), token.Status.Token, strings.TrimSuffix(member.Config.Host, "/")))
}

// apply tries again while a server is starting.
func apply(t *testing.T, cluster *localcluster.Cluster, text string) {
	t.Helper()
	localclustertest.Eventually(t, func(c *assert.CollectT) {
		_, err := cluster.Apply(t.Context(), text)
		assert.NoError(c, err)
	})
}

func blank(object ref) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	obj.SetGroupVersionKind(object.GVK())
	obj.SetNamespace(object.Namespace)
	obj.SetName(object.Name)
	return obj
}

func get(t require.TestingT, cluster *localcluster.Cluster, object ref) *unstructured.Unstructured {
	obj := blank(object)
	require.NoError(t, cluster.Client.Get(context.Background(), client.ObjectKeyFromObject(obj), obj))
	return obj
}

func patch(t *testing.T, cluster *localcluster.Cluster, object ref, change string) {
	t.Helper()
	require.NoError(t, cluster.Client.Patch(t.Context(), blank(object), client.RawPatch(types.MergePatchType, []byte(change))))
}
