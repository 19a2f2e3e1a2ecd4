package edit

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/kinterpret/kinterpret/internal/manifest"
)

// Save writes [Rewrite] over a local file, all at once or not at all.
func Save(file *manifest.File, changes Changes) error {
	data, err := Rewrite(file, changes)
	if err != nil {
		return err
	}
	return replace(file, data)
}

// SaveFirst is [Save] for a file without documents: it puts the text of
// one after the file's comments.
func SaveFirst(file *manifest.File, document string) error {
	text := strings.ReplaceAll(document, "\n", newlineOf(file))
	comments := strings.TrimSpace(file.Text)
	if comments != "" {
		text = comments + newlineOf(file) + text
	}
	again, err := manifest.Parse(file.Name, []byte(text))
	if err != nil || len(file.Documents) > 0 || len(again.Documents) != 1 {
		return manifest.FileError(file.Name, errors.New("holds more than comments, so a document cannot be started in it"))
	}
	data, err := file.Encoded(text)
	if err != nil {
		return err
	}
	return replace(file, data)
}

// newlineOf is the file's line ending.
func newlineOf(file *manifest.File) string {
	if strings.Contains(file.Text, "\r\n") {
		return "\r\n"
	}
	return "\n"
}

func replace(file *manifest.File, data []byte) error {
	if !file.Local {
		return manifest.FileError(file.Name, errors.New("not a file that can be written"))
	}
	return manifest.FileError(file.Name, replaceFile(file.Name, data))
}

// WriteFile creates a file, or replaces it so that a failure leaves what it held.
func WriteFile(path string, data []byte) error {
	err := replaceFile(path, data)
	if errors.Is(err, fs.ErrNotExist) {
		err = os.WriteFile(path, data, 0o644)
	}
	return manifest.FileError(path, err)
}

// replaceFile renames a finished copy over the file, or over what it links to.
func replaceFile(path string, data []byte) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() || info.Mode().Perm()&0o200 == 0 {
		return errors.New("not a file that can be written: it is read-only, or no regular file")
	}
	temp, err := os.CreateTemp(filepath.Dir(path), ".kinterpret-*")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	_, err = temp.Write(data)
	if err := errors.Join(err, temp.Chmod(info.Mode().Perm()), temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), path)
}
