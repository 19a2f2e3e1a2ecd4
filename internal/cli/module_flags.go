package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/internal/authoring/modules"
	"github.com/kinterpret/kinterpret/internal/manifest"
)

// moduleFlags is --module.
type moduleFlags struct {
	values []string
	// Once read, as a path may be standard input.
	set modules.Set
}

func (f *moduleFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringSliceVar(&f.values, "module", nil, "`NAME=FILE` of a Lua module that scripts can require (repeatable)")
}

// read fails unless every module can be loaded.
func (f *moduleFlags) read(ctx context.Context, reader *manifest.Reader) (modules.Set, error) {
	if f.set != nil {
		return f.set, nil
	}
	arguments, err := modules.ParseArguments(f.values)
	if err != nil {
		return nil, err
	}
	var set modules.Set
	var faults []error
	for _, argument := range arguments {
		file, text, err := reader.ReadText(ctx, argument.Path)
		if err != nil {
			faults = append(faults, argument.Unread(err))
		}
		set = append(set, modules.Module{Name: argument.Name, File: file, Text: string(text)})
	}
	err = errors.Join(append(faults, set.Check())...)
	if err != nil {
		return nil, err
	}
	f.set = set
	return set, nil
}
