package server

import (
	"bytes"
	"hash/maphash"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
)

// A lane stands for one operation on one kind. It is a hash, so that it keeps no part of a request in memory.
type lane uint64

var laneSeed = maphash.MakeSeed()

func laneOf(group, kind, operation string) lane {
	return lane(maphash.Comparable(laneSeed, [...]string{group, kind, operation}))
}

// outline is what a request shows before it is decoded, which takes up to 100 times its size.
type outline struct {
	lane      lane
	operation v1alpha1.InterpreterOperation
	// objects and values are rough counts.
	size, objects, values int
}

// outlineOf reads a request's JSON text, or the start of it, where Karmada puts the kind and
// the operation. It checks nothing: a wrong outline only makes a request wait in another lane.
func outlineOf(text []byte) outline {
	found := outline{size: len(text)}
	var (
		apiVersion, kind, operation []byte
		// keys has the latest key at each depth, as in "request", "object", "kind".
		keys    [4][]byte
		depth   int
		isValue bool
	)
	for i := 0; i < len(text); i++ {
		isLaneKnown := operation != nil && kind != nil && apiVersion != nil
		if isLaneKnown && len(text) <= smallBodyBytes {
			found.countQuickly(text[i:])
			break
		}
		switch text[i] {
		case '{':
			found.objects++
			depth++
			isValue = false
		case '}':
			depth--
		case ',', '[':
			found.values++
			isValue = false
		case ':':
			isValue = true
		case '"':
			start := i + 1
			i = closingQuote(text, i)
			if i >= len(text) || depth < 0 || depth >= len(keys) {
				continue
			}
			word := text[start:i]
			switch {
			case !isValue:
				keys[depth] = word
			case depth == 2 && string(keys[2]) == "operation":
				operation = word
			case depth != 3 || string(keys[2]) != "object" && string(keys[2]) != "kind":
			case string(keys[3]) == "kind":
				kind = word
			case string(keys[3]) == "apiVersion":
				apiVersion = word
			}
		}
	}
	group := apiVersion[:max(0, bytes.IndexByte(apiVersion, '/'))]
	found.operation = v1alpha1.InterpreterOperation(operation)
	found.lane = laneOf(string(group), string(kind), string(found.operation))
	return found
}

// countQuickly also counts what stands in strings. A small body then only reserves more memory than
// it needs, but a large one could be refused for it.
func (o *outline) countQuickly(rest []byte) {
	o.objects += bytes.Count(rest, []byte("{"))
	o.values += bytes.Count(rest, []byte(",")) + bytes.Count(rest, []byte("["))
}

// closingQuote finds the end of the string that starts at an index. Without one, it is at least len(text).
func closingQuote(text []byte, at int) int {
	for {
		distance := bytes.IndexByte(text[at+1:], '"')
		if distance < 0 {
			return len(text)
		}
		before := text[at+1 : at+1+distance]
		at += 1 + distance
		backslashes := len(before) - len(bytes.TrimRight(before, `\`))
		if backslashes%2 == 0 {
			return at
		}
	}
}
