package kit

import (
	"cmp"

	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/internal/lua/kube"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
)

var replicaOptions = []string{"count", "default", "template"}

// replicaHooks makes GetReplicas, ReviseReplica and Retain.
func (s scope) replicaHooks() int {
	options := s.optionsOrNone(1)
	countPath := func(s scope) string {
		s.checkOptions(options, replicaOptions)
		return cmp.Or(text(options.Field("count")), "spec.replicas")
	}
	get := s.hook(func(s scope) int {
		object := s.table(1)
		count := valueOr(s.first(object, countPath(s)), valueOr(options.Field("default"), vm.Number(1)))
		return s.results(count, s.requirementsOf(s.templateOf(object, options.Field("template"))))
	})
	revise := s.hook(func(s scope) int {
		s.put(s.table(1), countPath(s), s.thread.CheckNumber(2))
		return s.results(s.argument(1))
	})
	retain := s.hook(func(s scope) int {
		s.keepCount(s.table(1), s.argument(2), countPath(s))
		return s.results(s.argument(1))
	})
	return s.results(get, revise, retain)
}

// templateOf takes the path of a pod template, or a function that makes one of the object.
func (s scope) templateOf(object *vm.Table, option vm.Value) *vm.Table {
	var template vm.Value
	if option.Type() == glua.LTFunction {
		template = vm.CallWith(s.thread, option, object)
	} else {
		template = s.first(object, cmp.Or(text(option), "spec.template"))
	}
	if asTable(template) == nil && !isAbsent(template) {
		s.thread.RaiseError("pod template: want a table, got a %s", template.Type())
	}
	return asTable(template)
}

var pruneOptions = []string{"ttl", "kueue"}

// prune removes the paths that the options list, that of the time to live if the caller asks, and an admission by Kueue.
func (s scope) prune(object, options *vm.Table) int {
	for path := range s.itemsOf(options) {
		s.put(object, text(path), glua.LNil)
	}
	ttl := options.Field("ttl")
	if ttl != glua.LNil && kube.RequestOf(s.Machine).RemoveJobTTL {
		s.put(object, text(ttl), glua.LNil)
	}
	layout := options.Field("kueue")
	if layout != glua.LNil {
		s.edit(object, s.readLayout(layout).Prune)
	}
	return s.results(object)
}

func (s scope) removesJobTTL() vm.Value { return glua.LBool(kube.RequestOf(s.Machine).RemoveJobTTL) }
