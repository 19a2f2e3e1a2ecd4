package argocd

import (
	"slices"
	"strconv"

	"github.com/kinterpret/kinterpret/internal/manifest"
)

// A place is a value in a document, which may itself stand in a string at another place.
type place struct {
	doc    *manifest.Document
	path   []string
	value  any
	within *place
	depth  int
	// wholeFile is set instead of doc for a value that is all of a file.
	wholeFile string
}

func (p place) child(key string, value any) place {
	p.path, p.value = append(slices.Clip(p.path), key), value
	return p
}

func (p place) field(key string) place {
	fields, _ := p.value.(map[string]any)
	return p.child(key, fields[key])
}

// children lists an object's fields or a list's items, in the order of the file.
func (p place) children() (all []place) {
	switch value := p.value.(type) {
	case []any:
		for i, item := range value {
			all = append(all, p.child(strconv.Itoa(i), item))
		}
	case map[string]any:
		for _, key := range p.doc.KeysInOrder(value, p.path...) {
			all = append(all, p.field(key))
		}
	}
	return all
}

func (p place) key() string { return p.path[len(p.path)-1] }

// locate puts an error at a line of the string here, or at its start for 0.
func (p place) locate(err error, line int) error {
	if p.wholeFile != "" {
		return &manifest.Error{File: p.wholeFile, Line: line, Err: err}
	}
	line = p.doc.TextLine(line, p.path...)
	if p.within != nil {
		return p.within.locate(err, line)
	}
	return &manifest.Error{File: p.doc.File.Name, Line: line, Err: err}
}
