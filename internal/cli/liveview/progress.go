package liveview

import (
	"bufio"
	"fmt"
	"iter"
	"slices"
	"sync"
	"time"

	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/live"
	"github.com/kinterpret/kinterpret/internal/terminal"
)

// Progress shows one report after another: in place on a terminal, and elsewhere as a line for each change.
type Progress struct {
	*View
	goal  live.Goal
	start time.Time

	changes      live.Changes
	wasUnmatched []live.Unmatched

	// screen is nil unless the reports are shown in place. A clock then redraws the last one.
	screen    *terminal.Screen
	stopClock func()
	mu        sync.Mutex
	last      *live.Report
}

// Follow starts to show the way to a goal. Without a timeout, no time is shown. Stop the result.
func (v *View) Follow(goal live.Goal) *Progress {
	p := &Progress{View: v, goal: goal, start: time.Now(), stopClock: func() {}}
	if !v.isJSON {
		p.screen = terminal.NewScreen(v.app.Stdout)
	}
	if p.screen != nil {
		p.startClock()
	}
	return p
}

// startClock also makes the picture follow the size of the window.
func (p *Progress) startClock() {
	ticker := time.NewTicker(time.Second)
	stopped := make(chan struct{})
	var ticking sync.WaitGroup
	ticking.Go(func() {
		for {
			select {
			case <-ticker.C:
				_ = p.redraw(nil) // The next report meets the error again.
			case <-stopped:
				return
			}
		}
	})
	p.stopClock = func() {
		ticker.Stop()
		close(stopped)
		ticking.Wait()
	}
}

// Stop leaves the last picture where it is.
func (p *Progress) Stop() { p.stopClock() }

// Warn prints a warning above the picture.
func (p *Progress) Warn(err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.screen != nil {
		_ = p.screen.Draw(nil)
	}
	p.app.Warn(err)
}

// Show prints what is new.
func (p *Progress) Show(report *live.Report) error {
	if p.screen != nil {
		return p.redraw(report)
	}
	changed, faults := p.changes.In(report)
	out := bufio.NewWriter(p.app.Stdout)
	for _, object := range append(faultObjects(faults), changed...) {
		// Flush reports a failed write.
		if p.isJSON {
			_ = shell.WriteJSONLine(out, object)
		} else {
			_ = shell.WriteLine(out, brief(p.inContext(object.Context, changeText(object))))
		}
	}
	for _, unmatched := range report.Unmatched {
		if !p.isJSON && !slices.Contains(p.wasUnmatched, unmatched) {
			_ = shell.WriteLine(out, brief(p.unmatchedText(unmatched)))
		}
	}
	p.wasUnmatched = report.Unmatched
	return out.Flush()
}

func changeText(object *live.Object) string {
	if object.Kind == "" {
		return object.Readiness.Message
	}
	return object.Title() + " is " + object.Explanation()
}

// redraw draws report, or the last one if that is nil.
func (p *Progress) redraw(report *live.Report) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if report != nil {
		p.last = report
	}
	if p.last == nil {
		return nil
	}
	columns, height := terminal.Size(p.app.Stdout)
	return p.screen.Draw(p.picture(p.last, columns, height-1))
}

// picture has at most height lines. Where that is too few, what is still awaited comes first.
func (p *Progress) picture(report *live.Report, columns, height int) []string {
	footer := p.footer(report, columns)
	room := max(height-len(footer), 0)
	rows := rowsOf(report)
	lines := firstOf(p.lines(report, rows, columns), room+1)
	if len(lines) > room && room > 0 {
		slices.SortStableFunc(rows, func(a, b row) int { return p.urgency(b) - p.urgency(a) })
		lines = append(firstOf(p.lines(report, rows, columns), room-1), "…")
	}
	lines = append(lines, footer...)
	return lines[max(len(lines)-max(height, 1), 0):]
}

func (p *Progress) urgency(copies row) (highest int) {
	for _, object := range copies {
		if !p.goal.IsMetBy(object) {
			highest = max(highest, 1+object.Severity())
		}
	}
	return highest
}

// footer says what the table cannot, and how far things have come.
func (p *Progress) footer(report *live.Report, columns int) (lines []string) {
	var notes []string
	for _, fault := range faultObjects(report.Faults) {
		notes = append(notes, p.inContext(fault.Context, fault.Readiness.Message))
	}
	for _, unmatched := range report.Unmatched {
		notes = append(notes, p.unmatchedText(unmatched))
	}
	for _, context := range report.Awaited {
		notes = append(notes, "Reading "+context+"…")
	}
	for _, note := range append(notes, p.summary(report)) {
		lines = append(lines, terminal.Wrap(brief(note), columns, "", "  ")...)
	}
	return lines
}

func (p *Progress) summary(report *live.Report) string {
	met := 0
	for _, object := range report.Objects {
		if p.goal.IsMetBy(object) {
			met++
		}
	}
	summary := fmt.Sprintf("%d of %d ready", met, len(report.Objects))
	if p.goal.Deletion {
		summary = fmt.Sprintf("%d left", len(report.Objects)-met)
	}
	if p.goal.Timeout == 0 {
		return summary
	}
	return fmt.Sprintf("%s after %s", summary, time.Since(p.start).Truncate(time.Second))
}

func firstOf(lines iter.Seq[string], count int) (first []string) {
	for line := range lines {
		if len(first) == count {
			break
		}
		first = append(first, line)
	}
	return first
}
