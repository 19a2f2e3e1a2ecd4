package karmada

import (
	"context"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/internal/object/count"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/interpreter"
)

// revision fails a stale 0, and returns the template unchanged where the member must have its count.
func (g *guard) revision(ctx context.Context, request interpreter.Request) (*unstructured.Unstructured, error) {
	template := g.untouched(request)
	objection, err := g.judgeTemplate(ctx, template, request.Replicas)
	if err != nil {
		return nil, err
	}
	if objection == none {
		revised, err := g.Hooks.ReviseReplica(ctx, request)
		if err != nil || revised == nil {
			return nil, err
		}
		objection, err = g.judgeRevised(ctx, template, revised, request.Replicas)
		if objection == none {
			return revised, err
		}
	}
	g.report(ctx, Event{Guard: objection, Object: template})
	if objection == ZeroReplicas {
		return nil, errStaleZero
	}
	if request.ShareUnchanged {
		return template, nil
	}
	content, err := jsonvalue.CopyObject(template.Object)
	return &unstructured.Unstructured{Object: content}, err
}

var errStaleZero = fmt.Errorf("refusing to resize to 0 while the template wants more, since the binding may be out of date; "+
	"if Karmada runs with --enable-empty-workload-propagation, give serve --disable-guard %s", ZeroReplicas)

// judgeTemplate names the guard that objects before the hook has run. A binding
// can hold counts that we would not give now: from before an edit, or from somebody else.
func (g *guard) judgeTemplate(ctx context.Context, template *unstructured.Unstructured, replicas int32) (GuardName, error) {
	mayBeUndivided := g.isOn(UndividedReplicas) && g.isOurs() && !g.stockHas(opRevise)
	mayBeStale := g.isOn(ZeroReplicas) && replicas == 0
	if !mayBeUndivided && !mayBeStale {
		return none, nil
	}
	wanted, _, err := g.wantedCount(ctx, template)
	if err != nil {
		return none, err
	}
	if mayBeUndivided {
		isDivisible, err := g.isDivisible(ctx, template, wanted)
		if err != nil {
			return none, err
		}
		if !isDivisible {
			return UndividedReplicas, nil
		}
	}
	if mayBeStale && wanted > 0 {
		return ZeroReplicas, nil
	}
	return none, nil
}

// judgeRevised objects to a count that the hook has filled in, unless it is a part that has to be
// written: an absent count can stand for more than 1, by default or through other fields.
func (g *guard) judgeRevised(ctx context.Context, template, revised *unstructured.Unstructured, replicas int32) (GuardName, error) {
	if !g.isOn(MemberReplicas) || !count.IsFilledIn(template, revised, replicas, g.reviser(ctx, template)) {
		return none, nil
	}
	wanted, isKnown, err := g.wantedCount(ctx, template)
	isPart := replicas < wanted || (!isKnown && replicas != 1)
	if isPart || err != nil {
		return none, err
	}
	return MemberReplicas, nil
}

func (g *guard) wantedCount(ctx context.Context, template *unstructured.Unstructured) (wanted int32, isKnown bool, err error) {
	wanted, _, err = g.plain.GetReplicas(ctx, template)
	if errors.Is(err, interpreter.ErrNoHook) {
		return 0, false, nil
	}
	return wanted, true, err
}
