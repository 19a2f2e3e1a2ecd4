package lua

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/internal/operation"
)

// maxCompilers bounds the memory that compiling takes at once.
const maxCompilers = 4

// loaded is the script that will serve a hook. If err is set, that is not the one which was asked for.
type loaded struct {
	key    scriptKey
	script *script
	err    error
}

// compileAll returns the scripts of each customization.
func (s *Source) compileAll(customizations []*v1alpha1.ResourceInterpreterCustomization) [][]loaded {
	all := make([][]loaded, len(customizations))
	var taken atomic.Int64
	var compilers sync.WaitGroup
	for range min(maxCompilers, runtime.GOMAXPROCS(0), len(all)) {
		compilers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(all); i = int(taken.Add(1)) - 1 {
				all[i] = s.scriptsOf(customizations[i])
			}
		})
	}
	compilers.Wait()
	return all
}

func (s *Source) scriptsOf(customization *v1alpha1.ResourceInterpreterCustomization) (own []loaded) {
	pattern := kinds.ParseTarget(customization.Spec.Target.APIVersion, customization.Spec.Target.Kind)
	for _, op := range operation.All() {
		if text := customization.Spec.Customizations.Script(op); text != "" {
			one := loaded{key: scriptKey{customization.Name, pattern, op}}
			one.script, one.err = s.scriptFor(one.key, text, own)
			own = append(own, one)
		}
	}
	return own
}

// scriptFor compiles text, unless the last version or one of siblings has the same.
func (s *Source) scriptFor(key scriptKey, text string, siblings []loaded) (*script, error) {
	last := s.scripts[key]
	if last != nil && last.text == text {
		return last, nil
	}
	fresh := &script{settings: s.settings, customization: key.customization, op: operation.Named(key.op), function: key.op.Function(), text: text}
	twin := slices.IndexFunc(siblings, func(sibling loaded) bool { return sibling.script.text == text })
	if twin >= 0 && !s.settings.skipsUnused {
		fresh.program = siblings[twin].script.program
		return fresh, nil
	}
	settings := s.settings
	fresh.program = sync.OnceValues(func() (*vm.Program, error) { return settings.compile(key.customization, text, fresh.function) })
	// Coverage must know the lines of hooks that are never called.
	if settings.skipsUnused && settings.coverage == nil {
		return fresh, nil
	}
	_, err := fresh.program()
	if err == nil {
		return fresh, nil
	}
	fresh.text, fresh.broken = "", newError(key.customization, key.op, err)
	if last != nil && last.broken == nil {
		return last, fresh.broken
	}
	return fresh, fresh.broken
}
