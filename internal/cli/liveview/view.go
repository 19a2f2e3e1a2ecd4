// Package liveview prints the reports of "status" and "wait".
package liveview

import (
	"bufio"

	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/live"
	"github.com/kinterpret/kinterpret/internal/terminal"
	"github.com/kinterpret/kinterpret/interpreter"
)

// View prints the reports on some contexts.
type View struct {
	app      *shell.App
	isJSON   bool
	contexts []string
	style    terminal.Style
}

// New prints to standard output.
func New(a *shell.App, output shell.Format, contexts []live.Context) *View {
	view := &View{app: a, isJSON: output.Name == shell.JSON, style: terminal.StyleFor(a.Stdout)}
	for _, one := range contexts {
		view.contexts = append(view.contexts, one.Name)
	}
	return view
}

// Write prints one whole report, but for the messages of its faults.
func (v *View) Write(report *live.Report) error {
	for _, unmatched := range report.Unmatched {
		v.app.Say(v.unmatchedText(unmatched))
	}
	if v.isJSON {
		return shell.WriteJSON(v.app.Stdout, append(faultObjects(report.Faults), report.Objects...))
	}
	columns, _ := terminal.Size(v.app.Stdout)
	out := bufio.NewWriter(v.app.Stdout)
	for line := range v.lines(report, rowsOf(report), columns) {
		// Flush reports a failed write.
		_ = shell.WriteLine(out, line)
	}
	return out.Flush()
}

// faultObjects stand for what could not be read, so that a script which reads only the states does not take it for ready.
func faultObjects(faults []live.Fault) []*live.Object {
	objects := []*live.Object{}
	for _, fault := range faults {
		if !fault.IsOfHook {
			objects = append(objects, &live.Object{Context: fault.Context, Readiness: interpreter.Readiness{State: live.Unknown, Message: fault.Err.Error()}})
		}
	}
	return objects
}

// inContext names the context if there are several.
func (v *View) inContext(context, text string) string {
	if len(v.contexts) == 1 {
		return text
	}
	return context + ": " + text
}

func (v *View) unmatchedText(unmatched live.Unmatched) string {
	return v.inContext(unmatched.Context, "There is no "+unmatched.Text+".")
}
