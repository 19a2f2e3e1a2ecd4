package manifest

import (
	"context"
	"errors"
	"strings"
)

// A path of -f that gives nothing is most often a generator that has failed, or a volume
// that is not mounted. Other sources would then answer in place of the user's scripts.
var (
	// ErrEmpty is the fault of a file of -f that holds nothing but white space.
	ErrEmpty = errors.New("it is empty; if it is meant to hold no customization, put a comment in it")

	errNoManifest     = errors.New("it holds no .yaml, .yml or .json file")
	errNoManifestHere = errors.New("it holds no .yaml, .yml or .json file; subfolders are read only with -R")
)

// ExpandRules is [Expand] for the paths of -f, each of which must give a file.
func ExpandRules(recursive bool, paths ...string) ([]string, error) {
	search := manifestSearch(recursive)
	search.ifNone = errNoManifestHere
	if recursive {
		search.ifNone = errNoManifest
	}
	return search.paths(paths...)
}

// RefuseEmpty returns an error that wraps [ErrEmpty] for each file without content. A comment is content.
func RefuseEmpty(files []*File) error {
	var errs []error
	for _, file := range files {
		if strings.TrimSpace(file.Text) == "" {
			errs = append(errs, FileError(file.Name, ErrEmpty))
		}
	}
	return errors.Join(errs...)
}

// ReadRuleFiles is [Reader.Read] for the paths of -f, with [ExpandRules] and [RefuseEmpty].
func (r *Reader) ReadRuleFiles(ctx context.Context, recursive bool, paths ...string) ([]*File, error) {
	names, unmatched := ExpandRules(recursive, paths...)
	files, unread := r.readEach(ctx, names)
	return files, errors.Join(unmatched, unread, RefuseEmpty(files))
}

// ReadRules is [Reader.ReadRuleFiles] and then [SortRules].
func (r *Reader) ReadRules(ctx context.Context, recursive bool, paths ...string) (Set, error) {
	files, readErr := r.ReadRuleFiles(ctx, recursive, paths...)
	set, sortErr := SortRules(Documents(files))
	return set, errors.Join(readErr, sortErr)
}
