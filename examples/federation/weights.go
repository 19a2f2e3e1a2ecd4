package federation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

func hasWeights(obj object) bool { return obj.GetAnnotations()[WeightsAnnotation] != "" }

// steering returns the object that has the application's annotations, or nil.
func (a app) steering() object {
	i := slices.IndexFunc(a.objects, hasWeights)
	if i < 0 {
		return nil
	}
	return a.objects[i]
}

// weightsOf returns nil if the application asks for none. A member that cannot be read has the
// weight 0, which tells the plan that it may hold something. So has one that is evicted, unless it is the last.
func (f *federator) weightsOf(a app) (map[string]int64, error) {
	asked, err := f.askedWeights(a)
	if err != nil || asked == nil {
		return nil, err
	}
	weights := map[string]int64{}
	var remaining int64
	for name := range f.members {
		weights[name] = 0
		if a.members[name] != nil {
			weights[name] = asked[name]
		}
		remaining += weights[name]
	}
	for _, name := range listIn(a.steering(), EvictedAnnotation) {
		if weights[name] > 0 && weights[name] < remaining {
			remaining -= weights[name]
			weights[name] = 0
		}
	}
	return weights, nil
}

func (f *federator) askedWeights(a app) (map[string]int64, error) {
	weights := map[string]int64{}
	if len(a.objects) == 0 {
		// It has left the hub. With any weights, the plan takes it out of the members.
		for name := range f.members {
			weights[name] = 1
		}
		return weights, nil
	}
	steering := a.steering()
	if steering == nil {
		return nil, nil
	}
	for _, other := range a.objects {
		if other != steering && hasWeights(other) {
			return nil, fmt.Errorf("%s: both %s %s and %s %s have it: remove one",
				WeightsAnnotation, steering.GetKind(), steering.GetName(), other.GetKind(), other.GetName())
		}
	}
	for _, entry := range listIn(steering, WeightsAnnotation) {
		name, number, _ := strings.Cut(entry, "=")
		weight, err := strconv.ParseUint(number, 10, 32)
		if err != nil || f.members[name] == nil {
			return nil, fmt.Errorf("%s: %q is not a member's name, \"=\" and a weight", WeightsAnnotation, entry)
		}
		weights[name] = int64(weight)
	}
	return weights, nil
}

// listIn is empty for a nil object.
func listIn(obj object, annotation string) []string {
	if obj == nil {
		return nil
	}
	return strings.Fields(strings.ReplaceAll(obj.GetAnnotations()[annotation], ",", " "))
}
