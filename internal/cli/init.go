package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/internal/authoring/scaffold"
	"github.com/kinterpret/kinterpret/internal/crd"
	"github.com/kinterpret/kinterpret/internal/terminal"
)

func (a *app) initCommand() *cobra.Command {
	var crds []string
	var output format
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
				return usageError(cmd, errors.New("--crd is required"))
			}
			return a.initialize(cmd.Context(), crds, filepath.Join(folder...), output)
		},
	}
	cmd.Flags().StringSliceVar(&crds, "crd", nil, "the CRDs: a file, folder, glob, URL or - as `PATH` (repeatable)")
	output.register(cmd, formatText, formatJSON)
	return cmd
}

// initialize goes on past a CRD that fails, and prints the paths that it wrote.
func (a *app) initialize(ctx context.Context, paths []string, folder string, output format) error {
	crds, err := a.readCRDs(ctx, paths)
	if err != nil {
		return err
	}
	written, faults := []string{}, []error(nil)
	for _, definition := range crds {
		own, err := writeScaffold(ctx, definition, folder)
		written, faults = append(written, own...), append(faults, err)
	}
	if output.name == formatJSON {
		return errors.Join(append(faults, writeJSON(a.Stdout, written))...)
	}
	for _, path := range written {
		fmt.Fprintln(a.Stdout, terminal.Line(path))
	}
	return errors.Join(faults...)
}

func writeScaffold(ctx context.Context, definition crd.Definition, folder string) (written []string, err error) {
	doc := definition.Document
	typed, err := definition.Typed()
	if err != nil {
		return nil, err
	}
	files, err := scaffold.Files(ctx, typed)
	if err != nil {
		return nil, doc.ErrorAt(fmt.Errorf("%s: %w", doc.Name(), err))
	}
	for _, file := range files {
		path := filepath.Join(folder, file.Path)
		if _, err := os.Lstat(path); err == nil {
			return nil, fmt.Errorf("%s exists already: move it, or name another folder", path)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	for _, file := range files {
		path := filepath.Join(folder, file.Path)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(file.Text), 0o644)); err != nil {
			return written, err
		}
		written = append(written, path)
	}
	return written, nil
}
