package testrun

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/kinterpret/kinterpret/internal/terminal"
)

var verdicts = map[Status]struct {
	word  string
	color terminal.Color
}{
	Passed:  {"PASS", terminal.Green},
	Failed:  {"FAIL", terminal.Red},
	Updated: {"UPDATED", terminal.Yellow},
}

// WriteText writes the cases that failed, were updated or have a warning, or all
// if verbose, then any coverage and the totals.
func (r *Report) WriteText(out io.Writer, verbose bool) error {
	style, buffered := terminal.StyleFor(out), bufio.NewWriter(out)
	for _, result := range r.Cases {
		if result.Status == Passed && result.Warnings == nil && !verbose {
			continue
		}
		verdict := verdicts[result.Status]
		fmt.Fprintln(buffered, style.Paint(verdict.color, verdict.word), terminal.Line(fmt.Sprintf("%s:%d: %s", result.File, result.Line, result.Name)))
		details := []string{terminal.Line(result.Failure)}
		if result.hasDiff {
			details[0] = style.Diff(result.Failure)
		} else if result.Status == Failed && len(result.faults) > 1 {
			details = nil
			for _, fault := range result.faults {
				details = append(details, terminal.Line(fault.Error()))
			}
		}
		if result.Status == Failed && result.Source != "" && !strings.Contains(result.Failure, "source "+result.Source) {
			details = append(details, "answered by: "+terminal.Line(result.Source))
		}
		for _, line := range result.Printed {
			details = append(details, "printed: "+terminal.Message(line))
		}
		for _, warning := range result.Warnings {
			details = append(details, style.Paint(terminal.Yellow, "warning")+": "+terminal.Line(warning))
		}
		for _, detail := range details {
			for line := range strings.Lines(detail) {
				fmt.Fprintln(buffered, "   ", strings.TrimSuffix(line, "\n"))
			}
		}
	}
	if len(r.Coverage) > 0 {
		err := terminal.WriteTable(buffered, coverageTable(r.Coverage))
		if err != nil {
			return err
		}
	}
	fmt.Fprintln(buffered, r.totals())
	return buffered.Flush()
}

func (r *Report) totals() string {
	text := fmt.Sprintf("%d passed, %d failed", r.Passed, r.Failed)
	if r.Updated > 0 {
		text += fmt.Sprintf(", %d updated", r.Updated)
	}
	switch len(r.Errors) {
	case 0:
		return text
	case 1:
		return text + ", 1 error"
	default:
		return fmt.Sprintf("%s, %d errors", text, len(r.Errors))
	}
}
