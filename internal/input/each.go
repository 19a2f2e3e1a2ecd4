package input

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/manifest/stream"
	"github.com/kinterpret/kinterpret/internal/sources"
)

// answers are what a command keeps of the objects.
type answers[T any] struct {
	results []T
	kinds   []schema.GroupVersionKind
	faults  []error
}

// Each is [Visit], and returns the results. With none, there is an error.
func Each[T any](ctx context.Context, objects *Objects, answer func(manifest.Object) (T, error)) (results []T, _ error) {
	count, err := Visit(ctx, objects, answer, func(result T) { results = append(results, result) })
	return results[:count], err
}

// Visit calls answer for every object, on all cores, and gives collect its results in the order of the input.
// It goes on past what fails, and joins an error for each. If it counts no results, or ctx ends, there is an error.
// A result must not point into the object, which would keep it in memory.
func Visit[T any](ctx context.Context, objects *Objects, answer func(manifest.Object) (T, error), collect func(T)) (count int, _ error) {
	faults := []error{objects.unmatched}
	lookalikes := sources.NewLookalikes(objects.Interpreter, objects.reader.Warn)
	work := func(file *manifest.File) answers[T] { return answerFile(file, &objects.placement, answer) }
	forHooks := *objects.inputs
	forHooks.DefersManagedFields = true
	err := stream.Each(ctx, &forHooks, work, func(some answers[T], err error) {
		for i, result := range some.results {
			collect(result)
			lookalikes.Check(ctx, some.kinds[i])
		}
		count += len(some.results)
		faults = append(faults, errors.Join(append(some.faults, err)...))
	})
	if err != nil {
		return 0, err
	}
	err = errors.Join(faults...)
	if err == nil && count == 0 {
		err = fmt.Errorf("no objects found in %s", strings.Join(objects.paths, ", "))
	}
	return count, err
}

func answerFile[T any](file *manifest.File, home *placement, answer func(manifest.Object) (T, error)) (some answers[T]) {
	for _, doc := range file.Documents {
		if isRule(doc) {
			some.faults = append(some.faults, checkRule(doc))
			continue
		}
		obj, err := home.objectOf(doc)
		if err == nil {
			var result T
			result, err = answer(manifest.Object{Value: obj, Document: doc})
			some.results, some.kinds = append(some.results, result), append(some.kinds, obj.GroupVersionKind())
		}
		some.faults = append(some.faults, err)
	}
	return some
}

// checkRule reports a customization or webhook configuration that the first pass has not taken.
func checkRule(doc *manifest.Document) error {
	_, err := manifest.Sort([]*manifest.Document{doc})
	if err == nil && !strings.Contains(doc.File.Text, rulesMention) {
		return doc.ErrorAt(errors.New("it was not used, because its kind is written with escapes"), "kind")
	}
	return err
}
