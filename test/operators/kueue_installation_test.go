package operators

import (
	"encoding/base64"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-logr/logr"
	"github.com/stretchr/testify/require"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	controllerlog "sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
	"github.com/kinterpret/kinterpret/internal/testing/localclustertest"
	"github.com/kinterpret/kinterpret/internal/testing/testtls"
)

// The first names the folder of the programs kueue and jobset, and the others their source trees.
const (
	binariesVariable     = "KUEUE_BINARIES"
	kueueSourceVariable  = "KUEUE_SOURCE"
	jobSetSourceVariable = "JOBSET_SOURCE"
)

// Each program's one listener is its webhook server, on loopback.
const (
	listeners = `
kind: Configuration
health: {healthProbeBindAddress: "0"}
metrics: {bindAddress: "0"}
leaderElection: {leaderElect: false}
webhook: {host: 127.0.0.1, port: %d, certDir: %q}
`
	jobSetSettings = `
apiVersion: config.jobset.x-k8s.io/v1alpha1
internalCertManagement: {enable: false}`
	// Without its own management of certificates, Kueue reads some from a fixed path.
	// With it, it fills a Secret that nothing reads, and serves what is in certDir.
	kueueSettings = `
apiVersion: config.kueue.x-k8s.io/v1beta2
namespace: kueue-system
featureGates: {VisibilityOnDemand: false}
integrations: {frameworks: [batch/job, jobset.x-k8s.io/jobset]}`
	kueueSecret = `
{apiVersion: v1, kind: Namespace, metadata: {name: kueue-system}}
---
{apiVersion: v1, kind: Secret, metadata: {name: kueue-webhook-server-cert, namespace: kueue-system}}`
)

// installKueue starts a cluster with Kueue and the controllers of Job and JobSet, or skips the test. Its pods are never scheduled.
func installKueue(t *testing.T) *localcluster.Cluster {
	kueueSource, jobSetSource := os.Getenv(kueueSourceVariable), os.Getenv(jobSetSourceVariable)
	if os.Getenv(binariesVariable) == "" || kueueSource == "" || jobSetSource == "" {
		t.Skipf("%s, %s and %s do not name the folders of the programs and of their sources", binariesVariable, kueueSourceVariable, jobSetSourceVariable)
	}
	controllerlog.SetLogger(logr.Discard())
	const crds = "config/components/crd/bases"
	cluster, err := localcluster.Start(filepath.Join(kueueSource, crds), filepath.Join(jobSetSource, crds))
	localclustertest.RequireStarted(t, err)
	localclustertest.StopAtEnd(t, cluster.Stop)
	require.NoError(t, cluster.StartControllers("job"))
	apply(t, cluster, kueueSecret)
	startOperator(t, cluster, "jobset", jobSetSource, jobSetSettings, testtls.FreeAddress(t))
	address := testtls.FreeAddress(t)
	nameConversionWebhook(t, cluster, address)
	startOperator(t, cluster, "kueue", kueueSource, kueueSettings, address)
	return cluster
}

// nameConversionWebhook lets Kueue start, which demands one in its CRDs. They keep only the stored version, so it is never called.
func nameConversionWebhook(t *testing.T, cluster *localcluster.Cluster, address *net.TCPAddr) {
	crds := &unstructured.UnstructuredList{}
	crds.SetGroupVersionKind(apiextensionsv1.SchemeGroupVersion.WithKind("CustomResourceDefinitionList"))
	require.NoError(t, cluster.Client.List(t.Context(), crds))
	for _, crd := range crds.Items {
		spec := jsonvalue.Read(crd.Object).Get("spec")
		if spec.Get("group").Text() != "kueue.x-k8s.io" {
			continue
		}
		unpatched := client.MergeFrom(crd.DeepCopy())
		for version := range spec.Get("versions").Items() {
			if version.Get("storage").Bool() {
				spec.Set([]any{version.Value()}, "versions")
			}
		}
		spec.Set("Webhook", "conversion", "strategy")
		spec.Set([]any{"v1"}, "conversion", "webhook", "conversionReviewVersions")
		spec.Set("https://"+address.String()+"/convert", "conversion", "webhook", "clientConfig", "url")
		require.NoError(t, cluster.Client.Patch(t.Context(), &crd, unpatched))
	}
}

// startOperator runs a program, and installs its webhooks.
func startOperator(t *testing.T, cluster *localcluster.Cluster, name, source, settings string, address *net.TCPAddr) {
	dir, identity := t.TempDir(), testtls.NewIdentity(t)
	identity.Save(t, dir)
	config := filepath.Join(dir, "config.yaml")
	require.NoError(t, os.WriteFile(config, []byte(settings+fmt.Sprintf(listeners, address.Port, dir)), 0o600))
	startProgram(t, filepath.Join(os.Getenv(binariesVariable), name), "--config", config, "--kubeconfig", cluster.Kubeconfig)
	identity.Await(t, address.String())

	for _, configuration := range readObjects(t, filepath.Join(source, "config/components/webhook/manifests.yaml")) {
		configuration.SetName(name)
		for webhook := range jsonvalue.Read(configuration.Object).Get("webhooks").Items() {
			url := "https://" + address.String() + webhook.Get("clientConfig", "service", "path").Text()
			webhook.Set(map[string]any{"url": url, "caBundle": base64.StdEncoding.EncodeToString(identity.CertPEM)}, "clientConfig")
		}
		require.NoError(t, cluster.Client.Create(t.Context(), configuration))
	}
}
