package cli

import (
	"context"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/thirdparty"
)

func (a *app) catalogCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "catalog KIND",
		Short: "Print a bundled kind as a customization",
		Long: `Print the scripts of a bundled kind as a customization, to adjust and to give to -f.
A kind is written as Kind, Kind.group or group/version/Kind. Hooks that share a script
refer to it by a YAML anchor. Delete the hooks that you leave alone: the catalog answers those.`,
		Example:           "  kinterpret catalog Certificate > certificate.yaml\n  kinterpret catalog apps.kruise.io/v1beta1/CloneSet",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			customizations, err := bundledCustomizations(cmd.Context(), args[0])
			if err != nil {
				return err
			}
			return writeCustomizations(a.Stdout, customizations)
		},
	}
}

// bundledCustomizations gives one for each version that name stands for, or one for all if they are alike.
func bundledCustomizations(ctx context.Context, name string) ([]*v1alpha1.ResourceInterpreterCustomization, error) {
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

func writeCustomizations(out io.Writer, customizations []*v1alpha1.ResourceInterpreterCustomization) error {
	var documents []string
	for _, c := range customizations {
		value, err := jsonvalue.Normalize(c)
		if err != nil {
			return err
		}
		document, err := manifest.YAMLWithAnchors(value, "luaScript")
		if err != nil {
			return err
		}
		documents = append(documents, document)
	}
	_, err := io.WriteString(out, strings.Join(documents, "---\n"))
	return err
}
