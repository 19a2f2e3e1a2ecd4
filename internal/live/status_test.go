package live_test

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/live"
	"github.com/kinterpret/kinterpret/internal/testing/clitest"
	"github.com/kinterpret/kinterpret/internal/testing/localclustertest"
)

// states maps "context kind/name" to the state in the JSON of "status".
func (w *world) states(args ...string) map[string]string {
	states := map[string]string{}
	for _, object := range clitest.DecodeJSON[[]live.Object](w.T, w.run(append([]string{"status", "-o", "json"}, args...)...).Stdout) {
		states[object.Context+" "+object.Kind+"/"+object.Name] = string(object.Readiness.State)
	}
	return states
}

func aColumnForEachContext(w *world) {
	w.report(w.east, w.deployment(w.east, "api"), rolledOut)
	w.report(w.east, w.deployment(w.east, "web"), rolledOut)
	w.deployment(w.west, "api")
	assert.Regexp(w, `^KIND +NAME +east +west\nDeployment +\S+/api +Ready +InProgress\n  west: .+\nDeployment +\S+/web +Ready +-\n$`,
		w.run("status", "deploy", "--context", "east", "--context", "west").Succeeded(w.T))
	for _, name := range []string{"deploy/web", "Deployment/web", "deployments.apps/web", "deployments.v1.apps/web"} {
		assert.Equal(w, map[string]string{"east Deployment/web": "Ready", "west Deployment/web": "NotFound"}, w.states(name, "--context", "east,west"))
	}
	clitest.InFolder(w.T, map[string]string{"web.yaml": "{apiVersion: apps/v1beta1, kind: Deployment, metadata: {name: web}}"})
	assert.Equal(w, map[string]string{"east Deployment/web": "Ready"}, w.states("web.yaml", "deploy/web"))
	assert.Equal(w, "Ready", w.states("deploy", "-A", "-l", "app=web")["east Deployment/web"])
	assert.Equal(w, clitest.Outcome{Stderr: "There is no deploy with the labels app=db in the namespace " + w.namespace + ".\n"}, w.run("status", "deploy", "-l", "app=db"))
}

func aStuckDeployment(w *world) {
	set := w.create(w.east, w.deployment(w.east, "api"), "apps/v1", "ReplicaSet", "api-1", workloadSpec)
	for i := range 5 {
		w.stuckPod(set, fmt.Sprint("api-1-", i))
	}
	w.stuckPod(nil, "stranger")
	got := w.run("status", "deploy/api").Succeeded(w.T)
	assert.Regexp(w, `\n  └── ReplicaSet api-1 is InProgress.*\n      ├── Pod api-1-0 is Degraded: container main cannot run: .*ImagePullBackOff`, got)
	assert.Contains(w, got, "└── and 2 more\n")
	assert.NotContains(w, got, "stranger")
}

func podsOfCustomResources(w *world) {
	w.define("shop.example.com", "Store", "status: {}")
	w.define("other.example.com", "PodSet", "")
	owner := w.create(w.east, nil, "shop.example.com/v1", "Store", "owner", "spec: {}")
	w.report(w.east, owner, `{"conditions": [{"type": "Ready", "status": "False"}]}`)
	// The object in between is of another group, and calls itself ready.
	w.stuckPod(w.create(w.east, owner, "other.example.com/v1", "PodSet", "between", "status: {phase: Ready}"), "deep")
	assert.Regexp(w, `└── PodSet between is Ready.*\n.*└── Pod deep is Degraded.*ImagePullBackOff`, w.run("status", "stores/owner").Succeeded(w.T))

	w.create(w.east, nil, "shop.example.com/v1", "Store", "selector", workloadSpec)
	assert.Contains(w, w.run("status", "stores/selector").Succeeded(w.T), "Pod deep is Degraded")
}

func kindsWithoutEvidence(w *world) {
	w.define("shop.example.com", "Store", "status: {}")
	w.define("shop.example.com", "Setting", "")
	w.define("monitoring.coreos.com", "ServiceMonitor", "status: {}")
	w.create(w.east, nil, "v1", "ConfigMap", "a", "data: {}")
	w.create(w.east, nil, "v1", "ResourceQuota", "a", "spec: {}")
	w.create(w.east, nil, "monitoring.coreos.com/v1", "ServiceMonitor", "a", "spec: {}")
	w.create(w.east, nil, "shop.example.com/v1", "Setting", "a", "spec: {colour: red}")
	w.create(w.east, nil, "shop.example.com/v1", "Setting", "workload", workloadSpec)
	w.create(w.east, nil, "shop.example.com/v1", "Store", "new", "spec: {}")
	w.report(w.east, w.create(w.east, nil, "shop.example.com/v1", "Store", "seen", "spec: {}"), `{"url": "x"}`)
	assert.Equal(w, map[string]string{
		"east ConfigMap/a": "Ready", "east ResourceQuota/a": "Ready", "east ServiceMonitor/a": "Ready", "east Setting/a": "Ready",
		"east Setting/workload": "InProgress", "east Store/new": "InProgress", "east Store/seen": "Ready",
	}, w.states("cm,quota,servicemonitors,settings,stores"))
}

func customizations(w *world) {
	w.define("example.com", "Gadget", "")
	w.create(w.east, nil, "example.com/v1", "Gadget", "a", "spec: {}")
	rules := func(body string) string {
		return `{apiVersion: config.karmada.io/v1alpha1, kind: ResourceInterpreterCustomization, metadata: {name: gadget}, spec: {
  target: {apiVersion: example.com/v1, kind: Gadget}, customizations: {healthInterpretation: {luaScript: 'function InterpretHealth(o) ` + body + ` end'}}}}`
	}
	_, err := w.east.Apply(w.Context(), rules(`return false, "Degraded", "says the cluster"`))
	require.NoError(w, err)
	assert.Contains(w, w.run("status", "gadgets").Succeeded(w.T), "says the cluster")

	clitest.InFolder(w.T, map[string]string{"broken.yaml": rules(`error("no luck")`), "trusting.yaml": rules("return true")})
	w.run("wait", "gadgets", "-f", "trusting.yaml").Succeeded(w.T)
	w.create(w.east, nil, "example.com/v1", "Gadget", "a", "spec: {size: 2}, status: {observedGeneration: 1}")
	assert.Equal(w, map[string]string{"east Gadget/a": "InProgress"}, w.states("gadgets", "-f", "trusting.yaml"))
	assert.Regexp(w, `context east: Gadget \S+: broken.yaml:2: .*no luck`, w.run("status", "gadgets", "-f", "broken.yaml").Failed(w.T))
	assert.Contains(w, w.run("wait", "gadgets", "-f", "broken.yaml", "--timeout", "0").Failed(w.T), "no luck")
}

func faults(w *world) {
	w.report(w.east, w.deployment(w.east, "api"), rolledOut)
	for _, command := range []string{"status", "wait"} {
		for want, args := range map[string][]string{
			`context down: .*connection refused`:                   {"--context", "east,down"},
			`context nowhere: .*"nowhere" does not exist`:          {"--context", "east,nowhere"},
			`context east: "widgets" is no type that the cluster `: {"widgets"},
		} {
			got := w.run(append([]string{command, "deploy/api"}, args...)...)
			assert.Regexp(w, want, got.Failed(w.T))
			assert.Regexp(w, `Deployment +\S+/api +(is )?Ready`, got.Stdout)
		}
		assert.Regexp(w, `context west: cannot read deployments.apps: .*forbidden`, w.run(command, "deploy", "--context", "west", "--as", "nobody").Failed(w.T))
	}
	assert.Equal(w, map[string]string{"east Deployment/api": "Ready", "down /": "Unknown"}, w.states("deploy", "--context", "east,down"))
	assert.Regexp(w, `api +Ready +Unknown`, w.run("status", "deploy", "--context", "east,down").Stdout)
	assert.Contains(w, w.run("wait", "deploy/gone", "--for", "delete", "--context", "east,down").Failed(w.T), "context down")
	assert.Contains(w, w.run("status", "deploy", "--watch", "--context", "down").Failed(w.T), "context down")
}

func aNarrowRole(w *world) {
	api := w.deployment(w.east, "api")
	w.create(w.east, nil, "rbac.authorization.k8s.io/v1", "Role", "api", "rules: [{apiGroups: [apps], resources: [deployments], resourceNames: [api], verbs: [list, watch]}]")
	w.create(w.east, nil, "rbac.authorization.k8s.io/v1", "RoleBinding", "api", "roleRef: {kind: Role, name: api}, subjects: [{kind: User, name: ci}]")
	localclustertest.Eventually(w.T, func(c *assert.CollectT) {
		got := w.run("status", "deploy/api", "--as", "ci")
		assert.Zero(c, got.Code, got.Stderr)
		assert.Contains(c, got.Stderr, "warning: context east: some reasons cannot be shown: cannot read pods")
		assert.Contains(c, got.Stderr, "warning: context east: its customizations are not used")
	})
	waiting := w.start("wait", "deploy/api", "--as", "ci")
	waiting.goesOnAfter("is InProgress")
	w.report(w.east, api, rolledOut)
	(<-waiting.ended).Succeeded(w.T)
}

func secretsAndPages(w *world) {
	const count = 510
	var manifest strings.Builder
	for i := range count {
		secret := fmt.Sprintf("---\n{apiVersion: v1, kind: Secret, metadata: {name: s%d, namespace: %s}, stringData: {key: hidden}}\n", i, w.namespace)
		manifest.WriteString(secret)
	}
	_, err := w.east.Apply(w.Context(), manifest.String())
	require.NoError(w, err)
	clitest.InFolder(w.T, map[string]string{"secrets.yaml": manifest.String()})
	assert.Len(w, w.states("secrets.yaml", "--context", "proxy"), count)
	assert.Len(w, w.requestsFor("secrets"), 2, "two pages of one list")

	waiting := w.start("wait", "secret/late", "--context", "proxy")
	waiting.goesOnAfter("is NotFound")
	w.create(w.east, nil, "v1", "Secret", "late", "stringData: {key: hidden}")
	(<-waiting.ended).Succeeded(w.T)
	assert.Len(w, w.requestsFor("secrets"), 4, "and a list and a watch")
	for _, request := range w.requestsFor("secrets") {
		assert.Regexp(w, `^application/json;as=PartialObjectMetadata[^,]*$`, request.Header.Get("Accept"))
	}
	for _, request := range w.requests {
		assert.Equal(w, http.MethodGet, request.Method)
	}
}

func noArguments(w *world) {
	job := w.create(w.east, nil, "batch/v1", "Job", "migrate", jobSpec)
	w.report(w.east, w.create(w.east, job, "v1", "Pod", "first-try", "spec: "+podSpec), `{"phase": "Failed"}`)
	w.report(w.east, job, jobSucceeded)
	w.create(w.east, nil, "v1", "ConfigMap", "settings", "data: {}")
	w.define("shop.example.com", "Store", "status: {}")
	w.create(w.east, nil, "shop.example.com/v1", "Store", "new", "spec: {}")
	assert.Equal(w, map[string]string{"east Job/migrate": "Ready", "east Store/new": "InProgress"}, w.states())
	w.run("wait", "all").Succeeded(w.T)
	assert.Contains(w, w.run("wait", "jobs,pods").Failed(w.T), "first-try is Failed")
}

func textStaysText(w *world) {
	pod := w.create(w.east, nil, "v1", "Pod", "a", "spec: "+podSpec)
	w.report(w.east, pod, `{"phase": "Failed", "message": "one\n::error::forged\u001b[2J"}`)
	for _, command := range []string{"status", "wait"} {
		got := w.run(command, "pod/a")
		assert.Contains(w, got.Stdout, `one\n::error::forged\x1b[2J`)
		assert.NotContains(w, got.Stdout+got.Stderr, "\n::error")
	}
}
