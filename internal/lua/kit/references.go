package kit

import (
	"cmp"
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/lua/kube"
	"github.com/kinterpret/kinterpret/internal/lua/results"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/internal/object/podspec"
)

// unknownNamespace stands for a namespace that the object does not reveal. Like a placeholder, it names nothing.
const unknownNamespace = "*"

// references takes a root, rules {kind, paths..., apiVersion =, namespace =}, a default namespace, and a list to add to.
func (s scope) references() vm.Value {
	root, list := s.argument(1), s.dependencyList(4)
	home := namespaceOr(s.argument(3), namespaceOf(root))
	for value := range s.itemsOf(s.table(2)) {
		rule := asTable(value)
		if rule == nil || rule.Len() < 2 {
			s.thread.ArgError(2, "each rule is a list of a kind and its paths")
		}
		defaults := v1alpha1.DependentObjectReference{
			APIVersion: cmp.Or(text(rule.Field("apiVersion")), "v1"),
			Kind:       text(rule.At(1)),
			Namespace:  namespaceOr(rule.Field("namespace"), home),
		}
		for i := 2; i <= rule.Len(); i++ {
			s.each(root, text(rule.At(i)), func(found vm.Value) bool {
				s.addReference(list, defaults, found, text(rule.At(i)))
				return true
			})
		}
	}
	return list
}

// podReferences takes an object, the path of its pod templates, and a list to add to.
func (s scope) podReferences() vm.Value {
	root, path, list := s.argument(1), s.thread.CheckString(2), s.dependencyList(3)
	pods := v1alpha1.DependentObjectReference{Kind: "podTemplate", Namespace: namespaceOf(root)}
	s.each(root, path, func(template vm.Value) bool {
		s.addReference(list, pods, template, path)
		return true
	})
	return list
}

// dependencyList returns argument n, or a new list.
func (s scope) dependencyList(n int) *vm.Table {
	if list := s.optionalTable(n); list != nil {
		return list
	}
	return results.Dependencies(s.Machine, nil)
}

func namespaceOf(root vm.Value) string {
	return kinds.NamespaceOrDefault(text(field(root, "metadata", "namespace")))
}

func namespaceOr(value vm.Value, otherwise string) string {
	switch value {
	case glua.LNil:
		return otherwise
	case glua.LFalse:
		return unknownNamespace
	default:
		return text(value)
	}
}

func (s scope) addReference(list *vm.Table, reference v1alpha1.DependentObjectReference, found vm.Value, path string) {
	table := asTable(found)
	isPod := reference.Kind == "podTemplate" || reference.Kind == "podSpec"
	switch {
	case isPod && table != nil:
		if reference.Kind == "podSpec" {
			table = s.NewObject()
			table.SetField("spec", found)
		}
		s.addNamed(list, kube.Dependencies(s.Machine, s.thread, table, reference.Namespace)...)
		return
	case table != nil:
		reference.Name = text(table.Field("name"))
		reference.Kind = cmp.Or(text(table.Field("kind")), reference.Kind)
		reference.APIVersion = cmp.Or(text(table.Field("apiVersion")), reference.APIVersion)
		if reference.Namespace != "" {
			reference.Namespace = cmp.Or(text(table.Field("namespace")), reference.Namespace)
		}
	case !isPod && found.Type() == glua.LTString:
		reference.Name = found.String()
	default:
		s.thread.RaiseError("%.200s: a %s cannot stand for a %s", path, found.Type(), reference.Kind)
	}
	s.addNamed(list, reference)
}

// addNamed leaves out wildcards, and placeholders that are filled in later, such as {{name}} and $(name).
// It also leaves out what each cluster publishes by itself.
func (s scope) addNamed(list *vm.Table, references ...v1alpha1.DependentObjectReference) {
	const notInNames = "{$*"
	named := slices.DeleteFunc(references, func(r v1alpha1.DependentObjectReference) bool {
		s.Spend((len(r.Name) + len(r.Namespace)) / 8)
		isPlaceholder := strings.ContainsAny(r.Name, notInNames) || strings.ContainsAny(r.Namespace, notInNames)
		return r.Name == "" || r.Kind == "" || isPlaceholder || podspec.IsEachClustersOwn(r)
	})
	results.AppendDependencies(s.Machine, list, named...)
}
