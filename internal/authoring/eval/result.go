package eval

import (
	"context"

	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/manifest"
)

// Result is an expression's value for one object.
type Result struct {
	dependency.Ref
	File  string `json:"file"`
	Line  int    `json:"line"`
	Value any    `json:"value"`
	Error string `json:"error,omitempty"`

	Printed []string `json:"-"`
	Fault   error    `json:"-"`
}

// Of evaluates the expression for the object of one document.
func (e *Expression) Of(ctx context.Context, doc *manifest.Document) Result {
	one := Result{File: doc.File.Name, Line: doc.Line}
	obj, err := doc.Object()
	if err == nil {
		one.Ref = dependency.RefOf(obj)
		one.Value, one.Printed, err = e.Evaluate(ctx, obj)
		err = doc.ErrorAt(err)
	}
	if err != nil {
		one.Fault, one.Error = err, err.Error()
	}
	return one
}
