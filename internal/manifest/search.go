package manifest

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Search says which files a folder stands for. The zero value takes all, at any
// depth. A folder's hidden entries, and its links to folders, are passed over.
type Search struct {
	// Keep, if set, chooses among a folder's files.
	Keep func(file string) bool
	// Enter, if set, chooses among a folder's subfolders.
	Enter func(dir string) bool
	// EnterMatch, if set, chooses among the folders that a glob matches.
	EnterMatch func(dir string) bool

	// ifNone, if set, is the fault of a path that gives no file.
	ifNone error
}

// Found is a file, a URL or "-".
type Found struct {
	Path string
	// Named is whether a path or a glob gave it, rather than a folder.
	Named bool
}

// Find returns what paths stand for, each once, and a folder's files in name
// order. A file, a URL and "-" stand for themselves. It goes on past paths that
// fail: it returns the rest, and an error joining one for each.
func (s Search) Find(paths ...string) ([]Found, error) {
	var all []Found
	var errs []error
	seen := map[string]bool{}
	for _, path := range paths {
		found, err := s.findOne(path)
		if err == nil && len(found) == 0 {
			err = FileError(path, s.ifNone)
		}
		errs = append(errs, err)
		for _, file := range found {
			if !seen[file.Path] {
				seen[file.Path] = true
				all = append(all, file)
			}
		}
	}
	return all, errors.Join(errs...)
}

func (s Search) findOne(path string) ([]Found, error) {
	if !IsLocal(path) {
		return []Found{{Path: path, Named: true}}, nil
	}
	matches, err := match(path)
	if err != nil {
		return nil, err
	}
	var found []Found
	var errs []error
	for _, each := range matches {
		switch {
		case !IsDir(each):
			found = append(found, Found{Path: each, Named: true})
		case each == filepath.Clean(path) || allows(s.EnterMatch, each):
			files, err := s.walk(each)
			found = append(found, files...)
			errs = append(errs, err)
		}
	}
	return found, errors.Join(errs...)
}

// match returns the files and folders that path names: itself if it exists,
// or else what it matches as a glob. No match is an error.
func match(path string) ([]string, error) {
	_, err := os.Stat(path)
	if err == nil {
		return []string{filepath.Clean(path)}, nil
	}
	if !strings.ContainsAny(path, "*?[") {
		return nil, FileError(path, err)
	}
	matches, err := filepath.Glob(path)
	if err == nil && len(matches) == 0 {
		err = errors.New("the pattern matches no file")
	}
	return matches, FileError(path, err)
}

func (s Search) walk(dir string) ([]Found, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, FileError(dir, err)
	}
	var found []Found
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir() && allows(s.Enter, path):
			nested, err := s.walk(path)
			if err != nil {
				return nil, err
			}
			found = append(found, nested...)
		case isFile(entry, path) && allows(s.Keep, path):
			found = append(found, Found{Path: path})
		}
	}
	return found, nil
}

// isFile counts a broken link as a file, so that reading it reports the fault.
func isFile(entry fs.DirEntry, path string) bool {
	isLink := entry.Type()&fs.ModeSymlink != 0
	return entry.Type().IsRegular() || isLink && !IsDir(path)
}

func allows(filter func(path string) bool, path string) bool { return filter == nil || filter(path) }

// Expand is [Search.Find] for manifests. A folder stands for its .json, .yaml
// and .yml files and, if recursive, those of its subfolders other than testdata.
func Expand(recursive bool, paths ...string) ([]string, error) {
	return manifestSearch(recursive).paths(paths...)
}

func manifestSearch(recursive bool) Search {
	return Search{
		Keep:       HasExtension,
		Enter:      func(dir string) bool { return recursive && NotTestdata(dir) },
		EnterMatch: NotTestdata,
	}
}

func (s Search) paths(paths ...string) ([]string, error) {
	found, err := s.Find(paths...)
	files := make([]string, len(found))
	for i, file := range found {
		files[i] = file.Path
	}
	return files, err
}
