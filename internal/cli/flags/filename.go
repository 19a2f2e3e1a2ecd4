package flags

import (
	"errors"

	"github.com/spf13/pflag"
)

// RegisterFilename adds -f.
func RegisterFilename(flags *pflag.FlagSet, paths *[]string, usage string) {
	flags.StringSliceVarP(paths, "filename", "f", nil, usage)
	flag := flags.Lookup("filename")
	flag.Value, flag.DefValue = nonBlank{flag.Value}, ""
}

// nonBlank refuses what an unset variable leaves of -f "$RULES", which a list of strings would take for no item.
type nonBlank struct{ pflag.Value }

// Set implements [pflag.Value].
func (v nonBlank) Set(text string) error {
	if text == "" {
		return errors.New("the path is empty")
	}
	return v.Value.Set(text)
}
