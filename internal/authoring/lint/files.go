package lint

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/crd"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/manifest/stream"
	"github.com/kinterpret/kinterpret/internal/sources/modules"
)

// A Checker finds the mistakes in files.
type Checker struct {
	Reader *manifest.Reader
	// CRDs, if any, are what the scripts' fields are checked against.
	CRDs    []crd.Definition
	Modules modules.Set
}

// Check reads the customizations and .lua files of paths, and checks them and the modules.
// It goes on past what cannot be read, and joins an error for each.
func (c Checker) Check(ctx context.Context, paths []string) (findings []Finding, checked int, _ error) {
	manifests, scripts, unmatched := splitLuaFiles(paths)
	customizations, unread := readCustomizations(ctx, c.Reader, manifests)
	faults := []error{unmatched, unread}
	c.warnOfMissingSchemas(customizations)
	findings = slices.Concat(Customizations(customizations, c.CRDs, c.Modules...)...)
	for _, module := range c.Modules {
		findings = append(findings, LuaFile(module.File, module.Text, c.Modules...)...)
		scripts = slices.DeleteFunc(scripts, func(path string) bool { return isSameFile(path, module.File) })
	}
	for _, path := range scripts {
		name, data, err := c.Reader.ReadText(ctx, path)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		findings = append(findings, LuaFile(name, string(data), c.Modules...)...)
	}
	return findings, len(customizations) + len(scripts) + len(c.Modules), errors.Join(faults...)
}

func (c Checker) warnOfMissingSchemas(customizations []manifest.Customization) {
	for _, one := range customizations {
		target := one.Value.Spec.Target
		if len(c.CRDs) > 0 && !defines(c.CRDs, target) {
			missing := fmt.Errorf("--crd has no schema for %s %s, so its fields are not checked", target.APIVersion, target.Kind)
			c.Reader.Warn(one.Document.ErrorAt(missing, "spec", "target"))
		}
	}
}

// splitLuaFiles tells the .lua files that paths name or hold from the paths to read as manifests.
func splitLuaFiles(paths []string) (manifests, scripts []string, err error) {
	search := manifest.Search{
		Keep:  func(file string) bool { return isLuaFile(file) || manifest.HasExtension(file) },
		Enter: manifest.NotTestdata,
	}
	found, err := search.Find(paths...)
	for _, file := range found {
		if isLuaFile(file.Path) {
			scripts = append(scripts, file.Path)
		} else {
			manifests = append(manifests, file.Path)
		}
	}
	return manifests, scripts, err
}

func isLuaFile(path string) bool {
	return manifest.IsLocal(path) && strings.EqualFold(filepath.Ext(path), ".lua")
}

func isSameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// readCustomizations passes over other documents, unless they look like a customization with the wrong kind.
func readCustomizations(ctx context.Context, reader *manifest.Reader, paths []string) ([]manifest.Customization, error) {
	inputs := stream.Open(ctx, reader, paths...)
	defer inputs.Close()
	var faults []error
	similar, err := stream.Keep(ctx, inputs, (*manifest.Document).LooksLikeCustomization, func(fault error) { faults = append(faults, fault) })
	if err != nil {
		return nil, err
	}
	var docs []*manifest.Document
	for _, doc := range similar {
		if doc.Kind() == v1alpha1.KindCustomization {
			docs = append(docs, doc)
		} else {
			faults = append(faults, doc.ErrorAt(fmt.Errorf("the kind must be %s, not %.100q", v1alpha1.KindCustomization, doc.Kind()), "kind"))
		}
	}
	set, err := manifest.Sort(docs)
	return set.Customizations, errors.Join(append(faults, err)...)
}
