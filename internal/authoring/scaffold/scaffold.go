// Package scaffold writes a customization and its test cases from what a CRD shows.
package scaffold

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/crd/infer"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/manifest/render"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// File is a file to write, at a relative path.
type File struct{ Path, Text string }

// Files returns a folder named for the kind, with a customization and test cases that pass.
func Files(ctx context.Context, crd *apiextensionsv1.CustomResourceDefinition) ([]File, error) {
	folder := strings.ToLower(crd.Spec.Names.Kind)
	faults := validation.IsDNS1035Label(folder)
	if len(faults) > 0 {
		return nil, fmt.Errorf("spec.names.kind: %s", faults[0])
	}
	versions, err := infer.Read(crd)
	if err != nil {
		return nil, err
	}
	served := len(versions)
	versions = slices.DeleteFunc(versions, func(e *infer.Evidence) bool { return e.Customization() == nil })
	if len(versions) == 0 {
		return nil, errors.New("no hook can be derived: no served version has a scale subresource, or a schema with pods, conditions, a phase or observedGeneration")
	}
	shared := len(versions) > 1 && len(versions) == served && !slices.ContainsFunc(versions, func(e *infer.Evidence) bool {
		return !reflect.DeepEqual(e.Customization().Spec.Customizations, versions[0].Customization().Spec.Customizations)
	})
	if shared {
		versions = versions[:1]
	}

	var rules, cases []string
	for _, evidence := range versions {
		c := evidence.Customization()
		if shared {
			c.Spec.Target.APIVersion = evidence.Kind.Group + "/" + kinds.Any
		} else if len(versions) > 1 {
			c.Name = evidence.Kind.Version + "." + c.Name
		}
		text, err := customizationText(c)
		if err != nil {
			return nil, err
		}
		own, err := casesFor(ctx, evidence, c)
		if err != nil {
			return nil, err
		}
		rules, cases = append(rules, text), append(cases, own...)
	}
	return []File{
		{filepath.Join(folder, "customization.yaml"), "# Worked out from the CRD alone: compare each hook with what the operator does.\n" + strings.Join(rules, "---\n")},
		{filepath.Join(folder, manifest.TestdataDir, "cases.yaml"), "# Made-up objects and what the hooks gave for them. Add real ones.\n" + strings.Join(cases, "---\n")},
	}, nil
}

// customizationText puts the target before the scripts, where sorted keys would not.
func customizationText(c *v1alpha1.ResourceInterpreterCustomization) (string, error) {
	content, err := jsonvalue.Normalize(c)
	if err != nil {
		return "", err
	}
	spec := jsonvalue.Read(content).Get("spec")
	scripts, err := render.YAML(map[string]any{"spec": map[string]any{"customizations": spec.Get("customizations").Value()}})
	if err != nil {
		return "", err
	}
	spec.Delete("customizations")
	head, err := render.YAML(content)
	return head + strings.TrimPrefix(scripts, "spec:\n"), err
}
