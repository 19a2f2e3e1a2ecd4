package stream

import (
	"bytes"
	"io"
	"slices"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/kinterpret/kinterpret/internal/manifest"
)

// parts are those of one file, as UTF-8. Each can be parsed on its own, in any order and more than once.
type parts struct {
	name  string
	text  io.ReaderAt
	spans []span

	// mentions has, for each word that may be an anchor, the positions of the parts that hold it.
	mentions func() map[string][]int
	// withAnchors keeps, by position, the parts in which another has looked for an anchor.
	withAnchors sync.Map
	// anchorBudget is for parsing those.
	anchorBudget *manifest.AliasBudget
}

func cutIntoParts(name string, text io.ReaderAt, size int64) (*parts, error) {
	spans, err := cut(text, size)
	if err != nil {
		return nil, manifest.FileError(name, err)
	}
	p := &parts{name: name, text: text, spans: spans, anchorBudget: manifest.NewAliasBudget(size)}
	p.mentions = sync.OnceValue(p.findMentions)
	return p, nil
}

// pass is how the parts of a file are read once.
type pass struct {
	mentioning          string
	defersManagedFields bool
	budget              *manifest.AliasBudget
}

// each parses the parts from first up to end.
func (p *parts) each(first, end int, how pass, visit func(*manifest.File, error)) {
	buffer := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	for position := first; position < end; position++ {
		if p.spans[position].onlyAnchors {
			continue
		}
		text, err := p.read(position, *buffer)
		if len(text) <= wholeBytes {
			*buffer = text
		}
		if err != nil {
			visit(nil, err)
		} else if bytes.Contains(text, []byte(how.mentioning)) {
			visit(p.parse(position, text, how))
		}
	}
}

var buffers = sync.Pool{New: func() any { return new([]byte) }}

func (p *parts) read(position int, buffer []byte) ([]byte, error) {
	where := p.spans[position]
	if where.err != nil {
		return nil, &manifest.Error{File: p.name, Line: where.linesBefore + 1, Err: where.err}
	}
	text, err := read(p.text, buffer, where)
	if err != nil {
		return nil, manifest.FileError(p.name, err)
	}
	// Without its dash, an item is an indented document.
	dash := bytes.IndexByte(text, '-')
	if where.hasDash && dash >= 0 {
		text[dash] = ' '
	}
	return text, nil
}

func (p *parts) parse(position int, text []byte, how pass) (*manifest.File, error) {
	where := p.spans[position]
	return manifest.ParsePart(p.name, manifest.Part{
		Text: text, LinesBefore: where.linesBefore, IsAlone: len(p.spans) == 1 && where.list == nil, List: where.list,
		Budget: how.budget, DefersManagedFields: how.defersManagedFields,
		Anchor: func(name string) *yaml.Node { return p.anchor(name, position) },
	})
}

// anchor finds the last one of this name before a part. Few files need it, so the parts are parsed again for it.
func (p *parts) anchor(name string, before int) *yaml.Node {
	candidates := p.mentions()[name]
	end, _ := slices.BinarySearch(candidates, before)
	for _, position := range slices.Backward(candidates[:end]) {
		parsed, _ := p.withAnchors.LoadOrStore(position, sync.OnceValue(func() *manifest.File { return p.parseQuietly(position) }))
		node := parsed.(func() *manifest.File)().Anchor(name)
		if node != nil {
			return node
		}
	}
	return nil
}

// parseQuietly gives an empty file for a part that has a fault, which is reported in that part's turn.
func (p *parts) parseQuietly(position int) *manifest.File {
	text, err := p.read(position, nil)
	if err != nil {
		return &manifest.File{}
	}
	file, err := p.parse(position, text, pass{budget: p.anchorBudget})
	if err != nil {
		return &manifest.File{}
	}
	file.Documents = nil
	return file
}

func (p *parts) findMentions() map[string][]int {
	mentions := map[string][]int{}
	var text []byte
	for position := range p.spans {
		text, _ = p.read(position, text)
		for _, anchor := range manifest.AnchorName.FindAll(text, -1) {
			name := string(anchor[1:])
			known := mentions[name]
			if len(known) == 0 || known[len(known)-1] != position {
				mentions[name] = append(known, position)
			}
		}
	}
	return mentions
}
