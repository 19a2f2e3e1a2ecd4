package scaffold

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/thirdparty"
)

// Bundled gives the scripts of a bundled kind as customizations: one for each version that name stands for, or one for all if they are alike.
func Bundled(ctx context.Context, name string) ([]*v1alpha1.ResourceInterpreterCustomization, error) {
	catalog, err := thirdparty.NewSource()
	if err != nil {
		return nil, err
	}
	bundled, err := catalog.Kinds(ctx)
	if err != nil {
		return nil, err
	}
	named, err := claims.Named(bundled, name)
	if err != nil {
		return nil, err
	}
	if len(named) == 0 {
		return nil, fmt.Errorf("%q is not a bundled kind; 'kinterpret kinds' shows those with the source %s", name, catalog.Name())
	}
	var all []*v1alpha1.ResourceInterpreterCustomization
	for _, kind := range named {
		c, err := catalog.Customization(kind)
		if err != nil {
			return nil, err
		}
		all = append(all, c)
	}
	differs := func(c *v1alpha1.ResourceInterpreterCustomization) bool {
		return !reflect.DeepEqual(c.Spec.Customizations, all[0].Spec.Customizations)
	}
	if len(all) == 1 || slices.ContainsFunc(all, differs) {
		return all, nil
	}
	all[0].Name = strings.ToLower(named[0].GroupKind().String())
	all[0].Spec.Target.APIVersion = schema.GroupVersion{Group: named[0].Group, Version: kinds.Any}.String()
	return all[:1], nil
}
