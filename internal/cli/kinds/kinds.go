// Package kinds is "kinterpret kinds".
package kinds

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/cli/flags"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/internal/terminal"
	"github.com/kinterpret/kinterpret/interpreter"
)

// kindHooks says which source answers each hook that a kind has.
type kindHooks struct {
	APIVersion string                                   `json:"apiVersion"`
	Kind       string                                   `json:"kind"`
	Hooks      map[v1alpha1.InterpreterOperation]string `json:"hooks"`
}

// Command returns the command.
func Command(a *shell.App) *cobra.Command {
	var sources flags.Sources
	var output shell.Format
	cmd := &cobra.Command{
		Use:   "kinds [TEXT...]",
		Short: "List which kind has which hook, from which source",
		Long: `List the kinds that have hooks, and the source that answers each hook.
With TEXT, list only kinds whose apiVersion or kind contains it, in any letter case.`,
		Example:           "  kinterpret kinds\n  kinterpret kinds -f customizations/ example.com",
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, filters []string) error {
			in, err := sources.Open(cmd.Context(), a)
			if err != nil {
				return err
			}
			defer in.Close()
			kinds, err := listKinds(cmd.Context(), in.Interpreter, filters)
			switch {
			case err != nil:
				return err
			case output.Name == shell.JSON:
				return shell.WriteJSON(a.Stdout, kinds)
			default:
				return writeKinds(a.Stdout, kinds)
			}
		},
	}
	sources.Register(cmd)
	sources.Cluster.Register(cmd)
	output.Register(cmd, shell.Text, shell.JSON)
	return cmd
}

func listKinds(ctx context.Context, in *interpreter.Interpreter, filters []string) ([]kindHooks, error) {
	kinds, err := in.Kinds(ctx)
	if err != nil {
		return nil, err
	}
	var listed []kindHooks
	for _, kind := range kinds {
		if !kindMatches(kind, filters) {
			continue
		}
		hooks, err := operation.Sources(ctx, in, kind, operation.All())
		if err != nil {
			return nil, err
		}
		listed = append(listed, kindHooks{APIVersion: kind.GroupVersion().String(), Kind: kind.Kind, Hooks: hooks})
	}
	if listed == nil {
		return nil, fmt.Errorf("no kind matches %s", strings.Join(filters, ", "))
	}
	return listed, nil
}

func kindMatches(kind schema.GroupVersionKind, filters []string) bool {
	name := strings.ToLower(kind.GroupVersion().String() + " " + kind.Kind)
	return len(filters) == 0 || slices.ContainsFunc(filters, func(text string) bool { return strings.Contains(name, strings.ToLower(text)) })
}

// hookListWidth leaves room in 100 columns for the indentation and a source's name.
const hookListWidth = 80

// writeKinds prints each kind, and below it each source with the hooks that it answers.
func writeKinds(out io.Writer, kinds []kindHooks) error {
	for _, kind := range kinds {
		var sources []string
		hooks := map[string][]string{}
		for _, op := range operation.All() {
			source := kind.Hooks[op]
			if source == "" {
				continue
			}
			if hooks[source] == nil {
				sources = append(sources, source)
			}
			hooks[source] = appendWord(hooks[source], string(op))
		}
		var rows [][]terminal.Cell
		for _, source := range sources {
			rows = append(rows, append(terminal.Cells("", source), terminal.Cell{Lines: hooks[source]}))
		}
		err := shell.WriteLine(out, terminal.Line(kind.APIVersion+" "+kind.Kind))
		if err != nil {
			return err
		}
		err = terminal.WriteTable(out, rows)
		if err != nil {
			return err
		}
	}
	return nil
}

// appendWord starts a new line where the last would pass hookListWidth.
func appendWord(lines []string, word string) []string {
	last := len(lines) - 1
	if last < 0 || len(lines[last])+1+len(word) > hookListWidth {
		return append(lines, word)
	}
	lines[last] += " " + word
	return lines
}
