package server

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/kinterpret/kinterpret/interpreter"
)

func assertIdle(t *testing.T, served http.Handler) {
	t.Helper()
	h := served.(*handler)
	assert.Equal(t, newCapacity(h.maxInFlight, h.queueTimeout).requests, h.capacity.requests)
	for r, size := range map[*room]int{
		h.capacity.queue: maxRequests, h.capacity.largeBodies: largeBodyRoom, h.capacity.decoded: decodedRoom,
		h.capacity.oversized: oversizedPlaces, h.capacity.calls: h.maxInFlight,
	} {
		assert.EqualValues(t, size, r.free)
		assert.Empty(t, r.tenants)
		assert.Zero(t, r.waiting)
	}
}

// runaways is a handler whose hook takes a second for each kind but Good.
func runaways() http.Handler {
	return NewHooksHandler(interpreter.Hooks{
		InterpretHealth: func(_ context.Context, request interpreter.Request) (interpreter.Health, error) {
			if request.Object.GetKind() != "Good" {
				time.Sleep(time.Second)
			}
			return interpreter.Health{Healthy: true}, nil
		},
	})
}

// weighing is a request that counts as so many objects, though it is quick to decode.
func weighing(kind string, objects int) string {
	return question("InterpretHealth", kind, `,"unused":[`+strings.Repeat("{},", objects)+"{}]")
}

// The clock is synctest's, so a call takes no time unless it waits for another.
func TestRunawayHookHoldsUpNoOther(t *testing.T) {
	small := func(kind string) string { return question("InterpretHealth", kind, "") }
	text := func(kind string) string { return small(kind) + strings.Repeat(" ", 1_500_000) }
	heavy := func(kind string) string { return weighing(kind, 20_000) }
	oversized := func(kind string) string { return weighing(kind, 200_000) }
	operationLast := func(kind string) string {
		return fmt.Sprintf(`{"request":{"object":{"apiVersion":"apps/v1","kind":%q,"spec":%q},"operation":"InterpretHealth"}}`, kind, strings.Repeat("x", 1_500_000))
	}
	for _, c := range []struct {
		name           string
		kinds, callers int
		body           func(kind string) string
		unknownLength  bool
	}{
		{name: "more callers than may wait", kinds: 1, callers: maxRequests + 10, body: small},
		{name: "more bodies than are read", kinds: 1, callers: 50, body: text},
		{name: "bodies of unknown length", kinds: 1, callers: 6, body: text, unknownLength: true},
		{name: "bodies that name the operation last", kinds: 1, callers: 50, body: operationLast},
		{name: "more objects than are decoded", kinds: 1, callers: 12, body: heavy},
		{name: "objects that each need all the room", kinds: 1, callers: 3, body: oversized},
		{name: "three hooks at once", kinds: 3, callers: 10, body: small},
	} {
		t.Run(c.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				h := runaways()
				var callers sync.WaitGroup
				for kind := range c.kinds {
					body := c.body(fmt.Sprint("Runaway", kind))
					for range c.callers {
						var reader io.Reader = strings.NewReader(body)
						if c.unknownLength {
							reader = io.MultiReader(reader)
						}
						callers.Go(func() { send(t, h, "application/json", reader) })
						if c.callers > maxRequests {
							synctest.Wait()
						}
					}
				}
				synctest.Wait()
				began := time.Now()
				for _, good := range []func(string) string{small, text, c.body} {
					assert.True(t, post(t, h, good("Good")).Successful)
					assert.Zero(t, time.Since(began))
				}
				callers.Wait()
				assertIdle(t, h)
			})
		})
	}
}

func TestGiantRequestWaitsForOneCallAtMost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := runaways()
		var callers sync.WaitGroup
		for range 3 {
			callers.Go(func() { post(t, h, weighing("Runaway", 50_000)) })
		}
		synctest.Wait()
		began := time.Now()
		giant := question("InterpretHealth", "Good", `,"unused":[`+strings.Repeat("{},0,0,", maxObjects-10)+"0]")
		assert.True(t, post(t, h, giant).Successful)
		assert.Equal(t, time.Second, time.Since(began))
		callers.Wait()
		assertIdle(t, h)
	})
}

func TestGoodCallPassesTheQueuesOfManyRunaways(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := runaways()
		var callers sync.WaitGroup
		for i := range 5 * DefaultMaxInFlight {
			callers.Go(func() { post(t, h, question("InterpretHealth", fmt.Sprint("Runaway", i%DefaultMaxInFlight), "")) })
			synctest.Wait()
		}
		time.Sleep(time.Millisecond)
		began := time.Now()
		assert.True(t, post(t, h, question("InterpretHealth", "Good", "")).Successful)
		assert.Less(t, time.Since(began), time.Second)
		callers.Wait()
		assertIdle(t, h)
	})
}

func TestRoomIsNeverOverdrawn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const size = 20
		r, random := newRoom(size), rand.New(rand.NewPCG(1, 2))
		milliseconds := func(below int) time.Duration { return time.Duration(random.IntN(below)) * time.Millisecond }
		var held, served atomic.Int64
		var callers sync.WaitGroup
		for range 2000 {
			l, amount := lane(random.IntN(5)), 1+random.Int64N(size/2)
			arrival, patience, stay := milliseconds(2000), milliseconds(20), milliseconds(10)
			callers.Go(func() {
				time.Sleep(arrival)
				if !r.take(t.Context(), l, amount, patience) {
					return
				}
				served.Add(1)
				assert.LessOrEqual(t, held.Add(amount), int64(size))
				time.Sleep(stay)
				held.Add(-amount)
				r.give(l, amount, stay)
			})
		}
		callers.Wait()
		assert.InDelta(t, 1250, served.Load(), 700, "some are served, and some give up")
		assert.EqualValues(t, size, r.free)
		assert.Empty(t, r.tenants)
	})
}

func TestLaneIsKnownBeforeDecoding(t *testing.T) {
	want := laneOf("demo.io", "Widget", "Retain")
	for _, text := range []string{
		`{"kind":"ResourceInterpreterContext","apiVersion":"config.karmada.io/v1alpha1","request":{"kind":{"group":"demo.io","kind":"Widget"},` +
			`"operation":"Retain","object":{"apiVersion":"demo.io/v1","data":{"cut off in a str\`,
		`{"request":{"aggregatedStatus":[{"kind":"A"}],"object":{"apiVersion":"demo.io/v2","items":["kind","B",{"kind":"C"}],"kind" : "Widget",` +
			`"note":"\"kind\":\"D\"}","operation":"E"},"observedObject":{"kind":"F"},"operation":"Retain"}}`,
	} {
		assert.Equal(t, want, outlineOf([]byte(text)).lane, text)
	}
	assert.Equal(t, laneOf("", "", ""), outlineOf([]byte(`}}"a":"b"`)).lane)
}

func TestAnOutlineCountsAllValuesAndInALargeBodyNoText(t *testing.T) {
	const start = `{"request":{"operation":"Retain","object":{"apiVersion":"v1","kind":"ConfigMap","data":`
	small := outlineOf([]byte(start + `[{},{}]}}}`))
	assert.Equal(t, []int{5, 5}, []int{small.objects, small.values})
	large := outlineOf([]byte(start + `"` + strings.Repeat("{[,", smallBodyBytes) + `"}}}`))
	assert.Equal(t, []int{3, 3}, []int{large.objects, large.values})
}
