package flags

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/sources/modules"
)

// Modules is --module.
type Modules struct {
	Values []string
	// Once read, as a path may be standard input.
	set modules.Set
}

// Register adds the flags to a command.
func (f *Modules) Register(cmd *cobra.Command) {
	cmd.Flags().StringSliceVar(&f.Values, "module", nil, "`NAME=FILE` of a Lua module that scripts can require (repeatable)")
}

// Read fails unless every module can be loaded.
func (f *Modules) Read(ctx context.Context, reader *manifest.Reader) (_ modules.Set, err error) {
	if f.set == nil {
		f.set, err = modules.Read(ctx, reader, f.Values)
	}
	return f.set, err
}
