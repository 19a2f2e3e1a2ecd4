package scaffold

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/kinterpret/kinterpret/internal/crd"
)

// Write puts the files for a CRD into a folder, and returns their paths. If one exists, it writes none.
func Write(ctx context.Context, definition crd.Definition, folder string) (written []string, err error) {
	doc := definition.Document
	typed, err := definition.Typed()
	if err != nil {
		return nil, err
	}
	files, err := Files(ctx, typed)
	if err != nil {
		return nil, doc.ErrorAt(fmt.Errorf("%s: %w", doc.Name(), err))
	}
	for _, file := range files {
		path := filepath.Join(folder, file.Path)
		_, err = os.Lstat(path)
		if err == nil {
			return nil, fmt.Errorf("%s exists already: move it, or name another folder", path)
		}
		if !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	for _, file := range files {
		path := filepath.Join(folder, file.Path)
		err = errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(file.Text), 0o644))
		if err != nil {
			return written, err
		}
		written = append(written, path)
	}
	return written, nil
}
