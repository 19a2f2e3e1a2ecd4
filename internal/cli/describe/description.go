package describe

import (
	"context"
	"errors"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/application"
	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/input"
	"github.com/kinterpret/kinterpret/internal/manifest"
)

// description is that of one object, with its name and its place.
type description struct {
	dependency.Ref
	File string `json:"file"`
	Line int    `json:"line"`
	application.Description
	Errors map[v1alpha1.InterpreterOperation]string `json:"errors,omitempty"`
}

// descriptionOf joins an error for each hook that fails.
func descriptionOf(ctx context.Context, objects *input.Objects, object manifest.Object) (description, error) {
	d := description{
		Ref: dependency.RefOf(object.Value), File: object.Document.File.Name, Line: object.Document.Line,
		Description: application.Describe(ctx, objects.Interpreter, object.Value), Errors: map[v1alpha1.InterpreterOperation]string{},
	}
	objects.Settle(object.Value, d.Dependencies)
	var errs []error
	for _, failure := range d.Failures {
		err := objects.Locate(failure.Err)
		d.Errors[failure.Operation] = err.Error()
		errs = append(errs, object.Document.ErrorAt(err))
	}
	return d, errors.Join(errs...)
}
