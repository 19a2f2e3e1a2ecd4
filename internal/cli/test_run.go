package cli

import (
	"context"
	"errors"
	"regexp"
	"sync"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/internal/authoring/testrun"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/testcase"
)

var errNotRun = errors.New("not run: its customizations did not load")

// testRun runs one suite after another.
type testRun struct {
	app     *app
	flags   *testFlags
	pattern *regexp.Regexp
	rules   manifest.Set
	options []kinterpret.Option

	// current is the interpreter of the suite at hand, or nil.
	current *stack
	// These grow with each suite that has a case to run.
	tested []manifest.Customization
	faults []error
}

// all returns the results of the cases whose names match.
func (r *testRun) all(ctx context.Context, paths []string) (results []testrun.Result, _ error) {
	walker := testcase.Walker[*testrun.Result]{
		Reader: r.app.reader,
		Whole:  r.flags.runner.Update,
		Open:   func(suite *testcase.Suite) func(*testcase.Case) *testrun.Result { return r.open(ctx, suite) },
	}
	suites, err := walker.Walk(ctx, paths...)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	r.replace(nil)
	for _, suite := range suites {
		for _, result := range suite.Results {
			if result != nil {
				results = append(results, *result)
			}
		}
	}
	return results, errors.Join(err, errors.Join(r.faults...))
}

func (r *testRun) replace(next *stack) {
	if r.current != nil {
		r.current.close()
	}
	r.current = next
}

// open returns what runs a suite's cases. That gives nil for one whose name does not match.
func (r *testRun) open(ctx context.Context, suite *testcase.Suite) func(*testcase.Case) *testrun.Result {
	build := sync.OnceValue(func() *stack {
		in, err := r.flags.sources.build(ctx, r.app, withCustomizations(r.rules, suite.Customizations), r.options...)
		r.tested, r.faults = append(r.tested, suite.Customizations...), append(r.faults, err)
		r.replace(in)
		return in
	})
	return func(c *testcase.Case) *testrun.Result {
		if !r.pattern.MatchString(c.Name) {
			return nil
		}
		in := build()
		if in == nil {
			return testrun.Fail(c, errNotRun)
		}
		return r.flags.runner.Run(ctx, in.Interpreter, c, in.locate)
	}
}
