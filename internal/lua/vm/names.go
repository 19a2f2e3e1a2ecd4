package vm

import (
	"strings"

	glua "github.com/yuin/gopher-lua"
)

const maxCachedName = 48

// nameCache holds field names as Lua values, each of which would otherwise cost an allocation at every use.
type nameCache [512]Value

func (c *nameCache) get(name string) Value {
	if name == "" || len(name) > maxCachedName {
		return glua.LString(name)
	}
	last := len(name) - 1
	slot := &c[(last*97+int(name[0])*31+int(name[last/2])*7+int(name[last]))%len(c)]
	if cached, _ := (*slot).(glua.LString); string(cached) != name {
		// A clone, so that the cache keeps no larger string alive.
		*slot = glua.LString(strings.Clone(name))
	}
	return *slot
}
