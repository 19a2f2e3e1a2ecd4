package vm

import (
	"runtime"
	"testing"
	"testing/synctest"
	"time"
	"weak"

	"github.com/stretchr/testify/assert"
)

// Each call inherits the timer of the one before, which is due earlier, later, or has rung.
func TestTheAlarmRingsAtEachCallsOwnDeadline(t *testing.T) {
	for _, c := range []struct{ earlierLimit, pause time.Duration }{
		{time.Second, time.Millisecond}, {time.Hour, time.Millisecond}, {time.Second, time.Minute}, {time.Millisecond, 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			var m meter
			m.start(t.Context(), &Limits{Time: c.earlierLimit})
			time.Sleep(c.pause)
			m.start(t.Context(), &Limits{Time: time.Second})
			// These few steps are slow, and use up none of the credit.
			isStoppedAfter := func(step time.Duration) bool {
				time.Sleep(step)
				synctest.Wait()
				return m.alarm.Load() && m.expired()
			}
			assert.False(t, isStoppedAfter(time.Second-time.Microsecond), c)
			assert.True(t, isStoppedAfter(time.Microsecond), c)
		})
	}
}

func TestATimerDoesNotKeepItsMachineAlive(t *testing.T) {
	m := new(Machine)
	m.start(t.Context(), &Limits{Time: time.Hour})
	defer m.timer.Stop()
	dropped := weak.Make(m)
	runtime.GC()
	assert.Nil(t, dropped.Value())
}
