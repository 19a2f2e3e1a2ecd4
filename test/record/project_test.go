package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
	"github.com/kinterpret/kinterpret/internal/testing/recording"
)

func TestEveryStepIsRecordedWithItsLabel(t *testing.T) {
	recordings, err := recording.Load(t.Context(), localcluster.Repository(recording.Folder))
	require.NoError(t, err)
	labels := map[string]recording.Label{}
	for _, r := range recordings {
		labels[r.File] = r.Label
	}
	for _, scenario := range allScenarios(t) {
		for _, step := range scenario.Steps {
			file := scenario.file(step)
			assert.Equal(t, step.Label, labels[file], "%s: record it, or change its row in TRUTH.tsv to match", file)
		}
	}
}

func allScenarios(t *testing.T) []scenario {
	var scenarios []scenario
	for _, name := range projectNames(scenariosFolder) {
		project, err := loadProject(t.Context(), scenariosFolder, name)
		require.NoError(t, err)
		scenarios = append(scenarios, project.scenarios...)
	}
	require.NotEmpty(t, scenarios)
	return scenarios
}

func TestEveryScenarioWithHooksHasItsTrials(t *testing.T) {
	all, err := recording.LoadTrials(localcluster.Repository(recording.TrialsFolder))
	require.NoError(t, err)
	var want, got []string
	for _, trials := range all {
		got = append(got, trials.File)
	}
	for _, scenario := range allScenarios(t) {
		if scenario.trialStep() >= 0 {
			want = append(want, scenario.trialsFile())
		}
	}
	assert.ElementsMatch(t, want, got)
}

func TestMistakesInScenariosAreLocated(t *testing.T) {
	const (
		opening = "name: web\nobject: {apiVersion: v1, kind: Pod, metadata: {name: web}}\nsteps:\n"
		label   = "action: made, state: Healthy, lifecycle: Running"
	)
	for _, test := range []struct{ name, text, want string }{
		{"no steps", opening, "web.yaml:1: steps: there are none"},
		{"no object", "name: web\nsteps: [{}]", "web.yaml:1: object:"},
		{"a path as the name", "name: ../web", `web.yaml:1: name: "../web"`},
		{"a bad selector", opening + "- {}\npodSelector: '=='", "web.yaml:1: podSelector:"},
		{"a misspelled field", opening + "- untl: {pods: 1}", `unknown field "untl"`},
		{"a misspelled state", opening + "- {name: a, action: made, state: Fine}", `web.yaml:4: state: "Fine"`},
		{"a label without a name", opening + "- {" + label + "}", "web.yaml:4: name:"},
		{"a misspelled pod state", opening + "- {}\n- kubelet: [{are: redy}]", `web.yaml:5: kubelet: are: "redy"`},
		{"a path with dots", opening + "- set: {spec.replicas: 1}", "web.yaml:4: set:"},
		{"a bad template", opening + "- until: {fields: {'{.status': x}}", "web.yaml:4: until.fields:"},
		{"a response to nothing", opening + "- {}\n- response: true", "web.yaml:5: response:"},
		{"hooks without a wait", opening + "- hooks: {}", "web.yaml:4: hooks: the step needs"},
		{"an unknown trial", opening + "- {until: {pods: 1}, hooks: {skip: {split: why}}}", `web.yaml:4: hooks: skip: "split"`},
		{"a skip without a reason", opening + "- {until: {pods: 1}, hooks: {skip: {divide: ''}}}", "web.yaml:4: hooks: skip: divide"},
		{"hooks twice", opening + "- hooks: {}\n- hooks: {}", "web.yaml:1: steps: only one"},
		{"a step twice", opening + "- {name: a, " + label + "}\n- {name: a, " + label + "}", "web.yaml:5: name: demo/web-a.yaml is taken"},
		{"a scenario twice", opening + "- {}\n---\n" + opening + "- {}", "web.yaml:6: name: web is taken"},
	} {
		t.Run(test.name, func(t *testing.T) {
			folder := t.TempDir()
			require.NoError(t, os.Mkdir(filepath.Join(folder, "demo"), 0o755))
			require.NoError(t, os.WriteFile(filepath.Join(folder, "demo", "web.yaml"), []byte(test.text), 0o644))
			_, err := loadProject(t.Context(), folder, "demo")
			assert.ErrorContains(t, err, test.want)
		})
	}
}

func TestWhatIsMissingIsNamedBeforeAClusterStarts(t *testing.T) {
	empty := supplied{binaries: t.TempDir(), source: t.TempDir(), release: "v1"}
	for want, o := range map[string]options{
		`there is no project "lsw"`:          {project: "lsw"},
		"no scenario of kubernetes matches":  {project: "kubernetes", only: "nothing"},
		"needs BINARIES, SOURCE and RELEASE": {project: "lws"},
		"keda-operator":                      {project: "keda", supplied: empty},
		"manifests.yaml":                     {project: "lws", supplied: empty},
	} {
		assert.ErrorContains(t, record(t.Context(), o), want)
	}
}
