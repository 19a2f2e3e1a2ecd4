// Package kit is the Lua module "kit": what most scripts would otherwise write
// by hand. It has paths, conditions, generation tracking, merging of statuses,
// retention, references and division, and makes whole hooks of the common shapes
// (shape*.go). docs/kit.md is its reference.
//
// The engine can count only Lua's instructions, so this code accounts for its own
// work: Spend counts steps, and Charge bytes that are about to be allocated. Either
// may end the script. Like RaiseError, they do so by a panic that the engine recovers.
package kit

import (
	"encoding/json"
	"iter"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/apportion"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
)

// Module holds the members.
var Module = vm.Module{
	"get":    function(scope.get),
	"all":    function(scope.all),
	"set":    function(scope.set),
	"pick":   function(scope.pick),
	"remove": function(scope.remove),
	"append": function(scope.append),
	"filter": function(scope.filter),

	"retain":        retention(memberWins),
	"retainUnset":   retention(desiredWins),
	"retainExactly": retention(memberOnly),
	"retainLocal":   function(scope.retainLocal),
	"retainManaged": function(scope.retainManaged),

	"membersScale":    function(scope.membersScale),
	"retainSpelling":  function(scope.retainSpelling),
	"retainReplicas":  function(scope.retainReplicas),
	"retainAdmission": function(scope.retainAdmission),
	"pruneAdmission":  function(scope.pruneAdmission),

	"condition": conditionFinder(""),
	"isTrue":    conditionFinder("True"),
	"isFalse":   conditionFinder("False"),
	"explain":   function(scope.explain),

	"rolloutHealth":   multiple(scope.rolloutHealth),
	"pausedHealth":    multiple(scope.pausedHealth),
	"stillServes":     function(scope.stillServes),
	"suspendedHealth": multiple(scope.suspendedHealth),

	"isStale":   function(scope.isStale),
	"reflect":   function(scope.reflect),
	"caughtUp":  function(scope.caughtUp),
	"members":   function(scope.members),
	"aggregate": function(scope.aggregate),
	"merge":     function(scope.merge),

	"aggregateWhole": function(scope.aggregateWhole),
	"where":          multiple(scope.where),
	"allHave":        function(scope.allHave),
	"worstStatus":    function(scope.worstStatus),
	"copyStatus":     function(scope.copyStatus),

	"requirements": function(scope.requirements),
	"component":    function(scope.component),
	"references":   function(scope.references),
	"pointer":      function(scope.pointer),
	"selector":     function(scope.selector),

	"podTemplates":  function(scope.podTemplates),
	"podReferences": function(scope.podReferences),
	"relations":     function(scope.relations),
	"dropOwnClaims": function(scope.dropOwnClaims),
	"setRequests":   function(scope.setRequests),
	"total":         multiple(scope.sumOfComponents),
	"countOf":       function(scope.countOf),
	"spread":        function(scope.spread),
	"removesJobTTL": function(scope.removesJobTTL),

	"divide":           dividing(func(share apportion.Share) apportion.Share { return share }),
	"divideAtLeastOne": dividing(func(share apportion.Share) apportion.Share { return share.AtLeastOne }),
	"divideWithin":     function(scope.divideWithin),
	"divideBounds":     vm.Function(divideBounds),

	"statusHooks":         multiple(scope.statusHooks),
	"replicaHooks":        multiple(scope.replicaHooks),
	"conditionHealthHook": shaped(conditionOptions, scope.conditionHealth),
	"phaseHealthHook":     shaped(phaseOptions, scope.phaseHealth),
	"jobHealthHook":       shaped(outcomeOptions, scope.jobHealth),
	"lifecycleHook":       shaped(outcomeOptions, scope.lifecycle),
	"pruneHook":           shaped(pruneOptions, scope.prune),
	"suspendHook":         function(scope.suspendHook),
	"indivisibleHook":     function(scope.indivisibleHook),
	"placementHook":       function(scope.placementHook),
	"singleHooks":         multiple(scope.singleHooks),

	"conventionalHealth":   vm.Function(conventionalHealth),
	"conventionalPolicies": function(scope.conventionalPolicies),
}

// scope is one call of one of the module's functions.
type scope struct {
	*vm.Machine
	thread *glua.LState
}

func function(body func(scope) vm.Value) *glua.LFunction {
	return vm.Function(func(machine *vm.Machine, thread *glua.LState) int {
		result := body(scope{machine, thread})
		return vm.Return(thread, result)
	})
}

// multiple is [function] for a body that ends in [scope.results].
func multiple(body func(scope) int) *glua.LFunction {
	return vm.Function(func(machine *vm.Machine, thread *glua.LState) int { return body(scope{machine, thread}) })
}

func (s scope) results(values ...vm.Value) int { return vm.Return(s.thread, values...) }

func (s scope) argument(n int) vm.Value { return s.thread.Get(n) }

func (s scope) table(n int) *vm.Table { return vm.CheckTable(s.thread, n) }

// optionalTable returns argument n, which is a table, or nil.
func (s scope) optionalTable(n int) *vm.Table {
	if isAbsent(s.argument(n)) {
		return nil
	}
	return s.table(n)
}

// isAbsent reports whether value is nil or a JSON null.
func isAbsent(value vm.Value) bool { return value == glua.LNil || value == vm.Null }

func valueOr(value, otherwise vm.Value) vm.Value {
	if isAbsent(value) {
		return otherwise
	}
	return value
}

// asTable returns value if it is a table, or else nil.
func asTable(value vm.Value) *vm.Table {
	t, _ := value.(*vm.Table)
	return t
}

// field descends from value, and gives nil where there is no table.
func field(value vm.Value, names ...string) vm.Value {
	for _, name := range names {
		t := asTable(value)
		if t == nil {
			return glua.LNil
		}
		value = t.Field(name)
	}
	return value
}

func text(value vm.Value) string {
	result, _ := vm.Text(vm.Visible(value))
	return result
}

// words joins text for a message, and charges for it.
func (s scope) words(parts ...string) vm.Value { return s.Join(parts, "") }

// itemsOf visits the items of value if it is a list.
func (s scope) itemsOf(value vm.Value) iter.Seq[vm.Value] {
	return func(yield func(vm.Value) bool) {
		list := asTable(value)
		if list == nil {
			return
		}
		for i := range list.Len() {
			s.Spend(1)
			item := list.At(i + 1)
			if !isAbsent(item) && !yield(item) {
				return
			}
		}
	}
}

// namesIn visits the names in a string that separates them by white space.
func (s scope) namesIn(names string) iter.Seq[string] {
	// In this form the compiler inlines it, and neither it nor the caller's loop is allocated.
	return func(yield func(string) bool) {
		s.Spend(len(names) / 8)
		strings.FieldsSeq(names)(yield)
	}
}

// identity returns a string that is equal for equal values.
func (s scope) identity(value vm.Value) string {
	value = vm.Visible(value)
	if value.Type() != glua.LTTable {
		written := value.String()
		s.Charge(len(written) + identityCost)
		return value.Type().String() + written
	}
	content, err := s.View(value)
	var encoded []byte
	if err == nil {
		encoded, err = json.Marshal(content)
	}
	if err != nil {
		s.thread.RaiseError("%v", err)
	}
	s.Charge(len(encoded) + identityCost)
	return string(encoded)
}

// identityCost is a string's place in a Go map.
const identityCost = 64
