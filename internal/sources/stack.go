package sources

import (
	"context"
	"errors"
	"reflect"
	"slices"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/scripterror"
	"github.com/kinterpret/kinterpret/internal/sources/modules"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/webhook"
)

// Stack is an interpreter, with the files that it was made from.
type Stack struct {
	*interpreter.Interpreter
	Customizations []manifest.Customization
	modules        modules.Set
	// webhooks is nil if the files name none.
	webhooks *webhook.Source
	// layers and options are what it was made of, but for the webhooks.
	layers  Layers
	options []kinterpret.Option
}

// Build puts the customizations of rules before the layers, and its webhooks after their sources.
func Build(rules manifest.Set, shared modules.Set, layers Layers, opts ...kinterpret.Option) (_ *Stack, err error) {
	built := &Stack{Customizations: rules.Customizations, modules: shared, layers: layers}
	if len(rules.Webhooks) > 0 {
		built.webhooks, err = webhook.NewSource(manifest.Values(rules.Webhooks))
		if err != nil {
			return nil, err
		}
	}
	scripts := []kinterpret.Option{
		kinterpret.WithCustomizations(manifest.Values(rules.Customizations)...),
		kinterpret.WithLuaOptions(shared.Options()...),
	}
	built.options = append(scripts, opts...)
	err = built.stack()
	if err != nil {
		built.Close()
		return nil, built.Locate(err)
	}
	return built, nil
}

func (s *Stack) stack() (err error) {
	layers := s.layers
	if s.webhooks != nil {
		layers.Sources = append(slices.Clip(layers.Sources), s.webhooks)
	}
	s.Interpreter, err = layers.New(s.options...)
	return err
}

// WithCluster reads a cluster once, and returns a stack that also has its sources. Closing s closes both.
func (s *Stack) WithCluster(ctx context.Context, cluster *Cluster) (*Stack, error) {
	follower, err := cluster.Load(ctx, s.modules.Options())
	if err != nil {
		return nil, err
	}
	extended := *s
	extended.layers = s.layers.WithCluster(follower)
	return &extended, extended.stack()
}

// Close ends the webhooks' connections.
func (s *Stack) Close() {
	if s.webhooks != nil {
		s.webhooks.Close()
	}
}

// Locate puts the user's file and line before a script's error, or before each of several joined ones. Those of a module come first.
func (s *Stack) Locate(err error) error {
	faults := manifest.Faults(scripterror.Locate(err, s.Customizations))
	for i, fault := range faults {
		faults[i] = s.modules.Locate(fault)
	}
	return errors.Join(faults...)
}

// WithCustomizations adds to rules those that it does not have yet.
func WithCustomizations(rules manifest.Set, more []manifest.Customization) manifest.Set {
	given := rules.Customizations
	rules.Customizations = slices.Clone(given)
	for _, customization := range more {
		if !Holds(given, customization) {
			rules.Customizations = append(rules.Customizations, customization)
		}
	}
	return rules
}

// Holds reports whether list has one of the same name and content.
func Holds[T any](list []manifest.Located[T], item manifest.Located[T]) bool {
	return slices.ContainsFunc(list, func(other manifest.Located[T]) bool {
		return other.Document.Name() == item.Document.Name() && reflect.DeepEqual(other.Value, item.Value)
	})
}
