package interpret

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/kinterpret/kinterpret/internal/authoring/lint"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/internal/terminal"
)

// checkSyntax is "interpret --check".
func checkSyntax(ctx context.Context, a *shell.App, f *options) error {
	docs, err := f.sources.Documents(ctx, a)
	var set manifest.Set
	if err == nil {
		set, err = manifest.Sort(docs)
	}
	if err != nil {
		return prefixed("fail to get customization object", err)
	}
	if len(docs) == 0 {
		return errors.New("fail to get customization object: -f names no document")
	}
	// CRDs may lie among the files of -f, as for every command.
	docs = slices.DeleteFunc(docs, (*manifest.Document).IsCRD)
	if len(docs) == 0 {
		return errors.New("fail to get customization object: -f names only CRDs")
	}
	shared, err := f.sources.Modules.Read(ctx, a.Reader)
	if err != nil {
		return err
	}
	all := lint.Judge(docs, set.Customizations, shared)
	if slices.ContainsFunc(all, func(one lint.Verdicts) bool { return one.Failed }) {
		err = shell.ErrReported
	}
	if f.output == shell.JSON {
		return errors.Join(shell.WriteJSON(a.Stdout, all), err)
	}
	return errors.Join(writeVerdicts(a.Stdout, all), err)
}

// writeVerdicts has karmadactl's layout and spelling, which users' scripts may rely on.
func writeVerdicts(out io.Writer, all []lint.Verdicts) error {
	const padding = "   "
	width := 0
	for _, one := range all {
		fmt.Fprintf(out, "%s\nSOURCE: %s\n", strings.Repeat("-", 35), terminal.Line(one.Source))
		if one.Rules != nil {
			target := "TARGET: " + terminal.Line(one.Target)
			fmt.Fprintf(out, "%-*s%s\nRULERS:\n", width, target, padding)
			width = max(width, len(target))
			table := tabwriter.NewWriter(out, width+len(padding), 0, len(padding), ' ', 0)
			for _, op := range operation.All() {
				label, verdict := "    "+string(op)+":", terminal.Line(one.Rules[op])
				if verdict == "" {
					continue
				}
				width = max(width, len(label))
				if strings.HasPrefix(verdict, "ERROR") {
					verdict += padding
				}
				fmt.Fprintf(table, "%s\t%s\n", label, verdict)
			}
			err := table.Flush()
			if err != nil {
				return err
			}
		}
		for _, fault := range one.Errors {
			fmt.Fprintln(out, terminal.Line(fault))
		}
	}
	return nil
}
