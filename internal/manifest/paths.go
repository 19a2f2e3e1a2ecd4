package manifest

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// TestdataDir is the name of folders that hold test cases, not manifests.
const TestdataDir = "testdata"

// IsURL reports whether path is an http or https URL.
func IsURL(path string) bool {
	return strings.HasPrefix(path, "http://") || strings.HasPrefix(path, "https://")
}

// HasExtension reports whether a file's name ends in .json, .yaml or .yml.
func HasExtension(path string) bool {
	return slices.Contains([]string{".json", ".yaml", ".yml"}, strings.ToLower(filepath.Ext(path)))
}

// Match returns the files and folders that path names: itself if it exists,
// or else what it matches as a glob. No match is an error.
func Match(path string) ([]string, error) {
	_, err := os.Stat(path)
	if err == nil {
		return []string{filepath.Clean(path)}, nil
	}
	if !strings.ContainsAny(path, "*?[") {
		return nil, fileError(path, err)
	}
	matches, err := filepath.Glob(path)
	if err == nil && len(matches) == 0 {
		err = errors.New("the pattern matches no file")
	}
	return matches, fileError(path, err)
}

// Walk returns the files in and beneath dir in name order, without hidden ones.
// It enters the subfolders for which enter is true, but no links to folders.
func Walk(dir string, enter func(path string) bool) ([]string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, fileError(dir, err)
	}
	var files []string
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir():
			if !enter(path) {
				continue
			}
			nested, err := Walk(path, enter)
			if err != nil {
				return nil, err
			}
			files = append(files, nested...)
		case entry.Type().IsRegular(), entry.Type()&fs.ModeSymlink != 0 && !IsDir(path):
			files = append(files, path)
		}
	}
	return files, nil
}

// IsDir reports whether path is a folder or a link to one.
func IsDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Expand returns the files that a path stands for. A folder stands for its
// .json, .yaml and .yml files and, if recursive, those of its subfolders other
// than testdata. "-" and URLs stand for themselves.
func Expand(path string, recursive bool) ([]string, error) {
	if path == StdinPath || IsURL(path) {
		return []string{path}, nil
	}
	matches, err := Match(path)
	if err != nil {
		return nil, err
	}
	var files []string
	for _, match := range matches {
		if !IsDir(match) {
			files = append(files, match)
			continue
		}
		if match != filepath.Clean(path) && filepath.Base(match) == TestdataDir {
			continue
		}
		found, err := Walk(match, func(dir string) bool { return recursive && filepath.Base(dir) != TestdataDir })
		if err != nil {
			return nil, err
		}
		files = append(files, slices.DeleteFunc(found, func(file string) bool { return !HasExtension(file) })...)
	}
	return files, nil
}

// fileError names the file once, whatever system call failed. It returns nil for nil.
func fileError(name string, err error) error {
	if err == nil {
		return nil
	}
	var failed *fs.PathError
	if errors.As(err, &failed) {
		err = failed.Err
	}
	return &Error{File: name, Err: err}
}
