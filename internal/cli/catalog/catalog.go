// Package catalog is "kinterpret catalog".
package catalog

import (
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/authoring/scaffold"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/manifest/render"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// Command returns the command.
func Command(a *shell.App) *cobra.Command {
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
			customizations, err := scaffold.Bundled(cmd.Context(), args[0])
			if err != nil {
				return err
			}
			return writeCustomizations(a.Stdout, customizations)
		},
	}
}

func writeCustomizations(out io.Writer, customizations []*v1alpha1.ResourceInterpreterCustomization) error {
	var documents []string
	for _, c := range customizations {
		value, err := jsonvalue.Normalize(c)
		if err != nil {
			return err
		}
		document, err := render.YAMLWithAnchors(value, "luaScript")
		if err != nil {
			return err
		}
		documents = append(documents, document)
	}
	_, err := io.WriteString(out, strings.Join(documents, "---\n"))
	return err
}
