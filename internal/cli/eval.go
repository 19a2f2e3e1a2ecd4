package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/authoring/eval"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/terminal"
)

type evalFlags struct {
	modules moduleFlags
	output  format
}

// evaluation is an expression's value for one object.
type evaluation struct {
	dependency.Ref
	File  string `json:"file"`
	Line  int    `json:"line"`
	Value any    `json:"value"`
	Error string `json:"error,omitempty"`

	printed []string
	fault   error
}

func (a *app) evalCommand() *cobra.Command {
	var f evalFlags
	cmd := &cobra.Command{
		Use:   "eval EXPRESSION PATH...",
		Short: "Print a Lua expression's value for each object",
		Long: `Print the value of a Lua expression, as JSON, for each object in these files, folders,
globs or URLs. The object is obj, and kit and kube are at hand.`,
		Example: `  kinterpret eval 'obj.spec.replicas' web.yaml
  kubectl get deployments -o yaml | kinterpret eval 'kit.explain(kit.condition(obj, "Available"))' -`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) < 2 {
				return usageError(cmd, errors.New("give an expression, and then at least one file, folder, glob or URL, or - for standard input"))
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error { return a.eval(cmd.Context(), &f, args[0], args[1:]) },
	}
	f.modules.register(cmd)
	f.output.register(cmd, formatText, formatJSON)
	return cmd
}

func (a *app) eval(ctx context.Context, f *evalFlags, text string, paths []string) error {
	shared, err := f.modules.read(ctx, a.reader)
	if err != nil {
		return err
	}
	expression, err := eval.Compile(text, shared)
	if err != nil {
		return err
	}
	files, unmatched := manifest.Expand(true, paths...)
	inputs := a.reader.Open(ctx, files...)
	defer inputs.Close()
	evaluations, errs := []evaluation{}, []error{unmatched}
	work := func(file *manifest.File) (some []evaluation) {
		for _, doc := range file.Documents {
			some = append(some, evaluate(ctx, expression, doc))
		}
		return some
	}
	err = manifest.Each(ctx, inputs, work, func(some []evaluation, unread error) {
		evaluations, errs = append(evaluations, some...), append(errs, unread)
		for _, one := range some {
			errs = append(errs, one.fault)
			for _, line := range one.printed {
				a.say(line)
			}
		}
	})
	if err != nil {
		return err
	}
	if len(evaluations) == 0 && errors.Join(errs...) == nil {
		return fmt.Errorf("no objects found in %s", strings.Join(paths, ", "))
	}
	if f.output.name == formatJSON {
		err = writeJSON(a.Stdout, evaluations)
	} else {
		err = writeEvaluations(a.Stdout, evaluations)
	}
	return errors.Join(append(errs, err)...)
}

func evaluate(ctx context.Context, expression *eval.Expression, doc *manifest.Document) evaluation {
	one := evaluation{File: doc.File.Name, Line: doc.Line}
	obj, err := doc.Object()
	if err == nil {
		one.Ref = dependency.RefOf(obj)
		one.Value, one.printed, err = expression.Evaluate(ctx, obj)
		err = doc.ErrorAt(err)
	}
	if err != nil {
		one.fault, one.Error = err, err.Error()
	}
	return one
}

// writeEvaluations writes a line for each value, which names its object if there are several.
func writeEvaluations(out io.Writer, evaluations []evaluation) error {
	for _, one := range evaluations {
		if one.Error != "" {
			continue
		}
		if len(evaluations) > 1 {
			fmt.Fprintf(out, "%s: ", terminal.Line(one.Kind+" "+qualified(one.Namespace, one.Name)))
		}
		err := writeIndentedJSON(out, one.Value, "")
		if err != nil {
			return err
		}
	}
	return nil
}
