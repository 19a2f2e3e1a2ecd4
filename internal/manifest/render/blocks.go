package render

import (
	"slices"
	"strconv"
	"strings"
	"sync"
)

// blockWriter writes what the library's encoder would, about ten times as fast (BenchmarkYAML). It lays out the objects and
// lists itself, and leaves every decision on a string to the library: it asks once for each, and remembers the answer.
type blockWriter struct {
	text []byte
	// keys are the sorted ones of the objects that are open.
	keys []string
	// spellings has how strings are written, or "" for one that takes several lines.
	spellings map[string]string
	err       error
}

const (
	maxSpellings = 4096
	// maxSpelled is below the length from which the library writes a key on a line of its own.
	maxSpelled = 120
	// maxKeptBytes keeps the buffer of one huge value from staying in the pool.
	maxKeptBytes = 1 << 20
)

var blockWriters = sync.Pool{New: func() any { return &blockWriter{spellings: map[string]string{}} }}

func inBlocks(value any) (string, error) {
	w := blockWriters.Get().(*blockWriter)
	w.text, w.err = w.text[:0], nil
	if isBlock(value) {
		w.block(value, 0)
	} else {
		w.byLibrary(value, 0)
	}
	text, err := string(w.text), w.err
	if cap(w.text) <= maxKeptBytes {
		blockWriters.Put(w)
	}
	return text, err
}

func isBlock(value any) bool {
	object, _ := value.(map[string]any)
	list, _ := value.([]any)
	return len(object)+len(list) > 0
}

// block writes an object or a list whose first line has been indented already, as have all that the methods below begin.
func (w *blockWriter) block(value any, indent int) {
	list, _ := value.([]any)
	for i, item := range list {
		w.indentUnless(i == 0, indent)
		w.item(item, indent)
	}
	object, _ := value.(map[string]any)
	first := len(w.keys)
	for key := range object {
		w.keys = append(w.keys, key)
	}
	keys := w.keys[first:]
	slices.Sort(keys)
	for i, key := range keys {
		w.indentUnless(i == 0, indent)
		w.entry(key, object[key], indent)
	}
	w.keys = w.keys[:first]
}

func (w *blockWriter) item(value any, indent int) {
	if isBlock(value) {
		w.write("- ")
		w.block(value, indent+2)
		return
	}
	spelled := w.scalar(value)
	if spelled == "" {
		w.byLibrary([]any{value}, indent)
		return
	}
	w.write("- ", spelled, "\n")
}

func (w *blockWriter) entry(key string, value any, indent int) {
	spelledKey, spelled := w.spelling(key), ""
	if !isBlock(value) {
		spelled = w.scalar(value)
	}
	switch {
	case spelledKey == "" || (spelled == "" && !isBlock(value)):
		w.byLibrary(map[string]any{key: value}, indent)
	case spelled != "":
		w.write(spelledKey, ": ", spelled, "\n")
	default:
		if _, isList := value.([]any); !isList {
			indent += 2
		}
		w.write(spelledKey, ":\n")
		w.indentUnless(false, indent)
		w.block(value, indent)
	}
}

// scalar returns "" for what the library must write in its place.
func (w *blockWriter) scalar(value any) string {
	switch typed := value.(type) {
	case string:
		return w.spelling(typed)
	case int64:
		return strconv.FormatInt(typed, 10)
	case bool:
		return strconv.FormatBool(typed)
	case map[string]any:
		return "{}"
	case []any:
		return "[]"
	default:
		return Node(value).Value
	}
}

func (w *blockWriter) spelling(text string) string {
	if text == "" || len(text) > maxSpelled || strings.ContainsAny(text, "\n\r\u0085\u2028\u2029") {
		return ""
	}
	if isName(text) {
		return text
	}
	spelled, isKnown := w.spellings[text]
	if isKnown {
		return spelled
	}
	// As a key, it is spelled as anywhere else in a block.
	entry, _ := Encode(Node(map[string]any{text: nil})) // A fault comes again when the library writes it.
	spelled, isSimple := strings.CutSuffix(entry, ": null\n")
	if !isSimple || strings.Contains(spelled, "\n") {
		spelled = ""
	}
	if len(w.spellings) == maxSpellings {
		clear(w.spellings)
	}
	w.spellings[strings.Clone(text)] = spelled
	return spelled
}

// isName holds for most names, of which there are too many to remember. It is longer than any word that YAML takes for a value.
func isName(text string) bool {
	for i := range len(text) {
		c := text[i]
		isLetter := c|0x20 >= 'a' && c|0x20 <= 'z'
		mayFollow := (c >= '-' && c <= '9') || c == '_'
		if !isLetter && (i == 0 || !mayFollow) {
			return false
		}
	}
	return len(text) > len("false")
}

func (w *blockWriter) byLibrary(value any, indent int) {
	text, err := Encode(Node(value))
	if err != nil {
		w.err = err
	}
	isFirst := true
	for line := range strings.Lines(text) {
		w.indentUnless(isFirst || line == "\n", indent)
		w.write(line)
		isFirst = false
	}
}

func (w *blockWriter) indentUnless(isIndented bool, indent int) {
	for i := 0; !isIndented && i < indent; i++ {
		w.text = append(w.text, ' ')
	}
}

func (w *blockWriter) write(texts ...string) {
	for _, text := range texts {
		w.text = append(w.text, text...)
	}
}
