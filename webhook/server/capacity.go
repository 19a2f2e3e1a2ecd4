package server

import (
	"bytes"
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	// Each request that is let in may hold a small body without asking.
	maxRequests    = 2048
	smallBodyBytes = 64 << 10
	largeBodyRoom  = 4 * maxBodyBytes
	decodedRoom    = 128 << 20
	// A request that decodes to more than oversizedBytes would crowd that room, and takes
	// one of a few places instead. Above giantBytes, more than any one object of
	// etcd's 1.5 MiB needs, it takes them all.
	oversizedBytes  = decodedRoom / 4
	oversizedPlaces = 2
	giantBytes      = 448 << 20
	// What a decoded object and a decoded value take, besides their text.
	objectBytes = 350
	valueBytes  = 48
)

// capacity is what requests compete for. They take from its fields in order, so none can deadlock.
//
// A request holds what it has while it waits for more. The callers of a runaway hook would
// so fill everything up to the calls, which is why each of these is shared out by lane.
type capacity struct {
	// requests comes before the lane is known. Those that stay have a place in queue too.
	requests                                      *semaphore.Weighted
	queue, largeBodies, decoded, oversized, calls *room

	patience time.Duration
}

func newCapacity(maxInFlight int, patience time.Duration) *capacity {
	requests := int64(max(maxRequests, maxInFlight))
	return &capacity{
		requests:    semaphore.NewWeighted(requests),
		queue:       newRoom(requests),
		largeBodies: newRoom(largeBodyRoom),
		decoded:     newRoom(decodedRoom),
		oversized:   newRoom(oversizedPlaces),
		calls:       newRoom(int64(maxInFlight)),
		patience:    patience,
	}
}

var errBusy = refuse(RefusalBusy, "the server is busy: too many requests are in flight")

// ticket is what one request holds of the capacity.
type ticket struct {
	capacity *capacity
	entered  bool
	held     []holding
	body     *bytes.Buffer
}

type share struct {
	of     *room
	lane   lane
	amount int64
}

type holding struct {
	share
	since time.Time
}

func (t *ticket) enter() error {
	t.entered = t.capacity.requests.TryAcquire(1)
	if !t.entered {
		return errBusy
	}
	t.held = make([]holding, 0, 4)
	return nil
}

// bodies are for requests' text, to which nothing that is decoded points.
var bodies = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (t *ticket) buffer() *bytes.Buffer {
	t.body = bodies.Get().(*bytes.Buffer)
	t.body.Reset()
	return t.body
}

func (t *ticket) joinQueue(ctx context.Context, l lane) error {
	return t.take(ctx, share{t.capacity.queue, l, 1}, 0)
}

func (t *ticket) awaitLargeBody(ctx context.Context, l lane, size int64) error {
	return t.await(ctx, share{t.capacity.largeBodies, l, size})
}

func (t *ticket) awaitDecoding(ctx context.Context, body outline) error {
	// Twice, because hooks return a changed copy.
	need := 2 * (int64(body.size) + int64(body.objects)*objectBytes + int64(body.values)*valueBytes)
	switch {
	case need > giantBytes:
		return t.await(ctx, share{t.capacity.oversized, body.lane, oversizedPlaces})
	case need > oversizedBytes:
		return t.await(ctx, share{t.capacity.oversized, body.lane, 1})
	default:
		return t.await(ctx, share{t.capacity.decoded, body.lane, need})
	}
}

func (t *ticket) awaitTurn(ctx context.Context, l lane) error {
	return t.await(ctx, share{t.capacity.calls, l, 1})
}

func (t *ticket) await(ctx context.Context, wanted share) error {
	return t.take(ctx, wanted, t.capacity.patience)
}

func (t *ticket) take(ctx context.Context, wanted share, patience time.Duration) error {
	if !wanted.of.take(ctx, wanted.lane, wanted.amount, patience) {
		return errBusy
	}
	t.held = append(t.held, holding{wanted, time.Now()})
	return nil
}

func (t *ticket) release() {
	if t.body != nil && t.body.Cap() <= smallBodyBytes {
		bodies.Put(t.body)
	}
	for _, held := range t.held {
		held.of.give(held.lane, held.amount, time.Since(held.since))
	}
	if t.entered {
		t.capacity.requests.Release(1)
	}
}
