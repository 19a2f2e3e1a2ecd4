package manifest

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

// A Section is what stands between two "---" lines. YAML allows such a line inside no value, and JSON nowhere.
// So the sections are found without parsing, as kubectl finds them, and each is parsed on its own.
type Section struct {
	Start, End int64
	// LinesBefore is how many lines of the file precede it.
	LinesBefore int
}

// EachLine gives visit each line's length, and as much of it as the reader's buffer holds.
func EachLine(text *bufio.Reader, visit func(head []byte, size int)) error {
	for {
		head, err := text.ReadSlice('\n')
		size := len(head)
		if errors.Is(err, bufio.ErrBufferFull) {
			head = bytes.Clone(head)
		}
		for errors.Is(err, bufio.ErrBufferFull) {
			var more []byte
			more, err = text.ReadSlice('\n')
			size += len(more)
		}
		if size > 0 {
			visit(head, size)
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
	}
}

// Sections returns those that hold more than comments. A marker is part of one only if YAML needs it.
func Sections(text *bufio.Reader) ([]Section, error) {
	var finder sectionFinder
	err := EachLine(text, finder.add)
	finder.end(finder.offset, finder.lines)
	if finder.count > MaxDocuments {
		return nil, ErrTooMany
	}
	return finder.found, err
}

type sectionFinder struct {
	found []Section
	// count includes the empty ones.
	count int
	// offset and lines say where the line at hand starts.
	offset int64
	lines  int

	current Section
	// hasContent is set once current has more than comments, and hasDirectives while it has those alone.
	hasContent, hasDirectives bool
}

func (s *sectionFinder) add(line []byte, size int) {
	if line[0] != ' ' || !s.hasContent {
		s.examine(bytes.TrimPrefix(line, []byte(markUTF8)), size)
	}
	s.offset += int64(size)
	s.lines++
}

func (s *sectionFinder) examine(line []byte, size int) {
	rest, isMarker := bytes.CutPrefix(line, []byte("---"))
	isMarker = isMarker && (len(rest) == 0 || rest[0] <= ' ' || rest[0] == '#')
	isDirective := bytes.HasPrefix(line, []byte("%YAML ")) || bytes.HasPrefix(line, []byte("%TAG "))
	switch {
	case s.hasDirectives:
		s.hasDirectives = !isMarker
	case isDirective:
		s.end(s.offset, s.lines)
		s.hasContent, s.hasDirectives = true, true
	case isMarker && IsBlank(rest):
		s.end(s.offset+int64(size), s.lines+1)
	case isMarker:
		s.end(s.offset, s.lines)
		s.hasContent = true
	case !s.hasContent:
		s.hasContent = !IsBlank(line)
	}
}

// end closes the current section before the line at hand, and says where the next starts.
func (s *sectionFinder) end(next int64, linesBefore int) {
	s.current.End = s.offset
	if s.hasContent || next > s.offset {
		s.count++
	}
	if s.hasContent && s.count <= MaxDocuments {
		s.found = append(s.found, s.current)
	}
	s.current, s.hasContent = Section{Start: next, LinesBefore: linesBefore}, false
}

// IsBlank reports whether a line holds nothing, or a comment. One that goes on after a
// bare carriage return, which YAML takes for a line's end too, does not count as blank.
func IsBlank(line []byte) bool {
	if len(line) > 0 && len(bytes.Trim(line, " \t")) == 0 && len(line) >= minHeadBytes {
		return false
	}
	line = bytes.Trim(line, whiteSpace)
	return len(line) == 0 || (line[0] == '#' && !bytes.ContainsAny(line, "\r\u0085\u2028\u2029"))
}

const (
	whiteSpace = " \t\r\n"
	// minHeadBytes is the least that [EachLine] shows of a line. What is white so far may go on.
	minHeadBytes = 4096
)
