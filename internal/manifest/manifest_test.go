package manifest

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	yamlv3 "go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	sigsyaml "sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

func parse(t *testing.T, text string) *File {
	t.Helper()
	file, err := Parse("f.yaml", []byte(text))
	require.NoError(t, err)
	return file
}

func utf16(text string, order unicode.Endianness) string {
	encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

const (
	twoYAML = "apiVersion: v1\nkind: A\nv: é😀\n---\napiVersion: v1\nkind: A\nv: 9007199254740993\n"
	oneJSON = `{"apiVersion": "v1", "kind": "A", "v": "é😀"}`
	twoJSON = `{"apiVersion": "v1", "kind": "A", "v": 9007199254740993}`
)

var spellings = map[string]string{
	"plain":           twoYAML,
	"BOM":             "\uFEFF" + twoYAML,
	"UTF-16LE":        utf16(twoYAML, unicode.LittleEndian),
	"UTF-16BE JSON":   utf16(oneJSON+twoJSON, unicode.BigEndian),
	"CRLF":            strings.ReplaceAll(twoYAML, "\n", "\r\n"),
	"empty documents": "# top\n---\n---\n# nothing\n--- # more\n" + twoYAML + "...\n---\nnull\n",
	"JSON lines":      oneJSON + "\n\t" + twoJSON + "\n",
	"JSON escapes":    `{"apiVersion": "v1", "kind": "A", "v": "\u00e9\ud83d\ude00"}` + twoJSON,
	"JSON with ---":   oneJSON + "\n---\n" + twoJSON,
	"List":            "apiVersion: v1\nkind: List\nmetadata: {resourceVersion: ''}\nitems:\n- " + oneJSON + "\n- " + twoJSON,
	"typed list":      `{"apiVersion": "v1", "kind": "AList", "items": [{"v": "é😀"}, {"v": 9007199254740993}]}`,
	"merge key":       "kind: List\nitems:\n- &a " + oneJSON + "\n- <<: *a\n  v: 9007199254740993\n",
}

func TestSpellingsReadAlike(t *testing.T) {
	for name, text := range spellings {
		t.Run(name, func(t *testing.T) {
			docs := parse(t, text).Documents
			require.Len(t, docs, 2)
			require.Equal(t, map[string]any{"apiVersion": "v1", "kind": "A", "v": "é😀"}, docs[0].Content)
			require.Equal(t, map[string]any{"apiVersion": "v1", "kind": "A", "v": int64(9007199254740993)}, docs[1].Content)
		})
	}
}

func TestScalarsAsKubernetesReadsThem(t *testing.T) {
	for _, scalar := range strings.Fields(`y 'y' Off TRUE tRUE ~ Null 0644 0o17 0x1F 0b11 1_000 +1 -0 08 1.0 1e3 1.5e-3 .5 1e30
		1:30 2026-01-02 2026-01-02T03:04:05Z 9223372036854775807 18446744073709551615 1.2.3 = 100m "1" {1:_a,on:_b,1.5:_c} !!str_yes !!float_1 !!binary_aGk= !x_1`) {
		text := "v: " + scalar
		if scalar[0] == '!' || scalar[0] == '{' {
			text = strings.ReplaceAll(text, "_", " ")
		}
		data, err := sigsyaml.YAMLToJSON([]byte(text))
		require.NoError(t, err, text)
		want, err := jsonvalue.Parse(data)
		require.NoError(t, err)
		require.Equal(t, want, parse(t, text).Documents[0].Content, text)
	}
}

func aliasBomb() string {
	text := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		text += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9))
	}
	return text
}

func TestFaultsNameTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"a: 1\n---\nb: 1\n\tc: 2\n":          "f.yaml:4: invalid YAML",
		"a: 1\n---\n- 1\n":                   "f.yaml:3: a document must be an object",
		"kind: A\nkind: B\n":                 "f.yaml:2: the key \"kind\" appears twice",
		"a: 1\nb: caf\xe9\n":                 "f.yaml:2: not text in UTF-8",
		"a: 1\nb: .inf\n":                    "f.yaml:2: .inf is not a JSON number",
		"a: 1\nb: {{ .Values.b }}\n":         "f.yaml:2: an object cannot be a key",
		"{\"a\": 1,\n\"b\": [":               "f.yaml:2: invalid JSON: unexpected EOF",
		"kind: List\nitems: 3\n":             "f.yaml:2: items: want a list",
		"a: &a [*a]":                         "f.yaml:1: nested deeper",
		"a: &a {<<: *a}":                     "f.yaml:1: nested deeper",
		"a: " + strings.Repeat("[", 1<<20):   "nested deeper",
		`{"a":` + strings.Repeat("[", 1<<20): "nested deeper",
		aliasBomb():                          "f.yaml:7: aliases expand past the limit",
	} {
		_, err := Parse("f.yaml", []byte(text))
		require.ErrorContains(t, err, want)
	}
}

func TestRepeatedNestedKeyWarns(t *testing.T) {
	file := parse(t, "a:\n  b: 1\n  b: 2\n")
	require.Equal(t, map[string]any{"b": int64(2)}, file.Documents[0].Content["a"])
	require.ErrorContains(t, file.Warnings[0], "f.yaml:3:")
}

func TestWarningsAreBounded(t *testing.T) {
	file := parse(t, "a:\n"+strings.Repeat("  b: 1\n", 1000))
	require.Len(t, file.Warnings, maxWarnings+1)
	require.ErrorContains(t, file.Warnings[maxWarnings], "further warnings are left out")
}

func TestDenseInputIsRefused(t *testing.T) {
	for _, c := range []struct {
		text string
		want error
	}{
		{"a: [" + strings.Repeat("1,", MaxValues) + "]", errTooDense},
		{`{"a": [` + strings.Repeat("{},", MaxValues) + "1]}", errTooDense},
		{"a: [" + strings.Repeat(`"a":1,`, MaxValues/2) + "]", errTooDense},
		{"a:\r" + strings.Repeat("-\r", MaxValues), errTooDense},
		{strings.Repeat("---\n", MaxDocuments+1), ErrTooMany},
		{strings.Repeat("{}", MaxDocuments+1), ErrTooMany},
		{`{"kind": "List", "items": [` + strings.Repeat("{},", MaxDocuments) + "{}]}", ErrTooMany},
	} {
		_, err := Parse("f", []byte(c.text))
		require.ErrorIs(t, err, c.want, "%.20q", c.text)
	}
}

func countNodes(nodes []*yamlv3.Node) int {
	count := len(nodes)
	for _, node := range nodes {
		count += countNodes(node.Content)
	}
	return count
}

func TestNamedListKindIsAnObject(t *testing.T) {
	require.Equal(t, "AllowList", parse(t, "kind: AllowList\nmetadata: {name: a}\nitems: [x]").Documents[0].Kind())
}

const rules = `kind: ConfigMap
apiVersion: v1
---
apiVersion: config.karmada.io/v1alpha1
kind: ResourceInterpreterCustomization
spec:
  customizations:
    retention:
      luaScript: |
        one

        three
    replicaResource:
      luaScript: >
        one
        still one

        two
          three
---
apiVersion: config.karmada.io/v1alpha1
kind: ResourceInterpreterCustomization
spec:
  target:
    kind: [A]
---
{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition}
---
{apiVersion: config.karmada.io/v1alpha1, kind: ResourceInterpreterWebhookConfiguration}
---
apiVersion: v1
`

func TestSortAndScriptLines(t *testing.T) {
	set, err := Sort(parse(t, rules).Documents)
	require.EqualError(t, err, "f.yaml:25: spec.target.kind: want a string, got array\nf.yaml:31: the object has no kind")
	require.Equal(t, []int{1, 1, 1, 1}, []int{len(set.Objects), len(set.Customizations), len(set.CRDs), len(set.Webhooks)})
	require.ErrorContains(t, set.RulesOnly(), "f.yaml:1: not a ResourceInterpreterCustomization")

	doc := set.Customizations[0].Document
	require.Equal(t, "f.yaml:4", doc.Position())
	require.Equal(t, 12, doc.TextLine(3, ScriptPath(v1alpha1.InterpreterOperationRetain)...))
	folded := ScriptPath(v1alpha1.InterpreterOperationInterpretReplica)
	require.Equal(t, []int{15, 18, 19}, []int{doc.TextLine(1, folded...), doc.TextLine(2, folded...), doc.TextLine(3, folded...)})
}

// FuzzParse holds that any input gives an error with a place, or values that survive a trip through JSON.
func FuzzParse(f *testing.F) {
	for _, text := range spellings {
		f.Add([]byte(text))
	}
	f.Add([]byte(rules))
	f.Add([]byte(`a: [?a,"a":{b},"c":[]]`))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := Parse("f", data)
		if err != nil {
			require.ErrorAs(t, err, new(*Error))
			return
		}
		// No counted value takes more than an object, a key and a value.
		syntax, err := ParseTrees("f", data)
		require.NoError(t, err)
		for _, tree := range syntax.Trees {
			require.LessOrEqual(t, countNodes(tree.Roots), 3*countValues(file.Text[tree.Start:tree.End], !tree.IsJSON)+len(tree.Roots))
		}
		require.Len(t, syntax.Documents, len(file.Documents))
		for i, doc := range file.Documents {
			require.Equal(t, syntax.Documents[i].Content, doc.Content)
			require.Equal(t, syntax.Documents[i].LineOf("kind"), doc.LineOf("kind"))
		}
		_, _ = Sort(file.Documents)
		for _, doc := range file.Documents {
			doc.TextLine(2, ScriptPath(v1alpha1.InterpreterOperationInterpretReplica)...)
			text, err := json.Marshal(doc.Content)
			require.NoError(t, err)
			again, err := Parse("f", text)
			require.NoError(t, err)
			require.Equal(t, doc.Content, again.Documents[0].Content)
		}
	})
}

func TestSyntaxErrorsNameCommonSlips(t *testing.T) {
	for text, want := range map[string]string{
		"a:\n\tb: 1\n":                        "line 2 is indented with a tab",
		"a:\u00a01\nb: 2\n":                   "line 1 has a no-break space",
		"```yaml\na: 1\n```\n":                "line 1 is a Markdown fence",
		"a: 1\n{{- if .Values.b }}\nb: 2\n":   "line 2 is a template's",
		"// Ours.\n{\n  \"a\": 1\n}\n":        "line 1 is a comment",
		"a: 1\n<<<<<<< HEAD\nb: 2\n=======\n": "line 2 starts a merge conflict",
	} {
		_, err := Parse("f", []byte(text))
		require.ErrorContains(t, err, want)
	}
}

func TestMergeKeysReadAsInKubectl(t *testing.T) {
	const anchors = "x: &x {a: 1, b: 1}\nz: &z {b: 2, c: 2}\nspec: "
	for spec, warns := range map[string]bool{
		"{a: 5, <<: *x}": true, "{<<: *x, a: 5}": false, "{<<: [*x, *z]}": false, "{<<: *x, <<: *z}": false, "{c: 5, <<: [*x, *z], b: 5}": true,
	} {
		want, err := sigsyaml.YAMLToJSON([]byte(anchors + spec))
		require.NoError(t, err)
		file, err := Parse("f.yaml", []byte(anchors+spec))
		require.NoError(t, err)
		got, err := json.Marshal(file.Documents[0].Content)
		require.NoError(t, err)
		require.JSONEq(t, string(want), string(got), spec)
		require.Equal(t, warns, len(file.Warnings) > 0, spec)
	}
}

func TestHelmsReportIsNamed(t *testing.T) {
	report := "Release \"web\" has been upgraded.\r\nNAME: web\r\nLAST DEPLOYED: Fri Dec 25 16:00:00 2026\r\nMANIFEST:\r\n---\r\nkind: Pod\r\n"
	_, err := Parse("out.txt", []byte(report))
	require.ErrorContains(t, err, `use "helm template"`)
}
