package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/authoring/lint"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/terminal"
)

type checkFlags struct {
	crds    []string
	modules moduleFlags
	strict  bool
	output  format
}

func (a *app) checkCommand() *cobra.Command {
	var f checkFlags
	cmd := &cobra.Command{
		Use:   "check PATH...",
		Short: "Find mistakes in customizations without running them",
		Long: `Find mistakes in customizations, and in .lua files, without running them: syntax errors,
missing or misspelled functions and hook keys, globals that nothing sets, blocked
functions, typos in results and in kit's rules, conflicts, and code that a folded
YAML scalar joins to a comment.`,
		Example: `  kinterpret check rules/
  kinterpret check widget.yaml --crd widget-crd.yaml`,
		Args: needsPaths,
		RunE: func(cmd *cobra.Command, paths []string) error { return a.check(cmd.Context(), &f, paths) },
	}
	cmd.Flags().StringSliceVar(&f.crds, "crd", nil, "also warn of fields that the schemas of these CRDs lack: a `PATH` (repeatable)")
	cmd.Flags().BoolVar(&f.strict, "strict", false, "fail on warnings too")
	f.modules.register(cmd)
	f.output.register(cmd, formatText, formatJSON)
	return cmd
}

func (a *app) check(ctx context.Context, f *checkFlags, paths []string) error {
	crds, err := a.readCRDs(ctx, f.crds)
	if err != nil {
		return err
	}
	shared, err := f.modules.read(ctx, a.reader)
	if err != nil {
		return err
	}
	manifests, scripts, unmatched := splitLuaFiles(paths)
	customizations, unread := a.readCustomizations(ctx, manifests)
	faults := []error{unmatched, unread}
	for _, c := range customizations {
		if target := c.Value.Spec.Target; len(f.crds) > 0 && !lint.Defines(crds, target) {
			a.warn(c.Document.ErrorAt(fmt.Errorf("--crd has no schema for %s %s, so its fields are not checked", target.APIVersion, target.Kind), "spec", "target"))
		}
	}
	findings := slices.Concat(lint.Customizations(customizations, crds, shared...)...)
	for _, module := range shared {
		findings = append(findings, lint.LuaFile(module.File, module.Text, shared...)...)
		scripts = slices.DeleteFunc(scripts, func(path string) bool { return isSameFile(path, module.File) })
	}
	for _, path := range scripts {
		name, data, err := a.reader.ReadText(ctx, path)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		findings = append(findings, lint.LuaFile(name, string(data), shared...)...)
	}
	checked := len(customizations) + len(scripts) + len(shared)
	if err = errors.Join(faults...); checked == 0 && err == nil {
		return fmt.Errorf("no customization or .lua file found in %s", strings.Join(paths, ", "))
	}
	if slices.ContainsFunc(findings, func(one lint.Finding) bool { return f.strict || one.Severity == "error" }) {
		err = errors.Join(err, errReported)
	}
	if f.output.name == formatJSON {
		return errors.Join(writeJSON(a.Stdout, append([]lint.Finding{}, findings...)), err)
	}
	a.writeFindings(findings)
	a.say(fmt.Sprintf("checked: %d, findings: %d", checked, len(findings)))
	return err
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
func (a *app) readCustomizations(ctx context.Context, paths []string) ([]manifest.Customization, error) {
	inputs := a.reader.Open(ctx, paths...)
	defer inputs.Close()
	var faults []error
	similar, err := manifest.Keep(ctx, inputs, (*manifest.Document).LooksLikeCustomization, func(fault error) { faults = append(faults, fault) })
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

func (a *app) writeFindings(findings []lint.Finding) {
	style := terminal.StyleFor(a.Stdout)
	for _, one := range findings {
		color, hook := terminal.Red, ""
		if one.Severity != "error" {
			color = terminal.Yellow
		}
		if one.Operation != "" {
			hook = one.Operation.Field() + ": "
		}
		fmt.Fprintf(a.Stdout, "%s:%d: %s: %s%s [%s]\n", terminal.Line(one.File), one.Line, style.Paint(color, one.Severity), hook, terminal.Line(one.Message), one.Rule)
	}
}
