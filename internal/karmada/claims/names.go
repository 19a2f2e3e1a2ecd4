package claims

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/builtin"
	"github.com/kinterpret/kinterpret/internal/operation"
)

// find returns the kinds that names stand for, each once.
func (p *planner) find(ctx context.Context, names []string) ([]schema.GroupVersionKind, error) {
	var all []schema.GroupVersionKind
	for _, name := range names {
		found, err := p.findOne(ctx, name)
		if err != nil {
			return nil, err
		}
		for _, kind := range found {
			if !slices.Contains(all, kind) {
				all = append(all, kind)
			}
		}
	}
	return all, nil
}

func (p *planner) findOne(ctx context.Context, name string) ([]schema.GroupVersionKind, error) {
	found, err := p.named(name)
	if err != nil || len(found) > 0 {
		return found, err
	}
	// A kind that only a wildcard target gives hooks to is not listed.
	slash := strings.LastIndex(name, "/")
	if slash >= 0 {
		kind := schema.FromAPIVersionAndKind(name[:slash], name[slash+1:])
		sources, err := p.sources(ctx, kind)
		if err != nil {
			return nil, err
		}
		for _, source := range sources {
			if source != builtin.KnownKinds().Name() {
				return []schema.GroupVersionKind{kind}, nil
			}
		}
	}
	return nil, fmt.Errorf("kind %q has no hooks; 'kinterpret kinds' lists those that do", name)
}

// named is [Named]. If several groups have the name, it goes by the kinds that the hub has.
func (p *planner) named(name string) ([]schema.GroupVersionKind, error) {
	found, ambiguous := Named(p.listed, name)
	if ambiguous == nil || p.Serves == nil {
		return found, ambiguous
	}
	served := slices.DeleteFunc(slices.Clone(p.listed), func(kind schema.GroupVersionKind) bool { return !p.Serves(kind) })
	found, err := Named(served, name)
	if err == nil && found == nil {
		err = ambiguous
	}
	return found, err
}

// excluded returns the claims that a KIND, a KIND:HOOK or a HOOK stands for.
func (p *planner) excluded(ctx context.Context, text string) (Set, error) {
	hooks, named, err := p.parseExcluded(ctx, text)
	if err != nil {
		return nil, err
	}
	excluded := Set{}
	for _, kind := range named {
		excluded.Add(kind, hooks...)
	}
	return excluded, nil
}

func (p *planner) parseExcluded(ctx context.Context, text string) ([]hook, []schema.GroupVersionKind, error) {
	op, notAHook := ParseHook(text)
	if notAHook == nil {
		return []hook{op}, p.listed, nil
	}
	kindName, hookName, hasHook := strings.Cut(text, ":")
	// A kind may still be claimed after its hooks have gone.
	named, _ := Named(p.Live.Kinds(), kindName)
	offered, err := p.findOne(ctx, kindName)
	named = append(named, offered...)
	if len(named) == 0 && !hasHook {
		return nil, nil, fmt.Errorf("%w; and as a hook, %w", err, notAHook)
	}
	if len(named) == 0 {
		return nil, nil, err
	}
	if !hasHook {
		return v1alpha1.Operations(), named, nil
	}
	op, err = ParseHook(hookName)
	return []hook{op}, named, err
}

// ParseHook reads the name of one of Karmada's operations, in any case.
func ParseHook(name string) (v1alpha1.InterpreterOperation, error) {
	op, err := operation.Parse(name)
	if err != nil || !op.Karmada {
		return "", fmt.Errorf("%q is none of %v", name, v1alpha1.Operations())
	}
	return op.Name, nil
}

// Named returns the versions of the listed kind that has this name. It is an error if several groups have one.
func Named(listed []schema.GroupVersionKind, name string) ([]schema.GroupVersionKind, error) {
	var found []schema.GroupVersionKind
	var fullNames []string
	for _, kind := range listed {
		if isNamed(kind, name) {
			found, fullNames = append(found, kind), append(fullNames, Name(kind))
		}
	}
	if slices.ContainsFunc(found, func(kind schema.GroupVersionKind) bool { return kind.Group != found[0].Group }) {
		return nil, fmt.Errorf("kind %q is in several groups; use one of: %s", name, strings.Join(fullNames, ", "))
	}
	return found, nil
}

// Name spells a kind in full: group/version/Kind, or v1/Kind.
func Name(kind schema.GroupVersionKind) string { return kind.GroupVersion().String() + "/" + kind.Kind }

// isNamed reports whether name is Kind, Kind.group or group/version/Kind of a kind, in any case.
func isNamed(kind schema.GroupVersionKind, name string) bool {
	spellings := []string{kind.Kind, kind.GroupKind().String(), Name(kind)}
	return slices.ContainsFunc(spellings, func(spelling string) bool { return strings.EqualFold(spelling, name) })
}
