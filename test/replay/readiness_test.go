package replay

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/testing/recording"
	"github.com/kinterpret/kinterpret/interpreter"
)

// recordedJobs are the kinds whose recordings show them run to an end.
var recordedJobs = []string{
	"Job", "JobSet", "BroadcastJob", "PyTorchJob", "TFJob", "Workflow", "TaskRun", "PipelineRun",
	"AppWrapper", "MPIJob", "SparkApplication", "TrainJob", "AnalysisRun", "Experiment",
	"JAXJob", "PaddleJob", "XGBoostJob", "Backup",
}

func TestReadiness(t *testing.T) {
	replay(t, func(t *testing.T, in *interpreter.Interpreter, r recording.Recording) {
		readiness, err := in.Readiness(t.Context(), r.Object)
		require.NoError(t, err)
		isFinal := readiness.State == interpreter.ReadinessFailed
		if r.Hidden && !isFinal {
			return
		}
		assert.Contains(t, trueReadiness(r), readiness.State, "%s: %s", r.Action, readiness.Message)
	})
}

func trueReadiness(r recording.Recording) []interpreter.ReadinessState {
	type states = []interpreter.ReadinessState
	runsOn := strings.HasPrefix(r.File, "kruise/broadcastjob-never-")
	isAwaited := slices.Contains(recordedJobs, r.Object.GetKind()) && !runsOn
	switch {
	case r.Lifecycle == string(interpreter.PhaseFailed):
		return states{interpreter.ReadinessFailed}
	case r.Lifecycle == string(interpreter.PhaseSucceeded):
		return states{interpreter.ReadinessReady}
	case r.State == interpreter.StateDegraded: // It may show no more than that it is not ready.
		return states{interpreter.ReadinessDegraded, interpreter.ReadinessInProgress}
	case r.State == interpreter.StateProgressing || isAwaited:
		return states{interpreter.ReadinessInProgress}
	default:
		return states{interpreter.ReadinessReady}
	}
}
