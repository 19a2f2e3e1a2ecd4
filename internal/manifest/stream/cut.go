package stream

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"slices"

	"github.com/kinterpret/kinterpret/internal/manifest"
)

// A span is where one part stands in a file's text.
type span struct {
	start, end  int64
	linesBefore int
	// list is the list that it is an item of, without the items.
	list map[string]any
	// hasDash is set if it starts with the dash of an item in YAML.
	hasDash bool
	// onlyAnchors is set for the start of a list in YAML, which has no document but may have anchors.
	onlyAnchors bool
	// err, if set, is the fault of a part that is not worth reading.
	err error
}

func (s span) size() int64 { return s.end - s.start }

var errPartTooLarge = fmt.Errorf("a document is %w", manifest.ErrTooLarge)

// scanBytes is how much is read at a time to find the parts.
const scanBytes = 64 << 10

// cutter finds the parts of a file without parsing them: its sections, and within those the JSON objects
// and the items of lists. It keeps only their places, so a list's kind may come after its items.
type cutter struct {
	text io.ReaderAt
	// buffer serves one scan after another.
	buffer *bufio.Reader
}

func cut(text io.ReaderAt, size int64) (spans []span, _ error) {
	c := cutter{text: text, buffer: bufio.NewReaderSize(nil, scanBytes)}
	sections, err := manifest.Sections(c.scan(0, size))
	if err != nil {
		return nil, err
	}
	for _, section := range sections {
		parts, err := c.section(section)
		if err != nil {
			return nil, err
		}
		spans = append(spans, parts...)
		if len(spans) > manifest.MaxDocuments {
			return nil, manifest.ErrTooMany
		}
	}
	return spans, nil
}

func (c *cutter) scan(start, end int64) *bufio.Reader {
	c.buffer.Reset(io.NewSectionReader(c.text, start, end-start))
	return c.buffer
}

// section is one part where it cannot be cut. Parsing it then says what is wrong, if anything is.
func (c *cutter) section(section manifest.Section) (spans []span, err error) {
	whole := span{start: section.Start, end: section.End, linesBefore: section.LinesBefore}
	head, _ := c.scan(whole.start, whole.end).Peek(scanBytes) // A fault comes again when the text is read.
	if manifest.StartsLikeJSON(head) {
		spans, err = c.json(whole, bytes.IndexByte(head, '{'))
	} else {
		spans, err = c.yaml(whole)
	}
	if spans == nil {
		spans = []span{whole}
	}
	for i := range spans {
		if spans[i].err == nil && spans[i].size() > manifest.MaxFileBytes {
			spans[i].err = errPartTooLarge
		}
	}
	return spans, err
}

// listAround returns nil unless the document is a list, whose items stand from start to end. between takes their place.
func (c *cutter) listAround(document span, start, end int64, between string) (map[string]any, error) {
	if document.size()-(end-start) > manifest.MaxFileBytes {
		return nil, nil
	}
	before, err := read(c.text, nil, span{start: document.start, end: start})
	if err != nil {
		return nil, err
	}
	after, err := read(c.text, nil, span{start: end, end: document.end})
	return manifest.ListOf(slices.Concat(before, []byte(between), after)), err
}

// read returns a span's text, in buffer if that has room.
func read(text io.ReaderAt, buffer []byte, where span) ([]byte, error) {
	buffer = slices.Grow(buffer[:0], int(where.size()))[:where.size()]
	_, err := io.ReadFull(io.NewSectionReader(text, where.start, where.size()), buffer)
	return buffer, err
}
