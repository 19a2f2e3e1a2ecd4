package cli

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/manifest"
)

// needsPaths accepts the arguments of a command that takes PATH...
func needsPaths(cmd *cobra.Command, paths []string) error {
	if len(paths) == 0 {
		return usageError(cmd, errors.New("name at least one file, folder, glob or URL, or - for standard input"))
	}
	return nil
}

// manifests are the objects under some paths, with the interpreter for them.
type manifests struct {
	*stack
	objects []manifest.Object
	// unread joins an error for each file and document that was left out.
	unread error
}

// openManifests reads paths at any depth. The customizations among them are
// used rather than listed. It fails if they or -f are unusable, or nothing is left to list.
func (a *app) openManifests(ctx context.Context, sources *sourceFlags, paths []string) (*manifests, error) {
	rules, err := sources.read(ctx, a.reader)
	if err != nil {
		return nil, err
	}
	files, unparsed := a.reader.Read(ctx, true, paths...)
	docs := manifest.Documents(files)
	found, unsorted := manifest.Sort(docs)
	unread := errors.Join(unparsed, unsorted)
	objects := slices.Concat(found.CRDs, found.Objects)
	switch {
	// Another source must not answer in place of a customization that cannot be decoded.
	case len(objects) == 0 && unread != nil, len(found.Customizations) < countKind(docs, v1alpha1.KindCustomization):
		return nil, unread
	case len(objects) == 0:
		return nil, fmt.Errorf("no objects found in %s", strings.Join(paths, ", "))
	}
	for _, webhook := range found.Webhooks {
		// Reading somebody's manifests must not send them to an address that they name.
		if !holds(rules.Webhooks, webhook) {
			a.warn(webhook.Document.ErrorAt(errors.New("these webhooks are called only if -f names their configuration")))
		}
	}
	in, err := sources.build(ctx, a, withCustomizations(rules, found.Customizations))
	if err != nil {
		return nil, errors.Join(unread, err)
	}
	seen := map[schema.GroupVersionKind]bool{}
	for _, object := range objects {
		if kind := object.Value.GroupVersionKind(); !seen[kind] {
			seen[kind] = true
			a.warnOfLookalike(ctx, in, kind)
		}
	}
	return &manifests{stack: in, objects: objects, unread: unread}, nil
}

func countKind(docs []*manifest.Document, kind string) (count int) {
	for _, doc := range docs {
		if doc.Kind() == kind {
			count++
		}
	}
	return count
}

// withCustomizations adds to rules those that it does not have yet.
func withCustomizations(rules manifest.Set, more []manifest.Customization) manifest.Set {
	given := rules.Customizations
	rules.Customizations = slices.Clone(given)
	for _, customization := range more {
		if !holds(given, customization) {
			rules.Customizations = append(rules.Customizations, customization)
		}
	}
	return rules
}

func holds[T any](list []manifest.Located[T], item manifest.Located[T]) bool {
	return slices.ContainsFunc(list, func(other manifest.Located[T]) bool {
		return other.Document.Name() == item.Document.Name() && reflect.DeepEqual(other.Value, item.Value)
	})
}
