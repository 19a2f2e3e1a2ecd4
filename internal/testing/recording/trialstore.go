package recording

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// TrialsFolder is where the project keeps its trials, from the repository's root.
const TrialsFolder = "test/replay/trials"

// LoadTrials returns the trials in a folder, which has a folder for each project.
func LoadTrials(dir string) ([]Trials, error) {
	files, err := fs.Glob(os.DirFS(dir), "*/*")
	if err != nil {
		return nil, err
	}
	var all []Trials
	for _, file := range files {
		text, err := os.ReadFile(filepath.Join(dir, file))
		if err != nil {
			return nil, err
		}
		trials := Trials{File: file}
		if err := yaml.UnmarshalStrict(text, &trials); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		if trials.Template == nil || trials.Observed == nil {
			return nil, fmt.Errorf("%s: want a template and an observed object", file)
		}
		all = append(all, trials)
	}
	return all, nil
}

// Save writes a line for each trial and for each object, in place of an older file.
func (t Trials) Save(dir string) error {
	text := fmt.Appendf(nil, "controller: %q\ntried:\n", t.Controller)
	for _, trial := range t.Tried {
		line, err := json.Marshal(trial)
		if err != nil {
			return err
		}
		text = fmt.Appendf(text, "- %s\n", line)
	}
	template, err := jsonvalue.Text(t.Template.Object)
	if err != nil {
		return err
	}
	observed, err := jsonvalue.Text(t.Observed.Object)
	if err != nil {
		return err
	}
	text = fmt.Appendf(text, "template: %s\nobserved: %s\n", template, observed)
	return writeFile(filepath.Join(dir, t.File), text)
}
