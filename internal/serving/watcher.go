package serving

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"github.com/kinterpret/kinterpret/observe"
)

// content is a file as it was read.
type content struct{ name, text string }

// watcher loads a set of files whenever their contents change. It polls, which
// unlike notifications holds for symlink swaps, globs and network file systems.
type watcher struct {
	// subject names the files in logs and metrics.
	subject string
	read    func(context.Context) ([]content, error)
	// load changes nothing if it fails.
	load    func([]content) error
	log     *slog.Logger
	metrics *metrics

	// handled is the last snapshot that was loaded or refused; seen is the last one read.
	handled, seen snapshot
}

type snapshot struct {
	files []content
	err   error
}

func (s snapshot) equal(other snapshot) bool {
	return slices.Equal(s.files, other.files) && fmt.Sprint(s.err) == fmt.Sprint(other.err)
}

// start loads the files for the first time.
func (w *watcher) start(ctx context.Context) error {
	w.seen.files, w.seen.err = w.read(ctx)
	return w.handle()
}

func (w *watcher) run(ctx context.Context, interval time.Duration) {
	for sleep(ctx, interval) {
		w.poll(ctx)
	}
}

// poll acts on a change once two polls in a row agree, so that it passes over
// a file that is being written and a set that is half old and half new.
func (w *watcher) poll(ctx context.Context) {
	before := w.seen
	w.seen.files, w.seen.err = w.read(ctx)
	if ctx.Err() != nil || !w.seen.equal(before) || w.seen.equal(w.handled) {
		return
	}
	err := w.handle()
	w.metrics.reloads.WithLabelValues(w.subject, observe.Outcome(err)).Inc()
	if err != nil {
		w.log.Error("reload failed: keeping the last good files", "files", w.subject, "error", err)
	} else {
		w.log.Info("reloaded", "files", w.subject)
	}
}

func (w *watcher) handle() error {
	w.handled = w.seen
	err := w.seen.err
	if err == nil {
		err = w.load(w.seen.files)
	}
	succeeded := w.metrics.lastReloadSucceeded.WithLabelValues(w.subject)
	if err != nil {
		succeeded.Set(0)
	} else {
		succeeded.Set(1)
	}
	return err
}
