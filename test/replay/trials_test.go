package replay

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/testing/recording"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/propagation"
)

// TestTrials holds each writing hook to the result with which a real controller did what was meant.
func TestTrials(t *testing.T) {
	in, err := kinterpret.New()
	require.NoError(t, err)
	all, err := recording.LoadTrials("trials")
	require.NoError(t, err)
	require.NotEmpty(t, all)
	for _, trials := range all {
		for _, trial := range trials.Tried {
			t.Run(trials.File+"/"+string(trial.Name), func(t *testing.T) {
				assert.Empty(t, trial.Fault, "mend the hook, and try it again with make record")
				replayTrial(t, in, trials, trial)
			})
		}
	}
}

func replayTrial(t *testing.T, in *interpreter.Interpreter, trials recording.Trials, trial recording.Trial) {
	now, _, err := trials.Call(t.Context(), in, trial)
	require.NoError(t, err)
	assert.JSONEq(t, asJSON(t, trial.Changes), asJSON(t, now.Changes), "no controller has seen this result: try it with make record")

	if trial.Name == recording.TrialDependencies {
		references, err := dependency.Discover(t.Context(), in, trials.Template)
		require.NoError(t, err)
		listed := []string{}
		for _, reference := range references {
			listed = append(listed, recording.DescribeDependency(reference))
		}
		assert.Subset(t, listed, trial.Needs)
	}
	if trial.Name == recording.TrialPrepare {
		template := recording.Move(trials.Template, trials.Observed.GetNamespace())
		changes, err := propagation.Drift(t.Context(), in, template, trials.Observed, propagation.FieldManager(recording.FieldManager))
		require.NoError(t, err)
		assert.Empty(t, changes, "the hub would write to a copy that has settled")
	}
}

func asJSON(t *testing.T, changes []map[string]any) string {
	text, err := json.Marshal(changes)
	require.NoError(t, err)
	return string(text)
}
