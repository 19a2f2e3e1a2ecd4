// Package stream goes through the documents of files of any size, on all cores, and holds only a few at a time.
//
// A parsed value takes some thirty times its text. So a file is first cut into parts, one for each document or
// item of a list, and each part is parsed on its own. The documents are those that [manifest.Parse] finds, but a
// fault costs only its part. A small file without faults is parsed in one piece, which is quicker.
package stream

import (
	"context"
	"errors"
	"runtime"
	"slices"

	"golang.org/x/sync/semaphore"

	"github.com/kinterpret/kinterpret/internal/manifest"
)

const (
	// bytesInFlight bounds the text that is being parsed or worked on. A larger part runs alone.
	bytesInFlight = 2 << 20
	jobsInFlight  = 256
)

// A job is a task on its way through [Each].
type job[T any] struct {
	task
	done     chan struct{}
	outcomes []outcome[T]
}

// An outcome is what has come of one part.
type outcome[T any] struct {
	result   T
	warnings []error
	err      error
}

// Each gives work the inputs as [manifest.File]s with some of the documents, on all cores. collect gets what work
// returned, or a fault in its place, on the caller's goroutine and in the order of the input. Each fails only if ctx ends.
func Each[T any](ctx context.Context, all *Inputs, work func(*manifest.File) T, collect func(T, error)) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	room := semaphore.NewWeighted(bytesInFlight)
	waiting, inOrder := make(chan *job[T], jobsInFlight), make(chan *job[T], jobsInFlight)
	go func() {
		defer close(inOrder)
		defer close(waiting)
		for next := range all.tasks {
			started := &job[T]{task: next, done: make(chan struct{})}
			err := errors.Join(send(ctx, inOrder, started), send(ctx, waiting, started))
			if err != nil {
				return
			}
		}
	}()
	for range runtime.GOMAXPROCS(0) {
		go func() {
			for next := range waiting {
				next.run(ctx, room, work)
			}
		}()
	}

	total := all.size()
	for next := range inOrder {
		// A long parse cannot be interrupted, and is left behind.
		select {
		case <-next.done:
		case <-ctx.Done():
			return ctx.Err()
		}
		for _, one := range next.outcomes {
			all.warn(one.warnings)
			collect(one.result, one.err)
		}
		all.report(next.read, total)
	}
	all.report(total, total)
	return ctx.Err()
}

// Keep returns the documents for which wanted is true, and tells fault of each part that cannot be read.
func Keep(ctx context.Context, all *Inputs, wanted func(*manifest.Document) bool, fault func(error)) (docs []*manifest.Document, _ error) {
	choose := func(file *manifest.File) []*manifest.Document {
		return slices.DeleteFunc(slices.Clone(file.Documents), func(doc *manifest.Document) bool { return !wanted(doc) })
	}
	err := Each(ctx, all, choose, func(chosen []*manifest.Document, err error) {
		docs = append(docs, chosen...)
		if err != nil {
			fault(err)
		}
	})
	return docs, err
}

func send[T any](ctx context.Context, to chan<- T, value T) error {
	select {
	case to <- value:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (j *job[T]) run(ctx context.Context, room *semaphore.Weighted, work func(*manifest.File) T) {
	defer close(j.done)
	weight := min(j.size, bytesInFlight)
	if room.Acquire(ctx, weight) != nil {
		return
	}
	defer room.Release(weight)
	j.parse(func(file *manifest.File, err error) {
		one := outcome[T]{err: err}
		if err == nil {
			one.warnings, one.result = file.Warnings, work(file)
		}
		j.outcomes = append(j.outcomes, one)
	})
}

func (all *Inputs) size() (total int64) {
	for _, one := range all.inputs {
		total += one.size
	}
	return total
}

func (all *Inputs) warn(warnings []error) {
	if all.reader.Warn != nil && !all.Quiet {
		for _, warning := range warnings {
			all.reader.Warn(warning)
		}
	}
}

func (all *Inputs) report(read, total int64) {
	if all.reader.BytesRead != nil {
		all.reader.BytesRead(min(read, total), total)
	}
}
