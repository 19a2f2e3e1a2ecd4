package cli

import (
	"errors"

	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/lua"
)

// locate puts the file and the line of the user's YAML before a script's
// error, or before each of several joined ones.
func (s *stack) locate(err error) error {
	errs := split(err)
	for i, one := range errs {
		var failure *lua.Error
		if !errors.As(one, &failure) {
			continue
		}
		if doc := s.documentOf(failure); doc != nil {
			line := doc.TextLine(failure.Line, manifest.ScriptPath(failure.Operation)...)
			errs[i] = &manifest.Error{File: doc.File.Name, Line: line, Err: one}
		}
	}
	return errors.Join(errs...)
}

// documentOf returns nil unless exactly one customization can be the one that failed.
func (s *stack) documentOf(failure *lua.Error) (doc *manifest.Document) {
	for _, c := range s.customizations {
		if c.Value.Name != failure.Customization || c.Value.Spec.Customizations.Script(failure.Operation) == "" {
			continue
		}
		if doc != nil {
			return nil
		}
		doc = c.Document
	}
	return doc
}
