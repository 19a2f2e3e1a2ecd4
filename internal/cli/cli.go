// Package cli is the kinterpret command, with a file for each subcommand.
// Results go to standard output, all else to standard error, and any failure exits 1.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/terminal"
)

// Process is what a run of the command gets from outside.
type Process struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Version, if set, replaces the one in the binary's build information.
	Version string
}

// errReported fails a command that has already said what went wrong.
var errReported = errors.New("failed")

// app is what the subcommands of one run share.
type app struct {
	Process
	// reader reads every input, so that standard input is used once at most.
	reader   *manifest.Reader
	progress *terminal.Progress
	// saying keeps the lines of several goroutines apart.
	saying sync.Mutex
}

// Run runs the command with these arguments and returns its exit code.
func Run(ctx context.Context, args []string, process Process) int {
	a := &app{Process: process, progress: terminal.NewProgress(process.Stderr)}
	a.reader = &manifest.Reader{Stdin: process.Stdin, Warn: a.warn, Progress: func(done, total int) {
		a.progress.Step("reading files", done, total)
		if done == total {
			a.progress.Clear()
		}
	}}
	a.reader.BytesRead = func(done, total int64) {
		a.progress.Step("reading MiB", int(done>>20), int(total>>20))
		if done == total {
			a.progress.Clear()
		}
	}
	root := a.rootCommand()
	// Cobra reads os.Args in place of a nil list.
	root.SetArgs(append([]string{}, args...))
	if err := root.ExecuteContext(ctx); err != nil {
		a.report(err)
		return 1
	}
	return 0
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "kinterpret",
		Short: "Say what Kubernetes objects mean to a multi-cluster controller",
		Long: `kinterpret says what any Kubernetes object means to a multi-cluster controller:
its replicas and requests, its health, its dependencies, the fields that a member
cluster owns, and how the members' statuses add up.`,
		Version:       version(a.Version),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetIn(a.Stdin)
	root.SetOut(a.Stdout)
	root.SetErr(a.Stderr)
	root.SetFlagErrorFunc(usageError)
	root.SetGlobalNormalizationFunc(a.hyphenate())
	for _, command := range commands {
		root.AddCommand(command(a))
	}
	return root
}

func usageError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w\nSee '%s --help'", err, cmd.CommandPath())
}

// hyphenate reads an underscore in a flag's name as a hyphen, as Kubernetes' commands do.
func (a *app) hyphenate() func(*pflag.FlagSet, string) pflag.NormalizedName {
	warned := map[string]bool{}
	return func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		normal := strings.ReplaceAll(name, "_", "-")
		if normal != name && !warned[name] {
			warned[name] = true
			a.warn(fmt.Errorf("--%s is read as --%s", name, normal))
		}
		return pflag.NormalizedName(normal)
	}
}

// report prints an error, or each of several joined ones.
func (a *app) report(err error) {
	for _, one := range manifest.Faults(err) {
		switch {
		case errors.Is(one, errReported):
		case errors.Is(one, context.Canceled):
			a.say("error: interrupted")
		default:
			a.say("error: " + one.Error())
		}
	}
}

func (a *app) warn(err error) { a.say("warning: " + err.Error()) }

// say writes a line, which may hold users' text, to standard error.
func (a *app) say(line string) {
	a.saying.Lock()
	defer a.saying.Unlock()
	a.progress.Clear()
	fmt.Fprintln(a.Stderr, terminal.Text(line))
}
