package kinterpret_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/karmada"
)

func objectOf(t *testing.T, fields string) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	require.NoError(t, yaml.Unmarshal([]byte("{"+fields+"}"), obj))
	return obj
}

func TestReadiness(t *testing.T) {
	const (
		pod     = `apiVersion: v1, kind: Pod, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}, `
		spark   = `apiVersion: sparkoperator.k8s.io/v1beta2, kind: SparkApplication, status: {applicationState: {state: RUNNING}}, `
		flink   = `apiVersion: flink.apache.org/v1beta1, kind: FlinkSessionJob, status: {lifecycleState: STABLE, jobStatus: {state: RUNNING}}, `
		wrapper = `apiVersion: workload.codeflare.dev/v1beta2, kind: AppWrapper, status: {phase: Running, conditions: [{type: PodsReady, status: "True"}]}, `
	)
	in, err := kinterpret.New()
	require.NoError(t, err)
	for want, objects := range map[interpreter.ReadinessState][]string{
		interpreter.ReadinessReady: {
			`apiVersion: v1, kind: ConfigMap`,
			`apiVersion: demo.io/v1, kind: UnknownJob`,
			`apiVersion: batch/v1, kind: CronJob`,
			`apiVersion: batch/v1, kind: CronJob, spec: {suspend: true}`,
			pod + `spec: {}`,
			spark + `spec: {restartPolicy: {type: Always}}`,
			flink + `spec: {job: {}}`,
			wrapper + `spec: {components: [{template: {apiVersion: apps/v1, kind: Deployment}}]}`,
		},
		interpreter.ReadinessInProgress: {
			pod + `spec: {restartPolicy: Never}`,
			spark + `spec: {}`,
			flink + `spec: {job: {}, flinkConfiguration: {execution.runtime-mode: BATCH}}`,
			wrapper + `spec: {components: [{template: {apiVersion: batch/v1, kind: Job}}]}`,
		},
		interpreter.ReadinessDegraded: {`apiVersion: v1, kind: PersistentVolumeClaim, status: {phase: Lost}`},
		interpreter.ReadinessFailed:   {`apiVersion: v1, kind: Pod, status: {phase: Failed}`},
		interpreter.ReadinessTerminating: {
			`apiVersion: v1, kind: ConfigMap, metadata: {deletionTimestamp: "2026-01-01T00:00:00Z"}`,
			pod + `metadata: {deletionTimestamp: "2026-01-01T00:00:00Z"}`,
		},
	} {
		for _, fields := range objects {
			got, err := in.Readiness(t.Context(), objectOf(t, fields))
			require.NoError(t, err, fields)
			assert.Equal(t, want, got.State, "%s: %s", fields, got.Message)
		}
	}

	_, err = in.Readiness(t.Context(), objectOf(t, `apiVersion: v1, kind: Namespace, status: {phase: 3}`))
	require.ErrorContains(t, err, "status.phase")
	_, err = in.Readiness(t.Context(), nil)
	require.Error(t, err)
}

func TestAGuardedNamespaceOrCRDIsUnreadyAndNeverFailsOver(t *testing.T) {
	in, err := kinterpret.New()
	require.NoError(t, err)
	guarded := karmada.Guard(in)
	for _, fields := range []string{`apiVersion: v1, kind: Namespace`, `apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition`} {
		health, err := guarded.InterpretHealth(t.Context(), objectOf(t, fields))
		require.NoError(t, err)
		assert.True(t, health.Healthy, fields)
		readiness, err := guarded.Readiness(t.Context(), objectOf(t, fields))
		require.NoError(t, err)
		assert.Equal(t, interpreter.ReadinessInProgress, readiness.State, fields)
	}
}
