package serving

import (
	"context"
	"errors"

	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/sources/modules"
)

func readModules(ctx context.Context, reader *rereader, arguments []modules.Argument) (contents []content, err error) {
	for _, argument := range arguments {
		read, err := reader.read(ctx, argument.Path)
		if err != nil {
			return nil, argument.Unread(err)
		}
		contents = append(contents, read...)
	}
	return contents, nil
}

var errModuleEmptied = errors.New("the module's file is now empty")

// loadModules takes a file for each module of the options.
func (s *fileSource) loadModules(contents []content, last modules.Set) (set modules.Set, err error) {
	for i, file := range contents {
		if file.text == "" && last != nil && last[i].Text != "" {
			return nil, &manifest.Error{File: file.name, Err: errModuleEmptied}
		}
		text, err := manifest.UTF8(file.name, []byte(file.text))
		if err != nil {
			return nil, err
		}
		set = append(set, modules.Module{Name: s.modules[i].Name, File: file.name, Text: string(text)})
	}
	return set, set.Check(s.luaOptions...)
}
