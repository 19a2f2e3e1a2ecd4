package stream

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// jsonCutter cuts between concatenated objects, and between the items of a list.
type jsonCutter struct {
	*cutter
	decoder *jsontext.Decoder
	// source starts at this offset of the file, and has given the decoder so many bytes.
	source       io.Reader
	offset, read int64
	spans        []span
}

// json is given the offset of the first brace in the section. It returns nil for what is no JSON, unless that is too large to be tried as YAML.
func (c *cutter) json(section span, brace int) ([]span, error) {
	j := &jsonCutter{cutter: c, offset: section.start + int64(brace)}
	j.source = io.NewSectionReader(c.text, j.offset, section.end-j.offset)
	j.decoder = jsontext.NewDecoder(j, jsonvalue.Lenient)
	err := j.objects()
	syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case err == nil:
	case errors.Is(err, errPartTooLarge):
		j.spans = []span{{start: j.position(), end: j.position(), err: errPartTooLarge}}
	case !isSyntax && !errors.Is(err, manifest.ErrNoObjects):
		return nil, err
	case section.size() <= manifest.MaxFileBytes:
		return nil, nil
	case isSyntax:
		j.spans = []span{{start: j.offset + syntax.ByteOffset, end: j.offset + syntax.ByteOffset, err: fmt.Errorf("invalid JSON: %w", syntax.Err)}}
	default:
		j.spans = []span{{start: j.position(), end: j.position(), err: errors.New("a document must be an object")}}
	}
	return j.spans, c.countLines(section, j.spans)
}

// Read feeds the decoder, which holds a whole value, but none past the limit.
func (j *jsonCutter) Read(buffer []byte) (int, error) {
	if j.read-j.decoder.InputOffset() > manifest.MaxFileBytes {
		return 0, errPartTooLarge
	}
	count, err := j.source.Read(buffer[:min(len(buffer), manifest.MaxFileBytes/8)])
	j.read += int64(count)
	return count, err
}

func (j *jsonCutter) position() int64 { return j.offset + j.decoder.InputOffset() }

func (j *jsonCutter) objects() error {
	j.spans = []span{}
	for j.decoder.PeekKind() == '{' {
		err := j.object()
		if err != nil {
			return err
		}
	}
	_, err := j.decoder.ReadToken()
	if errors.Is(err, io.EOF) {
		return nil
	}
	return errors.Join(err, manifest.ErrNoObjects)
}

func (j *jsonCutter) object() error {
	// What precedes the brace is white space.
	document := span{start: j.position()}
	var items []span
	var array span
	err := jsonvalue.EachMember(j.decoder, func(key string) (err error) {
		if key != manifest.ListKey || j.decoder.PeekKind() != '[' {
			_, err = j.decoder.ReadValue()
			return err
		}
		array.start = j.position()
		items, err = j.items()
		array.end = j.position()
		return err
	})
	document.end = j.position()
	var list map[string]any
	if err == nil && array.end > 0 {
		list, err = j.listAround(document, array.start, array.end, ":[]")
	}
	if list == nil {
		items = []span{document}
	}
	for _, item := range items {
		item.list = list
		j.spans = append(j.spans, item)
	}
	if len(j.spans) > manifest.MaxDocuments {
		return manifest.ErrTooMany
	}
	return err
}

// items stops noting them past the limit, which holds only if they are a list's.
func (j *jsonCutter) items() (items []span, _ error) {
	err := jsonvalue.EachItem(j.decoder, func() error {
		item, err := j.decoder.ReadValue()
		if len(items) <= manifest.MaxDocuments {
			items = append(items, span{start: j.position() - int64(len(item)), end: j.position()})
		}
		return err
	})
	return items, err
}

// countLines sets linesBefore in the spans of a section.
func (c *cutter) countLines(section span, spans []span) error {
	text := c.scan(section.start, section.end)
	offset, lines := section.start, section.linesBefore
	for i := range spans {
		for offset < spans[i].start {
			some, err := text.Peek(int(min(spans[i].start-offset, int64(max(text.Buffered(), 1)))))
			if err != nil {
				return err
			}
			lines += bytes.Count(some, []byte("\n"))
			offset += int64(len(some))
			_, _ = text.Discard(len(some)) // They are in the buffer.
		}
		spans[i].linesBefore = lines
	}
	return nil
}
