package builtin

import (
	"context"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/internal/apportion"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/interpreter"
)

// division is one cluster's part of an object, whose replicas are already divided.
type division struct {
	part, whole field
	share       apportion.Share
	*interpreter.Division
}

// divide makes a Divide hook from a function that changes the part, and reports whether the cluster gets it.
func divide(change func(d division) (isSent bool)) objectHook {
	return func(_ context.Context, request interpreter.Request) (*unstructured.Unstructured, error) {
		isSent := false
		part, err := edited(request, func(draft field) error {
			d := division{draft, jsonvalue.Read(request.Division.Whole.Object), request.Division.Share, request.Division}
			isSent = change(d)
			return d.whole.Err()
		})
		if !isSent {
			return nil, err
		}
		return part, err
	}
}

// count gives the part its share of the count or percentage at path, if the whole has one.
func (d division) count(share apportion.Share, path ...string) {
	total := d.whole.Get(path...)
	if !total.Exists() {
		return
	}
	own, err := share.IntOrPercent(total.Value())
	total.Fail(err)
	d.part.Set(own, path...)
}

func divideDeployment(d division) bool {
	d.count(d.share.AtLeastOne, "spec", "strategy", "rollingUpdate", "maxSurge")
	d.count(d.share.AtLeastOne, "spec", "strategy", "rollingUpdate", "maxUnavailable")
	return true
}

func divideStatefulSet(d division) bool {
	d.count(d.share, "spec", "updateStrategy", "rollingUpdate", "partition")
	d.count(d.share.AtLeastOne, "spec", "updateStrategy", "rollingUpdate", "maxUnavailable")
	return true
}

// divideBudget leaves each part an unavailability, or no node of its cluster could be drained.
func divideBudget(d division) bool {
	d.count(d.share, "spec", "minAvailable")
	d.count(d.share.AtLeastOne, "spec", "maxUnavailable")
	return true
}

func divideAutoscaler(d division) bool {
	spec := d.whole.Get("spec")
	minimum, maximum := spec.Get("minReplicas"), spec.Get("maxReplicas")
	if !maximum.Exists() {
		d.whole.Fail(errors.New("spec.maxReplicas is missing"))
	}
	target := spec.Get("scaleTargetRef", "name").Text()
	share := apportion.Share(func(total int32) int32 { return d.ShareAs(target, total) })
	ownMinimum, ownMaximum := share.Bounds(totalOf(minimum), totalOf(maximum))
	if minimum.Exists() {
		d.part.Set(int64(ownMinimum), "spec", "minReplicas")
	}
	d.part.Set(int64(ownMaximum), "spec", "maxReplicas")
	return ownMaximum > 0
}

// totalOf reads a count to divide. An absent one is 0.
func totalOf(count field) int32 {
	total, err := apportion.Total(count.Int())
	count.Fail(err)
	return total
}

func divideJob(d division) bool {
	spec := d.whole.Get("spec")
	if isIndexed(d.whole) {
		d.whole.Fail(fmt.Errorf("%w: %s", interpreter.ErrIndivisible, indexedReason))
		return false
	}
	parallelism, completions := spec.Get("parallelism"), spec.Get("completions")
	getsNoPod := countOrOne(parallelism) > 0 && countOrOne(d.part.Get("spec", "parallelism")) == 0
	if parallelism.Exists() && !completions.Exists() {
		// Each pod works until it is done, so one more would do the work once more.
		return !getsNoPod
	}
	if getsNoPod {
		d.part.Set(int64(1), "spec", "parallelism")
	}
	total := totalOf(completions)
	if !completions.Exists() {
		total = 1 // Kubernetes' default holds only while parallelism is unset too, so it is written out.
	}
	own := d.share(total)
	d.part.Set(int64(own), "spec", "completions")
	return own > 0
}
