package podtemplate

import (
	"encoding/json"
	"reflect"
	"slices"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

const noOrigin = -1

// origins gives, for each item of an edited list, the position that it had before, so
// that its unknown fields follow it when a sidecar is put in front. An item is
// recognized by its whole content, else by its key, else by all but its key (it was
// renamed). In a list without a key, changed items are taken in order if none came or went.
func (c change) origins(mergeKey string) []int {
	p := pairing{change: c, origins: slices.Repeat([]int{noOrigin}, c.after.Len()), taken: make([]bool, c.before.Len())}
	// These give what the rules below would, without encoding anything, and mostly leave them nothing to do.
	if mergeKey != "" {
		p.pairUniqueKeys(mergeKey)
	} else {
		p.pairCommonStart()
	}

	p.pairBy(func(item any) any { return item })
	if mergeKey != "" {
		p.pairBy(func(item any) any { return asObject(item)[mergeKey] })
		p.pairBy(func(item any) any {
			rest := asObject(item)
			delete(rest, mergeKey)
			return rest
		})
	} else if c.before.Len() == c.after.Len() {
		p.pairBy(func(any) any { return nil })
	}
	return p.origins
}

type pairing struct {
	change
	// origins is by position in after, and taken by position in before.
	origins []int
	taken   []bool
}

func (p *pairing) pair(before, after int) { p.origins[after], p.taken[before] = before, true }

func (p *pairing) isDone() bool {
	return !slices.Contains(p.origins, noOrigin) || !slices.Contains(p.taken, false)
}

func (p *pairing) pairCommonStart() {
	for i := range min(p.before.Len(), p.after.Len()) {
		if !isSame(p.before.Index(i), p.after.Index(i)) {
			return
		}
		p.pair(i, i)
	}
}

// pairUniqueKeys pairs the items whose key no other item has, neither before nor after.
func (p *pairing) pairUniqueKeys(mergeKey string) {
	if p.isDone() {
		return
	}
	before, after := map[string]int{}, map[string]int{}
	notePositions(before, p.before, mergeKey)
	notePositions(after, p.after, mergeKey)
	for key, i := range after {
		origin, existed := before[key]
		if existed && origin != repeated && i != repeated {
			p.pair(origin, i)
		}
	}
}

// repeated stands for the position of a key that several items have.
const repeated = -1

// notePositions notes nothing unless the key is a string.
func notePositions(positions map[string]int, list reflect.Value, mergeKey string) {
	for i := range list.Len() {
		if list.Index(i).Kind() != reflect.Struct {
			return
		}
		key := jsonvalue.FieldOf(list.Index(i), mergeKey)
		if key.Kind() != reflect.String {
			return
		}
		position := i
		if _, isKnown := positions[key.String()]; isKnown {
			position = repeated
		}
		positions[key.String()] = position
	}
}

// pairBy pairs, in order, the items that are still single and have the same identity.
func (p *pairing) pairBy(identity func(item any) any) {
	if p.isDone() {
		return
	}
	// The types of a pod template always encode.
	textOf := func(item reflect.Value) string {
		content, _ := jsonvalue.Normalize(item.Interface())
		text, _ := json.Marshal(identity(content))
		return string(text)
	}
	single := map[string][]int{}
	for i, isTaken := range p.taken {
		if !isTaken {
			text := textOf(p.before.Index(i))
			single[text] = append(single[text], i)
		}
	}
	for i, origin := range p.origins {
		if origin != noOrigin {
			continue
		}
		text := textOf(p.after.Index(i))
		if candidates := single[text]; len(candidates) > 0 {
			p.pair(candidates[0], i)
			single[text] = candidates[1:]
		}
	}
}
