package testcase

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/manifest/stream"
)

// Walker is [Load] for more cases than fit in memory: it keeps only what is made of each.
type Walker[T any] struct {
	// Reader may be nil. Its Warn must be safe for concurrent use.
	Reader *manifest.Reader
	// Whole parses each file in one piece, so that it can be saved.
	Whole bool
	// Open is called for one suite after another, once its customizations are read.
	// What it returns is called for each of the suite's cases, on all cores.
	Open func(*Suite) func(*Case) T
}

// Walked is a suite, without its cases, and what was made of them in their order.
type Walked[T any] struct {
	*Suite
	Results []T

	position int
}

// visited is what was made of a case.
type visited[T any] struct {
	result T
	doubt  error
	file   string
	// suspect is set for a document without an operation. It is no case if a case turns out to name its file.
	suspect bool
}

// walk is one run of a [Walker].
type walk[T any] struct {
	Walker[T]
	inputs *inputFiles
	errs   []error
}

// Walk finds the cases as [Load] does, and fails likewise.
func (w Walker[T]) Walk(ctx context.Context, paths ...string) ([]Walked[T], error) {
	if w.Reader == nil {
		w.Reader = &manifest.Reader{}
	}
	found, err := manifest.Search{}.Find(paths...)
	run := &walk[T]{Walker: w, inputs: newInputFiles(ctx, w.Reader.Warn), errs: []error{err}}
	suites, files := bySuite(found)
	cases := make([][]visited[T], len(suites))
	for i, suite := range suites {
		cases[i] = run.suite(ctx, suite, files[suite.Dir])
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}

	// Suites are listed in the order of their first cases.
	positions := map[string]int{}
	for i, file := range found {
		positions[file.Path] = i
	}
	var all []Walked[T]
	for i, suite := range suites {
		one := Walked[T]{Suite: suite}
		for _, c := range cases[i] {
			if c.suspect && run.inputs.holds(c.file) {
				continue
			}
			if one.Results == nil {
				one.position = positions[c.file]
			}
			one.Results = append(one.Results, c.result)
		}
		if one.Results != nil {
			all = append(all, one)
		}
	}
	slices.SortStableFunc(all, func(a, b Walked[T]) int { return a.position - b.position })
	err = errors.Join(run.errs...)
	if err == nil && all == nil {
		err = fmt.Errorf("no test cases found in %s", strings.Join(paths, ", "))
	}
	return all, err
}

// bySuite returns the suites in the order of their first files, and the files that may hold cases by folder.
func bySuite(found []manifest.Found) (suites []*Suite, files map[string][]manifest.Found) {
	files = map[string][]manifest.Found{}
	for _, file := range found {
		dir := suiteDir(file.Path)
		if !file.Named && dir == "" && !manifest.HasExtension(file.Path) {
			continue
		}
		if files[dir] == nil {
			suites = append(suites, &Suite{Dir: dir})
		}
		files[dir] = append(files[dir], file)
	}
	return suites, files
}

// suite goes through a suite's files. It returns nothing if its customizations fail.
func (w *walk[T]) suite(ctx context.Context, suite *Suite, files []manifest.Found) (all []visited[T]) {
	// unnamed has the files that were only come across, outside any testdata folder. They may hold anything.
	paths, unnamed := make([]string, len(files)), map[string]bool{}
	for i, file := range files {
		paths[i], unnamed[file.Path] = file.Path, !file.Named && suite.Dir == ""
	}
	err := suite.readCustomizations(ctx, w.Reader)
	if err != nil {
		w.errs = append(w.errs, err)
		return nil
	}
	inputs := stream.Open(ctx, w.Reader, paths...)
	defer inputs.Close()
	inputs.Whole = w.Whole

	visitor := sync.OnceValue(func() func(*Case) T { return w.Open(suite) })
	work := func(file *manifest.File) (some []visited[T]) {
		for _, doc := range file.Documents {
			if isCase(doc, suite.Dir != "", unnamed[file.Name]) {
				some = append(some, visit(parse(doc, w.inputs), visitor()))
			}
		}
		return some
	}
	// Walk reports the end of ctx.
	_ = stream.Each(ctx, inputs, work, func(some []visited[T], err error) {
		all = append(all, some...)
		w.noteDoubts(some)
		fault, _ := errors.AsType[*manifest.Error](err)
		if err != nil && (!errors.Is(err, manifest.ErrNoObjects) || !unnamed[fault.File]) {
			w.errs = append(w.errs, err)
		}
	})
	return all
}

func isCase(doc *manifest.Document, inTestdata, unnamed bool) bool {
	if inTestdata {
		return doc.Kind() != v1alpha1.KindCustomization
	}
	return doc.Kind() == "" && (!unnamed || looksLikeCase(doc))
}

func visit[T any](c *Case, visitor func(*Case) T) visited[T] {
	return visited[T]{result: visitor(c), doubt: c.Doubt, file: c.Document.File.Name, suspect: c.Operation == ""}
}

func (w *walk[T]) noteDoubts(cases []visited[T]) {
	for _, c := range cases {
		if c.doubt != nil && w.Reader.Warn != nil {
			w.Reader.Warn(c.doubt)
		}
	}
}
