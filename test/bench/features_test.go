//go:build unix

package main

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/internal/testcase"
	"github.com/kinterpret/kinterpret/internal/testing/recording"
	"github.com/kinterpret/kinterpret/internal/testing/testtls"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/karmada"
	"github.com/kinterpret/kinterpret/propagation"
	"github.com/kinterpret/kinterpret/webhook"
	"github.com/kinterpret/kinterpret/webhook/server"
)

// feature is one call of the library.
type feature struct {
	name string
	call func() error
}

// BenchmarkFeatures makes each call on a recorded RayCluster with more and more worker groups, and on a
// Deployment with more and more containers. It reports CPU time in DeepCopies of the object,
// which stay level if a call grows in step with its input.
func BenchmarkFeatures(b *testing.B) {
	in, err := kinterpret.New()
	require.NoError(b, err)
	remote := throughWebhook(b, in)
	ray, deployment := recordedRayCluster(b), subjects(b, "^builtin/deployment/health$")[0].Object()
	for _, count := range []int{1, 100, 1000} {
		objects := []*unstructured.Unstructured{
			grown(b, ray, "/spec/workerGroupSpecs", "groupName", count),
			grown(b, deployment, "/spec/template/spec/containers", "name", count),
		}
		for _, obj := range objects {
			b.Run(fmt.Sprintf("%s/%d", obj.GetKind(), count), func(b *testing.B) {
				for _, f := range featuresOf(b.Context(), in, remote, obj) {
					b.Run(f.name, func(b *testing.B) { reportCopies(b, obj, f.call) })
				}
			})
		}
	}
}

func featuresOf(ctx context.Context, in, remote *interpreter.Interpreter, obj *unstructured.Unstructured) []feature {
	s := subject{Case: &testcase.Case{Call: operation.Call{Desired: obj}}, in: in}
	observed, guarded := s.memberCopy(ctx, false), karmada.Guard(in)
	resized := obj.DeepCopy()
	resized.SetLabels(map[string]string{"size": "large"})
	weights := map[string]int64{"east": 1}
	ignoreUnnamed := interpreter.OnUnnamedImages(func([]string) error { return nil })
	return []feature{
		{"GetPodTemplates", func() error { return failure(in.GetPodTemplates(ctx, obj)) }},
		{"EditPodTemplates", func() error { return failure(in.EditPodTemplates(ctx, obj, pinAndConfigure)) }},
		{"EditImages", func() error { return failure(in.EditImages(ctx, obj, mirrored, ignoreUnnamed)) }},
		{"TotalRequests", func() error { return failure(in.TotalRequests(ctx, obj)) }},
		{"GetDependencies", func() error { return failure(in.GetDependencies(ctx, obj)) }},
		{"Readiness", func() error { return failure(in.Readiness(ctx, obj)) }},
		{"Retain", func() error { return failure(in.Retain(ctx, obj, observed)) }},
		{"InterpretPlacement", func() error { return failure(in.InterpretPlacement(ctx, obj)) }},
		{"Divide", func() error { return failure(in.Divide(ctx, obj, weights)) }},
		{"Drift", func() error { return failure(propagation.Drift(ctx, in, resized, observed)) }},
		{"Report", func() error { return failure(propagation.Report(ctx, in, "east", observed)) }},
		{"GuardedHealth", func() error { return failure(guarded.InterpretHealth(ctx, observed)) }},
		{"GuardedDependencies", func() error { return failure(guarded.GetDependencies(ctx, obj)) }},
		{"WebhookHealth", func() error { return failure(remote.InterpretHealth(ctx, obj)) }},
		{"WebhookRetain", func() error { return failure(remote.Retain(ctx, obj, observed)) }},
	}
}

func failure[Result any](_ Result, err error) error { return err }

func pinAndConfigure(_ string, template *corev1.PodTemplateSpec) error {
	template.Spec.NodeSelector = map[string]string{"pool": "batch"}
	template.Spec.Tolerations = append(template.Spec.Tolerations, corev1.Toleration{Key: "batch", Operator: corev1.TolerationOpExists})
	first := &template.Spec.Containers[0]
	first.Env = append(first.Env, corev1.EnvVar{Name: "REGION", Value: "east"})
	return nil
}

func mirrored(_, image string) (string, error) { return "mirror.example.com/" + image, nil }

// throughWebhook returns an interpreter that asks in over TLS. The server's time counts too.
func throughWebhook(b *testing.B, in *interpreter.Interpreter) *interpreter.Interpreter {
	identity := testtls.NewIdentity(b)
	configuration := identity.Configuration(identity.Serve(b, server.NewHandler(in)).URL)
	source, err := webhook.NewSource([]*v1alpha1.ResourceInterpreterWebhookConfiguration{configuration})
	require.NoError(b, err)
	b.Cleanup(func() { require.NoError(b, source.Close()) })
	return interpreter.New(source)
}

func recordedRayCluster(b *testing.B) *unstructured.Unstructured {
	recordings, err := recording.Load(b.Context(), filepath.Join("..", "..", recording.Folder))
	require.NoError(b, err)
	for _, r := range recordings {
		if r.Object.GetKind() == "RayCluster" && r.State == "Healthy" {
			return r.Object
		}
	}
	b.Fatal("no healthy RayCluster is recorded")
	return nil
}

// grown returns a copy of obj whose list at pointer repeats its first item, each time with another key.
func grown(b *testing.B, obj *unstructured.Unstructured, pointer, key string, count int) *unstructured.Unstructured {
	obj = obj.DeepCopy()
	place, err := jsonvalue.Locate(obj.Object, pointer)
	require.NoError(b, err)
	items := make([]any, count)
	for i := range items {
		item, err := jsonvalue.CopyObject(place.Value.([]any)[0].(map[string]any))
		require.NoError(b, err)
		item[key] = "part-" + strconv.Itoa(i)
		items[i] = item
	}
	place.Replace(items)
	return obj
}

func reportCopies(b *testing.B, obj *unstructured.Unstructured, call func() error) {
	b.ReportAllocs()
	require.NoError(b, call()) // It compiles the hooks.
	runtime.GC()
	start := cpuTime()
	for b.Loop() {
		must(call())
	}
	perCall := float64(cpuTime()-start) / float64(b.N)

	runtime.GC()
	start, copies := cpuTime(), 0.0
	for ; cpuTime()-start < 100*time.Millisecond; copies += 4 {
		for range 4 {
			obj.DeepCopy()
		}
	}
	perCopy := float64(cpuTime()-start) / copies
	b.ReportMetric(perCall/1000, "CPU-µs/op")
	b.ReportMetric(perCall/perCopy, "copies/op")
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	must(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
