package lint

import (
	"slices"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/crd"
	"github.com/kinterpret/kinterpret/internal/kinds"
)

// schemas is one place in an object, as each version that a script serves describes it. Nil means that anything may be there.
type schemas struct {
	path     string
	versions []crd.Schema
}

// defines reports whether one of crds has a schema for what a customization targets.
func defines(crds []crd.Definition, wanted v1alpha1.CustomizationTarget) bool {
	return schemasFor(wanted, crds) != nil
}

func schemasFor(wanted v1alpha1.CustomizationTarget, crds []crd.Definition) *schemas {
	pattern := kinds.ParseTarget(wanted.APIVersion, wanted.Kind)
	root := &schemas{}
	for _, definition := range crds {
		for _, version := range definition.Versions {
			if pattern.Matches(version.Kind) && version.Schema != nil {
				root.versions = append(root.versions, version.Schema)
			}
		}
	}
	if root.versions == nil {
		return nil
	}
	return root
}

// field descends to a field. It is missing if no version can hold it.
func (s *schemas) field(name string) (below *schemas, missing bool) {
	if s == nil {
		return nil, false
	}
	below = &schemas{path: s.pathTo(name)}
	for _, version := range s.versions {
		described := version.Field(name)
		if described != nil {
			below.versions = append(below.versions, described)
		} else if version.IsOpen() {
			return nil, false
		}
	}
	if below.versions == nil {
		return nil, true
	}
	return below, false
}

func (s *schemas) pathTo(name string) string {
	if s.path == "" {
		return name
	}
	return s.path + "." + name
}

// each descends to the items of a list or the values of a map.
func (s *schemas) each() *schemas {
	if s == nil {
		return nil
	}
	below := &schemas{path: s.path + "[]"}
	for _, version := range s.versions {
		items := version.Each()
		if items == nil {
			return nil
		}
		below.versions = append(below.versions, items)
	}
	return below
}

func (s *schemas) names() (names []string) {
	for _, version := range s.versions {
		names = slices.AppendSeq(names, version.FieldNames())
	}
	slices.Sort(names)
	return slices.Compact(names)
}
