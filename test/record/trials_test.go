package main

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/testing/recording"
	"github.com/kinterpret/kinterpret/interpreter"
)

// TestTrialsFindWrongHooks gives the Job controller the results of hooks that do nothing.
// It leaves out the trials whose faults show only at the timeout.
func TestTrialsFindWrongHooks(t *testing.T) {
	idle := func(_ context.Context, request interpreter.Request) (*unstructured.Unstructured, error) {
		return request.Object, nil
	}
	none := func(context.Context, interpreter.Request) ([]v1alpha1.DependentObjectReference, error) {
		return nil, nil
	}
	wrong := interpreter.Hooks{Suspend: idle, Retain: idle, GetDependencies: none}
	in, err := kinterpret.New(kinterpret.WithSources(interpreter.ForKind("wrong", batchv1.SchemeGroupVersion.WithKind("Job"), wrong)))
	require.NoError(t, err)
	project, err := loadProject(t.Context(), scenariosFolder, "kubernetes")
	require.NoError(t, err)
	jobs := slices.DeleteFunc(project.scenarios, func(s scenario) bool { return s.Name != "job-with-dependencies" })
	require.Len(t, jobs, 1)
	jobs[0].Steps[0].Hooks.Skip = map[recording.TrialName]string{recording.TrialSuspend: "its pods would never stop"}

	all, err := tryAll(t.Context(), requireStage(t), in, jobs, pace{quiet: tick, timeout: 2 * time.Minute})
	require.NoError(t, err)
	require.Len(t, all, 1)
	faults := map[recording.TrialName]string{}
	for _, trial := range all[0].Tried {
		faults[trial.Name] = trial.Fault
	}
	assert.Contains(t, faults[recording.TrialDependencies], `needs ["ConfigMap settings" "Secret login" "ServiceAccount worker"]`)
	assert.Contains(t, faults[recording.TrialRetain], "spec.selector")
	assert.Contains(t, faults[recording.TrialHold], "has started")
	assert.Subset(t, faults, map[recording.TrialName]string{
		recording.TrialPrepare: "", recording.TrialReplicas: "", recording.TrialComponents: "", recording.TrialDivide: "", recording.TrialPrune: "",
	})
}
