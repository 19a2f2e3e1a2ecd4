package live

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/interpreter"
)

// feedKey says what a feed reads. An empty string selects everything.
type feedKey struct {
	resource
	namespace, name, labels string
	keepsEnded              bool
}

func (k feedKey) withoutName() feedKey {
	k.name = ""
	return k
}

func (r resource) refOf(namespace, name string) dependency.Ref {
	return dependency.Ref{APIVersion: r.GroupVersion().String(), Kind: r.Kind, Namespace: namespace, Name: name}
}

// feed holds the verdicts on the objects of one list, and keeps them up to date.
//
// It is no informer, because it must know when it is out of date: an informer
// starts from a cache that may be behind, and hides that its watch has broken.
type feed struct {
	feedKey
	cluster *cluster

	// The tracker's lock guards the rest.
	verdicts map[types.NamespacedName]*verdict
	// hasListed holds from the end of the first list, and isCurrent from that of each until its watch ends.
	hasListed, isCurrent bool
	// fault is that of the last attempt. If isLasting is set, there will be no other.
	fault     error
	isLasting bool
	// hasWarned is for a fault that only hides an explanation.
	hasWarned bool
}

func (f *feed) hasAnswered() bool { return f.isCurrent || f.fault != nil }

// newBackoff is short, since somebody waits, and it takes a list to notice that a server is back.
func newBackoff() wait.DelayFunc {
	return wait.Backoff{Duration: 50 * time.Millisecond, Factor: 2, Jitter: 0.2, Steps: 10, Cap: 2 * time.Second}.DelayFunc()
}

// steadyWatch is how long a watch must have lasted for its end to be routine.
const steadyWatch = 10 * time.Second

// run lists and watches until ctx ends. However a watch ends, a new list follows: it alone proves that nothing was missed.
func (f *feed) run(ctx context.Context) {
	tracker := f.cluster.tracker
	backoff := newBackoff()
	hasListed, hasWatched := false, false
	for {
		start := time.Now()
		version, err := f.refresh(ctx)
		hasListed = hasListed || err == nil
		if err == nil && !tracker.isWatching {
			return
		}
		if err == nil {
			err = f.watch(ctx, version, func() { hasWatched = true })
		}
		if ctx.Err() != nil {
			return
		}
		// An API server that is starting refuses what it will allow a moment later.
		isLasting := (!hasListed && !mayPass(err)) || (!hasWatched && isRefusal(err))
		if f.setBack(err, isLasting) {
			return
		}
		if time.Since(start) > steadyWatch {
			backoff = newBackoff()
		}
		if sleep(ctx, backoff()) != nil {
			return
		}
	}
}

// setBack notes why the feed is no longer current, and reports whether that is its end.
func (f *feed) setBack(err error, isLasting bool) bool {
	isAbsent := f.isPromised && apierrors.IsNotFound(err)
	f.cluster.tracker.update(func() {
		f.isCurrent, f.fault = false, nil
		switch {
		case isAbsent:
			f.replace(nil)
		case err != nil && !isExpired(err):
			f.fault, f.isLasting = fmt.Errorf("cannot read %s: %w", f.resource, err), isLasting
		}
	})
	return isLasting && !isAbsent
}

func isExpired(err error) bool { return apierrors.IsResourceExpired(err) || apierrors.IsGone(err) }

func isRefusal(err error) bool {
	return apierrors.IsForbidden(err) || apierrors.IsUnauthorized(err) || apierrors.IsMethodNotSupported(err)
}

// mayPass holds unless the server has said that the request itself is wrong.
func mayPass(err error) bool {
	status, isAnswer := errors.AsType[*apierrors.StatusError](err)
	return !isAnswer || status.ErrStatus.Code >= http.StatusInternalServerError || apierrors.IsTooManyRequests(err) || isExpired(err)
}

// refresh replaces the verdicts with those of a new list, and returns its resource version.
func (f *feed) refresh(ctx context.Context) (string, error) {
	verdicts, version, err := f.list(ctx)
	if err == nil {
		f.cluster.tracker.update(func() { f.replace(verdicts) })
	}
	return version, err
}

func (f *feed) replace(verdicts []*verdict) {
	for _, old := range f.verdicts {
		f.remove(old)
	}
	for _, one := range verdicts {
		f.put(one)
	}
	f.hasListed, f.isCurrent, f.fault = true, true, nil
}

// put keeps a job's end while the job is deleted, until another takes its name.
func (f *feed) put(next *verdict) {
	if f.verdicts == nil {
		f.verdicts = map[types.NamespacedName]*verdict{}
	}
	old := f.verdicts[next.NamespacedName]
	isItsDeletion := f.keeps(old) && old.uid == next.uid && next.State == interpreter.ReadinessTerminating
	if !isItsDeletion {
		f.verdicts[next.NamespacedName] = next
	}
}

func (f *feed) remove(gone *verdict) {
	if !f.keeps(f.verdicts[gone.NamespacedName]) {
		delete(f.verdicts, gone.NamespacedName)
	}
}

func (f *feed) keeps(known *verdict) bool { return f.keepsEnded && known != nil && known.hasEnded }
