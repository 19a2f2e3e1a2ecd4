// Package live says whether the objects in running clusters are ready, and follows them as they change. It only reads.
//
// Each cluster has feeds, which list and then watch one type of object. A feed judges an object as it
// arrives and keeps only the verdict. After every change a [Report] is made from what the feeds hold.
// Making it also starts the feeds that can explain an object that is not ready, so they cost nothing otherwise.
package live

import (
	"context"
	"sync"
	"time"

	"k8s.io/client-go/rest"

	"github.com/kinterpret/kinterpret/internal/sources"
)

// Context is one cluster, as a kubeconfig names it.
type Context struct {
	Name string
	// Config's time limit holds for each request but a watch.
	Config *rest.Config
	// Namespace is that of objects for which nothing names one.
	Namespace string
	// Err, if set, says why there is no Config.
	Err error
}

// Request says what to read, and where.
type Request struct {
	Contexts []Context
	Selection
	// Stack must end in the conventions. A cluster's own customizations are added to it.
	Stack *sources.Stack
	// Warn hears of what makes a report less helpful, but not wrong.
	Warn func(error)
}

// tracker holds what is known of all clusters.
type tracker struct {
	Request
	// isWatching is false if one list of each type is enough.
	isWatching bool
	// keepsEnded remembers a job's end after the job is gone, as its time to live may be 0.
	keepsEnded bool

	// mu guards the clusters and their feeds.
	mu       sync.Mutex
	clusters []*cluster
	changed  chan struct{}
	running  sync.WaitGroup
}

// Read returns the state of the selected objects. Its error is that of ctx: a cluster's faults are in the report.
func Read(ctx context.Context, request Request) (last *Report, _ error) {
	err := (&tracker{Request: request}).follow(ctx, func(report *Report) bool {
		last = report
		return report.IsExplained
	})
	return last, err
}

// Watch calls see after each change, until ctx ends or see fails. It also
// ends once every cluster has a lasting fault, and returns those.
func Watch(ctx context.Context, request Request, see func(*Report) error) (fault error) {
	err := (&tracker{Request: request, isWatching: true}).follow(ctx, func(report *Report) bool {
		fault = see(report)
		if fault == nil && report.isHopeless {
			fault = report.Err()
		}
		return fault != nil
	})
	if err != nil {
		return err
	}
	return fault
}

// minPause keeps a stream of changes from taking a whole core.
const minPause = 10 * time.Millisecond

// follow makes reports until isDone accepts one. Changes that come close together share a report.
func (t *tracker) follow(ctx context.Context, isDone func(*Report) bool) error {
	ctx, cancel := context.WithCancel(ctx)
	defer t.running.Wait()
	defer cancel()
	t.changed = make(chan struct{}, 1)
	for _, named := range t.Contexts {
		one := &cluster{Context: named, tracker: t, feeds: map[feedKey]*feed{}}
		t.clusters = append(t.clusters, one)
		t.running.Go(func() { one.connect(ctx) })
	}
	for {
		start := time.Now()
		if isDone(t.report(ctx)) {
			return nil
		}
		err := sleep(ctx, max(minPause, time.Since(start)))
		if err != nil {
			return err
		}
		select {
		case <-t.changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// update makes a change, and asks for a new report.
func (t *tracker) update(change func()) {
	t.mu.Lock()
	change()
	t.mu.Unlock()
	select {
	case t.changed <- struct{}{}:
	default:
	}
}

func sleep(ctx context.Context, pause time.Duration) error {
	select {
	case <-time.After(pause):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
