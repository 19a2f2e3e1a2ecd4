// Package shell is what every command has: the process's streams, its messages, and the formats of its output.
package shell

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/terminal"
)

// Process is what a run of the command gets from outside.
type Process struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Version, if set, replaces the one in the binary's build information.
	Version string
	// Program is the name or path by which it was called.
	Program string
}

// ErrReported fails a command that has already said what went wrong.
var ErrReported = errors.New("failed")

// App is what the subcommands of one run share.
type App struct {
	Process
	// Reader reads every input, so that standard input is used once at most.
	Reader   *manifest.Reader
	Progress *terminal.Progress
	// saying keeps the lines of several goroutines apart.
	saying sync.Mutex
}

// New returns the App of one run.
func New(process Process) *App {
	a := &App{Process: process, Progress: terminal.NewProgress(process.Stderr)}
	a.Reader = &manifest.Reader{Stdin: process.Stdin, Warn: a.Warn, Progress: func(done, total int) {
		a.Progress.Step("reading files", done, total)
		if done == total {
			a.Progress.Clear()
		}
	}}
	a.Reader.BytesRead = func(done, total int64) {
		a.Progress.Step("reading MiB", int(done>>20), int(total>>20))
		if done == total {
			a.Progress.Clear()
		}
	}
	return a
}

// UsageError points to the command's help.
func UsageError(cmd *cobra.Command, err error) error {
	return WithAdvice(err, "See '"+cmd.CommandPath()+" --help'")
}

// WithAdvice puts a line below an error.
func WithAdvice(err error, advice string) error {
	// Wrapped, the two are reported as one error.
	return fmt.Errorf("%w", errors.Join(err, errors.New(advice)))
}

// Report prints an error, or each of several joined ones.
func (a *App) Report(err error) {
	for _, one := range manifest.Faults(err) {
		switch {
		case errors.Is(one, ErrReported):
		case errors.Is(one, context.Canceled):
			a.Say("error: interrupted")
		default:
			a.Say(linesOf(fmt.Errorf("error: %w", one))...)
		}
	}
}

// Warn prints a warning.
func (a *App) Warn(err error) { a.Say(linesOf(fmt.Errorf("warning: %w", err))...) }

// Say writes lines, which may hold users' text, to standard error. A line feed within
// one is escaped, so that an object's text cannot forge a line, such as a command to CI.
func (a *App) Say(lines ...string) {
	a.saying.Lock()
	defer a.saying.Unlock()
	a.Progress.Clear()
	for _, line := range lines {
		fmt.Fprintln(a.Stderr, terminal.Message(line))
	}
}

// linesOf breaks an error's message only where errors were joined.
func linesOf(err error) (lines []string) {
	faults := manifest.Faults(err)
	if len(faults) > 1 {
		for _, one := range faults {
			lines = append(lines, linesOf(one)...)
		}
		return lines
	}
	message, cause := err.Error(), errors.Unwrap(faults[0])
	if cause == nil || !strings.Contains(message, "\n") {
		return []string{message}
	}
	before, after, isWithin := strings.Cut(message, cause.Error())
	if !isWithin {
		return []string{message}
	}
	lines = linesOf(cause)
	lines[0] = before + lines[0]
	lines[len(lines)-1] += after
	return lines
}

// NeedsPaths accepts the arguments of a command that takes PATH...
func NeedsPaths(cmd *cobra.Command, paths []string) error {
	if len(paths) == 0 {
		return UsageError(cmd, errors.New("name at least one file, folder, glob or URL, or - for standard input"))
	}
	return nil
}

// Confirm returns an error unless the user answers yes.
func (a *App) Confirm(ctx context.Context, question string) error {
	fmt.Fprint(a.Stderr, question+" [y/N] ")
	// A read cannot be interrupted, so it is left behind if the command is.
	answers := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(a.Stdin).ReadString('\n')
		answers <- strings.ToLower(strings.TrimSpace(line))
	}()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case answer := <-answers:
		if answer == "y" || answer == "yes" {
			return nil
		}
		return errors.New("the answer was not yes; --yes does not ask")
	}
}
