package server

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/interpreter"
)

// maxListSteps is how many items are added or removed one by one. Each such
// step copies the list at the caller, so beyond it the list is replaced.
const maxListSteps = 256

// patchBetween returns the RFC 6902 patch that turns before into after, or nil
// if they are equal. Before holds decoded JSON; after may hold any Go value
// that encodes as JSON.
//
// The libraries for this take text. Comparing the maps that are at hand is
// about 20 times as fast (BenchmarkFastPathPatch).
func patchBetween(before, after map[string]any) ([]byte, error) {
	var p patch
	p.changeObject("", before, after)
	if p.pathBytes > maxBodyBytes {
		return nil, fmt.Errorf("%w: the patch is above %d MiB", interpreter.ErrLimitExceeded, maxBodyBytes>>20)
	}
	if len(p.steps) == 0 {
		return nil, nil
	}
	text, err := json.Marshal(p.steps)
	if err != nil {
		return nil, fmt.Errorf("encoding the result: %w", err)
	}
	return text, nil
}

type patch struct {
	steps []step
	// pathBytes ends the work early, since each step repeats the keys above it.
	pathBytes int
}

type step struct {
	Op   string `json:"op"`
	Path string `json:"path"`
	// Value is a pointer so that null is written.
	Value *any `json:"value,omitempty"`
}

func (p *patch) below(path, key string) string {
	p.pathBytes += len(path) + len(key)
	if p.pathBytes > maxBodyBytes {
		return ""
	}
	return path + jsonvalue.Pointer(key)
}

func (p *patch) write(op, path string, value any) {
	p.steps = append(p.steps, step{Op: op, Path: path, Value: &value})
}

func (p *patch) remove(path string) { p.steps = append(p.steps, step{Op: "remove", Path: path}) }

// change takes values that are known to differ.
func (p *patch) change(path string, before, after any) {
	switch after := jsonvalue.Plain(after).(type) {
	case map[string]any:
		if before, ok := before.(map[string]any); ok {
			p.changeObject(path, before, after)
			return
		}
	case []any:
		if before, ok := before.([]any); ok && max(len(before)-len(after), len(after)-len(before)) <= maxListSteps {
			p.changeList(path, before, after)
			return
		}
	}
	p.write("replace", path, after)
}

func (p *patch) changeObject(path string, before, after map[string]any) {
	var keys []string
	for key, old := range before {
		if value, kept := after[key]; !kept || !jsonvalue.Equal(old, value) {
			keys = append(keys, key)
		}
	}
	for key := range after {
		if _, had := before[key]; !had {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	if len(keys) > 0 && keys[0] == "" {
		// The library that callers apply patches with cannot address an empty key.
		p.write("replace", path, after)
		return
	}
	for _, key := range keys {
		old, had := before[key]
		switch value, kept := after[key]; {
		case !kept:
			p.remove(p.below(path, key))
		case !had:
			p.write("add", p.below(path, key), value)
		default:
			p.change(p.below(path, key), old, value)
		}
	}
}

func (p *patch) changeList(path string, before, after []any) {
	// Without the common end, an item put in or taken out does not shift all that follow.
	for len(before) != len(after) && len(before) > 0 && len(after) > 0 && jsonvalue.Equal(before[len(before)-1], after[len(after)-1]) {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	for i, value := range after {
		if i >= len(before) {
			p.write("add", p.below(path, strconv.Itoa(i)), value)
		} else if !jsonvalue.Equal(before[i], value) {
			p.change(p.below(path, strconv.Itoa(i)), before[i], value)
		}
	}
	for i := len(before) - 1; i >= len(after); i-- {
		p.remove(p.below(path, strconv.Itoa(i)))
	}
}
