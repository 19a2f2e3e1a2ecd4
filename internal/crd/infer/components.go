package infer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kinterpret/kinterpret/internal/convention"
)

// counters are the fields that multiply the pods beside or below them; namers name an item of a list.
var (
	counters = []string{"replicas", "instances", "instanceCount", "count", "parallelism"}
	namers   = convention.Namers
)

// A listing is a hook that returns an item for each group of pods, under the same names as the others.
type listing struct {
	// function and list are names in the script.
	function, list string
	// parameter is what add takes between the name and the template, and insertion is what it does with them.
	parameter, insertion string
	// argument is Lua for the parameter. given is Lua for the template that the object has.
	argument func(one pods, counts, steps []string, given string) string
	// template is Lua for the template, as [pods.template] is.
	template func(one pods, variable string, start int) string
}

// Names that come from the object may repeat, and Karmada stores no two components with one name.
const distinctNames = `      while taken[name] do
        name = name .. "-" .. (#%s + 1)
      end
      taken[name] = true
`

func (l listing) start(mayRepeat bool) string {
	variables, renaming := l.list+" = {}", ""
	if mayRepeat {
		variables, renaming = l.list+", taken = {}, {}", fmt.Sprintf(distinctNames, l.list)
	}
	return fmt.Sprintf(`function %s(obj)
  local %s
  local function add(name, %s, template)
    if template and template.spec then
%s      %s
    end
  end
`, l.function, variables, l.parameter, renaming, l.insertion)
}

func (e *Evidence) componentsScript() string {
	if e.arePodsOverridden() || e.hasUnreadCount() || e.hasUnreadContainers() {
		return ""
	}
	return e.barePodsFunction() + e.listingScript(e.allPods(), listing{
		function: "GetComponents", list: "components", parameter: "replicas",
		insertion: "table.insert(components, kit.component(name, replicas, template))",
		argument:  func(_ pods, counts, _ []string, _ string) string { return strings.Join(counts, " * ") },
		template:  e.templateOrDefault,
	})
}

func (e *Evidence) podTemplatesScript() string {
	return e.barePodsFunction() + e.listingScript(e.allPods(), listing{
		function: "GetPodTemplates", list: "templates", parameter: "place", template: e.templateOrDefault,
		insertion: "place.component = kit.component(name, 0).name\n      table.insert(templates, place)",
		argument:  e.placeOf,
	})
}

// placeOf is Lua for the entry of some pods, without their component. Their steps are Lua too.
func (e *Evidence) placeOf(one pods, _, steps []string, given string) string {
	pointer := func(further ...string) string {
		return "kit.pointer(" + strings.Join(slices.Concat(steps, further), ", ") + ")"
	}
	if one.isBare {
		var fields []string
		for _, name := range e.placementFieldsAt(one.path) {
			fields = append(fields, name+" = { path = "+pointer(quote(name))+" }")
		}
		return "{ fields = { " + strings.Join(fields, ", ") + " } }"
	}
	place := "path = " + pointer()
	if one.isSpec {
		place += ", specOnly = true"
	}
	if e.hasSelector() {
		place += `, selector = kit.get(obj, "spec.selector.*.*") and obj.spec.selector`
	}
	if !e.isOptional(one) {
		return "{ " + place + " }"
	}
	return "kit.get(" + given + `, "spec") and { ` + place + " } or { fields = { spec = { path = " + pointer(quote("spec")) + " } } }"
}

// placementFieldsAt names the fields at a path that have both the name and the shape of a pod spec's.
func (e *Evidence) placementFieldsAt(at path) (names []string) {
	selector := e.at(at.with("nodeSelector"))
	if selector != nil && selector.AdditionalProperties != nil {
		names = append(names, "nodeSelector")
	}
	if e.at(at.with("tolerations", eachItem, "effect")) != nil {
		names = append(names, "tolerations")
	}
	if e.at(at.with("affinity", "nodeAffinity")) != nil && e.at(at.with("affinity", "podAffinity")) != nil {
		names = append(names, "affinity")
	}
	if isText(e.at(at.with("priorityClassName"))) {
		names = append(names, "priorityClassName")
	}
	return names
}

// hasSelector holds for a kind that is shaped like a Deployment.
func (e *Evidence) hasSelector() bool {
	return len(e.pods) == 1 && slices.Equal(e.pods[0].path, path{"spec", "template"}) && e.at(path{"spec", "selector", "matchLabels"}) != nil
}

func (e *Evidence) listingScript(all []pods, l listing) string {
	if len(all) == 0 {
		return ""
	}
	var script strings.Builder
	script.WriteString(l.start(slices.ContainsFunc(all, func(one pods) bool { return slices.ContainsFunc(one.path, isCollection) })))
	taken := map[string]int{}
	for _, one := range all {
		label := labelOf(one.path, strings.ToLower(e.Kind.Kind))
		if taken[label]++; taken[label] > 1 {
			label += fmt.Sprint("-", taken[label])
		}
		e.writeComponent(&script, l, one, label)
	}
	return script.String() + "  return " + l.list + "\nend\n"
}

// labelOf is the innermost name on a path that says more than "template".
func labelOf(p path, otherwise string) string {
	for _, step := range slices.Backward(p) {
		if label := convention.Label(step); label != "" && !isCollection(step) {
			return label
		}
	}
	return otherwise
}

// writeComponent writes a loop for each list or map on the way to the pods, and multiplies the counts that it passes.
func (e *Evidence) writeComponent(script *strings.Builder, l listing, one pods, label string) {
	variable, indent, start := "obj", "  ", 0
	var names, counts, steps []string
	counted := map[string]int{} // The position in counts of each counter since the last loop.
	for i := 0; i <= len(one.path); i++ {
		// Of two counts with one name and no loop between, the inner holds, as for a canary,
		// unless it is in the spec of an embedded workload, which the outer overrides.
		if counter := e.counterIn(one.path[:i]); counter != "" {
			count := e.countIn(variable, one.path[:i], start)
			if at, repeated := counted[counter]; !repeated {
				counted[counter], counts = len(counts), append(counts, count)
			} else if !strings.HasSuffix(strings.ToLower(one.path[i-1]), "spec") {
				counts[at] = count
			}
		}
		if i == len(one.path) {
			break
		}
		if !isCollection(one.path[i]) {
			steps = append(steps, quote(one.path[i]))
			continue
		}
		suffix := strings.Repeat("_", len(names))
		key, item, iterator, name := "key"+suffix, "item"+suffix, "pairs", "key"+suffix
		steps = append(steps, key)
		if one.path[i] == eachItem {
			iterator, name = "ipairs", quote(label+"-")+" .. "+key
			if at := slices.IndexFunc(namers, func(namer string) bool { return isText(e.at(one.path[:i+1].with(namer))) }); at >= 0 {
				name = "(" + item + "." + namers[at] + " or " + name + ")"
			}
		}
		fmt.Fprintf(script, "%sfor %s, %s in %s(%s) do\n", indent, key, item, iterator, getOr(variable, one.path[start:i], "{}"))
		variable, indent, start, names, counted = item, indent+"  ", i+1, append(names, name), map[string]int{}
	}
	if names == nil {
		names = []string{quote(label)}
	}
	if counts == nil {
		counts = []string{"1"}
	}
	fmt.Fprintf(script, "%sadd(%s, %s, %s)\n", indent, strings.Join(names, ` .. "-" .. `), l.argument(one, counts, steps, one.template(variable, start)), l.template(one, variable, start))
	for ; len(indent) > 2; indent = indent[2:] {
		script.WriteString(indent[2:] + "end\n")
	}
}

// isText also holds for a field whose schema gives no type.
func isText(node *props) bool { return node != nil && (node.Type == "string" || node.Type == "") }

// counterIn names the field that counts pods in the object at a path, or returns "".
func (e *Evidence) counterIn(at path) string {
	if last := len(e.specReplicas) - 1; last >= 0 && slices.Equal(e.specReplicas[:last], at) {
		return e.specReplicas[last]
	}
	node := e.at(at)
	for _, name := range counters {
		if counter, ok := node.Properties[name]; ok && counter.Type == "integer" {
			return name
		}
	}
	return ""
}

// countIn is Lua for the count in the object at a path, of which variable holds the first start steps.
func (e *Evidence) countIn(variable string, at path, start int) string {
	read := func(name string) string { return e.count(variable, at.with(name), at[start:].with(name)) }
	counter := e.counterIn(at)
	switch {
	case counter != "replicas" && isInteger(e.at(at.with("replicas"))):
		return read(counter) + " * " + read("replicas")
	case counter == "parallelism" && isInteger(e.at(at.with("completions"))):
		return "math.min(" + read(counter) + ", " + getOr(variable, at[start:].with("completions"), "math.huge") + ")"
	default:
		return read(counter)
	}
}

// isOptional holds for a template beside a count that only adjusts the operator's own, as its lack of a schema suggests.
func (e *Evidence) isOptional(one pods) bool {
	return !one.isBare && e.counterIn(one.path[:len(one.path)-1]) != "" && isOpaque(e.at(one.path))
}

// templateOrDefault lets a count ask for pods also where an optional template is left out.
func (e *Evidence) templateOrDefault(one pods, variable string, start int) string {
	given, holder := one.template(variable, start), one.path[:len(one.path)-1]
	counter := e.counterIn(holder)
	if !e.isOptional(one) || start > len(holder) {
		return given
	}
	hasSpec, hasCount := get(variable, one.path[start:].with("spec")), get(variable, holder[start:].with(counter))
	return hasSpec + " and " + given + " or " + hasCount + " and { spec = {} }"
}
