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
		if failure, ok := errors.AsType[*lua.Error](one); ok {
			errs[i] = manifest.ErrorInScript(one, s.customizations, failure.Customization, failure.Operation, failure.Line)
		}
	}
	return errors.Join(errs...)
}
