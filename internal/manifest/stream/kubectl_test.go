package stream

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret/internal/manifest"
)

// kubectlReads takes the steps of cli-runtime's file visitor, with the decoders that it uses.
// kubectl takes whatever has items for a list, which loses a resource that has such a field.
func kubectlReads(text string) (objects []map[string]any, _ error) {
	const bufferSize = 4096
	decoder := utilyaml.NewYAMLOrJSONDecoder(transform.NewReader(strings.NewReader(text), unicode.BOMOverride(unicode.UTF8.NewDecoder())), bufferSize)
	for {
		var document runtime.RawExtension
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return objects, nil
		}
		if err != nil {
			return nil, err
		}
		if len(document.Raw) == 0 {
			continue
		}
		one := &unstructured.Unstructured{}
		err = one.UnmarshalJSON(document.Raw)
		if err != nil {
			return nil, err
		}
		list := &unstructured.UnstructuredList{Items: []unstructured.Unstructured{*one}}
		if strings.HasSuffix(one.GetKind(), "List") {
			err = list.UnmarshalJSON(document.Raw)
		}
		if err != nil {
			return nil, err
		}
		for _, item := range list.Items {
			objects = append(objects, item.Object)
		}
	}
}

// writer makes up files as people and programs write them.
type writer struct {
	*rand.Rand
	*testing.T
}

func (w writer) one(choices ...string) string { return choices[w.IntN(len(choices))] }

func indent(text, first, rest string) string {
	return first + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+rest) + "\n"
}

// unindented marks a line that stays in the first column.
const unindented = "\x01"

// object is YAML in block style.
func (w writer) object(hasType bool) string {
	entries := []string{fmt.Sprintf("metadata: {name: n%d}\n", w.IntN(100))}
	if hasType {
		entries = append(entries, "apiVersion: v1\n", w.one("kind: Basket\n", "kind: 'Secret'\n", "kind: Deployment # c\n"))
	}
	if w.IntN(3) == 0 {
		entries = append(entries, w.one("items:\n- apiVersion: v1\n  kind: Pod\n", "items:\n  - a\n  - b\n", "items: {a: 1}\n", "items: []\n"))
	}
	for i := range w.IntN(4) {
		entries = append(entries, fmt.Sprint("k", i, w.one(
			": |\n  text\n", ": |+\n  kept\n\n", ": >-\n  folded\n  # no comment\n", ": |\n  ---\n  items:\n  - a\n", ": it's\n", ": on\n", ": 0644\n",
			": 1.0\n", ": 1.5\n", ": 9007199254740993\n", ": ~\n", ": \"é😀\\n\"\n", ": [1,\n  2]\n", ":\n- - a\n-\n  b: 1\n", ": {a: &x {b: 1}, c: *x}\n",
			": \"a\n"+unindented+"- apiVersion: v1\n  b\"\n", ": 'a\n"+unindented+"kind: List\n  b'\n", ": {\n  a: 1\n"+unindented+"}\n", ": 1\n"+unindented+"# c\n",
		)))
	}
	w.Shuffle(len(entries), func(i, j int) { entries[i], entries[j] = entries[j], entries[i] })
	return strings.Join(entries, "")
}

func (w writer) list() string {
	kind, margin := w.one("List", "List", "PodList"), w.one("", "", "  ", "    ")
	items := w.one("items:\n", "items: # all\n\n", "\"items\":\n")
	for range 1 + w.IntN(3) {
		dash := w.one("- ", "- ", "-\n"+margin+"  ", "- # next\n"+margin+"  ")
		items += indent(w.object(kind == "List" || w.IntN(2) == 0), margin+dash, margin+"  ")
	}
	entries := []string{items, "apiVersion: v1\n", "kind: " + kind + "\n"}
	if w.IntN(4) == 0 {
		entries[0] = "shared: &s {a: 1}\n" + items + margin + "- &o {apiVersion: v1, kind: A, s: *s}\n" + margin + "- {<<: *o, kind: B}\n"
	}
	w.Shuffle(len(entries), func(i, j int) { entries[i], entries[j] = entries[j], entries[i] })
	return strings.Join(entries, "")
}

func (w writer) yaml() string {
	text := w.object(true)
	if w.IntN(2) == 0 {
		text = w.list()
	}
	lines := strings.SplitAfter(text, "\n")
	for i, line := range lines {
		lines[i] = line[strings.Index(line, unindented)+1:]
	}
	return strings.Join(lines, "")
}

func (w writer) json() string {
	var value any
	require.NoError(w, yaml.Unmarshal([]byte(w.yaml()), &value))
	text, err := json.MarshalIndent(value, "", w.one("", "  ", "\t"))
	require.NoError(w, err)
	return strings.ReplaceAll(string(text), "\n", w.one("\n", "")) + "\n"
}

func (w writer) file() string {
	var text string
	isJSON := w.IntN(4) == 0
	for i := range 1 + w.IntN(3) {
		switch {
		case isJSON:
			text += w.json()
			continue
		case i > 0 || w.IntN(2) == 0:
			text += w.one("---\n", "---\n", "--- # next\n", "---\n# nothing\n---\n", "---  \n\n")
		}
		if w.IntN(5) == 0 {
			text += w.json()
		} else {
			text += w.yaml()
		}
	}
	text = strings.TrimSuffix(text, w.one("", "\n"))
	text = strings.ReplaceAll(text, "\n", w.one("\n", "\n", "\r\n"))
	if w.IntN(10) == 0 {
		text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		return text
	}
	return w.one("", "", "\ufeff") + text
}

func contentsOf(t *testing.T, all []found) string {
	var contents []map[string]any
	for _, one := range all {
		contents = append(contents, one.Content)
	}
	return encoded(t, json.Marshal, "", contents)
}

func TestFilesReadAsInKubectlAtAnySize(t *testing.T) {
	const files = 1500
	judged := 0
	for seed := range uint64(files) {
		text := writer{rand.New(rand.NewPCG(seed, 0)), t}.file()
		want, err := kubectlReads(text)
		if err != nil {
			continue
		}
		judged++
		whole, err := manifest.Parse("f.yaml", []byte(text))
		require.NoError(t, err, "seed %d:\n%s", seed, text)
		require.Equal(t, encoded(t, json.Marshal, "", want), contentsOf(t, foundIn(whole)), "seed %d:\n%s", seed, text)
		cut, _, faults := streamedAbove(t, 0, text)
		require.Empty(t, faults, "seed %d:\n%s", seed, text)
		require.Equal(t, foundIn(whole), cut, "seed %d:\n%s", seed, text)
	}
	require.Greater(t, judged, files*9/10)
}

// kubectl refuses or garbles these.
var beyondKubectl = []string{
	"a: &x {v: 1}\n---\nb: '&x'\n---\nc: &y {<<: *x}\n--- {d: *y}\n%YAML 1.1\n---\ne: *x\n",
	"\ufeffa: 1\n---\n\ufeffb: 1\n\ufeff---\nc: 1\n---\n# Source: chart\n\ufeffd: 1\n---\n\ufeff{\"e\": 1}",
	"{\"a\": 1}{\"b\": 1}\n---\n{\"c\": \"\\ud83d\\ude00\"}\n---\n{\"d\": 1,}\n---\n{e: 1}",
	"kind: List\nitems:\n- kind: List\n  items: [{a: 1}, {b: 1}]\n- {c: 1, c: 2}\n-\n- d: 1\n- {\"e\": 1.0}\n",
}

func TestFormsBeyondKubectl(t *testing.T) {
	for _, text := range beyondKubectl {
		whole, err := manifest.Parse("f.yaml", []byte(text))
		require.NoError(t, err, text)
		require.Len(t, whole.Documents, 5, text)
		for i, doc := range whole.Documents {
			require.Contains(t, doc.Content, string(rune('a'+i)), text)
		}
		cut, _, faults := streamedAbove(t, 0, text)
		require.Empty(t, faults, text)
		require.Equal(t, foundIn(whole), cut, text)
	}
}

// FuzzCut holds that cutting a file never changes or loses an object in silence.
func FuzzCut(f *testing.F) {
	for _, text := range beyondKubectl {
		f.Add(text)
	}
	f.Add(`{"items": [{"a": 1}], "kind": "AList", "apiVersion": "v1"}`)
	f.Fuzz(func(t *testing.T, text string) {
		whole, err := manifest.Parse("f.yaml", []byte(text))
		cut, _, faults := streamedAbove(t, 0, text)
		if err == nil && len(faults) == 0 {
			require.Equal(t, contentsOf(t, foundIn(whole)), contentsOf(t, cut))
		}
	})
}
