package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/internal/authoring/testrun"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/lua"
)

const formatJUnit = "junit"

type testFlags struct {
	sources           sourceFlags
	output            format
	runner            testrun.Runner
	run, junitFile    string
	coverage, verbose bool
}

func (a *app) testCommand() *cobra.Command {
	var f testFlags
	cmd := &cobra.Command{
		Use:   "test PATH...",
		Short: "Run test cases",
		Long: `Run the test cases in these files, folders, globs or URLs. Cases in a folder named
testdata run with the customizations beside that folder; all run with those of -f
and on top of the bundled and built-in kinds.`,
		Example: "  kinterpret test customizations/ --coverage\n  kinterpret test customizations/ --run health --update",
		Args:    needsPaths,
		RunE:    func(cmd *cobra.Command, paths []string) error { return a.test(cmd.Context(), &f, paths) },
	}
	f.sources.register(cmd)
	f.output.register(cmd, formatText, formatJSON, formatJUnit)
	flags := cmd.Flags()
	flags.StringVar(&f.run, "run", "", "run only the cases whose name matches this regular expression")
	flags.BoolVar(&f.runner.Update, "update", false, "record the results in the cases' files")
	flags.BoolVar(&f.runner.Options.IgnoreEmpty, "ignore-empty", false, "treat empty maps, empty lists and nulls as absent on both sides")
	flags.BoolVar(&f.coverage, "coverage", false, "report which lines of Lua ran")
	flags.StringVar(&f.junitFile, "junit", "", "also write a JUnit XML report to this `file`")
	flags.BoolVarP(&f.verbose, "verbose", "v", false, "also list the cases that pass")
	return cmd
}

func (a *app) test(ctx context.Context, f *testFlags, paths []string) error {
	pattern, err := regexp.Compile(f.run)
	if err != nil {
		return fmt.Errorf("--run: %w", err)
	}
	rules, err := f.sources.read(ctx, a.reader)
	if err != nil {
		return err
	}
	shared, err := f.sources.modules.read(ctx, a.reader)
	if err != nil {
		return err
	}
	run := &testRun{app: a, flags: f, pattern: pattern, rules: rules, tested: rules.Customizations}
	var counts lua.Coverage
	if f.coverage {
		run.options = append(run.options, kinterpret.WithLuaOptions(lua.WithCoverage(&counts)))
	}
	results, faults := run.all(ctx, paths)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if len(results) == 0 && faults == nil {
		faults = fmt.Errorf("no test case's name matches %q", f.run)
	}

	report, unsaved := testrun.Finish(results)
	faults = errors.Join(faults, unsaved)
	for _, fault := range manifest.Faults(faults) {
		report.Errors = append(report.Errors, fault.Error())
	}
	report.Coverage = testrun.Coverage(&counts, run.tested, shared)
	a.report(faults)
	if err := a.writeReport(f, report); err != nil || faults == nil && report.Failed == 0 {
		return err
	}
	return errReported
}

func (a *app) writeReport(f *testFlags, report *testrun.Report) (err error) {
	switch {
	case f.output.name == formatJSON:
		err = writeJSON(a.Stdout, report)
	case f.output.name == formatJUnit:
		err = report.WriteJUnit(a.Stdout)
	case len(report.Cases) > 0:
		err = report.WriteText(a.Stdout, f.verbose)
	}
	if err != nil || f.junitFile == "" {
		return err
	}
	var junit bytes.Buffer
	if err := report.WriteJUnit(&junit); err != nil {
		return err
	}
	return os.WriteFile(f.junitFile, junit.Bytes(), 0o644)
}
