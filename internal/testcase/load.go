package testcase

import (
	"context"
	"errors"
	"path/filepath"
	"slices"

	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/manifest/stream"
)

// Suite is the cases that run with the same customizations.
type Suite struct {
	// Dir is the folder that holds the cases' testdata folder, or "" for cases outside any.
	Dir string
	// Customizations are those in Dir's files.
	Customizations []manifest.Customization
	Cases          []*Case
}

// Load finds the cases in files, folders at any depth, globs, URLs and, if
// reader allows, standard input. The reader may be nil.
//
// Every file beneath a testdata folder holds cases, unless a case names it as
// an input. Elsewhere a folder's other files, and Kubernetes objects, are passed over.
//
// Load goes on past files that fail, and leaves out a suite whose customizations
// do: it returns the rest, and an error joining one for each. Finding no case is an error.
func Load(ctx context.Context, reader *manifest.Reader, paths ...string) ([]*Suite, error) {
	walker := Walker[*Case]{Reader: reader, Whole: true, Open: func(*Suite) func(*Case) *Case {
		return func(c *Case) *Case { return c }
	}}
	walked, err := walker.Walk(ctx, paths...)
	var suites []*Suite
	for _, one := range walked {
		one.Cases = one.Results
		suites = append(suites, one.Suite)
	}
	return suites, err
}

// suiteDir returns the parent of the nearest testdata folder above file. It is
// "" if there is none, or if file is itself beside one.
func suiteDir(file string) string {
	if !manifest.IsLocal(file) {
		return ""
	}
	dir := filepath.Dir(file)
	if manifest.IsDir(filepath.Join(dir, manifest.TestdataDir)) {
		return ""
	}
	for ; ; dir = filepath.Join(dir, "..") {
		whole, err := filepath.Abs(dir)
		if err != nil || whole == filepath.Dir(whole) {
			return ""
		}
		if filepath.Base(whole) == manifest.TestdataDir {
			return filepath.Join(dir, "..")
		}
	}
}

func looksLikeCase(doc *manifest.Document) bool {
	return slices.ContainsFunc([]string{"operation", "desiredObj", "observedObj"}, func(name string) bool { return field(doc, name) != nil })
}

func (s *Suite) readCustomizations(ctx context.Context, reader *manifest.Reader) error {
	if s.Dir == "" {
		return nil
	}
	paths, err := manifest.Expand(false, s.Dir)
	if err != nil {
		return err
	}
	inputs := stream.Open(ctx, reader, paths...)
	defer inputs.Close()
	var faults []error
	docs, err := stream.Keep(ctx, inputs, (*manifest.Document).LooksLikeCustomization, func(fault error) {
		if !errors.Is(fault, manifest.ErrNoObjects) {
			faults = append(faults, fault)
		}
	})
	err = errors.Join(append(faults, err)...)
	if err != nil {
		return err
	}
	set, err := manifest.SortRules(docs)
	s.Customizations = set.Customizations
	return err
}
