package serve

import (
	"errors"
	"math"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/kinterpret/kinterpret/internal/lua/compile"
	"github.com/kinterpret/kinterpret/internal/lua/vm"
	"github.com/kinterpret/kinterpret/internal/object/quantity"
	"github.com/kinterpret/kinterpret/lua"
)

// limitFlags are the limits of scripts.
type limitFlags struct {
	time                                time.Duration
	memory, resultSize, scriptSize      byteSize
	resultDepth, scriptDepth, constants int
}

func (f *limitFlags) register(cmd *cobra.Command) {
	call, script := vm.DefaultLimits, compile.DefaultLimits
	f.memory, f.resultSize, f.scriptSize = byteSize(call.Memory), byteSize(call.ResultBytes), byteSize(script.Bytes)
	flags := cmd.Flags()
	flags.DurationVar(&f.time, "lua-time-limit", call.Time, "how long one call of a script may run")
	flags.Var(&f.memory, "lua-memory-limit", "how much one call of a script may allocate")
	flags.Var(&f.resultSize, "lua-result-size-limit", "how large a script's result may be as JSON")
	flags.IntVar(&f.resultDepth, "lua-result-depth-limit", call.ResultDepth, "how many levels a script's result may nest")
	flags.Var(&f.scriptSize, "lua-script-size-limit", "how long a script may be")
	flags.IntVar(&f.scriptDepth, "lua-script-depth-limit", script.Depth, "how many levels a script may nest")
	flags.IntVar(&f.constants, "lua-constants-limit", script.Constants, "how many distinct constants one function may have")
}

func (f *limitFlags) options() []lua.Option {
	return []lua.Option{
		lua.WithTimeLimit(f.time),
		lua.WithMemoryLimit(int(f.memory)),
		lua.WithResultSizeLimit(int(f.resultSize)),
		lua.WithResultDepthLimit(f.resultDepth),
		lua.WithScriptSizeLimit(int(f.scriptSize)),
		lua.WithScriptDepthLimit(f.scriptDepth),
		lua.WithConstantsLimit(f.constants),
	}
}

// byteSize is a flag's value, written as a quantity.
type byteSize int

func (s *byteSize) String() string {
	return resource.NewQuantity(int64(*s), resource.BinarySI).String()
}

func (*byteSize) Type() string { return "size" }

func (s *byteSize) Set(text string) error {
	size, err := quantity.Parse(text)
	// Whole bytes only: 64m is a slip for 64M.
	if err != nil || size.CmpInt64(size.Value()) != 0 || size.CmpInt64(math.MaxInt) > 0 {
		return errors.New("want a number of bytes, such as 65536 or 128Mi")
	}
	*s = byteSize(size.Value())
	return nil
}
