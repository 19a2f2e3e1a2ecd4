package main

import (
	"bufio"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret/internal/testing/measured"
)

var objectCount = flag.Int("objects", 10_000, "the size of the input of BenchmarkCommands")

// decodeOnly is the argument that makes the test binary the loop to compare with.
const decodeOnly = "decode-only"

func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == decodeOnly {
		decodeFolder(os.Args[2])
		return
	}
	os.Exit(m.Run())
}

func decodeFolder(folder string) {
	files, err := filepath.Glob(filepath.Join(folder, "*"))
	must(err)
	for _, file := range files {
		text, err := os.ReadFile(file)
		must(err)
		var object map[string]any
		must(yaml.Unmarshal(text, &object))
	}
}

// largeInput is the same objects in four forms. The list is indented, as kubectl prints it.
type largeInput struct{ folder, list, compact, cases string }

// writeLargeInput repeats a Deployment and a CloneSet under distinct names.
func writeLargeInput(b *testing.B) largeInput {
	var asYAML, asJSON, asCompact, asCase []string
	for _, s := range subjects(b, "(deployment|cloneset)/health") {
		obj := s.Object().DeepCopy()
		obj.SetName(placeholder)
		object, err := yaml.Marshal(obj.Object)
		require.NoError(b, err)
		item, err := json.MarshalIndent(obj.Object, "        ", "    ")
		require.NoError(b, err)
		compact, err := json.Marshal(obj.Object)
		require.NoError(b, err)
		asCompact = append(asCompact, string(compact))
		one, err := yaml.Marshal(map[string]any{"name": placeholder, "operation": s.Operation, "observedObj": obj.Object, "output": map[string]any{"healthy": true}})
		require.NoError(b, err)
		asYAML, asJSON, asCase = append(asYAML, string(object)), append(asJSON, string(item)), append(asCase, string(one))
	}

	input := largeInput{folder: b.TempDir(), list: writeList(b, asJSON), compact: writeList(b, asCompact), cases: b.TempDir()}
	for i := range *objectCount {
		require.NoError(b, os.WriteFile(filepath.Join(input.folder, fmt.Sprint(i, ".yaml")), []byte(numbered(asYAML, i)), 0o600))
		require.NoError(b, os.WriteFile(filepath.Join(input.cases, fmt.Sprint(i, ".yaml")), []byte(numbered(asCase, i)), 0o600))
	}
	return input
}

const placeholder = "benchmark-object"

func numbered(models []string, i int) string {
	return strings.ReplaceAll(models[i%len(models)], placeholder, fmt.Sprint("web-", i))
}

func writeList(b *testing.B, models []string) (path string) {
	file, err := os.Create(filepath.Join(b.TempDir(), "list.json"))
	require.NoError(b, err)
	list := bufio.NewWriter(file)
	separator := `{"apiVersion": "v1", "items": [`
	for i := range *objectCount {
		fmt.Fprint(list, separator, numbered(models, i))
		separator = ",\n"
	}
	fmt.Fprint(list, `], "kind": "List"}`)
	require.NoError(b, list.Flush())
	require.NoError(b, file.Close())
	return file.Name()
}

// BenchmarkCommands skips jq if that is not installed.
func BenchmarkCommands(b *testing.B) {
	program, input := measured.Build(b), writeLargeInput(b)
	const oneField, weights = ".items[].metadata.name", "--weights=a=1,b=2,c=3"
	for _, run := range []struct {
		name    string
		command []string
	}{
		{"jq/list", []string{"jq", oneField, input.list}},
		{"jq/compact", []string{"jq", oneField, input.compact}},
		{"describe/list", []string{program, "describe", input.list}},
		{"describe/compact", []string{program, "describe", input.compact}},
		{"describe-json/compact", []string{program, "describe", "-o", "json", input.compact}},
		{"describe-yaml/compact", []string{program, "describe", "-o", "yaml", input.compact}},
		{"deps/compact", []string{program, "deps", input.compact}},
		{"divide/compact", []string{program, "divide", weights, input.compact}},
		{"divide-json/compact", []string{program, "divide", weights, "-o", "json", input.compact}},
		{decodeOnly + "/folder", []string{os.Args[0], decodeOnly, input.folder}},
		{"describe/folder", []string{program, "describe", input.folder}},
		{"deps/folder", []string{program, "deps", input.folder}},
		{"check/folder", []string{program, "check", input.folder, "cases/customizations.yaml"}},
		{"test/folder", []string{program, "test", input.cases}},
	} {
		b.Run(run.name, func(b *testing.B) {
			_, err := exec.LookPath(run.command[0])
			if err != nil {
				b.Skip(err)
			}
			for b.Loop() {
				measured.Discard(b, run.command[0], run.command[1:]...)
			}
		})
	}
}
