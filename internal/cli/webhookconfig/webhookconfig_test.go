package webhookconfig_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/builtin"
	"github.com/kinterpret/kinterpret/internal/karmada"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/internal/testing/clitest"
	"github.com/kinterpret/kinterpret/internal/testing/testtls"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/thirdparty"
	"github.com/kinterpret/kinterpret/webhook"
)

func printedConfiguration(t *testing.T, args ...string) *v1alpha1.ResourceInterpreterWebhookConfiguration {
	t.Helper()
	var config v1alpha1.ResourceInterpreterWebhookConfiguration
	require.NoError(t, yaml.UnmarshalStrict([]byte(clitest.Run(t, append([]string{"webhook-config"}, args...)...).Succeeded(t)), &config))
	return &config
}

func TestWebhookConfigAddress(t *testing.T) {
	identity := testtls.NewIdentity(t)
	clitest.InFolder(t, map[string]string{"both.pem": "\ufeff" + strings.ReplaceAll(string(identity.CertPEM)+string(identity.KeyPEM), "\n", "\r\n")})

	hook := printedConfiguration(t, "--service", "ns/hooks:8443", "--ca-file", "both.pem", "--timeout", "5s").Webhooks[0]
	assert.Equal(t, identity.CertPEM, hook.ClientConfig.CABundle, "the key is left out")
	service := hook.ClientConfig.Service
	assert.Equal(t, []any{"ns", "hooks", int32(8443), "/interpret/guarded", int32(5)}, []any{service.Namespace, service.Name, *service.Port, *service.Path, *hook.TimeoutSeconds})

	for given, want := range map[string]string{"https://host:1": "https://host:1/interpret/guarded", "https://host/behind/proxy": "https://host/behind/proxy"} {
		assert.Equal(t, want, *printedConfiguration(t, "--url", given, "-o", "json").Webhooks[0].ClientConfig.URL)
	}
}

func TestWebhookConfigDefaultsAreHarmless(t *testing.T) {
	clitest.InFolder(t, map[string]string{"flat.yaml": clitest.FlatKind})
	source, err := webhook.NewSource([]*v1alpha1.ResourceInterpreterWebhookConfiguration{printedConfiguration(t, "--url", "https://host", "-f", "flat.yaml")})
	require.NoError(t, err)
	catalog, err := thirdparty.NewSource()
	require.NoError(t, err)
	claimed, err := source.Kinds(t.Context())
	require.NoError(t, err)
	bundled, err := catalog.Kinds(t.Context())
	require.NoError(t, err)
	flat := schema.GroupVersionKind{Group: "demo.io", Version: "v1", Kind: "Flat"}
	assert.Contains(t, claimed, flat)
	assert.Greater(t, len(claimed), len(bundled)*9/10)

	hooksOf := func(source interpreter.Source, kind schema.GroupVersionKind) interpreter.Hooks {
		hooks, err := source.Hooks(t.Context(), kind)
		require.NoError(t, err)
		return hooks
	}
	for _, kind := range claimed {
		hooks := hooksOf(source, kind)
		assert.Nil(t, hooksOf(builtin.KnownKinds(), kind).ReflectStatus, "%s is Kubernetes' own", kind)
		assert.False(t, hooks.GetComponents != nil && hooksOf(catalog, kind).ReviseReplica != nil, kind)
		if has, _ := thirdparty.HasStatusSubresource(kind); !has {
			assert.Nil(t, hooks.AggregateStatus, kind)
		}
	}
	assert.Nil(t, hooksOf(source, schema.FromAPIVersionAndKind("kubevirt.io/v1", "VirtualMachine")).GetReplicas)
	assert.Nil(t, hooksOf(source, schema.FromAPIVersionAndKind("kafka.strimzi.io/v1", "Kafka")).GetDependencies)
	cloneSet := schema.GroupKind{Group: "apps.kruise.io", Kind: "CloneSet"}
	assert.NotNil(t, hooksOf(source, cloneSet.WithVersion("v1alpha1")).ReviseReplica)
	assert.Nil(t, hooksOf(source, cloneSet.WithVersion("v1beta1")).ReviseReplica)
}

func TestWebhookConfigRefusals(t *testing.T) {
	clitest.InFolder(t, map[string]string{"text": "not PEM", "pod.yaml": "{apiVersion: v1, kind: Pod}"})
	for args, want := range map[string]string{
		"":                                  "either --url or --service",
		"--url https://a --service a/b":     "either --url or --service",
		"--service a/b":                     "needs --ca-file",
		"--service b --ca-file text":        "want NAMESPACE/NAME[:PORT]",
		"--service a/b --ca-file text":      "text: holds no PEM certificate",
		"--url http://a":                    "not https",
		"--url https://a --timeout 1500ms":  "whole seconds",
		"--url https://a --name A":          "--name",
		"--url https://a --operation prune": `"prune" is none of`,
		"--url https://a --kind Nope":       `"Nope" has no hooks`,
		"--url https://a -f pod.yaml":       "pod.yaml:1",
		"--url https://a --kind Secret --operation interprethealth": "no hook is left",
	} {
		assert.Contains(t, clitest.Run(t, append([]string{"webhook-config"}, strings.Fields(args)...)...).Failed(t), want)
	}
}

func TestWebhookConfigGuarded(t *testing.T) {
	assert.Equal(t, "https://host/interpret", *printedConfiguration(t, "--url", "https://host", "--guarded=false").Webhooks[0].ClientConfig.URL)
	for given, want := range map[string]string{
		"https://host":                   "https://host/interpret/guarded",
		"https://host/proxy/interpret":   "https://host/proxy/interpret/guarded",
		"https://host/interpret/guarded": "https://host/interpret/guarded",
	} {
		assert.Equal(t, want, *printedConfiguration(t, "--url", given).Webhooks[0].ClientConfig.URL)
	}
	assert.Contains(t, clitest.Run(t, "webhook-config", "--url", "https://host/other", "--guarded").Failed(t), "must end in /interpret")
}

func TestWebhookConfigForARelease(t *testing.T) {
	claimed := func(release string) claims.Set {
		config := printedConfiguration(t, "--url", "https://host", "--karmada-version", release)
		return claims.FromRules(config.Webhooks[0].Rules, karmada.Latest)
	}
	ray := schema.GroupVersion{Group: "ray.io", Version: "v1"}
	assert.Empty(t, claimed("1.15").Where(func(claim claims.Claim) bool { return claim.Hook == v1alpha1.InterpreterOperationInterpretComponent }))
	assert.True(t, claimed("1.16").Covers(ray.WithKind("RayCluster"), v1alpha1.InterpreterOperationInterpretComponent))
	united := schema.GroupVersionKind{Group: "apps.kruise.io", Version: "v1alpha1", Kind: "UnitedDeployment"}
	assert.False(t, claimed("1.14").Covers(united, v1alpha1.InterpreterOperationReviseReplica))
	assert.True(t, claimed("v1.15.2").Covers(united, v1alpha1.InterpreterOperationReviseReplica))

	clitest.InFolder(t, map[string]string{"managed.yaml": strings.Replace(clitest.FlatKind, "statusAggregation: {luaScript: \"function AggregateStatus(obj) return obj end",
		"retention: {luaScript: \"function Retain(a, b) return require('kit').retainManaged(a, b) end", 1)})
	args := []string{"webhook-config", "--url", "https://host", "-f", "managed.yaml"}
	assert.Contains(t, clitest.Run(t, args...).Stderr, `Retain of the customization "flat" finds none`)
	assert.NotContains(t, clitest.Run(t, append(args, "--karmada-version", "1.18")...).Stderr, "managedFields")
}

func TestAShortNameOfSeveralGroupsIsRefused(t *testing.T) {
	claiming := []string{"webhook-config", "--url", "https://hooks.example.com", "--kind"}
	require.Contains(t, clitest.Run(t, append(claiming, "Rollout")...).Failed(t), "use one of: argoproj.io/v1alpha1/Rollout, rollouts.kruise.io/")
	require.NotContains(t, clitest.Run(t, append(claiming, "Rollout.argoproj.io")...).Succeeded(t), "kruise")
}
