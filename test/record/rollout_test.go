package main

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
	"github.com/kinterpret/kinterpret/internal/testing/localclustertest"
	"github.com/kinterpret/kinterpret/internal/testing/recording"
	"github.com/kinterpret/kinterpret/interpreter"
)

// rolloutKinds are those that kubectl rollout status knows.
var rolloutKinds = []string{"Deployment", "StatefulSet", "DaemonSet"}

// A verdict is what kubectl says of a rollout.
type verdict string

const (
	rolloutDone    verdict = "done"
	rolloutWaiting verdict = "waiting"
	rolloutFailed  verdict = "failed"
	// noVerdict is for OnDelete, which kubectl refuses.
	noVerdict verdict = "none"
)

// TestKubernetesLive judges health by kubectl rollout status, and selectors by the pods that exist.
func TestKubernetesLive(t *testing.T) {
	in, err := kinterpret.New()
	require.NoError(t, err)
	project, err := loadProject(t.Context(), scenariosFolder, "kubernetes")
	require.NoError(t, err)
	stage := requireStage(t)

	var lock sync.Mutex
	seen := sets.New[string]()
	// Both judges read the same object, and the steps wait for its status, so it need not be at rest for long.
	pace := pace{quiet: tick, timeout: 2 * time.Minute}
	_, err = playAll(t.Context(), stage, project.scenarios, pace, func(ctx context.Context, r recording.Recording) error {
		if err := checkSelectors(ctx, in, stage, r); err != nil {
			return err
		}
		if !slices.Contains(rolloutKinds, r.Object.GetKind()) {
			return nil
		}
		obj, verdict, said, err := askKubectl(ctx, stage, r.Object)
		if err != nil {
			return err
		}
		health, err := in.InterpretHealth(ctx, obj)
		if err != nil {
			return err
		}
		assert.True(t, agree(verdict, health), "%s: kubectl says %q, and we say %+v", r.File, said, health)
		lock.Lock()
		defer lock.Unlock()
		seen.Insert(obj.GetKind() + " " + string(verdict))
		return nil
	})
	require.NoError(t, err)
	assert.Subset(t, sets.List(seen), []string{
		"Deployment done", "Deployment waiting", "Deployment failed",
		"StatefulSet done", "StatefulSet waiting",
		"DaemonSet done", "DaemonSet waiting",
	})
}

func requireStage(t *testing.T) *stage {
	stage, err := startStage(t.Context())
	if errors.Is(err, localcluster.ErrNoControllerManager) {
		t.Skip(err)
	}
	localclustertest.RequireStarted(t, err)
	localclustertest.StopAtEnd(t, stage.stop)
	return stage
}

// agree allows for kubectl knowing nothing of pauses.
func agree(v verdict, health interpreter.Health) bool {
	isPaused := health.State == interpreter.StateSuspended
	switch v {
	case rolloutDone:
		return health.Healthy && (health.State == interpreter.StateHealthy || isPaused)
	case rolloutWaiting:
		return !health.Healthy && health.State == interpreter.StateProgressing || isPaused
	case rolloutFailed:
		return !health.Healthy && health.State == interpreter.StateDegraded
	case noVerdict:
	}
	return true
}

// askKubectl returns the object as kubectl saw it. It asks again until the object is the same before and after.
func askKubectl(ctx context.Context, stage *stage, obj *unstructured.Unstructured) (_ *unstructured.Unstructured, _ verdict, said string, _ error) {
	for {
		said, kubectlErr := stage.kubectl(ctx, obj.GetNamespace(), "rollout", "status", "--watch=false", obj.GetKind(), obj.GetName())
		after := obj.DeepCopy()
		if err := stage.Client.Get(ctx, client.ObjectKeyFromObject(obj), after); err != nil {
			return nil, "", "", err
		}
		if after.GetResourceVersion() == obj.GetResourceVersion() {
			verdict, err := readVerdict(said, kubectlErr)
			return obj, verdict, said, err
		}
		obj = after
	}
}

func readVerdict(said string, err error) (verdict, error) {
	switch {
	case strings.Contains(said, "exceeded its progress deadline"):
		return rolloutFailed, nil
	case strings.Contains(said, "only available for RollingUpdate"):
		return noVerdict, nil
	case err != nil:
		return "", err
	case strings.HasPrefix(strings.ToLower(said), "waiting"):
		return rolloutWaiting, nil
	default:
		return rolloutDone, nil
	}
}
