// Package input goes through the objects in a user's files, with the interpreter for them.
//
// A customization or a CRD also counts for the objects before it, so quick passes find those
// first. The objects are then read a file at a time, on all cores, and none stays in memory.
package input

import (
	"context"
	"errors"
	"strings"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/crd"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/manifest/stream"
	"github.com/kinterpret/kinterpret/internal/sources"
)

// Objects are those under some paths. See [Each].
type Objects struct {
	// Stack answers for them. The caller sets it, from what [Objects.Rules] gives.
	*sources.Stack
	placement
	paths  []string
	inputs *stream.Inputs
	reader *manifest.Reader
	// unmatched has the paths that name no file.
	unmatched error
}

// Open finds the files of paths, at any depth. Objects that have no namespace get this one, unless it is "".
func Open(ctx context.Context, reader *manifest.Reader, paths []string, namespace string) *Objects {
	files, unmatched := manifest.Expand(true, paths...)
	return &Objects{placement: placement{namespace: namespace}, paths: paths, inputs: stream.Open(ctx, reader, files...), reader: reader, unmatched: unmatched}
}

// Close also closes the stack.
func (o *Objects) Close() {
	if o.Stack != nil {
		o.Stack.Close()
	}
	o.inputs.Close()
}

// Abandon closes the objects, and returns err with what else is known to be wrong.
func (o *Objects) Abandon(err error) error {
	o.Close()
	return errors.Join(o.unmatched, err)
}

// rulesMention is in the kind of every customization and webhook configuration.
const rulesMention = "ResourceInterpreter"

// Rules returns given with the customizations among the objects, which are used rather than listed.
// It also reads the scopes of the CRDs among them, and must be called before [Each].
func (o *Objects) Rules(ctx context.Context, given manifest.Set) (manifest.Set, error) {
	found, err := findRules(ctx, o.inputs)
	if err == nil && o.namespace != "" {
		err = o.readScopes(ctx, o.inputs)
	}
	if err != nil {
		return manifest.Set{}, err
	}
	for _, webhook := range found.Webhooks {
		// Reading somebody's manifests must not send them to an address that they name.
		if !sources.Holds(given.Webhooks, webhook) {
			o.reader.Warn(webhook.Document.ErrorAt(errors.New("these webhooks are called only if -f names their configuration")))
		}
	}
	return sources.WithCustomizations(given, found.Customizations), nil
}

const crdKind = "CustomResourceDefinition"

// CRDs returns those among the objects.
func (o *Objects) CRDs(ctx context.Context) ([]crd.Definition, error) {
	docs, err := stream.Keep(ctx, mentioning(o.inputs, crdKind), func(doc *manifest.Document) bool { return doc.Kind() == crdKind }, func(error) {})
	if err != nil {
		return nil, err
	}
	set, err := manifest.Sort(docs)
	return crd.Read(set.CRDs), err
}

// mentioning returns the inputs for a quick pass, which parses only what holds this word and reports nothing.
func mentioning(inputs *stream.Inputs, word string) *stream.Inputs {
	quick := *inputs
	quick.Mentioning, quick.Quiet = word, true
	return &quick
}

func isRule(doc *manifest.Document) bool {
	return doc.Kind() == v1alpha1.KindCustomization || doc.Kind() == v1alpha1.KindWebhookConfiguration
}

// findRules is a first, quick pass, since a customization also counts for the objects before it.
// What cannot be parsed is left for the second pass to report.
func findRules(ctx context.Context, inputs *stream.Inputs) (manifest.Set, error) {
	docs, err := stream.Keep(ctx, mentioning(inputs, rulesMention), isRule, func(error) {})
	if err != nil {
		return manifest.Set{}, err
	}
	found, err := manifest.Sort(docs)
	// Another source must not answer in place of a customization that cannot be decoded.
	if len(found.Customizations) < countKind(docs, v1alpha1.KindCustomization) {
		return found, err
	}
	return found, nil
}

func countKind(docs []*manifest.Document, kind string) (count int) {
	for _, doc := range docs {
		if doc.Kind() == kind {
			count++
		}
	}
	return count
}

// ReadOthers returns what keep makes of the objects of further paths, at any depth, in the same namespace. It fails
// if any cannot be read, or if a path gives nothing, as when the command that should have written it has failed.
func ReadOthers[T any](ctx context.Context, objects *Objects, paths []string, keep func(manifest.Object) T) (kept []T, _ error) {
	names, unmatched := manifest.ExpandRules(true, paths...)
	inputs := stream.Open(ctx, objects.reader, names...)
	defer inputs.Close()
	work := func(file *manifest.File) (some answers[T]) {
		if strings.TrimSpace(file.Text) == "" {
			some.faults = append(some.faults, manifest.FileError(file.Name, errNoList))
		}
		for _, doc := range file.Documents {
			obj, err := objects.objectOf(doc)
			some.faults = append(some.faults, err)
			if err == nil {
				some.results = append(some.results, keep(manifest.Object{Value: obj, Document: doc}))
			}
		}
		return some
	}
	faults := []error{unmatched}
	err := stream.Each(ctx, inputs, work, func(some answers[T], err error) {
		kept, faults = append(kept, some.results...), append(faults, errors.Join(append(some.faults, err)...))
	})
	return kept, errors.Join(append(faults, err)...)
}

var errNoList = errors.New("it is empty; for a cluster that has no copies, give no path")
