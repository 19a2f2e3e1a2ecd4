// Package check is "kinterpret check".
package check

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/internal/authoring/lint"
	"github.com/kinterpret/kinterpret/internal/cli/flags"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/sources"
	"github.com/kinterpret/kinterpret/internal/terminal"
)

type options struct {
	crds    []string
	modules flags.Modules
	strict  bool
	output  shell.Format
}

// Command returns the command.
func Command(a *shell.App) *cobra.Command {
	var f options
	cmd := &cobra.Command{
		Use:   "check PATH...",
		Short: "Find mistakes in customizations without running them",
		Long: `Find mistakes in customizations, and in .lua files, without running them: syntax errors,
missing or misspelled functions and hook keys, globals that nothing sets, blocked
functions, typos in results and in kit's rules, conflicts, and code that a folded
YAML scalar joins to a comment.`,
		Example: `  kinterpret check rules/
  kinterpret check widget.yaml --crd widget-crd.yaml`,
		Args: shell.NeedsPaths,
		RunE: func(cmd *cobra.Command, paths []string) error { return run(cmd.Context(), a, &f, paths) },
	}
	cmd.Flags().StringSliceVar(&f.crds, "crd", nil, "also warn of fields that the schemas of these CRDs lack: a `PATH` (repeatable)")
	cmd.Flags().BoolVar(&f.strict, "strict", false, "fail on warnings too")
	f.modules.Register(cmd)
	f.output.Register(cmd, shell.Text, shell.JSON)
	return cmd
}

func run(ctx context.Context, a *shell.App, f *options, paths []string) error {
	crds, err := sources.ReadCRDs(ctx, a.Reader, f.crds)
	if err != nil {
		return err
	}
	shared, err := f.modules.Read(ctx, a.Reader)
	if err != nil {
		return err
	}
	findings, checked, err := lint.Checker{Reader: a.Reader, CRDs: crds, Modules: shared}.Check(ctx, paths)
	if checked == 0 && err == nil {
		return fmt.Errorf("no customization or .lua file found in %s", strings.Join(paths, ", "))
	}
	if slices.ContainsFunc(findings, func(one lint.Finding) bool { return f.strict || one.Severity == "error" }) {
		err = errors.Join(err, shell.ErrReported)
	}
	if f.output.Name == shell.JSON {
		return errors.Join(shell.WriteJSON(a.Stdout, append([]lint.Finding{}, findings...)), err)
	}
	writeFindings(a, findings)
	a.Say(fmt.Sprintf("checked: %d, findings: %d", checked, len(findings)))
	return err
}

func writeFindings(a *shell.App, findings []lint.Finding) {
	style := terminal.StyleFor(a.Stdout)
	for _, one := range findings {
		color, hook := terminal.Red, ""
		if one.Severity != "error" {
			color = terminal.Yellow
		}
		if one.Operation != "" {
			hook = one.Operation.Field() + ": "
		}
		fmt.Fprintf(a.Stdout, "%s:%d: %s: %s%s [%s]\n", terminal.Line(one.File), one.Line, style.Paint(color, one.Severity), hook, terminal.Line(one.Message), one.Rule)
	}
}
