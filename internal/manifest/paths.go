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

// NotTestdata reports whether a folder's name is other than [TestdataDir].
func NotTestdata(dir string) bool { return filepath.Base(dir) != TestdataDir }

// IsURL reports whether path is an http or https URL.
func IsURL(path string) bool {
	return strings.HasPrefix(path, "http://") || strings.HasPrefix(path, "https://")
}

// HasExtension reports whether a file's name ends in .json, .yaml or .yml.
func HasExtension(path string) bool {
	return slices.Contains([]string{".json", ".yaml", ".yml"}, strings.ToLower(filepath.Ext(path)))
}

// IsLocal reports whether path is neither "-" nor a URL.
func IsLocal(path string) bool { return path != StdinPath && !IsURL(path) }

// IsDir reports whether path is a folder or a link to one.
func IsDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// FileError names the file once, whatever system call failed. It returns nil for nil.
func FileError(name string, err error) error {
	if err == nil {
		return nil
	}
	var failed *fs.PathError
	if errors.As(err, &failed) {
		err = failed.Err
	}
	return &Error{File: name, Err: err}
}
