package stream

import (
	"bytes"
	"regexp"

	"github.com/kinterpret/kinterpret/internal/manifest"
)

var (
	itemsKey = regexp.MustCompile(`^(items|"items"|'items') *:[ \t]*( #.*)?\r?\n`)
	anyKey   = regexp.MustCompile(`^([^\s\[\]{},].*:|\.\.\.)(\s|$)`)
)

// itemFinder finds the lines at which the items of a list in YAML start:
//
//	apiVersion: v1
//	items:
//	- apiVersion: v1
//	  kind: Pod
//	kind: List
type itemFinder struct {
	// at is where the line at hand starts.
	at span
	// keyColumn is that of the document's keys, and dashColumn that of the items. Each is -1 until it is known.
	keyColumn, dashColumn int
	hasKey, hasEnded      bool
	items                 []span
}

func (f *itemFinder) add(line []byte, size int) {
	text := bytes.TrimLeft(line, " ")
	column := len(line) - len(text)
	isWithinItem := f.dashColumn >= 0 && column > f.dashColumn
	if !f.hasEnded && !isWithinItem {
		f.examine(bytes.TrimPrefix(text, []byte("\ufeff")), column)
	}
	f.at.start += int64(size)
	f.at.linesBefore++
	if !f.hasEnded && len(f.items) > 0 {
		f.items[len(f.items)-1].end = f.at.start
	}
}

func (f *itemFinder) examine(text []byte, column int) {
	if manifest.IsBlank(text) {
		return
	}
	if f.keyColumn < 0 {
		f.keyColumn = column
	}
	isItem := len(text) > 0 && text[0] == '-' && (len(text) == 1 || text[1] <= ' ')
	switch {
	case !f.hasKey:
		f.hasKey = column == f.keyColumn && itemsKey.Match(text)
	case isItem && (f.dashColumn < 0 || column == f.dashColumn):
		f.dashColumn = column
		f.items = append(f.items, span{start: f.at.start, linesBefore: f.at.linesBefore, hasDash: true})
		f.hasEnded = len(f.items) > manifest.MaxDocuments
	case f.dashColumn < 0:
		f.hasEnded = true
	default:
		// A bracket at the start of a line still belongs to the item.
		f.hasEnded = column <= f.keyColumn && anyKey.Match(text)
	}
}

// yaml returns the items of a list, or nil for any other document.
func (c *cutter) yaml(document span) ([]span, error) {
	finder := itemFinder{at: document, keyColumn: -1, dashColumn: -1}
	err := manifest.EachLine(c.scan(document.start, document.end), finder.add)
	items := finder.items
	if err != nil || len(items) == 0 {
		return nil, err
	}
	if len(items) > manifest.MaxDocuments {
		return nil, manifest.ErrTooMany
	}
	list, err := c.listAround(document, items[0].start, items[len(items)-1].end, "")
	if err != nil || list == nil {
		return nil, err
	}
	var text []byte
	for i := range items {
		items[i].list = list
		if items[i].size() > manifest.MaxFileBytes {
			continue
		}
		text, err = read(c.text, text, items[i])
		if err != nil || isCutShort(text, i == len(items)-1) {
			return nil, err
		}
	}
	opening := span{start: document.start, end: items[0].start, linesBefore: document.linesBefore, onlyAnchors: true}
	return append([]span{opening}, items...), nil
}

// isCutShort finds an item that goes on. kubectl lets the lines of a quoted string start in any column, so one may
// look like the next item. Within brackets it can only look like the list's next key, which is after the last item.
func isCutShort(item []byte, isLast bool) bool {
	doubleQuotes := bytes.Count(item, []byte(`"`)) - bytes.Count(item, []byte(`\"`)) + bytes.Count(item, []byte(`\\"`))
	hasOpenQuote := doubleQuotes%2 == 1 || bytes.Count(item, []byte("'"))%2 == 1
	return (isLast || hasOpenQuote) && len(item) <= wholeBytes && manifest.EndsOpen(string(item))
}
