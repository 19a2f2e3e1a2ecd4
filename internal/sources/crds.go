package sources

import (
	"context"
	"fmt"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/kinterpret/kinterpret/derive"
	"github.com/kinterpret/kinterpret/internal/crd"
	"github.com/kinterpret/kinterpret/internal/crd/infer"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/lua"
)

// NoCRDsIn is the error for paths that were meant to hold some.
func NoCRDsIn(paths []string) error {
	return fmt.Errorf("--crd: no CustomResourceDefinition found in %s", strings.Join(paths, ", "))
}

// ReadCRDs returns the CRDs under paths, which may hold other objects too.
func ReadCRDs(ctx context.Context, reader *manifest.Reader, paths []string) ([]crd.Definition, error) {
	set, err := reader.ReadSet(ctx, true, paths...)
	if err == nil && len(paths) > 0 && len(set.CRDs) == 0 {
		err = NoCRDsIn(paths)
	}
	return crd.Read(set.CRDs), err
}

// Derive returns the source of the hooks that CRDs give. warn hears of each that gives none.
func Derive(definitions []crd.Definition, warn func(error), limits ...lua.Option) (*derive.Source, error) {
	crds := make([]*apiextensionsv1.CustomResourceDefinition, len(definitions))
	for i, definition := range definitions {
		typed, err := definition.Typed()
		if err != nil {
			return nil, err
		}
		_, err = infer.Read(typed)
		if err != nil {
			warn(definition.Document.ErrorAt(fmt.Errorf("no hooks are derived for %w", err)))
		}
		crds[i] = typed
	}
	return derive.NewSource(crds, limits...)
}
