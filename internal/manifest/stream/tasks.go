package stream

import (
	"bytes"
	"errors"
	"io"

	"github.com/kinterpret/kinterpret/internal/manifest"
)

const (
	// wholeBytes is the size of a small file.
	wholeBytes = 1 << 20
	// taskBytes is how many parts of a large file go to one core at a time.
	taskBytes = 64 << 10
)

// A task is a small file, or some parts of a large one.
type task struct {
	parse func(visit func(*manifest.File, error))
	size  int64
	// read is how many bytes of the inputs precede its end.
	read int64
}

// tasks yields those of all inputs, in order.
func (all *Inputs) tasks(yield func(task) bool) {
	var read int64
	for _, one := range all.inputs {
		for _, next := range all.tasksOf(one) {
			next.read += read
			if !yield(next) {
				return
			}
		}
		read += one.size
	}
}

func (all *Inputs) tasksOf(one *input) (tasks []task) {
	if one.err != nil {
		return failing(one.err)
	}
	if all.Whole || one.size <= all.wholeBytes {
		return []task{{size: one.size, read: one.size, parse: func(visit func(*manifest.File, error)) { all.parseSmall(one, visit) }}}
	}
	cut, err := one.parts()
	if err != nil {
		return failing(err)
	}
	how := all.passOver(one)
	first := 0
	for last, where := range cut.spans {
		size := where.end - cut.spans[first].start
		if size >= taskBytes || last == len(cut.spans)-1 {
			from := first
			parse := func(visit func(*manifest.File, error)) { cut.each(from, last+1, how, visit) }
			tasks, first = append(tasks, task{parse: parse, size: size, read: where.end}), last+1
		}
	}
	return tasks
}

func (all *Inputs) passOver(one *input) pass {
	return pass{mentioning: all.Mentioning, defersManagedFields: all.DefersManagedFields, budget: manifest.NewAliasBudget(one.size)}
}

func failing(err error) []task {
	return []task{{parse: func(visit func(*manifest.File, error)) { visit(nil, err) }}}
}

func (all *Inputs) parseSmall(one *input, visit func(*manifest.File, error)) {
	data, err := one.readAll()
	if err != nil {
		visit(nil, manifest.FileError(one.name, err))
		return
	}
	// In UTF-16 the text is found only once it is decoded.
	if !bytes.Contains(data, []byte(all.Mentioning)) && !manifest.IsUTF16(data) {
		return
	}
	file, err := manifest.Parse(one.name, data)
	if err == nil {
		file.Local = manifest.IsLocal(one.path)
	}
	if err == nil || all.Whole || errors.Is(err, manifest.ErrNoObjects) {
		visit(file, err)
		return
	}
	// As in a large file, the fault costs only its part.
	text, _ := io.ReadAll(manifest.UTF8Reader(bytes.NewReader(data))) // It refuses nothing.
	cut, cutErr := cutIntoParts(one.name, bytes.NewReader(text), int64(len(text)))
	if cutErr != nil || len(cut.spans) == 0 {
		visit(nil, err)
		return
	}
	cut.each(0, len(cut.spans), all.passOver(one), visit)
}
