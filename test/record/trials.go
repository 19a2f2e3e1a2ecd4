package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/internal/testing/recording"
	"github.com/kinterpret/kinterpret/interpreter"
)

// trialOptions say what the kind's own documentation lets one expect. Most kinds need none.
type trialOptions struct {
	// Given lists kinds of applied objects that a member has of its own, and that are no dependencies on purpose.
	Given []string `json:"given"`
	// KeepsPods is set if a suspension lets running pods go on.
	KeepsPods bool `json:"keepsPods"`
	// FixedSize is set if a count cannot change once the object exists. Each resize then starts a new copy.
	FixedSize bool `json:"fixedSize"`
	// Step is what a resize adds to a count, if not 1.
	Step int32 `json:"step"`
	// Skip gives the reason for each trial that is left out.
	Skip map[recording.TrialName]string `json:"skip"`
}

func (o trialOptions) validate(until condition) error {
	if until.Pods == nil && len(until.Status) == 0 && len(until.Fields) == 0 {
		return errors.New("the step needs an until that tells when a copy works")
	}
	for name, reason := range o.Skip {
		if !slices.Contains(recording.TrialNames, name) {
			return fmt.Errorf("skip: %q is not one of %v", name, recording.TrialNames)
		}
		if reason == "" {
			return fmt.Errorf("skip: %s: want a reason", name)
		}
	}
	return nil
}

// A trier gives the results of the writing hooks to a controller, for one scenario.
// It plays the hub, and each copy of the object has a namespace that stands for a member.
type trier struct {
	stage    *stage
	in       *interpreter.Interpreter
	scenario scenario
	pace     pace
	trialOptions

	// surroundings is what a copy finds in its namespace, and works is what it must come to.
	surroundings step
	works        condition
	// whole is the first copy's pods, and startup how long that copy took.
	whole   recording.Pods
	startup time.Duration

	trials recording.Trials
	copies int
}

// tryAll returns the trials of the scenarios that have hooks, without a controller's name.
// A hook's fault is in its trial. An error means that a scenario could not be tried.
func tryAll(ctx context.Context, stage *stage, in *interpreter.Interpreter, scenarios []scenario, pace pace) ([]recording.Trials, error) {
	return sideBySide(ctx, stage, scenarios, func(ctx context.Context, s scenario) ([]recording.Trials, error) {
		if s.trialStep() < 0 {
			return nil, nil
		}
		t := &trier{stage: stage, in: in, scenario: s, pace: pace}
		if err := t.tryHooks(ctx); err != nil {
			return nil, fmt.Errorf("%s, hooks: %w", s.Name, err)
		}
		return []recording.Trials{t.trials}, nil
	})
}

func (t *trier) tryHooks(ctx context.Context) error {
	if err := t.readSteps(); err != nil {
		return err
	}
	first, err := t.tryDependencies(ctx)
	if err != nil {
		return err
	}
	t.trials.Observed = first.object.DeepCopy()
	t.tryRest(ctx, first)
	t.trySuspension(ctx, first)
	t.tryReplicas(ctx, first)
	t.tryComponents(ctx)
	t.tryHold(ctx)
	t.tryDivide(ctx)
	t.tryPrune(ctx)
	return ctx.Err()
}

// readSteps folds the steps up to the one with hooks into a template and its surroundings.
// Later command lines than the first step's may act on the object, so they are not repeated.
func (t *trier) readSteps() error {
	steps := t.scenario.Steps[:t.scenario.trialStep()+1]
	last := steps[len(steps)-1]
	t.trialOptions, t.works = *last.Hooks, last.Until
	t.surroundings.Kubectl = steps[0].Kubectl
	template := t.scenario.Object
	for _, step := range steps {
		t.surroundings.Apply = append(t.surroundings.Apply, step.Apply...)
		if step.Kubelet != nil {
			t.surroundings.Kubelet = step.Kubelet
		}
		var err error
		template, err = withFields(template, step.Set)
		if err != nil {
			return err
		}
	}
	isNamespaced, err := t.stage.Client.IsObjectNamespaced(template)
	if isNamespaced {
		template.SetNamespace(t.scenario.Name)
	}
	t.trials = recording.Trials{File: t.scenario.trialsFile(), Template: template}
	return err
}

// A check gives a hook's results to the controller. It returns the pods that then ran, and an error for a fault.
type check func(ctx context.Context, results []*unstructured.Unstructured) (recording.Pods, error)

// try calls a trial's hook, and notes what came of it. It reports whether the controller got the results.
// It does not if the trial is skipped, the kind lacks the hook, or the hook refuses.
func (t *trier) try(ctx context.Context, trial recording.Trial, check check) bool {
	if t.Skip[trial.Name] != "" {
		return false
	}
	trial, results, err := t.trials.Call(ctx, t.in, trial)
	if err != nil {
		if !errors.Is(err, interpreter.ErrNoHook) && !errors.Is(err, interpreter.ErrIndivisible) {
			log.Printf("%s: %s is refused: %v", t.trials.File, trial.Name, err)
		}
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, t.pace.timeout)
	defer cancel()
	pods, err := check(ctx, results)
	t.note(trial, pods, err)
	return true
}

func (t *trier) note(trial recording.Trial, pods recording.Pods, fault error) {
	if pods.Count() > 0 {
		trial.Pods = pods.Groups.String()
	}
	verdict := "as meant"
	if fault != nil {
		trial.Fault, verdict = fault.Error(), "a fault"
	}
	log.Printf("%s: %s: %s", t.trials.File, trial.Name, verdict)
	t.trials.Tried = append(t.trials.Tried, trial)
}

// asWhole is the condition for a copy that must work as the first did. It need not take as long.
func (t *trier) asWhole() condition {
	until := t.works
	until.After.Duration = 0
	until.also = func(_ *unstructured.Unstructured, pods recording.Pods) error {
		return requirePods(t.whole.Groups, pods)
	}
	return until
}

func requirePods(want recording.Groups, pods recording.Pods) error {
	if want.String() != pods.Groups.String() {
		return fmt.Errorf("want the pods %s, got %s", want, pods.Groups)
	}
	return nil
}
