package application_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret/internal/testing/clitest"
)

func controlledBy(apiVersion, kind, name string) string {
	return fmt.Sprintf("ownerReferences: [{apiVersion: %s, kind: %s, name: %s, uid: u, controller: true}]", apiVersion, kind, name)
}

func pod(metadata, phase string) string {
	return fmt.Sprintf("---\n{apiVersion: v1, kind: Pod, metadata: {%s}, spec: {%s}, status: {phase: %s}}\n", metadata, clitest.OneCore, phase)
}

const isSuspended = `conditions: [{type: Suspended, status: "True"}]`

const namelessPod = `{"apiVersion": "v1", "kind": "Pod", "metadata": {"generateName": "run-"}, "spec": {"serviceAccountName": "runner"}}`

const namelessPods = `{"apiVersion": "v1", "kind": "List", "items": [` + namelessPod + "," + namelessPod + "]}"

func TestNamelessObjectsOnOneLineStayApart(t *testing.T) {
	result := clitest.RunWithStdin(t, namelessPods, "deps", "-")
	assert.Regexp(t, `^Pod run-<<stdin>:1>\n.*shared by 2\)\nPod run-<<stdin>:1 #2>\n`, result.Succeeded(t))
	assert.Empty(t, result.Stderr)
}

func TestTotalCountsEachPodOnce(t *testing.T) {
	web := clitest.Deployment("web", 3, clitest.OneCore)
	replicaSet := strings.Replace(strings.Replace(web, "Deployment", "ReplicaSet", 1), "name: web, uid: u1", "name: web-1, "+controlledBy("apps/v1", "Deployment", "web"), 1)
	webPod := pod("name: web-1-a, labels: {app: web}, "+controlledBy("apps/v1", "ReplicaSet", "web-1"), "Running")
	daemonSet := strings.Replace(strings.Replace(web, "Deployment", "DaemonSet", 1), "replicas: 3, ", "", 1)
	daemon := pod("name: agent, labels: {app: web}, "+controlledBy("apps/v1", "DaemonSet", "web"), "Running")
	for name, c := range map[string]struct{ input, want string }{
		"a daemon with its labels": {web + daemonSet + daemon, "pods=4 cpu=4 memory=8G"},
		"nameless, on one line":    {namelessPods, "pods=2"},
		"a whole family":           {webPod + replicaSet + web, "pods=3 cpu=3 memory=6G"},
		"without the ReplicaSet":   {web + webPod, "pods=3 cpu=3 memory=6G"},
		"without the Deployment":   {replicaSet + webPod, "pods=3 cpu=3 memory=6G"},
		"the pod alone":            {webPod, "pods=1 cpu=1 memory=2G"},
		"a bare pod is its own":    {web + pod("name: debug, labels: {app: web}", "Running"), "pods=4 cpu=4 memory=8G"},
		"the later of two":         {web + clitest.Deployment("web", 5, clitest.OneCore), "pods=5 cpu=5 memory=10G"},
		"finished":                 {pod("name: done", "Succeeded") + clitest.Job("old", "parallelism: 2", `conditions: [{type: Complete, status: "True"}]`), "pods=0"},
		"suspended":                {clitest.Job("later", "parallelism: 2, suspend: true", ""), "pods=2 cpu=2 memory=4G"},
		"nothing that has a size":  {clitest.Settings, "pods=0"},
	} {
		output := clitest.RunWithStdin(t, c.input, "describe", "-", "--total").Succeeded(t)
		assert.True(t, strings.HasSuffix(output, "\nTotal: "+c.want+"\n"), "%s:\n%s", name, output)
	}
}

func TestDescribeShowsWorkloadsAndPhases(t *testing.T) {
	cron := "---\n{apiVersion: batch/v1, kind: CronJob, metadata: {name: nightly}, spec: {jobTemplate: {spec: {template: {spec: {" + clitest.OneCore + "}}}}}}\n"
	input := clitest.Settings + clitest.Job("later", "suspend: true", isSuspended) + cron
	table := clitest.RunWithStdin(t, input, "describe", "-", "--workloads").Succeeded(t)
	assert.Regexp(t, `HEALTH +PHASE.*\nJob +later +1 +cpu=1 memory=2G +Suspended \(healthy\) +Suspended .*\nCronJob +nightly `, table)
	assert.NotContains(t, table, "settings")

	asJSON := clitest.RunWithStdin(t, input, "describe", "-", "--total", "-o", "json").Succeeded(t)
	converted, err := yaml.YAMLToJSON([]byte(clitest.RunWithStdin(t, input, "describe", "-", "--total", "-o", "yaml").Succeeded(t)))
	require.NoError(t, err)
	assert.JSONEq(t, asJSON, string(converted))
	assert.Contains(t, string(converted), `"phase":"Suspended"`)
	assert.Contains(t, string(converted), `"total":{"pods":`)
}

func TestBytesAreShownAsWritten(t *testing.T) {
	for _, amount := range []string{"2G", "2Gi", "1500M", "1000Mi", "128M", "1024M", "512Ki", "1T", "1001"} {
		input := clitest.Deployment("web", 1, strings.Replace(clitest.OneCore, "2G", `"`+amount+`"`, 1))
		assert.Contains(t, clitest.RunWithStdin(t, input, "describe", "-").Succeeded(t), "memory="+amount+" ")
	}
}

const usesSettings = `containers: [{name: extra, envFrom: [{configMapRef: {name: settings}}, {secretRef: {name: extra, optional: true}}],
  env: [{name: A, valueFrom: {configMapKeyRef: {name: settings, key: a, optional: true}}}]}]`

func TestOptionalReferencesAreNeverMissing(t *testing.T) {
	web := clitest.Deployment("web", 1, usesSettings)
	assert.Equal(t, "Deployment web\n├── ConfigMap settings (missing)\n└── Secret extra (optional)\n", clitest.RunWithStdin(t, web, "deps", "-").Succeeded(t))
	for _, command := range []string{"deps", "describe"} {
		faults := clitest.RunWithStdin(t, web, command, "-", "--fail-on", "missing").Failed(t)
		assert.Contains(t, faults, "<stdin>:2: Deployment web needs ConfigMap settings, which is missing")
		assert.NotContains(t, faults, "extra")
		assert.Contains(t, clitest.RunWithStdin(t, web+clitest.Settings, command, "-", "--fail-on", "missing").Succeeded(t), "Secret extra (optional)")
	}
	strict := clitest.Deployment("api", 1, "imagePullSecrets: [{name: extra}], "+clitest.OneCore)
	tree := clitest.RunWithStdin(t, web+strict, "deps", "-").Succeeded(t)
	assert.Contains(t, tree, "Secret extra (optional, shared by 2)\nDeployment api\n└── Secret extra (missing, shared by 2)\n")
}

func TestFailingOnHealth(t *testing.T) {
	for _, command := range []string{"deps", "describe"} {
		faults := clitest.RunWithStdin(t, clitest.Settings+clitest.Deployment("web", 1, clitest.OneCore), command, "-", "--fail-on", "unhealthy,missing").Failed(t)
		assert.Contains(t, faults, "<stdin>:4: Deployment web is unhealthy: Progressing: ")
		clitest.RunWithStdin(t, clitest.Settings+clitest.Job("later", "suspend: true", isSuspended), command, "-", "--fail-on", "unhealthy").Succeeded(t)
		assert.Contains(t, clitest.Run(t, command, "-", "--fail-on", "sick").Failed(t), "use one or more of: unhealthy, unready, missing")
	}
}

func TestObjectsWithoutANamespace(t *testing.T) {
	web := clitest.Deployment("web", 1, usesSettings)
	input := web + strings.Replace(web, "apps/v1, kind: Deployment", "apps.kruise.io/v1alpha1, kind: CloneSet", 1) + `---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: reader}}
---
{apiVersion: demo.io/v1, kind: Zone, metadata: {name: north}}
---
{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: zones.demo.io}, spec: {group: demo.io, scope: Cluster, names: {kind: Zone}}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: shop}}
`
	for _, namespace := range []string{"", "shop"} {
		all := clitest.DecodeJSON[[]clitest.Described](t, clitest.RunWithStdin(t, input, "describe", "-", "-n", namespace, "-o", "json").Succeeded(t))
		assert.Equal(t, all[0].Dependencies, all[1].Dependencies)
		assert.Equal(t, namespace, all[0].Dependencies[0].Namespace)
		var namespaces []string
		for _, one := range all {
			namespaces = append(namespaces, one.Namespace)
		}
		assert.Equal(t, []string{namespace, namespace, "", "", "", "shop"}, namespaces)
	}
	clitest.RunWithStdin(t, input, "deps", "-", "-n", "shop", "--fail-on", "missing").Succeeded(t)
	clitest.RunWithStdin(t, input, "deps", "-", "--fail-on", "missing").Failed(t)
	numbered := clitest.RunWithStdin(t, pod("name: p, namespace: 2024", "Running"), "divide", "-", "-n", "shop", "--weights", "a=1")
	assert.Contains(t, numbered.Failed(t), "<stdin>:2: metadata.namespace: want a string")
	assert.Contains(t, clitest.Run(t, "deps", "-", "-n", "My Shop").Failed(t), "not a namespace")
}
