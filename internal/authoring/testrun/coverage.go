package testrun

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/internal/sources/modules"
	"github.com/kinterpret/kinterpret/internal/terminal"
	"github.com/kinterpret/kinterpret/lua"
)

// ScriptCoverage says which lines of a script ran. Only lines on which a statement starts count.
type ScriptCoverage struct {
	// Name is the customization's or the module's.
	Name string `json:"name"`
	// Hooks are the keys that hold this script in the customization.
	Hooks []string `json:"hooks,omitempty"`
	// File is "" for a bundled script, and Missed then counts within the script.
	File    string `json:"file,omitempty"`
	Lines   int    `json:"lines"`
	Covered int    `json:"covered"`
	// Missed are the lines of File that never ran.
	Missed []int `json:"missed"`
}

// Coverage places the counts in the files of customizations and modules. Bundled
// scripts are listed only if there are no customizations, when they are what is tested.
func Coverage(counts *lua.Coverage, customizations []manifest.Customization, shared modules.Set) []ScriptCoverage {
	byName := map[string][]manifest.Customization{}
	for _, c := range customizations {
		byName[c.Value.Name] = append(byName[c.Value.Name], c)
	}
	var all []ScriptCoverage
	for _, script := range counts.Scripts() {
		entry, fileLine := place(script, byName[script.Name])
		module := shared.Named(script.Name)
		if module != nil && module.Text == script.Source {
			entry.File = module.File
		}
		if entry.File == "" && len(customizations) > 0 {
			continue
		}
		entry.Lines, entry.Missed = len(script.Lines), []int{}
		for _, line := range slices.Sorted(maps.Keys(script.Lines)) {
			if script.Lines[line] > 0 {
				entry.Covered++
			} else {
				entry.Missed = append(entry.Missed, fileLine(line))
			}
		}
		entry.Missed = slices.Compact(entry.Missed)
		all = append(all, entry)
	}
	slices.SortStableFunc(all, func(a, b ScriptCoverage) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Name, b.Name), slices.Compare(a.Hooks, b.Hooks))
	})
	return all
}

// place finds a script in the first of candidates that has it.
func place(script lua.ScriptCoverage, candidates []manifest.Customization) (entry ScriptCoverage, fileLine func(int) int) {
	entry, fileLine = ScriptCoverage{Name: script.Name}, func(line int) int { return line }
	for _, c := range candidates {
		for _, op := range operation.All() {
			if c.Value.Spec.Customizations.Script(op) != script.Source {
				continue
			}
			if entry.Hooks == nil {
				entry.File, fileLine = c.Document.File.Name, c.Document.TextLines(manifest.ScriptPath(op)...)
			}
			entry.Hooks = append(entry.Hooks, op.Field())
		}
		if entry.Hooks != nil {
			break
		}
	}
	return entry, fileLine
}

func coverageTable(scripts []ScriptCoverage) [][]terminal.Cell {
	rows := [][]terminal.Cell{terminal.Cells("SCRIPT", "COVERED", "LINES NOT RUN")}
	var total ScriptCoverage
	for _, script := range scripts {
		total.Lines, total.Covered = total.Lines+script.Lines, total.Covered+script.Covered
		missed := ranges(script.Missed)
		if missed != "" && script.File != "" {
			missed = script.File + ":" + missed
		}
		rows = append(rows, terminal.Cells(script.Name+" "+strings.Join(script.Hooks, ","), script.share(), missed))
	}
	return append(rows, terminal.Cells("total", total.share(), ""))
}

// share rounds down, so that 100% means every line.
func (c ScriptCoverage) share() string {
	percent := 100
	if c.Lines > 0 {
		percent = 100 * c.Covered / c.Lines
	}
	return fmt.Sprintf("%3d%% %d/%d", percent, c.Covered, c.Lines)
}

// ranges writes sorted numbers like "3-5,9".
func ranges(numbers []int) string {
	var parts []string
	for first := 0; first < len(numbers); {
		last := first
		for last+1 < len(numbers) && numbers[last+1] == numbers[last]+1 {
			last++
		}
		part := fmt.Sprint(numbers[first])
		if last > first {
			part += fmt.Sprint("-", numbers[last])
		}
		parts, first = append(parts, part), last+1
	}
	return strings.Join(parts, ",")
}
