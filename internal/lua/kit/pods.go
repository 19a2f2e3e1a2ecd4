package kit

import (
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/lua/kube"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/internal/object/fieldpath"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/podtemplate"
)

// maxComponentName is the longest that Karmada stores.
const maxComponentName = 32

func (s scope) requirements() vm.Value { return s.requirementsOf(s.optionalTable(1)) }

func (s scope) requirementsOf(template *vm.Table) vm.Value {
	if template == nil {
		return glua.LNil
	}
	return kube.Requirements(s.Machine, s.thread, template)
}

// componentName ends a name that is too long in a hash of itself.
func (s scope) componentName(name string) glua.LString {
	if len(name) <= maxComponentName {
		return glua.LString(name)
	}
	s.Spend(len(name) / 8)
	hash := fmt.Sprintf("-%08x", crc32.ChecksumIEEE([]byte(name)))
	return glua.LString(strings.ToValidUTF8(name[:maxComponentName-len(hash)], "") + hash)
}

// component takes a name, a count, a pod template or nil, and options.
func (s scope) component() vm.Value {
	component := s.NewObject()
	component.SetField("name", s.componentName(s.thread.CheckString(1)))
	component.SetField("replicas", s.thread.CheckNumber(2))
	component.SetField("replicaRequirements", s.requirementsOf(s.optionalTable(3)))
	if glua.LVAsBool(field(s.options(4, componentOptions), "priority")) {
		class := field(s.argument(3), "spec", "priorityClassName")
		if isFilled(class) {
			s.put(component, "replicaRequirements.priorityClassName", class)
		}
	}
	return component
}

var componentOptions = []string{"priority"}

func (s scope) setRequests() vm.Value {
	template, name, requests := s.table(1), glua.LString(s.thread.CheckString(2)), s.table(3)
	container := s.containerNamed(template, name)
	for resource, amount := range requests.Pairs {
		steps := []fieldpath.Step{{Name: "resources"}, {Name: "requests"}, {Name: text(resource)}}
		s.write(container, glua.LNil, steps, "resources.requests", func(_, _ vm.Value) vm.Value { return amount })
	}
	return template
}

// containerNamed adds the container if the template has none of that name.
func (s scope) containerNamed(template *vm.Table, name vm.Value) vm.Value {
	for container := range s.itemsOf(field(template, "spec", "containers")) {
		if field(container, "name") == name {
			return container
		}
	}
	container := s.NewObject()
	container.SetField("name", name)
	s.appendAt(template, "spec.containers", container)
	return container
}

// dropOwnClaims takes what has volumeClaimTemplates, and the path from there to its pod templates.
// A claim template replaces the volume of its name, whatever that volume's source.
func (s scope) dropOwnClaims() vm.Value {
	workload, templates := s.argument(1), s.thread.CheckString(2)
	isOwn := map[vm.Value]bool{}
	s.each(workload, "volumeClaimTemplates[].metadata.name", func(name vm.Value) bool {
		s.Charge(identityCost)
		isOwn[name] = true
		return true
	})
	s.each(workload, templates+".spec.volumes[]", func(volume vm.Value) bool {
		if isOwn[field(volume, "name")] {
			s.keepOnlyName(asTable(volume))
		}
		return true
	})
	return workload
}

func (s scope) keepOnlyName(volume *vm.Table) {
	for _, source := range s.fieldNames(volume) {
		if source != "name" {
			volume.SetField(source, glua.LNil)
		}
	}
}

// pointer takes names, and positions in lists, which Lua counts from 1 and a JSON Pointer from 0.
func (s scope) pointer() vm.Value {
	steps := make([]string, s.thread.GetTop())
	for i := range steps {
		if _, isPosition := s.argument(i + 1).(glua.LNumber); isPosition {
			steps[i] = strconv.Itoa(int(s.total(i+1)) - 1)
		} else {
			steps[i] = s.thread.CheckString(i + 1)
		}
		const longestEscape = 2
		s.Charge(1 + longestEscape*len(steps[i]))
	}
	return glua.LString(jsonvalue.Pointer(steps...))
}

// selector takes a table of labels, or keys and values in turn. A table cannot
// show that a value is nil, which would widen the selector; the second form then gives nil.
func (s scope) selector() vm.Value {
	labels := map[string]string{}
	add := func(key, value vm.Value) {
		name, content := text(key), text(value)
		s.Charge(identityCost + len(name) + len(content))
		labels[name] = content
	}
	if s.thread.GetTop() > 1 {
		for n := 1; n <= s.thread.GetTop(); n += 2 {
			if isAbsent(s.argument(n + 1)) {
				return glua.LNil
			}
			add(s.argument(n), s.argument(n+1))
		}
	} else if given := s.optionalTable(1); given != nil {
		for key, value := range given.Pairs {
			if asTable(value) != nil {
				s.thread.ArgError(1, "want labels, but a value is a table")
			}
			add(key, value)
		}
	}
	if podtemplate.Selector(labels) == nil {
		return glua.LNil
	}
	matched := make(map[string]any, len(labels))
	for key, value := range labels {
		matched[key] = value
	}
	return s.Adopt(map[string]any{"matchLabels": matched})
}
