package editor

import (
	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/operation"
)

// Content returns the edited customization as JSON. It changes only what was edited, so that unknown fields stay.
func Content(original manifest.Customization, edited *v1alpha1.ResourceInterpreterCustomization) (map[string]any, error) {
	content := map[string]any{"apiVersion": v1alpha1.GroupVersion.String(), "kind": v1alpha1.KindCustomization}
	if original.Document != nil {
		var err error
		content, err = jsonvalue.CopyObject(original.Document.Content)
		if err != nil {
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
