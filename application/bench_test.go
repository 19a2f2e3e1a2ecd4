package application_test

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret/application"
)

// largeApplication has a Deployment in every five objects, with its settings, Service, budget and autoscaler.
// Its objects state only what they must.
func largeApplication(b *testing.B, size int) []object {
	var documents []string
	for i := range size / 5 {
		name := fmt.Sprint("w", i)
		documents = append(documents, settings(name), deployment(name, 2000), service(name), budget(name, "minAvailable: 500"), autoscaler(name, 1000, 4000))
	}
	return parse(b, documents...)
}

// filledOut gives each Deployment a container of the usual size, with variables, probes, ports and mounts.
func filledOut(b *testing.B, objects []object) []object {
	const probe = "{httpGet: {path: /healthz, port: http}, periodSeconds: 10}"
	text := "{name: c, image: i, ports: [{name: http, containerPort: 80}, {name: metrics, containerPort: 90}], livenessProbe: " + probe + ", readinessProbe: " + probe +
		", resources: {requests: {cpu: 100m, memory: 1Gi}, limits: {memory: 1Gi}}, securityContext: {runAsNonRoot: true, capabilities: {drop: [ALL]}}" +
		", volumeMounts: [{name: tmp, mountPath: /tmp}], env: [" + strings.Repeat("{name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}, ", 20) + "]}"
	var container any
	require.NoError(b, yaml.Unmarshal([]byte(text), &container))
	for _, obj := range objects {
		if obj.GetKind() == "Deployment" {
			require.NoError(b, unstructured.SetNestedSlice(obj.Object, []any{container}, "spec", "template", "spec", "containers"))
		}
	}
	return objects
}

// BenchmarkPlan also reports a plan's time in DeepCopies of the objects that it returns.
func BenchmarkPlan(b *testing.B) {
	for _, size := range []struct {
		name     string
		objects  []object
		clusters int
	}{
		{"100-objects", filledOut(b, largeApplication(b, 100)), 100},
		{"1000-objects", filledOut(b, largeApplication(b, 1000)), 10},
		{"1000-objects", filledOut(b, largeApplication(b, 1000)), 100},
		{"1000-bare-objects", largeApplication(b, 1000), 100},
	} {
		objects, w := size.objects, weights{}
		for i := range size.clusters {
			w[fmt.Sprint("member-", i)] = int64(1 + i%7)
		}
		b.Run(fmt.Sprintf("%s/%d-clusters", size.name, size.clusters), func(b *testing.B) {
			var copying time.Duration
			for b.Loop() {
				plan, err := application.Plan(b.Context(), interpreterOf(b), objects, w)
				require.NoError(b, err)
				b.StopTimer()
				copying += timeToCopy(plan)
				b.StartTimer()
			}
			b.ReportMetric(float64(b.Elapsed())/float64(copying), "DeepCopies")
		})
	}
}

// timeToCopy keeps all its copies until it ends, as a plan does.
func timeToCopy(plan *application.Result) time.Duration {
	var all []object
	for _, steps := range plan.Clusters {
		all = append(all, slices.Concat(steps.Apply...)...)
	}
	start := time.Now()
	copies := make([]object, len(all))
	for i, obj := range all {
		copies[i] = obj.DeepCopy()
	}
	return time.Since(start)
}

// BenchmarkGraph has owners that all need one object, which needs as many again.
func BenchmarkGraph(b *testing.B) {
	for _, owners := range []int{600, 6000} {
		linked := make([]application.Linked, owners+1)
		for i := range linked {
			linked[i].Ref.APIVersion, linked[i].Ref.Kind, linked[i].Ref.Name = "v1", "Secret", fmt.Sprint("s", i)
		}
		for i := 1; i <= owners; i++ {
			var need application.Need
			need.APIVersion, need.Kind, need.Name = "v1", "Secret", "s0"
			linked[i].Needs = append(linked[i].Needs, need)
			need.Name = fmt.Sprint("leaf", i)
			linked[0].Needs = append(linked[0].Needs, need)
		}
		b.Run(fmt.Sprint(owners, "-owners"), func(b *testing.B) {
			for b.Loop() {
				graph, err := application.NewGraph(linked, application.GraphOptions{})
				require.NoError(b, err)
				require.NoError(b, graph.WriteTree(io.Discard))
			}
		})
	}
}
