package convention_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/derive"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/kinterprettest"
)

// objectOf is of generation 2, and has these fields beside its metadata.
func objectOf(t *testing.T, kind, fields string) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	require.NoError(t, yaml.Unmarshal([]byte("{apiVersion: demo.io/v1, kind: "+kind+", metadata: {generation: 2}, "+fields+"}"), obj), fields)
	return obj
}

func withConditions(list string) string { return "status: {conditions: [" + list + "]}" }

// history lists conditions that all stay True, within one second.
func history(types ...string) (list string) {
	for _, name := range types {
		list += "{type: " + name + `, status: "True", lastTransitionTime: "2026-01-01T00:00:00Z"}, `
	}
	return list
}

func TestCases(t *testing.T) {
	kinterprettest.Run(t, interpreter.New(derive.Conventions()), "testdata")
}

func TestAQueuedJobStartsNoFailover(t *testing.T) {
	for kind, want := range map[string]bool{"Backup": true, "Database": false} {
		got, err := interpreter.New(derive.Conventions()).InterpretHealth(t.Context(), objectOf(t, kind, "status: {phase: Queued}"))
		require.NoError(t, err)
		assert.Equal(t, interpreter.StateProgressing, got.State, kind)
		assert.Equal(t, want, got.Healthy, kind)
	}
}

func TestABackupThatIsReadyIsNoLongerAwaited(t *testing.T) {
	for fields, want := range map[string]interpreter.HealthState{
		"status: {state: running}": interpreter.StateProgressing,
		"status: {state: ready}":   interpreter.StateHealthy,
		withConditions(`{type: Ready, status: "True", reason: UpToDate}`): interpreter.StateHealthy,
	} {
		got, err := interpreter.New(derive.Conventions()).InterpretHealth(t.Context(), objectOf(t, "Backup", fields))
		require.NoError(t, err)
		assert.Equal(t, want, got.State, fields)
	}
}

// The derived script must say the same wherever there is evidence.
func TestHealthByConventions(t *testing.T) {
	crd := &apiextensionsv1.CustomResourceDefinition{}
	require.NoError(t, yaml.Unmarshal([]byte(`spec: {group: demo.io, names: {kind: Widget}, versions: [{name: v1, served: true, subresources: {status: {}},
  schema: {openAPIV3Schema: {properties: {status: {properties: {conditions: {items: {properties: {type: {}, status: {}}}}}}}}}}]}`), crd))
	derived, err := derive.NewSource([]*apiextensionsv1.CustomResourceDefinition{crd})
	require.NoError(t, err)
	const ready = `{type: Ready, status: "True"}`
	for want, objects := range map[interpreter.Health][]string{
		{State: interpreter.StateUnknown, Healthy: true}: {
			"spec: {}", "status: 7", "status: {phase: Purple, conditions: [3, {type: 4}], observedGeneration: 5f7c}",
			withConditions(`{type: Degraded, status: "False"}`), "status: {lastBackupStatus: Failed}",
		},
		{State: interpreter.StateHealthy, Healthy: true}: {
			withConditions(ready + `, {type: Active, status: "False"}, {type: Warning, status: "True"}`),
			withConditions(`{type: Ready, status: "True", observedGeneration: 1}, {type: Synced, status: "True", observedGeneration: 2}`),
			withConditions(`{type: Available, status: "True"}, {type: Progressing, status: "True", reason: NewReplicaSetAvailable}`),
			withConditions(`{type: Failed, status: "True", lastTransitionTime: "2026-01-01T00:00:00Z"}, {type: Ready, status: true, lastTransitionTime: "2026-01-02T00:00:00Z"}`),
			withConditions(`{type: ACK.ResourceSynced, status: "True"}, {type: ACK.Terminal, status: "False"}`),
			"status: {phase: Cluster in healthy state}", "status: {health: green}", "status: {readyToUse: true}", "status: {state: {phase: RUNNING}}",
			withConditions(`{type: Running, status: "True", reason: Successful, message: Awaiting next reconciliation}, {type: Failure, status: "False"}`),
			withConditions(`{type: PolicyPropagated, status: "True", reason: Succeeded}, {type: OrphanedResourceWarning}`),
			withConditions(`{type: Ready, status: "True", reason: NoErrors}`), `status: {ready: "2/2"}`, `status: {ready: "True"}`,
			`status: {phase: ReadyToUse, conditions: [{type: MinorUpgradeAvailable, status: "False"}]}`,
			"status: {state: ready, conditions: [" + history("paused", "ready") + "]}",
			"spec: {replicas: 3, updateStrategy: {rollingUpdate: {partition: 2}}}, status: {readyReplicas: 3, updatedReplicas: 1}",
		},
		{State: interpreter.StateProgressing, Healthy: true}: {
			withConditions(`{type: Available, status: "True"}, {type: Progressing, status: "True", reason: Upgrading}`),
			"status: {health: yellow, phase: Ready}", withConditions(ready + `, {type: Issuing, status: "True"}`),
			withConditions(`{type: Succeeded, status: Unknown, reason: Running}`),
		},
		{State: interpreter.StateProgressing}: {
			withConditions(`{type: Ready, status: "False", reason: Creating}, {type: Synced, status: "True"}`),
			withConditions(`{type: Synced, status: "True", reason: ReconcileSuccess}`),
			withConditions(`{type: NotReady, status: "True", reason: Creating}`),
			withConditions(`{type: Ready, status: Unknown, reason: RevisionMissing}`),
			withConditions(`{type: Ready, status: "False", reason: DependencyNotReady}`),
			withConditions(`{type: Ready, status: "False", reason: Anything, severity: Info}`),
			withConditions(`{type: Ready, status: "True", observedGeneration: 1}`),
			withConditions(`{type: AllReplicasReady, status: "False", reason: NotAllPodsReady}`),
			withConditions(`{type: Running, status: "True", reason: Running, message: Running reconciliation}`),
			withConditions(`{type: ACK.ResourceSynced, status: "False", message: The table is being backed}`),
			withConditions(`{type: Available, status: "False", reason: Anything}, {type: Degraded, status: "False"}`),
			withConditions(`{type: NoMatchingInstance, status: "True", reason: EmptyAPIReply}`),
			`status: {phase: Running, conditions: [{type: VerticesHealthy, status: "False", reason: Progressing}]}`,
			`status: {phase: Running, conditions: [{type: PodsHealthy, status: "False", reason: Unavailable, message: Waiting for 2 pods}]}`,
			"status: {state: initializing, conditions: [" + history("ready", "error", "initializing") + "]}",
			"status: {phase: Build Running}", "status: {phase: ReadyToStart}", "status: {stage: complete, stageStatus: in progress}", `status: {ready: "1/2"}`,
			"status: {phase: Running, desiredWorkers: 3, readyWorkers: 2}",
			`status: {observedGeneration: "1", phase: Ready}`, "status: {phase: ApplyingChanges}",
			"spec: {replicas: 3}, status: {updatedReplicas: 3}", "spec: {suspend: false}, status: {phase: Suspended}",
		},
		{State: interpreter.StateDegraded, Healthy: true}: {
			"status: {phase: Ready, ceph: {health: HEALTH_WARN}}", withConditions(`{type: Ready, status: "True", reason: SecretMissing}`),
			`status: {phase: Deployed, conditions: [{type: ProgressiveUpgradeSucceeded, status: "False", reason: Failed}]}`,
		},
		{State: interpreter.StateDegraded}: {
			"status: {phase: Ready, ceph: {health: HEALTH_ERR}}", "status: {currentState: Initialized, healthStatus: red}",
			`status: {phase: Deployed, conditions: [{type: ChildResourcesHealthy, status: "False", reason: PipelineFailed}]}`,
			"status: {state: error, conditions: [" + history("ready", "error") + "]}", "status: {validationMessages: [{level: ERROR}]}",
			withConditions(`{type: Succeeded, status: "False", reason: Failed}`),
			withConditions(`{type: NotReady, status: "True", reason: TimeoutException}`),
			withConditions(ready + `, {type: Synced, status: "False", reason: ReconcileError}`),
			withConditions(`{type: Ready, status: "False", reason: Unavailable}`),
			withConditions(`{type: ACK.Terminal, status: "True"}`),
			withConditions(`{type: Progressing, status: "False", reason: ProgressDeadlineExceeded}`),
			`status: {parents: [{conditions: [{type: Accepted, status: "True"}, {type: ResolvedRefs, status: "False", reason: BackendNotFound}]}]}`,
			`status: {conditions: {Ready: {status: "False", reason: UpdateFailed}}}`,
			"status: {health: red, phase: Ready}", "status: {PostgresClusterStatus: CreateFailed}",
			"status: {readyToUse: false, error: {message: no disk}}", "spec: {suspend: true}, status: {phase: Failed}",
		},
		{State: interpreter.StateSuspended, Healthy: true}: {
			"spec: {suspend: true}", "spec: {paused: true}, status: {observedGeneration: 1}", "status: {printableStatus: Stopped}",
			withConditions(ready + `, {type: Synced, status: "False", reason: ReconcilePaused}`),
			"spec: {lifecycle: {desiredPhase: Paused}}", "spec: {managementState: Unmanaged}", `spec: {stop: "yes"}`, "status: {phase: RequiresApproval}",
			withConditions(`{type: ReconciliationPaused, status: "True"}`),
		},
	} {
		for _, fields := range objects {
			sources := []interpreter.Source{derive.Conventions()}
			if want.State != interpreter.StateUnknown {
				sources = append(sources, derived)
			}
			for _, source := range sources {
				got, err := interpreter.New(source).InterpretHealth(t.Context(), objectOf(t, "Widget", fields))
				require.NoError(t, err, fields)
				assert.NotEmpty(t, got.Message, fields)
				got.Message = ""
				assert.Equal(t, want, got, "%s: %s", source.Name(), fields)
			}
		}
	}
}

func TestLifecycleByConventions(t *testing.T) {
	for _, c := range []struct {
		kind, fields string
		want         interpreter.Phase
	}{
		{"Widget", "spec: {}", interpreter.PhasePending},
		{"Widget", "status: {phase: Succeeded}", interpreter.PhaseSucceeded},
		{"Widget", "spec: {suspend: true}", interpreter.PhaseSuspended},
		{"Database", "spec: {replicas: 3}, status: {phase: Failed}", interpreter.PhaseRunning},
		{"Database", "status: {status: Completed}", interpreter.PhaseRunning},
		{"ScheduledBackup", "spec: {schedule: '@daily'}, status: {phase: Failed}", interpreter.PhaseRunning},
		{"TaskRun", withConditions(`{type: Succeeded, status: "False", reason: TaskRunTimeout}`), interpreter.PhaseFailed},
		{"TaskRun", withConditions(`{type: Succeeded, status: Unknown, reason: Running}`), interpreter.PhaseRunning},
		{"Backup", "status: {phase: FinalizingPartiallyFailed}", interpreter.PhaseRunning},
		{"StreamJob", "status: {jobStatus: {state: FINISHED}, lifecycleState: UPGRADING}", interpreter.PhaseRunning},
		{"TrainJob", "spec: {suspend: true}, " + withConditions(`{type: Complete, status: "True"}`), interpreter.PhaseSucceeded},
	} {
		got, err := interpreter.New(derive.Conventions()).InterpretLifecycle(t.Context(), objectOf(t, c.kind, c.fields))
		require.NoError(t, err)
		assert.Equal(t, c.want, got.Phase, c.fields)
	}
}

func TestPodTemplatesAreFoundByShape(t *testing.T) {
	const pods = "{containers: [{name: a, image: a}]}"
	for fields, want := range map[string][]v1alpha1.PodTemplateReference{
		"spec: {selector: {matchLabels: {app: a}}, template: {spec: " + pods + "}}": {
			{Component: "widget", Path: "/spec/template", Selector: &metav1.LabelSelector{MatchLabels: map[string]string{"app": "a"}}},
		},
		"spec: {groups: [{name: gpu, template: {spec: " + pods + "}}], roles: {a/b: {podSpec: " + pods + "}}}": {
			{Component: "gpu", Path: "/spec/groups/0/template"}, {Component: "a/b", Path: "/spec/roles/a~1b/podSpec", SpecOnly: true},
		},
		"spec: {shards: 2, containers: [{name: sidecar, image: a}]}": nil,
		"spec: {match: {containers: [{name: a}]}}":                   nil,
		"status: {template: {spec: " + pods + "}}":                   nil,
	} {
		got, err := interpreter.New(derive.Conventions()).GetPodTemplates(t.Context(), objectOf(t, "Widget", fields))
		require.NoError(t, err)
		assert.ElementsMatch(t, want, got, fields)
	}
}
