package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	jsonpatch "github.com/evanphx/json-patch/v5"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/authoring/editor"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/operation"
	"github.com/kinterpret/kinterpret/internal/terminal"
	"github.com/kinterpret/kinterpret/internal/validate"
)

// edit is "interpret --edit".
func (a *app) edit(ctx context.Context, f *interpretFlags) error {
	original, err := a.customizationToEdit(ctx, &f.sources)
	if err != nil {
		return prefixed("fail to get customization object", err)
	}
	// Standard output may be where the result goes, and standard input where it came from.
	program := editor.Editor{Output: a.Stderr, WithDocs: f.showDoc}
	if terminalInput, isFile := a.Stdin.(*os.File); isFile {
		program.Stdin = terminalInput
	}
	err = program.Edit(original.Value, func(edited *v1alpha1.ResourceInterpreterCustomization) error {
		content, err := editedContent(original, edited)
		if err != nil {
			return err
		}
		report, err := a.store(ctx, &f.sources, original, content)
		if err != nil {
			return err
		}
		warnings, fault := validate.Customization(edited, nil)
		for _, warning := range warnings {
			a.warn(errors.New(warning))
		}
		if fault != nil {
			a.warn(fault)
		}
		return reportEdit(report, f.output, edited.Name, content)
	})
	if errors.Is(err, editor.ErrCancelled) {
		a.say("Edit cancelled, no changes made.")
		return nil
	}
	return err
}

// customizationToEdit returns the only one there is, or a new one for an empty file.
func (a *app) customizationToEdit(ctx context.Context, sources *sourceFlags) (manifest.Customization, error) {
	docs, err := sources.documents(ctx, a)
	isReadable := err == nil || errors.Is(err, manifest.ErrEmpty)
	if isReadable && len(docs) == 0 && len(sources.paths) == 1 && isRegularFile(sources.paths[0]) {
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

// editedContent changes only what was edited, so that unknown fields stay.
func editedContent(original manifest.Customization, edited *v1alpha1.ResourceInterpreterCustomization) (map[string]any, error) {
	content := map[string]any{"apiVersion": v1alpha1.GroupVersion.String(), "kind": v1alpha1.KindCustomization}
	if original.Document != nil {
		var err error
		if content, err = jsonvalue.CopyObject(original.Document.Content); err != nil {
			return nil, err
		}
	}
	draft, before := jsonvalue.Read(content), original.Value
	change := func(from, to string, path ...string) {
		if from != to {
			draft.Set(to, path...)
		}
	}
	change(before.Name, edited.Name, "metadata", "name")
	change(before.Spec.Target.APIVersion, edited.Spec.Target.APIVersion, "spec", "target", "apiVersion")
	change(before.Spec.Target.Kind, edited.Spec.Target.Kind, "spec", "target", "kind")
	for _, op := range operation.All() {
		from, to := before.Spec.Customizations.Script(op), edited.Spec.Customizations.Script(op)
		change(from, to, manifest.ScriptPath(op)...)
		if from != "" && to == "" {
			draft.Get("spec", "customizations").Delete(op.Field())
		}
	}
	return content, draft.Err()
}

// store puts content where original came from, and returns where to report that.
func (a *app) store(ctx context.Context, sources *sourceFlags, original manifest.Customization, content map[string]any) (report io.Writer, err error) {
	switch doc := original.Document; {
	case len(sources.cluster.names) > 0:
		return a.Stdout, sources.cluster.patch(ctx, doc, content)
	case doc == nil:
		return a.Stdout, saveFirstDocument(ctx, sources.paths[0], content)
	case doc.File.Local:
		return a.Stdout, doc.File.Save(manifest.Changes{doc: content})
	case doc.File.JSON:
		return a.Stderr, writeJSON(a.Stdout, content)
	default:
		return a.Stderr, writeYAML(a.Stdout, content)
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
		err = writeJSON(&text, content)
	} else {
		err = writeYAML(&text, content)
	}
	if err != nil {
		return err
	}
	return file.SaveFirst(text.String())
}

func writeLine(out io.Writer, line string) error {
	_, err := fmt.Fprintln(out, line)
	return err
}

func (f *clusterFlags) patch(ctx context.Context, original *manifest.Document, content map[string]any) error {
	if name := jsonvalue.Read(content).Get("metadata", "name").Text(); name != original.Name() {
		return fmt.Errorf("a cluster's customization cannot be renamed from %q to %q", original.Name(), name)
	}
	before, err := json.Marshal(original.Content)
	after, afterErr := json.Marshal(content)
	patch, patchErr := jsonpatch.CreateMergePatch(before, after)
	stored, clientErr := f.customizations()
	if err := errors.Join(err, afterErr, patchErr, clientErr); err != nil {
		return err
	}
	ctx, cancel := f.bounded(ctx)
	defer cancel()
	_, err = stored.Patch(ctx, original.Name(), types.MergePatchType, patch, metav1.PatchOptions{})
	return err
}

func reportEdit(out io.Writer, output, name string, content map[string]any) error {
	identity := strings.ToLower(v1alpha1.KindCustomization) + "." + v1alpha1.GroupVersion.Group + "/" + terminal.Line(name)
	switch output {
	case formatJSON:
		return writeJSON(out, content)
	case formatYAML:
		return writeYAML(out, content)
	case "name":
		return writeLine(out, identity)
	default:
		return writeLine(out, identity+" edited")
	}
}
