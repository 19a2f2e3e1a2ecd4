package claims

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada"
	"github.com/kinterpret/kinterpret/internal/kinds"
)

// Rules says exactly what is claimed, in few rules. A rule matches every
// combination of its lists, so two are merged only if they differ in one list.
func (s Set) Rules() []v1alpha1.RuleWithOperations {
	var single []v1alpha1.RuleWithOperations
	for _, kind := range s.Kinds() {
		single = append(single, v1alpha1.RuleWithOperations{
			Operations: s.Hooks(kind),
			Rule:       v1alpha1.Rule{APIGroups: []string{kind.Group}, APIVersions: []string{kind.Version}, Kinds: []string{kind.Kind}},
		})
	}
	versions := func(r *v1alpha1.Rule) *[]string { return &r.APIVersions }
	kinds := func(r *v1alpha1.Rule) *[]string { return &r.Kinds }
	return merge(merge(single, versions, kinds), kinds, versions)
}

// merge joins the differing lists of rules that are otherwise the same. A wildcard must stand alone.
func merge(rules []v1alpha1.RuleWithOperations, differing, same func(*v1alpha1.Rule) *[]string) []v1alpha1.RuleWithOperations {
	var merged []v1alpha1.RuleWithOperations
	for _, rule := range rules {
		i := slices.IndexFunc(merged, func(other v1alpha1.RuleWithOperations) bool {
			return slices.Equal(other.APIGroups, rule.APIGroups) && slices.Equal(other.Operations, rule.Operations) &&
				slices.Equal(*same(&other.Rule), *same(&rule.Rule)) &&
				!slices.Contains(*differing(&other.Rule), kinds.Any) && !slices.Contains(*differing(&rule.Rule), kinds.Any)
		})
		if i < 0 {
			merged = append(merged, rule)
			continue
		}
		list := differing(&merged[i].Rule)
		*list = append(*list, *differing(&rule.Rule)...)
	}
	return merged
}

// FromRules returns what rules claim. The operation "*" is those that the release knows.
func FromRules(rules []v1alpha1.RuleWithOperations, release karmada.Release) Set {
	every := slices.DeleteFunc(v1alpha1.Operations(), func(op hook) bool { return op == opComponent && !release.KnowsComponents() })
	claimed := Set{}
	for _, rule := range rules {
		hooks := rule.Operations
		if slices.Contains(hooks, v1alpha1.InterpreterOperationAll) {
			hooks = every
		}
		for _, group := range rule.APIGroups {
			for _, version := range rule.APIVersions {
				for _, kind := range rule.Kinds {
					claimed.Add(schema.GroupVersionKind{Group: group, Version: version, Kind: kind}, hooks...)
				}
			}
		}
	}
	return claimed
}
