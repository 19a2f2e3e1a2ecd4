// Package test is "kinterpret test".
package test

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
	"github.com/kinterpret/kinterpret/internal/cli/flags"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/sources"
	"github.com/kinterpret/kinterpret/lua"
)

const formatJUnit = "junit"

type options struct {
	sources           flags.Sources
	output            shell.Format
	runner            testrun.Runner
	run, junitFile    string
	coverage, verbose bool
}

// Command returns the command.
func Command(a *shell.App) *cobra.Command {
	var f options
	cmd := &cobra.Command{
		Use:   "test PATH...",
		Short: "Run test cases",
		Long: `Run the test cases in these files, folders, globs or URLs. Cases in a folder named
testdata run with the customizations beside that folder; all run with those of -f
and on top of the bundled and built-in kinds. With --crd, a case also fails if the
API server would refuse or prune what its hook returns.`,
		Example: "  kinterpret test customizations/ --coverage\n  kinterpret test customizations/ --run health --update",
		Args:    shell.NeedsPaths,
		RunE:    func(cmd *cobra.Command, paths []string) error { return run(cmd.Context(), a, &f, paths) },
	}
	f.sources.Register(cmd)
	f.output.Register(cmd, shell.Text, shell.JSON, formatJUnit)
	set := cmd.Flags()
	set.StringVar(&f.run, "run", "", "run only the cases whose name matches this regular expression")
	set.BoolVar(&f.runner.Update, "update", false, "record the results in the cases' files")
	set.BoolVar(&f.runner.Options.IgnoreEmpty, "ignore-empty", false, "treat empty maps, empty lists and nulls as absent on both sides")
	set.BoolVar(&f.coverage, "coverage", false, "report which lines of Lua ran")
	set.StringVar(&f.junitFile, "junit", "", "also write a JUnit XML report to this `file`")
	set.BoolVarP(&f.verbose, "verbose", "v", false, "also list the cases that pass")
	return cmd
}

func run(ctx context.Context, a *shell.App, f *options, paths []string) error {
	pattern, err := regexp.Compile(f.run)
	if err != nil {
		return fmt.Errorf("--run: %w", err)
	}
	rules, err := f.sources.Read(ctx, a.Reader)
	if err != nil {
		return err
	}
	shared, err := f.sources.Modules.Read(ctx, a.Reader)
	if err != nil {
		return err
	}
	definitions, err := f.sources.Defaults.CRDs(ctx, a)
	if err != nil {
		return err
	}
	f.runner.Schemas, err = testrun.SchemasOf(definitions)
	if err != nil {
		return err
	}
	var counts lua.Coverage
	var counting []kinterpret.Option
	if f.coverage {
		counting = append(counting, kinterpret.WithLuaOptions(lua.WithCoverage(&counts)))
	}
	build := func(beside []manifest.Customization) (*sources.Stack, error) {
		return f.sources.Build(ctx, a, sources.WithCustomizations(rules, beside), counting...)
	}
	suites := &testrun.Suites{Reader: a.Reader, Runner: f.runner, Pattern: pattern, Build: build, Tested: rules.Customizations}
	results, faults := suites.Run(ctx, paths)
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
	report.Coverage = testrun.Coverage(&counts, suites.Tested, shared)
	a.Report(faults)
	err = writeReport(a, f, report)
	hasPassed := faults == nil && report.Failed == 0
	if err != nil || hasPassed {
		return err
	}
	return shell.ErrReported
}

func writeReport(a *shell.App, f *options, report *testrun.Report) (err error) {
	switch {
	case f.output.Name == shell.JSON:
		err = shell.WriteJSON(a.Stdout, report)
	case f.output.Name == formatJUnit:
		err = report.WriteJUnit(a.Stdout)
	case len(report.Cases) > 0:
		err = report.WriteText(a.Stdout, f.verbose)
	}
	if err != nil || f.junitFile == "" {
		return err
	}
	var junit bytes.Buffer
	err = report.WriteJUnit(&junit)
	if err != nil {
		return err
	}
	return os.WriteFile(f.junitFile, junit.Bytes(), 0o644)
}
