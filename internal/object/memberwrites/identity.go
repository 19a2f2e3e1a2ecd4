package memberwrites

import (
	"slices"
	"strconv"
	"strings"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// Most lists of routes have one owner as a whole, so managedFields do not tell their items apart.

var (
	namers = []string{"name", "host", "subset", "serviceName"}
	// matchers say which requests a route without a name takes.
	matchers = []string{"match", "matches", "conditions"}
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
	fields, _ := jsonvalue.Plain(item).(map[string]any)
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
	if fields["destination"] != nil {
		return identityOf(fields["destination"])
	}
	for _, matcher := range matchers {
		names = appendTerms(names, fields[matcher])
	}
	slices.Sort(names)
	return strings.Join(names, "+")
}

// appendTerms adds the texts in a matcher, but for those that an API server fills in: a type, and the path "/".
func appendTerms(terms []string, matcher any) []string {
	switch typed := jsonvalue.Plain(matcher).(type) {
	case string:
		if typed != "/" {
			terms = append(terms, typed)
		}
	case []any:
		for _, item := range typed {
			terms = appendTerms(terms, item)
		}
	case map[string]any:
		for name, field := range typed {
			if name != "type" {
				terms = appendTerms(terms, field)
			}
		}
	}
	return terms
}

// hasWeights reports whether a value holds a weight at any depth.
func hasWeights(value any) bool {
	switch typed := jsonvalue.Plain(value).(type) {
	case []any:
		return slices.ContainsFunc(typed, hasWeights)
	case map[string]any:
		for name, field := range typed {
			if (name == "weight" && field != nil) || hasWeights(field) {
				return true
			}
		}
	}
	return false
}
