package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret/internal/manifest"
)

// operatorFile says how a project's operator is run. Each other file in its folder holds scenarios.
const operatorFile = "operator.yaml"

type project struct {
	// operator is nil for Kubernetes' own kinds.
	operator  *operator
	scenarios []scenario
}

func projectNames(folder string) []string {
	entries, _ := os.ReadDir(folder)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func loadProject(ctx context.Context, folder, name string) (project, error) {
	dir := filepath.Join(folder, name)
	if name == "" || !manifest.IsDir(dir) {
		return project{}, fmt.Errorf("there is no project %q: want one of %v", name, projectNames(folder))
	}
	files, err := new(manifest.Reader).Read(ctx, false, dir)
	if err != nil {
		return project{}, err
	}
	var p project
	// Scenarios must not share a namespace, nor steps a file.
	taken := map[string]bool{}
	for _, document := range manifest.Documents(files) {
		if filepath.Base(document.File.Name) == operatorFile {
			p.operator = &operator{}
			if err := decodeStrictly(document, p.operator); err != nil {
				return project{}, err
			}
			continue
		}
		s, err := loadScenario(document, name, taken)
		if err != nil {
			return project{}, err
		}
		p.scenarios = append(p.scenarios, s)
	}
	return p, nil
}

func loadScenario(document *manifest.Document, project string, taken map[string]bool) (scenario, error) {
	s := scenario{project: project}
	if err := decodeStrictly(document, &s); err != nil {
		return scenario{}, err
	}
	if err := s.validate(); err != nil {
		return scenario{}, document.ErrorAt(err)
	}
	if err := take(taken, s.Name); err != nil {
		return scenario{}, document.ErrorAt(err, "name")
	}
	for i, step := range s.Steps {
		err := step.validate(i == 0)
		if err == nil && step.Name != "" {
			err = take(taken, s.file(step))
		}
		if err != nil {
			return scenario{}, &manifest.Error{File: document.File.Name, Line: document.Find("steps").Content[i].Line, Err: err}
		}
	}
	return s, nil
}

// withVariables returns the scenarios with the variables in their text replaced.
func withVariables(scenarios []scenario, variables *strings.Replacer) ([]scenario, error) {
	var replaced []scenario
	for _, s := range scenarios {
		text, err := json.Marshal(s)
		if err != nil {
			return nil, err
		}
		filled := scenario{project: s.project}
		if err := json.Unmarshal([]byte(variables.Replace(string(text))), &filled); err != nil {
			return nil, fmt.Errorf("%s: %w", s.Name, err)
		}
		replaced = append(replaced, filled)
	}
	return replaced, nil
}

func take(taken map[string]bool, name string) error {
	if taken[name] {
		return fmt.Errorf("name: %s is taken", name)
	}
	taken[name] = true
	return nil
}

// decodeStrictly refuses unknown fields, since a misspelled action would leave a step with a false label.
func decodeStrictly[T any](document *manifest.Document, target *T) error {
	data, err := json.Marshal(document.Content)
	if err == nil {
		err = yaml.UnmarshalStrict(data, target)
	}
	return document.ErrorAt(err)
}
