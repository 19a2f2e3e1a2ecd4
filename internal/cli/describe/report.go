package describe

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/kinterpret/kinterpret/application"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/terminal"
)

// A report prints the descriptions. Each becomes text at once, since as a value it takes many times the memory.
type report interface {
	// entry may be called on several goroutines, and add on one, in the order of the input.
	entry(*description) (entry, error)
	add(entry)
	// end is given the total, or nil.
	end(*application.Sum) error
}

// entry has one of its fields set.
type entry struct {
	item shell.Item
	row  *row
}

func (f *options) newReport(out io.Writer) report {
	if f.output.Name == shell.Text {
		return &table{out: out}
	}
	list := &listReport{terminal: out}
	if terminal.IsTerminal(out) {
		out = &list.held
	}
	list.out = bufio.NewWriter(out)
	list.List = shell.List{Out: list.out, Format: f.output, IsNested: f.total}
	return list
}

// listReport writes JSON or YAML as the objects are read. A failed write is reported when out is flushed.
type listReport struct {
	shell.List
	out        *bufio.Writer
	hasStarted bool
	// held is for a terminal, where progress and warnings would break into the text.
	held     bytes.Buffer
	terminal io.Writer
}

func (r *listReport) entry(d *description) (entry, error) {
	item, err := shell.EncodeItem(&r.List, d)
	return entry{item: item}, err
}

func (r *listReport) start() {
	switch {
	case r.hasStarted || !r.IsNested:
	case r.Format.Name == shell.JSON:
		_ = shell.WriteText(r.out, "{\n  \"objects\":")
	default:
		_ = shell.WriteText(r.out, "objects:")
	}
	r.hasStarted = true
}

func (r *listReport) add(one entry) {
	r.start()
	_ = r.Add(one.item)
}

func (r *listReport) end(sum *application.Sum) error {
	r.start()
	err := errors.Join(r.End(), r.writeTotal(sum), r.out.Flush())
	if err == nil {
		_, err = r.held.WriteTo(r.terminal)
	}
	return err
}

func (r *listReport) writeTotal(sum *application.Sum) error {
	switch {
	case sum == nil:
		return nil
	case r.Format.Name == shell.YAML:
		return shell.WriteManifest(r.out, map[string]*application.Sum{"total": sum}, r.Format)
	}
	text, err := shell.JSONText(sum, "  ")
	return errors.Join(err, shell.WriteText(r.out, ",\n  \"total\": ", text, "\n}\n"))
}
