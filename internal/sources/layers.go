// Package sources makes an interpreter of what a user has: files of customizations, modules, CRDs and a cluster.
package sources

import (
	"slices"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/cluster"
	"github.com/kinterpret/kinterpret/derive"
	"github.com/kinterpret/kinterpret/interpreter"
)

// Layers are what stands around a user's scripts and the bundled and built-in kinds.
type Layers struct {
	// Defaults adjust the bundled and built-in kinds.
	Defaults []kinterpret.Option
	// Sources are asked after the user's scripts, and before the bundled kinds.
	Sources []interpreter.Source
	// Fallbacks answer what none of those does.
	Fallbacks []interpreter.Source
	// Conventions answer what is then left.
	Conventions bool
}

// WithDerived adds the hooks that are derived from the CRDs in a user's files.
func (l Layers) WithDerived(derived *derive.Source) Layers {
	l.Fallbacks = append(slices.Clip(l.Fallbacks), derived)
	return l
}

// WithCluster adds a cluster's customizations, and the hooks that are derived from its CRDs.
func (l Layers) WithCluster(follower *cluster.Follower) Layers {
	l.Sources = slices.Concat(l.Sources, follower.Sources())
	l.Fallbacks = slices.Concat(l.Fallbacks, follower.Fallbacks())
	return l
}

// New stacks the layers behind what the options give. Every command's interpreter is made here.
func (l Layers) New(own ...kinterpret.Option) (*interpreter.Interpreter, error) {
	options := slices.Concat(own, l.Defaults)
	options = append(options, kinterpret.WithSources(l.Sources...), kinterpret.WithFallbacks(l.Fallbacks...))
	if l.Conventions {
		options = append(options, kinterpret.WithFallbacks(derive.Conventions()))
	}
	return kinterpret.New(options...)
}
