package stream

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret/internal/manifest"
)

// manyObjects have more than wholeBytes in any form. Their text holds what looks like a cut.
func manyObjects() (objects []any) {
	filler := strings.Repeat("---\n- item\nitems:\n\"}, {é ", 400)
	for i := range 130 {
		objects = append(objects, map[string]any{
			"apiVersion": "v1", "kind": "ConfigMap", "metadata": map[string]any{"name": fmt.Sprint("c", i)},
			"items": []any{map[string]any{"a": int64(i)}}, "data": map[string]any{"text": filler},
		})
	}
	return objects
}

func encoded(t *testing.T, marshal func(any) ([]byte, error), between string, values ...any) string {
	var texts []string
	for _, value := range values {
		text, err := marshal(value)
		require.NoError(t, err)
		texts = append(texts, string(text))
	}
	return strings.Join(texts, between)
}

func indented(value any) ([]byte, error) { return json.MarshalIndent(value, "", "    ") }

type found struct {
	Line, NameLine int
	Content        map[string]any
}

func foundIn(file *manifest.File) (all []found) {
	for _, doc := range file.Documents {
		all = append(all, found{doc.Line, doc.LineOf("metadata", "name"), doc.Content})
	}
	return all
}

// streamed reads text from a file, and counts its parts.
func streamed(t *testing.T, text string) (all []found, parts int, faults []string) {
	return streamedAbove(t, wholeBytes, text)
}

func streamedAbove(t *testing.T, limit int64, text string) (all []found, parts int, faults []string) {
	path := filepath.Join(t.TempDir(), "f.yaml")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	inputs := Open(t.Context(), new(manifest.Reader), path)
	defer inputs.Close()
	inputs.wholeBytes = limit
	require.NoError(t, Each(t.Context(), inputs, foundIn, func(some []found, err error) {
		all, parts = append(all, some...), parts+1
		if err != nil {
			faults = append(faults, strings.TrimPrefix(err.Error(), filepath.Dir(path)+string(filepath.Separator)))
		}
	}))
	return all, parts, faults
}

func TestALargeFileReadsInPartsAsItDoesWhole(t *testing.T) {
	objects := manyObjects()
	list := map[string]any{"apiVersion": "v1", "kind": "List", "items": objects, "metadata": map[string]any{}}
	stream := encoded(t, yaml.Marshal, "---\n", objects...)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(stream)
	require.NoError(t, err)
	untyped := strings.NewReplacer(`"apiVersion":"v1",`, "", `"kind":"ConfigMap",`, "").Replace(encoded(t, json.Marshal, ",\n", objects...))
	for name, text := range map[string]string{
		"YAML stream":         stream,
		"BOM, CRLF":           "\ufeff" + strings.ReplaceAll(stream, "\n", "\r\n"),
		"UTF-16":              utf16,
		"comments and blanks": "# first\n---\n" + encoded(t, yaml.Marshal, "...\n%YAML 1.1\n--- # next\n\n---\n", objects...) + "---",
		"YAML list":           encoded(t, yaml.Marshal, "", list),
		"two YAML lists":      encoded(t, yaml.Marshal, "---\n", list, objects[0], list),
		"JSON list":           encoded(t, indented, "", list),
		"compact JSON lists":  encoded(t, json.Marshal, "", list, objects[0], list),
		"concatenated JSON":   encoded(t, indented, "\n\n", objects...),
		"JSON between dashes": encoded(t, indented, "\n---\n", objects...),
		"an API server's":     `{"kind":"ConfigMapList","apiVersion":"v1","metadata":{"items":{}},"items":[` + untyped + "]}\n",
	} {
		t.Run(name, func(t *testing.T) {
			whole, err := manifest.Parse("f.yaml", []byte(text))
			require.NoError(t, err)
			got, parts, faults := streamed(t, text)
			require.Empty(t, faults)
			require.GreaterOrEqual(t, parts, len(objects))
			require.Equal(t, foundIn(whole), got)
		})
	}
}

func TestALargeObjectKeepsItsItems(t *testing.T) {
	filler := strings.Repeat("a", wholeBytes)
	for _, items := range []any{[]any{map[string]any{"a": filler}, "b"}, map[string]any{"a": filler, "b": []any{}}, filler} {
		object := map[string]any{"apiVersion": "v1", "kind": "Basket", "items": items}
		for _, marshal := range []func(any) ([]byte, error){yaml.Marshal, indented} {
			got, _, faults := streamed(t, encoded(t, marshal, "", object))
			require.Empty(t, faults)
			require.Len(t, got, 1)
			require.Equal(t, object, got[0].Content)
		}
	}
}

func TestAFaultInALargeFileHasItsLine(t *testing.T) {
	objects := manyObjects()
	stream, jsonList := encoded(t, yaml.Marshal, "---\n", objects...), `{"items": [`+"\n"+encoded(t, json.Marshal, ",\n", objects...)
	after := func(text string, lines int) string {
		return fmt.Sprint("f.yaml:", strings.Count(text, "\n")+lines, ": ")
	}
	for _, c := range []struct {
		text, want string
		read       int
	}{
		{stream + "---\na: 1\n\tb: 2\n", "invalid YAML", len(objects)},
		{stream + "---\na: 1\nb: .nan\n", after(stream, 3) + ".nan is not", len(objects)},
		{stream + "---\na: \xe9\n", after(stream, 2) + "not text in UTF-8", len(objects)},
		{stream + "---\n- a\n", after(stream, 2) + "a document must be an object", len(objects)},
		{stream + "---\na: *b\n", after(stream, 2) + "invalid YAML: unknown anchor", len(objects)},
		{jsonList + ",\n{nope]]}", after(jsonList, 2) + "invalid JSON", 0},
		{jsonList, "invalid JSON: unexpected", 0},
		{jsonList + `], "kind": "List"}]`, "invalid JSON", 0},
	} {
		got, _, faults := streamed(t, c.text)
		require.Len(t, got, c.read, c.want)
		require.Len(t, faults, 1, c.want)
		require.Contains(t, faults[0], c.want)
	}
}

func TestPartsShareALimitOnAliases(t *testing.T) {
	text := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 5; i++ {
		text += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9))
	}
	got, _, faults := streamedAbove(t, 0, text+strings.Repeat("---\nb: *a4\n", 1000))
	require.Less(t, len(got), 20)
	require.Contains(t, faults[0], "aliases expand past")
}

func TestALinePastTheLimitCostsOnlyItsDocument(t *testing.T) {
	long := strings.Repeat("a", manifest.MaxFileBytes*5/4)
	for _, text := range []string{"a: " + long, `{"a": "` + long + `"}`} {
		got, _, faults := streamed(t, "kind: A\n---\n"+text+"\n---\nkind: B\n")
		require.Len(t, got, 2)
		require.Equal(t, []string{"f.yaml:3: a document is larger than the limit of 64 MiB"}, faults)
	}
}

func TestAPipeCanBeReadTwiceWhateverItsSize(t *testing.T) {
	padding := "---\n#" + strings.Repeat(" ", wholeBytes) + "\n"
	pieces := []io.Reader{strings.NewReader("kind: First\n")}
	for range manifest.MaxFileBytes / wholeBytes {
		pieces = append(pieces, strings.NewReader(padding))
	}
	reader := &manifest.Reader{Stdin: io.MultiReader(append(pieces, strings.NewReader("---\nkind: Last\n"))...)}
	inputs := Open(t.Context(), reader, manifest.StdinPath)
	defer inputs.Close()
	for _, kind := range []string{"Last", "First"} {
		inputs.Mentioning = kind
		docs, err := Keep(t.Context(), inputs, func(*manifest.Document) bool { return true }, func(err error) { t.Error(err) })
		require.NoError(t, err)
		require.Len(t, docs, 1)
		require.Equal(t, kind, docs[0].Kind())
	}
}

func TestAFilePastTheLimitIsRefusedUnread(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "huge.json"))
	require.NoError(t, err)
	defer file.Close()
	require.NoError(t, file.Truncate(maxFileBytes+1))
	var fault error
	_, err = Keep(t.Context(), Open(t.Context(), new(manifest.Reader), file.Name()), nil, func(err error) { fault = err })
	require.NoError(t, err)
	require.ErrorContains(t, fault, "huge.json: larger than the limit of 4 GiB")
}

func TestEachEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	reader := &manifest.Reader{Stdin: strings.NewReader(encoded(t, yaml.Marshal, "---\n", manyObjects()...))}
	err := Each(ctx, Open(ctx, reader, manifest.StdinPath), foundIn, func([]found, error) { cancel() })
	require.ErrorIs(t, err, context.Canceled)
}
