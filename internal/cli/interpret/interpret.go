// Package interpret is "kinterpret interpret".
package interpret

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/internal/cli/flags"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/internal/sources"
	"github.com/kinterpret/kinterpret/interpreter"
)

type options struct {
	sources flags.Sources
	call    callFlags
	// output is free text, because karmadactl takes all of kubectl's formats.
	output  string
	explain bool

	check, edit, showDoc bool
}

// Command returns the command.
func Command(a *shell.App) *cobra.Command {
	var f options
	cmd := &cobra.Command{
		Use:   "interpret [NAME...]",
		Short: "Run one hook on an object",
		Long: `Run one hook on an object and print its result. The hook comes from -f or from the
cluster's customizations with these names, or else from the bundled and built-in kinds.
The flags are those of "karmadactl interpret", and those of the operations that it lacks.`,
		Example: `  kubectl get deployment web -o yaml | kinterpret interpret --operation InterpretReplica --observed-file -
  kinterpret interpret -f widget.yaml --operation ReviseReplica --desired-file w.yaml --desired-replica 5 --explain
  kinterpret interpret --operation Retain --desired-file hub.yaml --observed-file member.yaml -o json
  kinterpret interpret --operation Divide --desired-file web.yaml --weights east=2,west=1`,
		Args: func(_ *cobra.Command, names []string) error { return f.sources.TakeNames(a, names) },
		RunE: func(cmd *cobra.Command, _ []string) error { return run(cmd.Context(), a, &f) },
	}
	f.sources.Register(cmd)
	f.sources.Cluster.Register(cmd)
	f.call.Register(cmd)
	cmd.Flags().StringVarP(&f.output, "output", "o", shell.Text, "output format: text, json, yaml")
	shell.CompleteWith(cmd, "output", []string{shell.Text, shell.JSON, shell.YAML})
	cmd.Flags().BoolVar(&f.explain, "explain", false, "say on standard error which source answered, how long it took and what it changed")
	cmd.Flags().BoolVar(&f.check, "check", false, "compile each script and list the hooks, instead of running one")
	cmd.Flags().BoolVar(&f.edit, "edit", false, "open a customization in KUBE_EDITOR or EDITOR, as one Lua file")
	cmd.Flags().BoolVar(&f.showDoc, "show-doc", false, "with --edit, add a line about each hook")
	addKarmadactlFlags(cmd)
	return cmd
}

func run(ctx context.Context, a *shell.App, f *options) error {
	if !f.check && !f.edit {
		return execute(ctx, a, f)
	}
	if f.check && f.edit {
		return errors.New("you can't set both --check and --edit options")
	}
	_, err := f.call.parseOperation()
	if err != nil && f.call.operation != "" {
		return err
	}
	if f.check {
		return checkSyntax(ctx, a, f)
	}
	return runEdit(ctx, a, f)
}

// execute runs one hook.
func execute(ctx context.Context, a *shell.App, f *options) error {
	write, err := resultWriterFor(a, f.output)
	if err != nil {
		return err
	}
	op, err := f.call.parseOperation()
	if err != nil {
		return err
	}
	in, err := f.sources.Open(ctx, a)
	if err != nil {
		return prefixed("fail to get customization object", err)
	}
	defer in.Close()
	call, err := f.call.read(ctx, a, op.Name)
	if err != nil {
		return err
	}

	obj := call.Object()
	if obj != nil {
		sources.NewLookalikes(in.Interpreter, a.Warn).Check(ctx, obj.GroupVersionKind())
	}
	var trace interpreter.Trace
	result, err := call.Execute(ctx, in.Interpreter, append(f.call.options(), interpreter.WithTrace(&trace))...)
	err = errors.Join(err, f.showTrace(a, call, result, trace))
	for _, warning := range trace.Warnings {
		a.Warn(in.Locate(warning))
	}
	if err != nil && ctx.Err() == nil {
		a.Say(fmt.Sprintf("Execute %s error: %s", op.Name, failureDetail(in.Locate(err))))
		return shell.ErrReported
	}
	if err != nil {
		return err
	}
	output, err := call.Output(result)
	if err != nil {
		return err
	}
	return write(a.Stdout, op.OutputKeys, output)
}

// showTrace prints what the script printed, or with --explain all of the call.
func (f *options) showTrace(a *shell.App, call *operation.Call, result operation.Result, trace interpreter.Trace) error {
	if f.explain && call.Check() == nil {
		return explain(a.Stderr, call, result, trace)
	}
	for _, line := range trace.Output {
		a.Say(line)
	}
	return nil
}

// prefixed puts a prefix before an error, or before each of several joined ones.
func prefixed(prefix string, err error) error {
	errs := manifest.Faults(err)
	for i, one := range errs {
		errs[i] = fmt.Errorf("%s: %w", prefix, one)
	}
	return errors.Join(errs...)
}

// failureDetail uses karmadactl's words where it has any: users' scripts look for them.
func failureDetail(err error) string {
	for cause, words := range map[error]string{
		interpreter.ErrNoHook:    "rule is not enabled",
		operation.ErrNoObject:    "desired-file, observed-file options are not set",
		operation.ErrBothObjects: "you can not specify both desired-file and observed-file options",
		operation.ErrNoDesired:   "desired, desired-file options are not set",
		operation.ErrNoObserved:  "observed, observed-file options are not set",
	} {
		if errors.Is(err, cause) {
			return words
		}
	}
	return err.Error()
}
