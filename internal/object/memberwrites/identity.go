package memberwrites

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Most lists of routes have one owner as a whole, so managedFields do not tell their items apart.

var (
	namers = []string{"name", "host", "subset", "serviceName"}
	// destinations lead from a route without a name to where it sends traffic.
	destinations = []string{"backendRefs", "route", "destination", "services"}
)

// identities gives each item of a list a text that stays the same while its weights change or other items come and go.
func identities(items []any) []string {
	all, seen := make([]string, len(items)), map[string]int{}
	for i, item := range items {
		all[i] = identityOf(item)
		seen[all[i]]++
		if seen[all[i]] > 1 {
			all[i] += "#" + strconv.Itoa(seen[all[i]])
		}
	}
	return all
}

func identityOf(item any) string {
	fields, _ := item.(map[string]any)
	var names []string
	for _, namer := range namers {
		name, _ := fields[namer].(string)
		if name != "" {
			names = append(names, name)
		}
	}
	if names != nil {
		return strings.Join(names, ",")
	}
	for _, key := range destinations {
		list, isList := fields[key].([]any)
		if !isList && fields[key] != nil {
			list = []any{fields[key]}
		}
		names = append(names, identities(list)...)
	}
	slices.Sort(names)
	return strings.Join(names, "+")
}

// hasWeights reports whether a value holds a weight at any depth.
func hasWeights(value any) bool {
	switch typed := value.(type) {
	case []any:
		return slices.ContainsFunc(typed, hasWeights)
	case map[string]any:
		return typed["weight"] != nil || slices.ContainsFunc(slices.Collect(maps.Values(typed)), hasWeights)
	default:
		return false
	}
}
