package kinterpret

import (
	"errors"
	"io/fs"
	"slices"

	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/scripterror"
	"github.com/kinterpret/kinterpret/lua"
)

// WithCustomizationsFS adds every customization in the .yaml, .yml and .json files of fsys, at
// any depth, such as an [embed.FS] or an [os.DirFS]. Other objects, hidden files and testdata
// folders are passed over. [New] reads the files, and names the file and line of a fault.
func WithCustomizationsFS(fsys fs.FS) Option {
	return func(c *config) { c.fileSystems = append(c.fileSystems, fsys) }
}

// scripts compiles the customizations, both given and read. It returns nil if there are none.
func (c *config) scripts() (*lua.Source, error) {
	var read []manifest.Customization
	for _, fsys := range c.fileSystems {
		if fsys == nil {
			return nil, errors.New("a file system of customizations is nil")
		}
		found, err := manifest.CustomizationsIn(fsys)
		if err != nil {
			return nil, err
		}
		read = append(read, found...)
	}
	all := slices.Concat(c.customizations, manifest.Values(read))
	if len(all) == 0 {
		return nil, nil
	}
	source, err := lua.NewSource(all, c.luaOptions...)
	if err != nil && len(read) > 0 {
		return nil, scripterror.Locate(err, read)
	}
	return source, err
}
