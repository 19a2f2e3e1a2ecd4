// Package manifest finds and parses the files that users give to the commands: files, folders, globs,
// standard input and URLs, holding YAML streams or concatenated JSON. Values come out as kubectl
// would read them, and every document knows where in its file it stands.
//
// It also turns the bytes of scripts and certificates into text. It does not read kubeconfigs or
// the bundled catalog. Below it, package stream goes through files of any size, package edit
// rewrites one, and package render writes values as YAML.
package manifest

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

// The limits on one file, or on one part of a file that is streamed.
const (
	MaxFileBytes = 64 << 20
	MaxDepth     = 1000
	// MaxValues and MaxDocuments bound the memory that dense input takes.
	// MaxFileBytes of real objects stay under both.
	MaxValues    = 5_000_000
	MaxDocuments = 500_000
	// MaxAliasValues and MaxAliasBytes bound what YAML aliases expand to, in all.
	MaxAliasValues = 1_000_000
	MaxAliasBytes  = 64 << 20
)

// File is a parsed input, or a part of one.
type File struct {
	// Name is a path, a URL or [StdinName].
	Name string
	// Local is whether Name is a path on this machine.
	Local bool
	// Text is the content as UTF-8 without a byte order mark. Line endings are as they came.
	Text string
	// JSON is whether Text is JSON rather than YAML.
	JSON bool
	// Documents has no empty documents, and the items of a list kind in place of the list.
	Documents []*Document
	// Warnings are the first doubtful things that did not stop the reading.
	Warnings []error
	// Trees are set only by [ParseTrees].
	Trees []Tree

	// head is the first bytes as they came, so that saving can keep a byte order mark.
	head  string
	lines func() []string
	// linesBefore is how many lines of the file precede Text.
	linesBefore int
	// anchors has the last node of each name.
	anchors map[string]*yaml.Node
}

// Tree is the syntax of one section.
type Tree struct {
	Section
	Roots  []*yaml.Node
	IsJSON bool
}

func newFile(name string, text []byte, linesBefore int) *File {
	f := &File{Name: name, Text: string(text), linesBefore: linesBefore}
	f.lines = sync.OnceValue(func() []string {
		return slices.AppendSeq(make([]string, 0, strings.Count(f.Text, "\n")+1), strings.Lines(f.Text))
	})
	return f
}

// Anchor returns the last node of the file that has this anchor, or nil.
func (f *File) Anchor(name string) *yaml.Node { return f.anchors[name] }

// Lines returns those of Text, with their endings. The result must not be changed.
func (f *File) Lines() []string { return f.lines() }

// Error is a fault at a place in a file.
type Error struct {
	File string
	// Line counts from 1; it is 0 if the fault has no line.
	Line int
	Err  error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %v", e.File, e.Err)
	}
	return fmt.Sprintf("%s:%d: %v", e.File, e.Line, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

// The errors for the limits.
var (
	ErrTooLarge = fmt.Errorf("larger than the limit of %d MiB", MaxFileBytes>>20)
	ErrTooMany  = fmt.Errorf("holds more than the limit of %d documents: split the file", MaxDocuments)
	errTooDeep  = fmt.Errorf("nested deeper than the limit of %d levels", MaxDepth)
	errTooDense = fmt.Errorf("holds more than the limit of %d values: split the file", MaxValues)
)

// ErrNoObjects is the fault of a file that holds only lists or plain text.
var ErrNoObjects = errors.New("want objects (keys and values, with --- between them), got a list or plain text")

func (f *File) errorf(line int, format string, args ...any) error {
	return &Error{File: f.Name, Line: line, Err: fmt.Errorf(format, args...)}
}

const maxWarnings = 100

func (f *File) warnf(line int, format string, args ...any) {
	switch {
	case len(f.Warnings) < maxWarnings:
		f.Warnings = append(f.Warnings, f.errorf(line, format, args...))
	case len(f.Warnings) == maxWarnings:
		f.Warnings = append(f.Warnings, f.errorf(line, "further warnings are left out"))
	}
}

// Documents returns the documents of files, in order.
func Documents(files []*File) []*Document {
	var docs []*Document
	for _, file := range files {
		docs = append(docs, file.Documents...)
	}
	return docs
}

// Line returns a line of the file with its ending, counting from 1, or "" if Text does not hold it.
func (f *File) Line(number int) string {
	lines, at := f.lines(), number-f.linesBefore-1
	if at < 0 || at >= len(lines) {
		return ""
	}
	return lines[at]
}
