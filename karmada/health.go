package karmada

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/internal/karmada/atrisk"
	"github.com/kinterpret/kinterpret/interpreter"
)

// health keeps the state and the message, which Karmada does not read.
func (g *guard) health(ctx context.Context, request interpreter.Request) (interpreter.Health, error) {
	if !g.isOurs() || !g.isOn(StatefulFailover) {
		return g.Hooks.InterpretHealth(ctx, request)
	}
	obj := g.untouched(request)
	health, err := g.Hooks.InterpretHealth(ctx, request)
	if err != nil || health.Healthy || atrisk.IsReleased(obj) {
		return health, err
	}
	health.Healthy, err = g.mustStay(ctx, obj)
	if health.Healthy {
		g.report(ctx, Event{Guard: StatefulFailover, Object: obj})
	}
	return health, err
}

// mustStay reports whether obj holds data or has finished.
func (g *guard) mustStay(ctx context.Context, obj *unstructured.Unstructured) (bool, error) {
	placement, err := atrisk.Placement(ctx, g.plain, obj)
	if err != nil || placement.HoldsData {
		return placement.HoldsData, err
	}
	return atrisk.HasFinished(ctx, g.plain, obj)
}
