// Package importer is "kinterpret import".
package importer

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/authoring/argocd"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/manifest/render"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

// Command returns the command.
func Command(a *shell.App) *cobra.Command {
	var output shell.Format
	argo := &cobra.Command{
		Use:   "argocd PATH...",
		Short: "Print customizations made from Argo CD's health scripts",
		Long: `Print a customization for each Argo CD health script, which runs in it unedited.
PATH is a folder of <group>/<Kind>/health.lua, or a file with Argo CD's settings: the
argocd-cm ConfigMap, an ArgoCD object, Helm values, a kustomization or a patch.
Of two scripts for one kind, the later counts.`,
		Example: `  kinterpret import argocd argo-cd/resource_customizations > health.yaml
  kubectl -n argocd get configmap argocd-cm -o yaml | kinterpret import argocd -`,
		Args: shell.NeedsPaths,
		RunE: func(cmd *cobra.Command, paths []string) error { return importArgoCD(cmd.Context(), a, paths, output) },
	}
	output.Register(argo, shell.YAML, shell.JSON)
	cmd := &cobra.Command{
		Use:   "import",
		Short: "Make customizations from another tool's scripts",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return shell.UsageError(cmd, errors.New("name a format: argocd"))
		},
	}
	cmd.AddCommand(argo)
	return cmd
}

// importArgoCD prints what it can, also when some scripts fail.
func importArgoCD(ctx context.Context, a *shell.App, paths []string, output shell.Format) error {
	var scripts []argocd.Script
	var faults []error
	for _, path := range paths {
		found, err := argocd.Read(ctx, a.Reader, path)
		scripts, faults = append(scripts, found...), append(faults, err)
	}
	customizations, err := argocd.Convert(scripts)
	unusable := errors.Join(append(faults, err)...)
	if len(customizations) == 0 {
		return unusable
	}
	if output.Name == shell.JSON {
		return errors.Join(shell.WriteJSON(a.Stdout, map[string]any{"apiVersion": "v1", "kind": "List", "items": customizations}), unusable)
	}
	for _, c := range customizations {
		err = writeWithBlocks(a.Stdout, c)
		if err != nil {
			return err
		}
	}
	return unusable
}

func writeWithBlocks(out io.Writer, customization *v1alpha1.ResourceInterpreterCustomization) error {
	value, err := jsonvalue.Normalize(customization)
	if err != nil {
		return err
	}
	text, err := render.YAMLWithBlocks(value)
	if err == nil {
		_, err = fmt.Fprint(out, "---\n"+text)
	}
	return err
}
