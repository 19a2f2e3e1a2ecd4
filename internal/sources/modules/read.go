package modules

import (
	"context"
	"errors"

	"github.com/kinterpret/kinterpret/internal/manifest"
)

// Read takes values of the form NAME=FILE, and fails unless every module can be loaded.
func Read(ctx context.Context, reader *manifest.Reader, values []string) (Set, error) {
	arguments, err := ParseArguments(values)
	if err != nil {
		return nil, err
	}
	var set Set
	var faults []error
	for _, argument := range arguments {
		file, text, err := reader.ReadText(ctx, argument.Path)
		if err != nil {
			faults = append(faults, argument.Unread(err))
		}
		set = append(set, Module{Name: argument.Name, File: file, Text: string(text)})
	}
	err = errors.Join(append(faults, set.Check())...)
	if err != nil {
		return nil, err
	}
	return set, nil
}
