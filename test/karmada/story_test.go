package karmada

import (
	"context"
	"encoding/json"
	"io"
	"net"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/internal/cli"
	"github.com/kinterpret/kinterpret/internal/karmada/forecast"
	"github.com/kinterpret/kinterpret/internal/karmada/hub"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
	"github.com/kinterpret/kinterpret/internal/testing/localclustertest"
)

const patience = 3 * time.Minute

var customizations = localcluster.Repository("examples/shop/customization.yaml")

// story is one Karmada's life: each chapter starts where the last one ended.
type story struct {
	*installation
	root    *testing.T
	objects []*unstructured.Unstructured
	seen    *members
	address *net.TCPAddr
	// stopServer returns when the server has ended.
	stopServer func()
	// applied is the plan of the first full apply.
	applied *forecast.Plan
}

func readObjects(t *testing.T, paths ...string) (objects []*unstructured.Unstructured) {
	files, err := (&manifest.Reader{}).Read(t.Context(), false, paths...)
	require.NoError(t, err)
	for _, document := range manifest.Documents(files) {
		obj, err := document.Object()
		require.NoError(t, err)
		objects = append(objects, obj)
	}
	return objects
}

// create makes namespaces first, and then policies: a lazy one waits for its templates' next edit.
func (s *story) create(t *testing.T, objects []*unstructured.Unstructured) {
	rank := func(obj *unstructured.Unstructured) int {
		return slices.Index([]string{"ClusterPropagationPolicy", "PropagationPolicy", "Namespace"}, obj.GetKind())
	}
	slices.SortStableFunc(objects, func(a, b *unstructured.Unstructured) int { return rank(b) - rank(a) })
	for _, obj := range objects {
		s.applyToHub(t, obj.Object)
	}
}

// fail makes an object's operator report a failure, and returns the member.
func (s *story) fail(t *testing.T, name string) string {
	member := s.seen.fail(name)
	patch(t, s.members[member], s.object(name), `{"metadata":{"annotations":{"fails":"now"}}}`)
	return member
}

// awaitControllers returns when an edit of an object has reached m1.
func (s *story) awaitControllers(t *testing.T, name string) {
	s.touch(t, name)
	touched := get(t, s.hub, s.object(name)).GetAnnotations()["touched"]
	localclustertest.Eventually(t, func(c *assert.CollectT) {
		assert.Equal(c, touched, get(c, s.members["m1"], s.object(name)).GetAnnotations()["touched"])
	})
}

func (s *story) applyToHub(t *testing.T, obj map[string]any) {
	text, err := json.Marshal(obj)
	require.NoError(t, err)
	apply(t, s.hub, string(text))
}

// object finds one of testdata by a name such as "Rollout app/ro".
func (s *story) object(name string) ref {
	at := slices.IndexFunc(s.objects, func(obj *unstructured.Unstructured) bool { return hub.RefOf(obj).String() == name })
	return hub.RefOf(s.objects[at])
}

func (s *story) edit(t *testing.T, name, change string) { patch(t, s.hub, s.object(name), change) }

// touch makes Karmada ask about an object again.
func (s *story) touch(t *testing.T, name string) {
	s.edit(t, name, `{"metadata":{"annotations":{"touched":"`+time.Now().Format(time.RFC3339Nano)+`"}}}`)
}

// await waits until m1 and m2 have these counts of an object.
func (s *story) await(t *testing.T, name string, want ...count) {
	t.Helper()
	localclustertest.Eventually(t, func(c *assert.CollectT) { assert.Equal(c, want, s.seen.counts(name), name) })
}

func (s *story) startServer(flags ...string) {
	ctx, cancel := context.WithCancel(context.Background())
	log := openLog(s.root, "serve")
	var running sync.WaitGroup
	running.Go(func() {
		assert.Zero(s.root, cli.Run(ctx, append(s.serveArgs(), flags...), cli.Process{Stdout: log, Stderr: log}))
	})
	s.stopServer = func() {
		cancel()
		running.Wait()
	}
	s.root.Cleanup(s.stopServer)
	s.identity.Await(s.root, s.address.String())
}

func (s *story) serveArgs() []string {
	return []string{"serve", "--listen", s.address.String(), "--tls-cert-file", s.certFile, "--tls-key-file", s.keyFile, "-f", customizations}
}

func (s *story) serverFlags() []string {
	return []string{"--url", "https://" + s.address.String(), "--ca-file", s.certFile}
}

// karmada runs a subcommand against a hub, and returns its exit code and standard output.
func karmada(ctx context.Context, kubeconfig string, stderr io.Writer, args ...string) (int, string) {
	var stdout strings.Builder
	args = slices.Concat([]string{"karmada"}, args, []string{"--kubeconfig", kubeconfig, "-f", customizations})
	code := cli.Run(ctx, args, cli.Process{Stdin: strings.NewReader("yes\n"), Stdout: &stdout, Stderr: stderr})
	return code, stdout.String()
}

func makePlan(t *testing.T, kubeconfig string, args ...string) *forecast.Plan {
	t.Helper()
	var stderr strings.Builder
	code, stdout := karmada(t.Context(), kubeconfig, &stderr, append([]string{"plan", "-o", "json"}, args...)...)
	plan := &forecast.Plan{}
	require.NoError(t, json.Unmarshal([]byte(stdout), plan), stderr.String())
	assert.Equal(t, plan.Destructive, code == 1, "the exit code is %d", code)
	return plan
}

// carryOut runs apply or revert to its end.
func (s *story) carryOut(t *testing.T, args ...string) {
	t.Helper()
	code, stdout := karmada(t.Context(), s.hub.Kubeconfig, t.Output(), append(args, "--allow-destructive")...)
	t.Log(stdout)
	require.Zero(t, code)
}

// names asserts that a plan has an effect.
func names(t *testing.T, plan *forecast.Plan, object string, what forecast.EffectType) {
	t.Helper()
	has := func(effect forecast.Effect) bool { return effect.Object.String() == object && effect.Type == what }
	assert.True(t, slices.ContainsFunc(plan.Effects, has), "the plan lacks %s for %s", what, object)
}
