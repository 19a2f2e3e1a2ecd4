package vm

import (
	"context"
	"fmt"
	"math"
	"sync/atomic"
	"time"

	"github.com/kinterpret/kinterpret/internal/limit"
)

// Limits bound one call.
type Limits struct {
	Time                             time.Duration
	Memory, ResultBytes, ResultDepth int
}

// DefaultLimits are the documented ones.
var DefaultLimits = Limits{Time: time.Second, Memory: 64 << 20, ResultBytes: 16 << 20, ResultDepth: 500}

// What things are charged, in bytes. Slots and entries include the slack of growing by doubling.
const (
	tableCost   = 160
	slotCost    = 48
	entryCost   = 160
	stringCost  = 32
	closureCost = 96
	// An upvalue that holds a number keeps one of gopher-lua's pages of numbers alive.
	upvalueCost = 64 + 256
	threadCost  = 200 << 10
)

// stepsPerPoll spaces the looks at the clock and the caller's context.
const stepsPerPoll = 4096

// meter enforces the limits of a call.
type meter struct {
	ctx    context.Context
	limits *Limits
	// deadline and alarmAt are readings of [clock].
	deadline  time.Duration
	allocated int
	// credit is the number of steps until the next poll.
	credit int
	// alarm forces a poll at the deadline: one step, such as comparing two long strings, can be slow.
	// Setting a timer takes a good part of a short call, so that of an earlier call is left to run
	// if it is due first. The poll that it forces then sets it anew.
	// The flag lies apart, so that a timer does not keep alive a machine that the pool has dropped.
	alarm   *atomic.Bool
	timer   *time.Timer
	alarmAt time.Duration
	// fatal ends the call. Once it is set no instruction runs, so pcall cannot swallow it.
	fatal error
}

// abort is the panic that carries a call to its end once fatal is set.
type abort struct{}

func (m *meter) start(ctx context.Context, limits *Limits) {
	m.ctx, m.limits, m.allocated, m.credit = ctx, limits, 0, stepsPerPoll
	m.allow(limits.Time)
}

var epoch = time.Now()

// clock reads only the monotonic clock, which takes half as long as [time.Now].
func clock() time.Duration { return time.Since(epoch) }

func (m *meter) remaining() time.Duration { return m.deadline - clock() }

func (m *meter) allow(remaining time.Duration) {
	const forever = math.MaxInt64 / 2 // Half, so that the sum fits.
	m.deadline = clock() + min(remaining, forever)
	if m.timer == nil || m.deadline < m.alarmAt {
		m.setAlarm()
	}
}

func (m *meter) setAlarm() {
	m.alarmAt = m.deadline
	if m.timer == nil {
		alarm := new(atomic.Bool)
		m.alarm = alarm
		m.timer = time.AfterFunc(m.remaining(), func() { alarm.Store(true) })
	} else {
		m.timer.Reset(m.remaining())
	}
}

// retire frees the timer of a machine that is not used again.
func (m *meter) retire() { m.timer.Stop() }

// Context returns the caller's context.
func (m *meter) Context() context.Context { return m.ctx }

// Deadline returns when the call's time is up.
func (m *meter) Deadline() time.Time { return time.Now().Add(m.remaining()) }

// Untimed runs work without counting its time against the script.
func (m *meter) Untimed(work func()) {
	remaining := m.remaining()
	work()
	m.allow(remaining)
}

// Abort ends the call with err. It does not return.
func (m *meter) Abort(err error) {
	if m.fatal == nil {
		m.fatal = err
	}
	m.credit = 0
	panic(abort{})
}

func exceeded(what string) error { return fmt.Errorf("%w: %s", limit.ErrExceeded, what) }

// Charge accounts for bytes that are about to be allocated.
func (m *meter) Charge(bytes int) {
	if bytes > m.limits.Memory-m.allocated {
		m.Abort(exceeded(fmt.Sprintf("the script allocates more than %s of memory", sizeText(m.limits.Memory))))
	}
	m.allocated += bytes
}

// Spend accounts for work done in Go, in steps of about one instruction.
func (m *meter) Spend(steps int) {
	m.credit -= steps
	if (m.credit < 0 || m.alarm.Load()) && m.expired() {
		panic(abort{})
	}
}

// CheckTime ends the call if its time is up or its caller has given up.
func (m *meter) CheckTime() { m.Spend(stepsPerPoll + 1) }

func (m *meter) expired() bool {
	if m.alarm.Swap(false) {
		m.setAlarm()
	}
	if m.fatal == nil {
		m.fatal = m.ctx.Err()
	}
	if m.fatal == nil && m.remaining() <= 0 {
		m.fatal = exceeded(fmt.Sprintf("the script runs longer than %v", m.limits.Time))
	}
	if m.fatal == nil {
		m.credit = stepsPerPoll
	}
	return m.fatal != nil
}

func sizeText(bytes int) string {
	if bytes%(1<<20) == 0 {
		return fmt.Sprintf("%d MiB", bytes>>20)
	}
	return fmt.Sprintf("%d bytes", bytes)
}

// watchdog is the context that gopher-lua consults before each instruction.
// Counting in Done spares every call a context, a channel and a goroutine.
type watchdog struct {
	context.Context
	machine *Machine
}

var closed = func() chan struct{} {
	channel := make(chan struct{})
	close(channel)
	return channel
}()

func (w *watchdog) Done() <-chan struct{} {
	m := &w.machine.meter
	m.credit--
	if (m.credit < 0 || m.alarm.Load()) && m.expired() {
		m.credit = 0
		return closed
	}
	return nil
}

func (w *watchdog) Err() error { return w.machine.fatal }
