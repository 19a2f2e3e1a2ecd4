package infer

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/kinterpret/kinterpret/internal/convention"
)

// The conventions cannot tell a new object from one that never gets a status. The schema can.
const healthTemplate = `function InterpretHealth(obj)
  local healthy, state, message = kit.conventionalHealth(%s)
  if state == "Unknown" and not (%s) then
    return false, "Progressing", "its controller has not reported yet"
  end
  return healthy, state, message
end
`

func (e *Evidence) healthScript() string {
	var reports []string
	if e.generationType != "" {
		reports = append(reports, get("obj", path{"status", "observedGeneration"}))
	}
	if e.hasConditions {
		reports = append(reports, get("obj", path{"status", "conditions", eachItem}))
	}
	for _, name := range e.statusFields() {
		if convention.IsSignal(name) && !isUnwritable(name) {
			reports = append(reports, get("obj", path{"status", name}))
		}
	}
	if reports == nil {
		return ""
	}
	arguments := "obj"
	if !e.hasStatusSubresource {
		arguments += ", { ignoreGeneration = true }"
	}
	if !e.promisesStatus {
		return "function InterpretHealth(obj)\n  return kit.conventionalHealth(" + arguments + ")\nend\n"
	}
	return fmt.Sprintf(healthTemplate, arguments, strings.Join(reports[:min(len(reports), maxReports)], "\n      or "))
}

// maxReports keeps the script short, whatever the schema.
const maxReports = 8

func (e *Evidence) statusFields() []string {
	status := e.at(path{"status"})
	if status == nil {
		return nil
	}
	return slices.Sorted(maps.Keys(status.Properties))
}

// reflectScript adds the generations that aggregation compares to the whole status.
func (e *Evidence) reflectScript() string {
	if e.generationType == "" && (!e.hasConditions || e.at(path{"status", "conditions", eachItem, "observedGeneration"}) == nil) {
		return ""
	}
	return "function ReflectStatus(obj)\n  return kit.reflect(obj)\nend\n"
}

// rules are merge rules in Lua: one rule, or those of an object's fields.
type rules struct {
	rule   string
	fields map[string]*rules
}

// set gives a rule to a path under the status, unless it has one.
func (r *rules) set(p path, rule string) {
	for _, name := range p[1:] {
		// A key of the rules is a list of names.
		if r.rule != "" || name == "*" || strings.Join(strings.Fields(name), "") != name {
			return
		}
		if r.fields == nil {
			r.fields = map[string]*rules{}
		}
		if r.fields[name] == nil {
			r.fields[name] = &rules{}
		}
		r = r.fields[name]
	}
	if r.rule == "" && r.fields == nil {
		r.rule = rule
	}
}

var (
	luaName     = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)
	luaKeywords = strings.Fields("and break do else elseif end false for function goto if in local nil not or repeat return then true until while")
)

func (r *rules) lua(indent string) string {
	if r.rule != "" {
		return r.rule
	}
	text := "{\n"
	for _, name := range slices.Sorted(maps.Keys(r.fields)) {
		key := name
		if !luaName.MatchString(name) || slices.Contains(luaKeywords, name) {
			key = "[" + quote(name) + "]"
		}
		text += indent + "  " + key + " = " + r.fields[name].lua(indent+"  ") + ",\n"
	}
	return text + indent + "}"
}

var usualCounters = []string{"readyReplicas", "availableReplicas", "updatedReplicas"}

var podCounter = regexp.MustCompile(`(?i)(replicas|pods|scheduled|available|allowed)$|^number|^(desired|active|succeeded|failed)$`)

// countersBeside lists the counts of pods in a nested object of the status. Merging makes such an object anew, so they would be lost.
func (e *Evidence) countersBeside(field path) (siblings []path) {
	at := field[:len(field)-1]
	holder := e.at(at)
	if len(at) == 1 || holder == nil {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(holder.Properties)) {
		if isInteger(child(holder, name)) && podCounter.MatchString(name) {
			siblings = append(siblings, at.with(name))
		}
	}
	return siblings
}

// ruleFor chooses a rule that makes up a value only for a field that the schema requires.
func (e *Evidence) ruleFor(field path, ifRequired, otherwise string) string {
	last := len(field) - 1
	if holder := e.at(field[:last]); holder != nil && slices.Contains(holder.Required, field[last]) {
		return quote(ifRequired)
	}
	return quote(otherwise)
}

func (e *Evidence) aggregateScript() string {
	var status rules
	if e.statusReplicas != nil {
		status.set(e.statusReplicas, e.ruleFor(e.statusReplicas, "count", "sum"))
		for _, sibling := range e.countersBeside(e.statusReplicas) {
			status.set(sibling, e.ruleFor(sibling, "count", "sum"))
		}
	}
	if e.selector != nil {
		status.set(e.selector, `"first"`)
	}
	var required []string
	if schema := e.at(path{"status"}); schema != nil {
		required = schema.Required
	}
	if e.hasConditions {
		rule := `{ "conditions", kit.conventionalPolicies(obj, items)`
		if slices.Contains(required, "conditions") {
			rule += `, default = require("kube").emptyArray()`
		}
		status.set(path{"status", "conditions"}, rule+" }")
	}
	if e.generationType == "string" {
		status.set(path{"status", "observedGeneration"}, `function() return tostring(kit.merge(obj, items, "observedGeneration", "generation")) end`)
	} else if e.generationType != "" {
		// Many a schema inherits the field, and its controller never writes it. A 0 would then look out of date for ever.
		observed := path{"status", "observedGeneration"}
		rule := e.ruleFor(observed, "generation", "generationIfAny")
		if !e.limitsAt(observed).Allows(0) {
			rule = fmt.Sprintf(generationAboveZero, rule)
		}
		status.set(observed, rule)
	}
	if status.fields == nil {
		return ""
	}
	for _, name := range e.statusFields() {
		isRequired := slices.Contains(required, name)
		isCounter := e.at(path{"status", name}).Type == "integer" && podCounter.MatchString(name)
		switch {
		case isCounter && (isRequired || e.statusReplicas != nil && slices.Contains(usualCounters, name)):
			status.set(path{"status", name}, e.ruleFor(path{"status", name}, "count", "sum"))
		case isRequired && name != "conditions" && e.at(path{"status", name}).Type == "object":
			return "" // One member's details would pass for those of all.
		case isRequired && e.at(path{"status", name}).Format == "date-time" && strings.HasPrefix(name, "last"):
			status.set(path{"status", name}, `{ "max", keep = true }`)
		case isRequired: // The hub refuses a status without these.
			status.set(path{"status", name}, `{ function(values) return values[1] end, keep = true }`)
		}
	}
	merged := "kit.aggregate(obj, items, " + status.lua("  ") + ")"
	unknown := e.unknownConditionFields()
	if unknown == nil {
		return "function AggregateStatus(obj, items)\n  return " + merged + "\nend\n"
	}
	return "function AggregateStatus(obj, items)\n  obj = " + merged + "\n  kit.remove(obj, " + strings.Join(unknown, ", ") + ")\n  return obj\nend\n"
}

// generationAboveZero leaves out the 0 of a hub that no member has caught up with, for a schema that refuses it.
const generationAboveZero = `function()
      local generation = kit.merge(obj, items, "observedGeneration", %s)
      return generation ~= 0 and generation or nil
    end`

// unknownConditionFields are the quoted paths of what merging may write into a condition, and the hub would prune.
func (e *Evidence) unknownConditionFields() (paths []string) {
	condition := path{"status", "conditions", eachItem}
	if !e.hasConditions || e.at(condition).XPreserveUnknownFields != nil {
		return nil
	}
	for _, name := range []string{"reason", "message", "lastTransitionTime"} {
		if !e.declares(condition, name) {
			paths = append(paths, quote(condition.with(name).String()))
		}
	}
	return paths
}
