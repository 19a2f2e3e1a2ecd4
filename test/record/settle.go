package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/jsonpath"
	resourcehelper "k8s.io/component-helpers/resource"

	"github.com/kinterpret/kinterpret/internal/testing/recording"
)

// looksPerQuiet spares the API server when many scenarios run with a long quiet time.
const looksPerQuiet = 4

// tick is the least time between two looks at a scenario's namespace.
const tick = 200 * time.Millisecond

// anyText in a condition stands for every text but the empty one.
const anyText = "*"

// settle plays the kubelet until the condition holds, and neither the object nor a pod has changed for a while.
// It leaves the object as it then is, and returns its pods.
func (p *player) settle(ctx context.Context, until condition) (recording.Pods, error) {
	var (
		pods     recording.Pods
		versions []string
		unmet    error
	)
	started, changed := time.Now(), time.Now()
	err := wait.PollUntilContextCancel(ctx, max(tick, p.pace.quiet/looksPerQuiet), true, func(ctx context.Context) (bool, error) {
		var list corev1.PodList
		if err := p.client.List(ctx, &list); err != nil {
			return false, err
		}
		if err := p.kubelet.sync(ctx, list.Items); err != nil {
			return false, err
		}
		if err := p.refresh(ctx); err != nil {
			return false, err
		}
		now := resourceVersions(p.object, list.Items)
		if !slices.Equal(now, versions) {
			versions, changed = now, time.Now()
		}
		pods = p.scenario.census(list.Items)
		unmet = until.check(p.object, pods)
		return unmet == nil && time.Since(changed) >= p.pace.quiet && time.Since(started) >= until.After.Duration, nil
	})
	if err == nil {
		return pods, nil
	}
	if unmet == nil && ctx.Err() != nil {
		unmet = errors.New("the object or its pods do not come to rest")
	}
	return pods, fmt.Errorf("%w\nthe status is %v", errors.Join(err, unmet), p.object.Object["status"])
}

func resourceVersions(obj *unstructured.Unstructured, pods []corev1.Pod) []string {
	versions := []string{obj.GetResourceVersion()}
	for _, pod := range pods {
		versions = append(versions, pod.ResourceVersion)
	}
	return versions
}

// census counts the object's pods. Their requests are the scheduler's sum, and so owe nothing to our own.
func (s scenario) census(all []corev1.Pod) recording.Pods {
	var pods recording.Pods
	if s.PodSelector == "" {
		return pods
	}
	selector, _ := labels.Parse(s.PodSelector) // It was validated.
	for i := range all {
		pod := &all[i]
		if !selector.Matches(labels.Set(pod.Labels)) || hasEnded(pod) || pod.DeletionTimestamp != nil {
			continue
		}
		pods.Groups.Add(1, resourcehelper.PodRequests(pod, resourcehelper.PodResourcesOptions{}))
		if isReady(pod) {
			pods.Ready++
		}
	}
	return pods
}

// check returns the first part of the condition that does not hold. It leaves After to the caller.
func (c condition) check(obj *unstructured.Unstructured, pods recording.Pods) error {
	if c.Pods != nil && *c.Pods != pods.Count() {
		return fmt.Errorf("want %d pods, got %d", *c.Pods, pods.Count())
	}
	if c.Ready != nil && *c.Ready != pods.Ready {
		return fmt.Errorf("want %d ready pods, got %d", *c.Ready, pods.Ready)
	}
	for _, name := range slices.Sorted(maps.Keys(c.Status)) {
		got, _, err := unstructured.NestedInt64(obj.Object, "status", name)
		if err != nil {
			return err
		}
		if got != c.Status[name] {
			return fmt.Errorf("status.%s: want %d, got %d", name, c.Status[name], got)
		}
	}
	for _, template := range slices.Sorted(maps.Keys(c.Fields)) {
		path, _ := parseTemplate(template) // It was validated.
		var got strings.Builder
		if err := path.Execute(&got, obj.Object); err != nil {
			return fmt.Errorf("%s: %w", template, err)
		}
		isAny := c.Fields[template] == anyText && got.Len() > 0
		if !isAny && got.String() != c.Fields[template] {
			return fmt.Errorf("%s: want %q, got %q", template, c.Fields[template], got.String())
		}
	}
	if c.also != nil {
		return c.also(obj, pods)
	}
	return nil
}

func parseTemplate(template string) (*jsonpath.JSONPath, error) {
	path := jsonpath.New("").AllowMissingKeys(true)
	return path, path.Parse(template)
}
