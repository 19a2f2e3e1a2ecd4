package claims

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/kinds"
)

// A Claim sends the calls of one hook for one kind to the server. The kind may hold wildcards.
type Claim struct {
	Kind schema.GroupVersionKind
	Hook v1alpha1.InterpreterOperation
}

// Set is a set of claims.
type Set map[Claim]bool

// Add claims these hooks of a kind.
func (s Set) Add(kind schema.GroupVersionKind, hooks ...hook) {
	for _, op := range hooks {
		s[Claim{kind, op}] = true
	}
}

// Covers reports whether a call is claimed, by name or by a wildcard.
func (s Set) Covers(kind schema.GroupVersionKind, op hook) bool {
	if s[Claim{kind, op}] {
		return true
	}
	for claim := range s {
		if claim.Hook == op && kinds.Pattern(claim.Kind).Matches(kind) {
			return true
		}
	}
	return false
}

// Where returns the claims for which keep is true.
func (s Set) Where(keep func(Claim) bool) Set {
	kept := Set{}
	for claim := range s {
		if keep(claim) {
			kept[claim] = true
		}
	}
	return kept
}

// Without returns the claims that other does not cover.
func (s Set) Without(other Set) Set {
	return s.Where(func(claim Claim) bool { return !other.Covers(claim.Kind, claim.Hook) })
}

// With returns these claims, and those of other that they do not cover.
func (s Set) With(other Set) Set {
	both := other.Without(s)
	maps.Copy(both, s)
	return both
}

// Kinds lists the kinds as the claims spell them, in order.
func (s Set) Kinds() []schema.GroupVersionKind {
	found := map[schema.GroupVersionKind]bool{}
	for claim := range s {
		found[claim.Kind] = true
	}
	return slices.SortedFunc(maps.Keys(found), kinds.VersionsTogether)
}

// Sorted lists the claims by kind, and then in Karmada's order.
func (s Set) Sorted() (list []Claim) {
	for _, kind := range s.Kinds() {
		for _, op := range s.Hooks(kind) {
			list = append(list, Claim{kind, op})
		}
	}
	return list
}

// Hooks lists what is claimed under exactly this spelling of a kind, in Karmada's order.
func (s Set) Hooks(kind schema.GroupVersionKind) []hook {
	return slices.DeleteFunc(v1alpha1.Operations(), func(op hook) bool { return !s[Claim{kind, op}] })
}
