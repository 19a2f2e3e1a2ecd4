package manifest

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
)

// CustomizationsIn returns the customizations in the manifests of fsys, at any depth. It passes over
// other documents, hidden entries and testdata folders. The error joins one for each faulty file.
func CustomizationsIn(fsys fs.FS) ([]Customization, error) {
	var all []Customization
	var faults []error
	err := fs.WalkDir(fsys, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == "." {
			return FileError(path, err)
		}
		isHidden := strings.HasPrefix(entry.Name(), ".")
		if entry.IsDir() && (isHidden || !NotTestdata(path)) {
			return fs.SkipDir
		}
		if entry.IsDir() || isHidden || !HasExtension(path) {
			return nil
		}
		found, err := customizationsInFile(fsys, path)
		all, faults = append(all, found...), append(faults, err)
		return nil
	})
	return all, errors.Join(append(faults, err)...)
}

func customizationsInFile(fsys fs.FS, path string) ([]Customization, error) {
	opened, err := fsys.Open(path)
	if err != nil {
		return nil, FileError(path, err)
	}
	defer opened.Close()
	data, err := readLimited(opened)
	if err != nil {
		return nil, FileError(path, err)
	}
	file, err := Parse(path, data)
	if errors.Is(err, ErrNoObjects) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	set, err := SortRules(slices.DeleteFunc(file.Documents, func(doc *Document) bool { return !doc.LooksLikeCustomization() }))
	return set.Customizations, err
}
