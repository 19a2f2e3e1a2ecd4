// Package testrun runs suites of test cases, records their results in their
// files on request, and reports as text, JSON or JUnit XML.
package testrun

import (
	"context"
	"errors"

	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/manifest/edit"
	"github.com/kinterpret/kinterpret/internal/testcase"
	"github.com/kinterpret/kinterpret/interpreter"
)

// Status is how a case ended.
type Status string

// The statuses.
const (
	Passed Status = "passed"
	Failed Status = "failed"
	// Updated is a case whose file now holds its result.
	Updated Status = "updated"
)

// Result is the outcome of one case.
type Result struct {
	Name   string `json:"name"`
	File   string `json:"file"`
	Line   int    `json:"line"`
	Status Status `json:"status"`
	// Source names the source that answered.
	Source  string   `json:"source,omitempty"`
	Seconds float64  `json:"seconds"`
	Failure string   `json:"failure,omitempty"`
	Printed []string `json:"printed,omitempty"`
	// Warnings are typos in the script's result. They do not fail the case.
	Warnings []string `json:"warnings,omitempty"`

	// hasDiff is set if the lines of Failure are our own.
	hasDiff bool
	// faults has the parts of Failure, if it joins several.
	faults []error
	// document is kept only for an update.
	document *manifest.Document
	// recorded is the document's new content, if it needs any.
	recorded map[string]any
}

// Report is the outcome of a run. It is its own JSON form.
type Report struct {
	Passed  int      `json:"passed"`
	Failed  int      `json:"failed"`
	Updated int      `json:"updated"`
	Cases   []Result `json:"cases"`
	// Errors are faults outside any case, such as a file that cannot be read.
	Errors   []string         `json:"errors,omitempty"`
	Coverage []ScriptCoverage `json:"coverage,omitempty"`
}

// Runner runs cases. It is safe for concurrent use.
type Runner struct {
	Options testcase.Options
	// Update makes [Finish] record results in the cases' files.
	Update bool
	// Schemas fail a case whose result an API server would not store as it is. Such a result is not recorded.
	Schemas Schemas
}

// Run runs a case. A failure or a warning passes through locate, which may say where its cause is.
func (r *Runner) Run(ctx context.Context, in *interpreter.Interpreter, c *testcase.Case, locate func(error) error) *Result {
	var trace interpreter.Trace
	returned, callErr := c.Execute(ctx, in, interpreter.WithTrace(&trace), interpreter.ShareUnchanged())
	var misfit error
	if callErr == nil {
		misfit = r.Schemas.check(ctx, &c.Call, returned)
	}
	result := newResult(c, errors.Join(locate(c.Compare(returned, callErr, r.Options)), misfit))
	result.Source, result.Seconds, result.Printed = trace.Source, trace.Duration.Seconds(), trace.Output
	for _, warning := range trace.Warnings {
		result.Warnings = append(result.Warnings, locate(warning).Error())
	}
	if r.Update && callErr == nil && misfit == nil {
		result.document = c.Document
		var err error
		result.recorded, err = c.Updated(returned, r.Options)
		if err != nil {
			result.Status, result.Failure, result.hasDiff, result.faults = Failed, err.Error(), false, nil
		}
	}
	return result
}

// Fail returns the result of a case that could not be run.
func Fail(c *testcase.Case, err error) *Result { return newResult(c, err) }

func newResult(c *testcase.Case, failure error) *Result {
	result := &Result{Name: c.Name, File: c.Document.File.Name, Line: c.Document.Line, Status: Passed}
	if failure != nil {
		result.Status, result.Failure = Failed, failure.Error()
		result.faults = manifest.Faults(failure)
		_, result.hasDiff = errors.AsType[*testcase.Mismatch](failure)
	}
	return result
}

// Finish saves what there is to record, and counts. The report is complete
// even with an error, which joins one for each file that could not be saved.
func Finish(results []Result) (*Report, error) {
	report := &Report{Cases: append([]Result{}, results...)}
	var errs []error
	for _, ofFile := range groupBy(report.Cases, func(result *Result) string { return result.File }) {
		errs = append(errs, save(ofFile))
	}
	counts := map[Status]int{}
	for _, result := range report.Cases {
		counts[result.Status]++
	}
	report.Passed, report.Failed, report.Updated = counts[Passed], counts[Failed], counts[Updated]
	return report, errors.Join(errs...)
}

// save records the results of one file.
func save(results []*Result) error {
	var file *manifest.File
	changes := edit.Changes{}
	for _, result := range results {
		if result.recorded != nil {
			file, changes[result.document] = result.document.File, result.recorded
		}
	}
	if len(changes) == 0 {
		return nil
	}
	err := edit.Save(file, changes)
	if err != nil {
		return err
	}
	for _, result := range results {
		if result.recorded != nil {
			result.Status, result.Failure = Updated, ""
		}
	}
	return nil
}

// groupBy gathers the results that have the same key, in the order of first appearance.
func groupBy[K comparable](results []Result, key func(*Result) K) [][]*Result {
	var groups [][]*Result
	places := map[K]int{}
	for i := range results {
		place, seen := places[key(&results[i])]
		if !seen {
			place, groups = len(groups), append(groups, nil)
			places[key(&results[i])] = place
		}
		groups[place] = append(groups[place], &results[i])
	}
	return groups
}
