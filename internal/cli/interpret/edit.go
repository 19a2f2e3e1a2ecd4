package interpret

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/admit"
	"github.com/kinterpret/kinterpret/internal/authoring/editor"
	"github.com/kinterpret/kinterpret/internal/cli/flags"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/manifest/edit"
	"github.com/kinterpret/kinterpret/internal/terminal"
)

// runEdit is "interpret --edit".
func runEdit(ctx context.Context, a *shell.App, f *options) error {
	original, err := customizationToEdit(ctx, a, &f.sources)
	if err != nil {
		return prefixed("fail to get customization object", err)
	}
	// Standard output may be where the result goes, and standard input where it came from.
	program := editor.Editor{Output: a.Stderr, WithDocs: f.showDoc}
	terminalInput, isFile := a.Stdin.(*os.File)
	if isFile {
		program.Stdin = terminalInput
	}
	err = program.Edit(original.Value, func(edited *v1alpha1.ResourceInterpreterCustomization) error {
		content, err := editor.Content(original, edited)
		if err != nil {
			return err
		}
		report, err := store(ctx, a, &f.sources, original, content)
		if err != nil {
			return err
		}
		warnings, fault := admit.Customization(ctx, edited, nil)
		for _, warning := range warnings {
			a.Warn(errors.New(warning))
		}
		if fault != nil {
			a.Warn(fault)
		}
		return reportEdit(report, f.output, edited.Name, content)
	})
	if errors.Is(err, editor.ErrCancelled) {
		a.Say("Edit cancelled, no changes made.")
		return nil
	}
	return err
}

// customizationToEdit returns the only one there is, or a new one for an empty file.
func customizationToEdit(ctx context.Context, a *shell.App, sources *flags.Sources) (manifest.Customization, error) {
	docs, err := sources.Documents(ctx, a)
	isReadable := err == nil || errors.Is(err, manifest.ErrEmpty)
	if isReadable && len(docs) == 0 && len(sources.Paths) == 1 && isRegularFile(sources.Paths[0]) {
		return manifest.Customization{Value: &v1alpha1.ResourceInterpreterCustomization{}}, nil
	}
	if err != nil {
		return manifest.Customization{}, err
	}
	set, err := manifest.Sort(docs)
	if err == nil && len(set.Customizations) != 1 {
		err = fmt.Errorf("--edit takes one customization, or one empty file; found %d", len(set.Customizations))
	}
	if err != nil {
		return manifest.Customization{}, err
	}
	return set.Customizations[0], nil
}

func isRegularFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// store puts content where original came from, and returns where to report that.
func store(ctx context.Context, a *shell.App, sources *flags.Sources, original manifest.Customization, content map[string]any) (report io.Writer, err error) {
	switch doc := original.Document; {
	case len(sources.Cluster.Names) > 0:
		stored, err := sources.Cluster.Open()
		if err != nil {
			return nil, err
		}
		return a.Stdout, stored.Patch(ctx, doc, content)
	case doc == nil:
		return a.Stdout, saveFirstDocument(ctx, sources.Paths[0], content)
	case doc.File.Local:
		return a.Stdout, edit.Save(doc.File, edit.Changes{doc: content})
	case doc.File.JSON:
		return a.Stderr, shell.WriteJSON(a.Stdout, content)
	default:
		return a.Stderr, shell.WriteYAML(a.Stdout, content)
	}
}

// saveFirstDocument writes YAML, unless the file is a .json one without comments.
func saveFirstDocument(ctx context.Context, path string, content map[string]any) error {
	// The file's warnings have been shown, and a Ctrl-C meant for the editor must not stop the saving.
	var reader manifest.Reader
	file, err := reader.ReadFile(context.WithoutCancel(ctx), path)
	if err != nil {
		return err
	}
	var text strings.Builder
	if strings.TrimSpace(file.Text) == "" && strings.HasSuffix(strings.ToLower(path), ".json") {
		err = shell.WriteJSON(&text, content)
	} else {
		err = shell.WriteYAML(&text, content)
	}
	if err != nil {
		return err
	}
	return edit.SaveFirst(file, text.String())
}

func reportEdit(out io.Writer, output, name string, content map[string]any) error {
	identity := strings.ToLower(v1alpha1.KindCustomization) + "." + v1alpha1.GroupVersion.Group + "/" + terminal.Line(name)
	switch output {
	case shell.JSON:
		return shell.WriteJSON(out, content)
	case shell.YAML:
		return shell.WriteYAML(out, content)
	case "name":
		return shell.WriteLine(out, identity)
	default:
		return shell.WriteLine(out, identity+" edited")
	}
}
