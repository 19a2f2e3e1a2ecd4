package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kinterpret/kinterpret/internal/testing/recording"
)

// pace says how long nothing must change before an object is recorded, and how long a step may take.
type pace struct {
	quiet, timeout time.Duration
}

// A witness sees each recording before its scenario goes on. Scenarios call it concurrently.
type witness func(context.Context, recording.Recording) error

// playAll returns the recordings of the scenarios that ran to their
// end, without a controller's name, and an error for each of the others.
func playAll(ctx context.Context, stage *stage, scenarios []scenario, pace pace, witness witness) ([]recording.Recording, error) {
	return sideBySide(ctx, stage, scenarios, func(ctx context.Context, s scenario) ([]recording.Recording, error) {
		p, err := newPlayer(ctx, stage, s, pace, s.Name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", s.Name, err)
		}
		return p.play(ctx, witness)
	})
}

// sideBySide runs all scenarios at once, and joins their results. It stops them if a program ends.
func sideBySide[T any](ctx context.Context, stage *stage, scenarios []scenario, run func(context.Context, scenario) ([]T, error)) ([]T, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	go func() {
		select {
		case err := <-stage.exits:
			cancel(err)
		case <-ctx.Done():
		}
	}()

	results := make([][]T, len(scenarios))
	errs := make([]error, len(scenarios))
	var running sync.WaitGroup
	for i, scenario := range scenarios {
		running.Go(func() { results[i], errs[i] = run(ctx, scenario) })
	}
	running.Wait()
	if ctx.Err() != nil {
		errs = []error{context.Cause(ctx)}
	}
	return slices.Concat(results...), errors.Join(errs...)
}

// A player leads one object through its life, in a namespace of its own.
type player struct {
	stage     *stage
	scenario  scenario
	pace      pace
	namespace string
	// client stays in the namespace.
	client  client.Client
	kubelet *kubelet
	// object is as last written or read, and nil until it is created.
	object *unstructured.Unstructured
}

// newPlayer creates the namespace.
func newPlayer(ctx context.Context, stage *stage, s scenario, pace pace, namespace string) (*player, error) {
	p := &player{
		stage:     stage,
		scenario:  s,
		pace:      pace,
		namespace: namespace,
		client:    client.WithFieldOwner(client.NewNamespacedClient(stage.Client, namespace), recording.FieldManager),
		kubelet:   newKubelet(stage),
	}
	return p, persist(ctx, func() error {
		return p.client.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}})
	})
}

func (p *player) play(ctx context.Context, witness witness) ([]recording.Recording, error) {
	var recordings []recording.Recording
	for i, step := range p.scenario.Steps {
		r, err := p.take(ctx, step)
		if err == nil && step.Name != "" {
			recordings = append(recordings, r)
			err = witness(ctx, r)
		}
		if err != nil {
			return nil, fmt.Errorf("%s, step %d %q: %w", p.scenario.Name, i+1, step.Name, err)
		}
	}
	return recordings, nil
}

func (p *player) take(ctx context.Context, step step) (recording.Recording, error) {
	ctx, cancel := context.WithTimeout(ctx, p.pace.timeout)
	defer cancel()
	if err := p.act(ctx, step); err != nil {
		return recording.Recording{}, err
	}
	truth := recording.Truth{File: p.scenario.file(step), Label: step.Label, PodSelector: p.scenario.PodSelector}
	if !step.Response {
		pods, err := p.settle(ctx, step.Until)
		if err != nil {
			return recording.Recording{}, err
		}
		truth.Pods = &pods
	}
	return recording.Recording{Truth: truth, Object: p.object.DeepCopy()}, nil
}
