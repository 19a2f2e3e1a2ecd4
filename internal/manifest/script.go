package manifest

import "github.com/kinterpret/kinterpret/api/v1alpha1"

// ErrorInScript places err at a line of the named customization's script for
// op. It returns err as it is unless exactly one customization fits.
func ErrorInScript(err error, customizations []Customization, name string, op v1alpha1.InterpreterOperation, line int) error {
	var doc *Document
	for _, c := range customizations {
		if c.Value.Name != name || c.Value.Spec.Customizations.Script(op) == "" {
			continue
		}
		if doc != nil {
			return err
		}
		doc = c.Document
	}
	if doc == nil {
		return err
	}
	return &Error{File: doc.File.Name, Line: doc.TextLine(line, ScriptPath(op)...), Err: err}
}
