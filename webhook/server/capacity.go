package server

import (
	"context"
	"hash/maphash"
	"time"

	"golang.org/x/sync/semaphore"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
)

const (
	// Each request that is let in may hold a small body without asking.
	maxRequests    = 1024
	smallBodyBytes = 64 << 10
	largeBodyRoom  = 4 * maxBodyBytes
	decodedRoom    = 128 << 20
	// What a decoded object and a decoded value take, besides their text.
	objectBytes = 350
	valueBytes  = 48
	laneCount   = 1024
)

// capacity is what requests compete for. They take from its fields in order, so none can deadlock.
type capacity struct {
	requests, largeBodies, decoded *semaphore.Weighted
	// lanes share out the calls. Hashing keeps their number fixed, whatever kinds are sent.
	lanes [laneCount]*semaphore.Weighted
	calls *semaphore.Weighted

	seed     maphash.Seed
	patience time.Duration
}

func newCapacity(maxInFlight int, patience time.Duration) *capacity {
	c := &capacity{
		requests:    semaphore.NewWeighted(int64(max(maxRequests, maxInFlight))),
		largeBodies: semaphore.NewWeighted(largeBodyRoom),
		decoded:     semaphore.NewWeighted(decodedRoom),
		calls:       semaphore.NewWeighted(int64(maxInFlight)),
		seed:        maphash.MakeSeed(),
		patience:    patience,
	}
	for i := range c.lanes {
		c.lanes[i] = semaphore.NewWeighted(int64(max(1, maxInFlight/2)))
	}
	return c
}

var errBusy = refuse(RefusalBusy, "the server is busy: too many requests are in flight")

// ticket is what one request holds of the capacity.
type ticket struct {
	capacity *capacity
	held     []share
}

type share struct {
	of     *semaphore.Weighted
	amount int64
}

func (t *ticket) enter() error {
	if !t.capacity.requests.TryAcquire(1) {
		return errBusy
	}
	t.held = append(make([]share, 0, 5), share{t.capacity.requests, 1})
	return nil
}

func (t *ticket) awaitLargeBody(ctx context.Context, size int64) error {
	return t.await(ctx, t.capacity.largeBodies, size)
}

// awaitDecoding lets a request that needs more than all the room run alone.
func (t *ticket) awaitDecoding(ctx context.Context, size, objects, values int) error {
	// Twice, because hooks return a changed copy.
	need := 2 * (int64(size) + int64(objects)*objectBytes + int64(values)*valueBytes)
	return t.await(ctx, t.capacity.decoded, min(need, decodedRoom))
}

func (t *ticket) awaitTurn(ctx context.Context, kind schema.GroupKind, op v1alpha1.InterpreterOperation) error {
	lane := maphash.Comparable(t.capacity.seed, [...]string{kind.Group, kind.Kind, string(op)}) % laneCount
	if err := t.await(ctx, t.capacity.lanes[lane], 1); err != nil {
		return err
	}
	return t.await(ctx, t.capacity.calls, 1)
}

func (t *ticket) await(ctx context.Context, of *semaphore.Weighted, amount int64) error {
	if !of.TryAcquire(amount) {
		ctx, cancel := context.WithTimeout(ctx, t.capacity.patience)
		defer cancel()
		if of.Acquire(ctx, amount) != nil {
			return errBusy
		}
	}
	t.held = append(t.held, share{of, amount})
	return nil
}

func (t *ticket) release() {
	for _, held := range t.held {
		held.of.Release(held.amount)
	}
}
