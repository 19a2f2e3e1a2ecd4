package lua

import (
	"slices"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/lua/compile"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/internal/operation"
)

// script is one hook of one customization.
type script struct {
	*settings
	customization string
	op            *operation.Operation
	function      string

	// text is what program is compiled from. If nothing could be, broken says why.
	text    string
	program func() (*vm.Program, error)
	broken  error
}

// compile takes the name of the hook's function, or "" for any.
func (s *settings) compile(customization, text, function string) (*vm.Program, error) {
	options := compile.Options{Limits: s.scriptLimits, IsEntry: isHookFunction, Cover: s.coverage.track(customization, text)}
	if s.skipsUnused {
		options.Only = function
	}
	return vm.Compile(text, options)
}

func isHookFunction(name string) bool {
	return slices.ContainsFunc(operation.All(), func(op v1alpha1.InterpreterOperation) bool { return op.Function() == name })
}

// Compiles returns nil if a script compiles within the limits that opts set.
// Otherwise the error is an [*Error]. The script is not run.
func Compiles(script string, opts ...Option) error {
	s, err := newSettings(opts)
	if err != nil {
		return err
	}
	if _, err := s.compile("", script, ""); err != nil {
		return newError("", "", err)
	}
	return nil
}

// Defines reports whether a script assigns the global function of op
// anywhere, by name or through _G. The script is not run.
func Defines(script string, op v1alpha1.InterpreterOperation) bool {
	chunk, err := compile.Parse(script, compile.DefaultLimits)
	return err == nil && compile.AssignsGlobal(chunk, op.Function())
}
