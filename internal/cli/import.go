package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/authoring/argocd"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

func (a *app) importCommand() *cobra.Command {
	var output format
	argo := &cobra.Command{
		Use:   "argocd PATH...",
		Short: "Print customizations made from Argo CD's health scripts",
		Long: `Print a customization for each Argo CD health script, which runs in it unedited.
PATH is a folder of <group>/<Kind>/health.lua, or a file with Argo CD's settings: the
argocd-cm ConfigMap, an ArgoCD object, Helm values, a kustomization or a patch.
Of two scripts for one kind, the later counts.`,
		Example: `  kinterpret import argocd argo-cd/resource_customizations > health.yaml
  kubectl -n argocd get configmap argocd-cm -o yaml | kinterpret import argocd -`,
		Args: needsPaths,
		RunE: func(cmd *cobra.Command, paths []string) error { return a.importArgoCD(cmd.Context(), paths, output) },
	}
	output.register(argo, formatYAML, formatJSON)
	cmd := &cobra.Command{
		Use:   "import",
		Short: "Make customizations from another tool's scripts",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return usageError(cmd, errors.New("name a format: argocd"))
		},
	}
	cmd.AddCommand(argo)
	return cmd
}

// importArgoCD prints what it can, also when some scripts fail.
func (a *app) importArgoCD(ctx context.Context, paths []string, output format) error {
	var scripts []argocd.Script
	var faults []error
	for _, path := range paths {
		found, err := argocd.Read(ctx, a.reader, path)
		scripts, faults = append(scripts, found...), append(faults, err)
	}
	customizations, err := argocd.Convert(scripts)
	unusable := errors.Join(append(faults, err)...)
	if len(customizations) == 0 {
		return unusable
	}
	if output.name == formatJSON {
		return errors.Join(writeJSON(a.Stdout, map[string]any{"apiVersion": "v1", "kind": "List", "items": customizations}), unusable)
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
	text, err := manifest.YAMLWithBlocks(value)
	if err == nil {
		_, err = fmt.Fprint(out, "---\n"+text)
	}
	return err
}
