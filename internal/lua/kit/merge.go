package kit

import (
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/lua/vm"
)

const (
	// otherFields is the key of the rule for every field that has none of its own.
	otherFields  = "*"
	maxRuleDepth = 50
)

// merger merges the members' statuses. Each list of values in it has one for
// each member, nil where that member has none.
type merger struct {
	scope
	members       []member
	hubGeneration float64
	// path leads to the field being merged, for errors.
	path  []string
	spare [][]vm.Value
}

// newMerger reads the object and the status items from the first two arguments, and returns their statuses.
func (s scope) newMerger() (*merger, []vm.Value) {
	g := &merger{scope: s, hubGeneration: generationOf(s.table(1)), members: s.readMembers(2), path: make([]string, 1, 4)}
	g.path[0] = "status"
	statuses := g.newValues()
	for i, one := range g.members {
		if statuses[i] = glua.LNil; one.status != nil {
			statuses[i] = one.status
		}
	}
	return g, statuses
}

// newValues returns a list for the caller to fill, and to release.
func (g *merger) newValues() []vm.Value {
	if last := len(g.spare) - 1; last >= 0 {
		values := g.spare[last]
		g.spare = g.spare[:last]
		return values
	}
	g.Charge(valueCost * len(g.members))
	return make([]vm.Value, len(g.members))
}

func (g *merger) release(values []vm.Value) { g.spare = append(g.spare, values) }

// aggregate writes the merged fields into the object's status, and leaves its other fields alone.
func (s scope) aggregate() vm.Value {
	g, statuses := s.newMerger()
	object, rules := s.table(1), s.table(3)
	status := asTable(object.Field("status"))
	if status != nil {
		g.fields(status, rules, statuses, status)
	} else if status = g.fields(s.NewObject(), rules, statuses, glua.LNil); !status.IsEmpty() {
		object.SetField("status", status)
	}
	return object
}

// merge returns what a rule makes of one place in the statuses.
func (s scope) merge() vm.Value {
	g, values := s.newMerger()
	path := s.thread.CheckString(3)
	for i, status := range values {
		values[i] = s.first(status, path)
	}
	g.path = append(g.path, path)
	return vm.Visible(g.apply(s.thread.CheckAny(4), values, s.first(field(s.argument(1), "status"), path)))
}

func (g *merger) place() string {
	return strings.ReplaceAll(strings.Join(g.path, "."), ".[]", "[]")
}

func (g *merger) mismatch(i int, want string, got vm.Value) {
	g.thread.RaiseError("%s from cluster %q: want %s, got a %s", g.place(), g.members[i].cluster, want, got.Type())
}

// apply merges values by a rule. Previous is what the hub has at the same place.
func (g *merger) apply(rule vm.Value, values []vm.Value, previous vm.Value) vm.Value {
	if g.Spend(1 + len(values)); len(g.path) > maxRuleDepth {
		g.thread.RaiseError("the rules are nested more than %d levels deep", maxRuleDepth)
	}
	switch typed := rule.(type) {
	case glua.LString:
		return g.named(string(typed), nil, values, previous)
	case *glua.LFunction:
		return g.custom(typed, values, previous)
	case *vm.Table:
		if typed.Len() > 0 {
			return g.withOptions(typed, values, previous)
		}
		if !slices.ContainsFunc(values, isPresent) {
			return glua.LNil
		}
		return g.fields(g.NewObject(), typed, values, previous)
	default:
		g.thread.RaiseError("the rule for %s is a %s", g.place(), rule.Type())
		return nil
	}
}

func isPresent(value vm.Value) bool { return value != glua.LNil }

// withOptions applies {rule, arguments..., limit =, keep =, default =}.
func (g *merger) withOptions(rule *vm.Table, values []vm.Value, previous vm.Value) (result vm.Value) {
	switch inner := rule.At(1).(type) {
	case glua.LString:
		result = g.named(string(inner), rule, values, previous)
	default:
		if t := asTable(inner); t != nil && t.Len() > 0 {
			g.thread.RaiseError("the rule for %s has options twice", g.place())
		}
		result = g.apply(inner, values, previous)
	}
	if limit, limited := rule.Field("limit").(glua.LNumber); limited && asTable(result) != nil {
		result = g.listOf(slices.Collect(g.itemsOf(result)), int(limit))
	}
	if result == glua.LNil && glua.LVAsBool(rule.Field("keep")) {
		result = previous
	}
	if result == glua.LNil {
		result = rule.Field("default")
	}
	return result
}

// listOf returns up to limit items as a list, or nil for none.
func (g *merger) listOf(items []vm.Value, limit int) vm.Value {
	if items = items[:max(0, min(limit, len(items)))]; len(items) == 0 {
		return glua.LNil
	}
	list := g.NewList()
	for _, item := range items {
		list.Append(item)
	}
	return list
}

// custom calls function(values, clusters, previous) with the members that have a value.
func (g *merger) custom(function *glua.LFunction, values []vm.Value, previous vm.Value) vm.Value {
	present, clusters := g.NewList(), g.NewList()
	for i, value := range values {
		if value != glua.LNil {
			present.Append(value)
			clusters.Append(glua.LString(g.members[i].cluster))
		}
	}
	return vm.CallWith(g.thread, function, present, clusters, vm.Visible(previous))
}

// fields stores in result each field that rules name, or removes it if it merges to nothing.
func (g *merger) fields(result, rules *vm.Table, parents []vm.Value, previous vm.Value) *vm.Table {
	for i, parent := range parents {
		if parent != glua.LNil && asTable(parent) == nil {
			g.mismatch(i, "a table", parent)
		}
	}
	values := g.newValues()
	defer g.release(values)
	mergeField := func(name string, rule vm.Value) {
		for i, parent := range parents {
			values[i] = exactField(parent, name)
		}
		g.path = append(g.path, name)
		result.SetField(name, g.apply(rule, values, exactField(previous, name)))
		g.path = g.path[:len(g.path)-1]
	}
	wildcard := rules.Field(otherFields)
	var named []string
	for names, rule := range rules.Pairs {
		for name := range g.namesIn(text(names)) {
			if wildcard != glua.LNil {
				named = append(named, name)
			}
			if name != otherFields {
				mergeField(name, rule)
			}
		}
	}
	if wildcard == glua.LNil {
		return result
	}
	if len(g.path) == 1 {
		// These describe a report, not the object.
		named = append(named, memberGeneration, templateGeneration)
	}
	tables := []*vm.Table{asTable(previous)}
	for _, parent := range parents {
		if parent != glua.LNil {
			tables = append(tables, asTable(parent))
		}
	}
	if result != tables[0] {
		tables[0] = nil
	}
	for _, name := range g.fieldNames(tables...) {
		if g.Spend(len(named)); !slices.Contains(named, name) {
			mergeField(name, wildcard)
		}
	}
	return result
}

func exactField(parent vm.Value, name string) vm.Value {
	if t := asTable(parent); t != nil {
		if value := t.ExactField(name); value != vm.Null {
			return value
		}
	}
	return glua.LNil
}
