// Package vm runs compiled Lua on gopher-lua: isolated, metered, and over JSON
// values that are converted only where a script touches them.
//
// Every table that a script can reach is a [Table], never one of gopher-lua's.
// That gives one place to charge for memory, lets a table remember the JSON it
// came from, and makes globals and libraries as cheap to give to each call as
// any other input.
//
// The parts:
//
//   - machine.go runs one call. meter.go bounds its time and memory, and protect.go catches its errors.
//   - helpers.go and constructor.go are what rewritten code calls; package compile shows such code.
//   - table*.go is the table, input.go reads JSON into it, and encode*.go writes it back.
//   - lib_*.go are Lua's libraries.
//   - assumptions.go lists what all this needs of gopher-lua, and checks it.
package vm

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"

	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/lua/compile"
)

// Value is a Lua value.
type Value = glua.LValue

// Program is a compiled script. It is immutable, and safe to run concurrently.
type Program struct{ main *glua.LFunction }

// Compile compiles a script for this runtime. Its errors are [*compile.Error].
func Compile(source string, options compile.Options) (*Program, error) {
	options.Runtime = helpers{}
	proto, err := compile.Compile(source, options)
	if err != nil {
		return nil, err
	}
	return &Program{main: &glua.LFunction{Proto: proto, Env: environment}}, nil
}

// Host is what the modules know of the call that they serve.
type Host interface {
	// Print takes a line that the script printed.
	Print(line string)
	// Next returns the answer of the sources after this one, as a script would return it.
	Next(m *Machine) []Value
}

// Call is one run of a program: its top level, then one global function.
type Call struct {
	Function string
	Limits   *Limits
	// Modules are what require finds, by name.
	Modules map[string]Loader
	Host    Host
}

// Exchange gives a call its arguments and takes its results. Values are valid only until Results returns.
type Exchange interface {
	Arguments(m *Machine, buffer []Value) ([]Value, error)
	Results(m *Machine, results [3]Value) error
}

// Machine is the state of one call. Machines are reused; nothing that a script can see is.
type Machine struct {
	meter
	call Call

	// threads[0] runs the script, and each level of pcall has the next.
	threads []*glua.LState
	level   int
	// raised is whether the error on its way up came from the script's own error().
	raised bool
	// line is where the call failed, or else where the entry function returned.
	line int

	globals   *Table
	libraries [libraryCount]*Table
	addresses map[Value]int
	random    *rand.Rand
	// growing holds the latest long results of Join.
	growing []*builder
	// sorting counts the items of the sorts under way.
	sorting int
	// walk numbers the passes of the encoder, which marks the tables it has seen.
	walk uint32

	tables  slab[Table]
	entries slab[entry]
	values  slab[Value]
	buffer  [4]Value
	names   nameCache
}

// Of returns the machine that runs a thread.
func Of(thread *glua.LState) *Machine { return thread.Context().(*watchdog).machine }

// Host returns the host of the current call.
func (m *Machine) Host() Host { return m.call.Host }

var machines = sync.Pool{New: func() any { return new(Machine) }}

// maxReusedAllocation keeps the stale registers of a pooled machine from holding on to much.
const maxReusedAllocation = 1 << 20

// Run runs a call. Its errors are [*compile.Error].
func (p *Program) Run(ctx context.Context, call Call, exchange Exchange) error {
	if err := trusted(); err != nil {
		return &compile.Error{Err: err}
	}
	return p.run(ctx, call, exchange)
}

func (p *Program) run(ctx context.Context, call Call, exchange Exchange) error {
	m := machines.Get().(*Machine)
	m.call = call
	m.start(ctx, call.Limits)
	err := m.run(p, exchange)
	if err != nil {
		m.retire()
		return &compile.Error{Line: m.line, Err: err}
	}
	if m.allocated > maxReusedAllocation {
		m.retire()
		return nil
	}
	m.reset()
	machines.Put(m)
	return nil
}

func (m *Machine) run(program *Program, exchange Exchange) (err error) {
	// A machine that fails is dropped, so its thread need not be unwound as PCall would.
	thread := m.thread(0)
	defer func() {
		if value := recover(); value != nil {
			err = m.uncaught(m.inspect(thread, value))
		}
	}()
	m.globals = m.newLibrary(globals)
	arguments, err := exchange.Arguments(m, m.buffer[:0])
	if err != nil {
		return err
	}
	thread.Push(program.main)
	thread.Call(0, 0)

	function, ok := m.globals.Field(m.call.Function).(*glua.LFunction)
	if !ok {
		m.line = 0
		return fmt.Errorf("not found function %s", m.call.Function)
	}
	if function.Proto != nil {
		m.line = function.Proto.LineDefined
	}
	thread.Push(function)
	for _, argument := range arguments {
		thread.Push(argument)
	}
	thread.Call(len(arguments), 3)
	results := [3]Value{thread.Get(1), thread.Get(2), thread.Get(3)}
	thread.SetTop(0)
	return exchange.Results(m, results)
}

func (m *Machine) reset() {
	const keptThreads = 2
	if len(m.threads) > keptThreads {
		clear(m.threads[keptThreads:])
		m.threads = m.threads[:keptThreads]
	}
	m.ctx, m.call, m.line, m.walk, m.growing = nil, Call{}, 0, 0, nil
	m.globals, m.libraries, m.addresses, m.random = nil, [libraryCount]*Table{}, nil, nil
	clear(m.buffer[:])
	m.tables.reset()
	m.entries.reset()
	m.values.reset()
}

// Karmada allows 256 frames and 5,120 slots; rewritten code needs a few more of each.
const (
	maxFrames = 256 + 8
	maxSlots  = 8192
)

func (m *Machine) thread(level int) *glua.LState {
	if level < len(m.threads) {
		return m.threads[level]
	}
	thread := glua.NewState(glua.Options{
		SkipOpenLibs: true, CallStackSize: maxFrames,
		RegistrySize: 256, RegistryGrowStep: 1024, RegistryMaxSize: maxSlots,
	})
	thread.Panic = raiseWithoutTraceback
	thread.SetContext(&watchdog{Context: context.Background(), machine: m})
	thread.SetMetatable(&Table{}, tableMetatable)
	thread.SetMetatable(glua.LString(""), stringMetatable)
	m.threads = append(m.threads, thread)
	return thread
}
