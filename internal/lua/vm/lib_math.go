package vm

import (
	"math/rand/v2"

	glua "github.com/yuin/gopher-lua"
)

func mathMembers(stock *glua.LTable) Module {
	members := Module{}
	stock.ForEach(func(name, member Value) { members[name.String()] = member })
	// gopher-lua's two share one generator with the whole process.
	members["random"] = Function(mathRandom)
	members["randomseed"] = Function(func(m *Machine, thread *glua.LState) int {
		m.random = rand.New(rand.NewPCG(uint64(thread.CheckInt64(1)), 0))
		return 0
	})
	return members
}

func mathRandom(m *Machine, thread *glua.LState) int {
	if m.random == nil {
		m.random = rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	}
	if thread.GetTop() == 0 {
		return Return(thread, glua.LNumber(m.random.Float64()))
	}
	low, high := int64(1), thread.CheckInt64(1)
	if thread.GetTop() > 1 {
		low, high = high, thread.CheckInt64(2)
	}
	if low > high || high-low+1 <= 0 {
		thread.ArgError(thread.GetTop(), "interval is empty")
	}
	return Return(thread, glua.LNumber(low+m.random.Int64N(high-low+1)))
}
