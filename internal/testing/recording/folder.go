package recording

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/manifest/render"
)

// Folder is where the project keeps its recordings, from the repository's root.
const Folder = "test/replay/testdata"

const truthFile = "TRUTH.tsv"

// Recording is an object as the API server returned it, and what was true of it.
type Recording struct {
	Truth
	Object *unstructured.Unstructured
}

// Load returns the recordings in a folder.
func Load(ctx context.Context, dir string) ([]Recording, error) {
	truths, _, err := readTruths(ctx, dir)
	if err != nil {
		return nil, err
	}
	var recordings []Recording
	for _, truth := range truths {
		obj, err := readObject(ctx, filepath.Join(dir, truth.File))
		if err != nil {
			return nil, err
		}
		recordings = append(recordings, Recording{Truth: truth, Object: obj})
	}
	return recordings, nil
}

// Save adds recordings to a folder, in place of those with the same file. Other rows keep their spelling.
func Save(ctx context.Context, dir string, recordings []Recording) error {
	_, older, err := readTruths(ctx, dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	rowsByFile := map[string][]string{}
	for _, row := range older {
		rowsByFile[row[0]] = row
	}
	for _, recording := range recordings {
		if err := writeObject(filepath.Join(dir, recording.File), recording.Object); err != nil {
			return err
		}
		rowsByFile[recording.File] = recording.row()
	}
	return writeTruths(dir, rowsByFile)
}

// readTruths also returns the row that each truth was read from.
func readTruths(ctx context.Context, dir string) ([]Truth, [][]string, error) {
	name, text, err := new(manifest.Reader).ReadText(ctx, filepath.Join(dir, truthFile))
	if err != nil {
		return nil, nil, err
	}
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma = '\t'
	rows, err := reader.ReadAll()
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", name, err)
	}
	if len(rows) == 0 || !slices.Equal(rows[0], columns) {
		return nil, nil, fmt.Errorf("%s:1: want the columns %v, with tabs between them", name, columns)
	}
	var truths []Truth
	for _, row := range rows[1:] {
		truth, err := parseRow(row)
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %s: %w", name, row[0], err)
		}
		truths = append(truths, truth)
	}
	return truths, rows[1:], nil
}

func writeTruths(dir string, rowsByFile map[string][]string) error {
	rows := [][]string{columns}
	for _, file := range slices.Sorted(maps.Keys(rowsByFile)) {
		rows = append(rows, rowsByFile[file])
	}
	var text bytes.Buffer
	writer := csv.NewWriter(&text)
	writer.Comma = '\t'
	if err := writer.WriteAll(rows); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, truthFile), text.Bytes(), 0o644)
}

func readObject(ctx context.Context, path string) (*unstructured.Unstructured, error) {
	file, err := new(manifest.Reader).ReadFile(ctx, path)
	if err != nil {
		return nil, err
	}
	documents := manifest.Documents([]*manifest.File{file})
	if len(documents) != 1 {
		return nil, fmt.Errorf("%s: want one object, got %d", path, len(documents))
	}
	return documents[0].Object()
}

// writeObject puts each manager's fields on one line, as they would otherwise be half of the file.
func writeObject(path string, obj *unstructured.Unstructured) error {
	text, err := render.YAMLWithFlow(obj.Object, "fieldsV1")
	if err != nil {
		return err
	}
	return writeFile(path, []byte(text))
}

func writeFile(path string, text []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, text, 0o644)
}
