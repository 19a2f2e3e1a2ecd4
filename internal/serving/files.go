package serving

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/admit"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/scripterror"
	"github.com/kinterpret/kinterpret/internal/sources/modules"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/lua"
)

// fileSource offers the last good set of customizations and modules in the files.
type fileSource struct {
	current    atomic.Pointer[loadedSet]
	modules    []modules.Argument
	luaOptions []lua.Option
	watcher    *watcher
	log        *slog.Logger
	metrics    *metrics
}

type loadedSet struct {
	source         *lua.Source
	customizations []*v1alpha1.ResourceInterpreterCustomization
	modules        modules.Set
}

func newFileSource(ctx context.Context, options Options, metrics *metrics) (*fileSource, error) {
	empty, err := lua.NewSource(nil, options.LuaOptions...)
	if err != nil {
		return nil, err
	}
	s := &fileSource{modules: options.Modules, luaOptions: options.LuaOptions, log: options.Logger, metrics: metrics}
	s.current.Store(&loadedSet{source: empty})
	reader := newRereader(options.Reader)
	read := func(ctx context.Context) ([]content, error) {
		names, err := manifest.ExpandRules(options.Recursive, options.Paths...)
		if err != nil {
			return nil, err
		}
		shared, err := readModules(ctx, reader, options.Modules)
		if err != nil {
			return nil, err
		}
		rules, err := reader.read(ctx, names...)
		return append(shared, rules...), err
	}
	s.watcher = &watcher{subject: "customizations", read: read, load: s.load, log: s.log, metrics: metrics}
	return s, s.watcher.start(ctx)
}

func (s *fileSource) Name() string { return s.current.Load().source.Name() }

func (s *fileSource) Hooks(ctx context.Context, kind schema.GroupVersionKind) (interpreter.Hooks, error) {
	return s.current.Load().source.Hooks(ctx, kind)
}

// load takes the modules' files, and then the customizations'.
func (s *fileSource) load(contents []content) error {
	last := s.current.Load()
	shared, err := s.loadModules(contents[:len(s.modules)], last.modules)
	if err != nil {
		return err
	}
	files, err := parse(contents[len(s.modules):])
	if err != nil {
		return err
	}
	set, err := manifest.SortRules(manifest.Documents(files))
	if err != nil {
		return err
	}
	next := &loadedSet{customizations: manifest.Values(set.Customizations), modules: shared}
	next.source, err = s.compile(last, next)
	if err != nil {
		return scripterror.Locate(err, set.Customizations)
	}
	err = shared.CheckScripts(set.Customizations)
	if err != nil {
		return err
	}
	s.current.Store(next)
	s.metrics.customizations.Set(float64(len(next.customizations)))
	for _, doubt := range doubts(files, set) {
		s.log.Warn("doubtful file", "warning", doubt)
	}
	return nil
}

func parse(contents []content) (files []*manifest.File, err error) {
	for _, each := range contents {
		file, err := manifest.Parse(each.name, []byte(each.text))
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, manifest.RefuseEmpty(files)
}

// compile reuses the scripts that have not changed, unless a module has.
func (s *fileSource) compile(last, next *loadedSet) (*lua.Source, error) {
	if slices.Equal(last.modules, next.modules) {
		return last.source.Update(next.customizations)
	}
	return lua.NewSource(next.customizations, slices.Concat(s.luaOptions, next.modules.Options())...)
}

// doubts lists what was loaded but will not do what its author meant.
func doubts(files []*manifest.File, set manifest.Set) []error {
	var found []error
	for _, file := range files {
		found = append(found, file.Warnings...)
	}
	for _, config := range set.Webhooks {
		found = append(found, config.Document.ErrorAt(errors.New("ignored: serve never calls a webhook")))
	}
	earlier := map[v1alpha1.CustomizationTarget][]*v1alpha1.ResourceInterpreterCustomization{}
	for _, c := range set.Customizations {
		for _, warning := range admit.CustomizationWarnings(context.Background(), c.Value) {
			found = append(found, c.Document.ErrorAt(errors.New(warning)))
		}
		target := c.Value.Spec.Target
		conflicts := admit.Conflicts(c.Value, earlier[target])
		if len(conflicts) > 0 {
			found = append(found, c.Document.ErrorAt(conflicts[0]))
		} else {
			earlier[target] = append(earlier[target], c.Value)
		}
	}
	return found
}
