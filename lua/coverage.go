package lua

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	glua "github.com/yuin/gopher-lua"
)

// Coverage counts how often each line of each script runs. The zero value is
// ready, and it is safe for concurrent use. Counting slows scripts: it is for tests.
type Coverage struct {
	mutex   sync.Mutex
	scripts map[scriptIdentity]map[int]int
}

type scriptIdentity struct{ name, source string }

// ScriptCoverage is the coverage of one script. Hooks of one customization that have the same text share it.
type ScriptCoverage struct {
	// Name is the customization's or the module's.
	Name   string
	Source string
	// Lines gives, for each line on which a statement starts, how often its statements ran.
	Lines map[int]int
}

// WithCoverage counts in coverage the lines that run.
func WithCoverage(coverage *Coverage) Option {
	return func(s *settings) error {
		s.coverage = coverage
		return nil
	}
}

// Scripts returns the counts so far of every script that was compiled, sorted by name.
func (c *Coverage) Scripts() []ScriptCoverage {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	all := make([]ScriptCoverage, 0, len(c.scripts))
	for script, lines := range c.scripts {
		all = append(all, ScriptCoverage{Name: script.name, Source: script.source, Lines: maps.Clone(lines)})
	}
	slices.SortFunc(all, func(a, b ScriptCoverage) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Source, b.Source))
	})
	return all
}

// track returns what the compiler asks for the counter of each statement, or nil without coverage.
func (c *Coverage) track(name, source string) func(line int) glua.LGFunction {
	if c == nil {
		return nil
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.scripts == nil {
		c.scripts = map[scriptIdentity]map[int]int{}
	}
	script := scriptIdentity{name, source}
	if c.scripts[script] == nil {
		c.scripts[script] = map[int]int{}
	}
	lines := c.scripts[script]
	add := func(line, runs int) {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		lines[line] += runs
	}
	return func(line int) glua.LGFunction {
		add(line, 0)
		return func(*glua.LState) int {
			add(line, 1)
			return 0
		}
	}
}
