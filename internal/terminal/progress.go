package terminal

import (
	"fmt"
	"io"
	"sync"
	"time"
)

const (
	progressDelay    = 500 * time.Millisecond
	progressInterval = 100 * time.Millisecond
	eraseLine        = "\r\x1b[K"
)

// Progress keeps one line on a terminal up to date during a long run. It
// writes nothing in a short run, or to a file or a pipe.
type Progress struct {
	mu sync.Mutex
	// out is nil unless it is a terminal.
	out   io.Writer
	next  time.Time
	shown bool
}

// NewProgress starts the clock of a run.
func NewProgress(out io.Writer) *Progress {
	if !IsTerminal(out) {
		return &Progress{}
	}
	return &Progress{out: out, next: time.Now().Add(progressDelay)}
}

// Step says that done of total things are finished. The label must be short.
func (p *Progress) Step(label string, done, total int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.out == nil || time.Now().Before(p.next) {
		return
	}
	p.next, p.shown = time.Now().Add(progressInterval), true
	fmt.Fprintf(p.out, "%s%s %d/%d", eraseLine, label, done, total)
}

// Clear removes the line. Call it before writing anything else.
func (p *Progress) Clear() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.shown {
		p.shown = false
		fmt.Fprint(p.out, eraseLine)
	}
}
