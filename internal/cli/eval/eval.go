// Package eval is "kinterpret eval".
package eval

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/internal/authoring/eval"
	"github.com/kinterpret/kinterpret/internal/cli/flags"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/manifest/stream"
	"github.com/kinterpret/kinterpret/internal/terminal"
)

type options struct {
	modules flags.Modules
	output  shell.Format
}

// Command returns the command.
func Command(a *shell.App) *cobra.Command {
	var f options
	cmd := &cobra.Command{
		Use:   "eval EXPRESSION PATH...",
		Short: "Print a Lua expression's value for each object",
		Long: `Print the value of a Lua expression, as JSON, for each object in these files, folders,
globs or URLs. The object is obj, and kit and kube are at hand.`,
		Example: `  kinterpret eval 'obj.spec.replicas' web.yaml
  kubectl get deployments -o yaml | kinterpret eval 'kit.explain(kit.condition(obj, "Available"))' -`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) < 2 {
				return shell.UsageError(cmd, errors.New("give an expression, and then at least one file, folder, glob or URL, or - for standard input"))
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error { return run(cmd.Context(), a, &f, args[0], args[1:]) },
	}
	f.modules.Register(cmd)
	f.output.Register(cmd, shell.Text, shell.JSON)
	return cmd
}

func run(ctx context.Context, a *shell.App, f *options, text string, paths []string) error {
	shared, err := f.modules.Read(ctx, a.Reader)
	if err != nil {
		return err
	}
	expression, err := eval.Compile(text, shared)
	if err != nil {
		return err
	}
	files, unmatched := manifest.Expand(true, paths...)
	inputs := stream.Open(ctx, a.Reader, files...)
	defer inputs.Close()
	evaluations, errs := []eval.Result{}, []error{unmatched}
	work := func(file *manifest.File) (some []eval.Result) {
		for _, doc := range file.Documents {
			some = append(some, expression.Of(ctx, doc))
		}
		return some
	}
	err = stream.Each(ctx, inputs, work, func(some []eval.Result, unread error) {
		evaluations, errs = append(evaluations, some...), append(errs, unread)
		for _, one := range some {
			errs = append(errs, one.Fault)
			for _, line := range one.Printed {
				a.Say(line)
			}
		}
	})
	if err != nil {
		return err
	}
	if len(evaluations) == 0 && errors.Join(errs...) == nil {
		return fmt.Errorf("no objects found in %s", strings.Join(paths, ", "))
	}
	if f.output.Name == shell.JSON {
		err = shell.WriteJSON(a.Stdout, evaluations)
	} else {
		err = writeEvaluations(a.Stdout, evaluations)
	}
	return errors.Join(append(errs, err)...)
}

// writeEvaluations writes a line for each value, which names its object if there are several.
func writeEvaluations(out io.Writer, evaluations []eval.Result) error {
	for _, one := range evaluations {
		if one.Error != "" {
			continue
		}
		if len(evaluations) > 1 {
			fmt.Fprintf(out, "%s: ", terminal.Line(one.Kind+" "+kinds.Qualified(one.Namespace, one.Name)))
		}
		err := shell.WriteJSONLine(out, one.Value)
		if err != nil {
			return err
		}
	}
	return nil
}
