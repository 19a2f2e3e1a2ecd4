package testrun

import (
	"context"
	"errors"
	"regexp"
	"sync"

	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/sources"
	"github.com/kinterpret/kinterpret/internal/testcase"
)

var errNotRun = errors.New("not run: its customizations did not load")

// Suites runs one suite after another.
type Suites struct {
	Reader *manifest.Reader
	Runner Runner
	// Pattern must match a case's name.
	Pattern *regexp.Regexp
	// Build makes the interpreter for a suite that has these customizations beside it.
	Build func([]manifest.Customization) (*sources.Stack, error)

	// current is the interpreter of the suite at hand, or nil.
	current *sources.Stack
	// Tested has the customizations of each suite that had a case to run.
	Tested []manifest.Customization
	faults []error
}

// Run returns the results of the cases whose names match.
func (r *Suites) Run(ctx context.Context, paths []string) (results []Result, _ error) {
	walker := testcase.Walker[*Result]{
		Reader: r.Reader,
		Whole:  r.Runner.Update,
		Open:   func(suite *testcase.Suite) func(*testcase.Case) *Result { return r.open(ctx, suite) },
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

func (r *Suites) replace(next *sources.Stack) {
	if r.current != nil {
		r.current.Close()
	}
	r.current = next
}

// open returns what runs a suite's cases. That gives nil for one whose name does not match.
func (r *Suites) open(ctx context.Context, suite *testcase.Suite) func(*testcase.Case) *Result {
	build := sync.OnceValue(func() *sources.Stack {
		in, err := r.Build(suite.Customizations)
		r.Tested, r.faults = append(r.Tested, suite.Customizations...), append(r.faults, err)
		r.replace(in)
		return in
	})
	return func(c *testcase.Case) *Result {
		if !r.Pattern.MatchString(c.Name) {
			return nil
		}
		in := build()
		if in == nil {
			return Fail(c, errNotRun)
		}
		return r.Runner.Run(ctx, in.Interpreter, c, in.Locate)
	}
}
