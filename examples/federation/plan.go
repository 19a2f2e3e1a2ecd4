package federation

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/interpreter"
)

// plan returns the part of the template for each member that is to have one. The holders have a copy now.
func (f *federator) plan(ctx context.Context, template object, holders []string) (map[string]object, error) {
	weights, err := f.weightsOf(template)
	if err != nil || len(weights) == 0 {
		return nil, err
	}
	parts, err := f.place(ctx, template, weights, holders)
	if err != nil {
		return nil, err
	}
	for _, entry := range listIn(template, RegistriesAnnotation) {
		name, registry, _ := strings.Cut(entry, "=")
		if registry == "" || !f.isMember(name) {
			return nil, fmt.Errorf("%s: %q is not a member's name, \"=\" and a registry", RegistriesAnnotation, entry)
		}
		if parts[name] == nil {
			continue
		}
		parts[name], err = f.in.EditImages(ctx, parts[name], func(_, image string) (string, error) { return registry + "/" + image, nil })
		if err != nil {
			return nil, err
		}
	}
	return parts, nil
}

func (f *federator) place(ctx context.Context, template object, weights map[string]int64, holders []string) (map[string]object, error) {
	placement, err := f.in.InterpretPlacement(ctx, template)
	if err != nil {
		return nil, err
	}
	if placement.Mode == interpreter.PlacementDivided {
		return f.in.Divide(ctx, template, weights)
	}
	names := slices.Sorted(maps.Keys(weights))
	if placement.Mode == interpreter.PlacementSingle {
		names = []string{homeOf(placement, weights, holders)}
	}
	parts := map[string]object{}
	for _, name := range names {
		parts[name] = template.DeepCopy()
	}
	return parts, nil
}

// homeOf chooses the heaviest member for a new Single object. A move would start it anew,
// so it then stays while its member has a weight, and also without one if it holds data.
func homeOf(placement interpreter.Placement, weights map[string]int64, holders []string) string {
	candidates := slices.DeleteFunc(slices.Clone(holders), func(name string) bool { return weights[name] == 0 && !placement.HoldsData })
	if len(candidates) == 0 {
		candidates = slices.Sorted(maps.Keys(weights))
	}
	return slices.MaxFunc(candidates, func(a, b string) int { return cmp.Compare(weights[a], weights[b]) })
}

// holdersOf names the members that have a copy.
func (f *federator) holdersOf(ctx context.Context, ref dependency.Ref) (names []string, _ error) {
	for _, m := range f.members {
		observed, err := get(ctx, m.GetCache(), ref)
		if err != nil {
			return nil, err
		}
		if observed != nil {
			names = append(names, m.name)
		}
	}
	return names, nil
}

func (f *federator) isMember(name string) bool {
	return slices.ContainsFunc(f.members, func(m member) bool { return m.name == name })
}

// weightsOf leaves out the members that have no weight or are evicted, but never evicts the last.
func (f *federator) weightsOf(template object) (map[string]int64, error) {
	weights := map[string]int64{}
	for _, entry := range listIn(template, WeightsAnnotation) {
		name, number, _ := strings.Cut(entry, "=")
		weight, err := strconv.ParseUint(number, 10, 32)
		if err != nil || !f.isMember(name) {
			return nil, fmt.Errorf("%s: %q is not a member's name, \"=\" and a weight", WeightsAnnotation, entry)
		}
		if weight > 0 {
			weights[name] = int64(weight)
		}
	}
	for _, name := range listIn(template, EvictedAnnotation) {
		if len(weights) > 1 {
			delete(weights, name)
		}
	}
	return weights, nil
}

func listIn(template object, annotation string) []string {
	return strings.Fields(strings.ReplaceAll(template.GetAnnotations()[annotation], ",", " "))
}
