// Package initialize is "kinterpret init".
package initialize

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/internal/authoring/scaffold"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/sources"
	"github.com/kinterpret/kinterpret/internal/terminal"
)

// Command returns the command.
func Command(a *shell.App) *cobra.Command {
	var crds []string
	var output shell.Format
	cmd := &cobra.Command{
		Use:   "init --crd PATH [FOLDER]",
		Short: "Write a customization and test cases for a CRD",
		Long: `Write the hooks that can be derived from each CRD as a customization to edit, with
test cases that pass. They go into FOLDER/<kind>, by default under the current folder.
No file is overwritten.`,
		Example: "  kinterpret init --crd widget-crd.yaml\n  kubectl get crd widgets.demo.io -o yaml | kinterpret init --crd - rules",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, folder []string) error {
			if len(crds) == 0 {
				return shell.UsageError(cmd, errors.New("--crd is required"))
			}
			return run(cmd.Context(), a, crds, filepath.Join(folder...), output)
		},
	}
	cmd.Flags().StringSliceVar(&crds, "crd", nil, "the CRDs: a file, folder, glob, URL or - as `PATH` (repeatable)")
	output.Register(cmd, shell.Text, shell.JSON)
	return cmd
}

// run goes on past a CRD that fails, and prints the paths that it wrote.
func run(ctx context.Context, a *shell.App, paths []string, folder string, output shell.Format) error {
	crds, err := sources.ReadCRDs(ctx, a.Reader, paths)
	if err != nil {
		return err
	}
	written, faults := []string{}, []error(nil)
	for _, definition := range crds {
		own, err := scaffold.Write(ctx, definition, folder)
		written, faults = append(written, own...), append(faults, err)
	}
	if output.Name == shell.JSON {
		return errors.Join(append(faults, shell.WriteJSON(a.Stdout, written))...)
	}
	for _, path := range written {
		fmt.Fprintln(a.Stdout, terminal.Line(path))
	}
	return errors.Join(faults...)
}
