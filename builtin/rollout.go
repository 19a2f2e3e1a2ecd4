package builtin

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/interpreter"
)

// rollout is the status of a kind whose controller observes generations. A member reports three
// generations, then the kind's own counters, then the details. Values are held in a slice, in that order.
type rollout struct {
	fields     counters
	conditions conditionRules
	// reportMore and mergeMore, if set, handle the details other than conditions.
	reportMore func(status field, report map[string]any)
	mergeMore  func(members []member, status map[string]any)
}

const (
	atGeneration = iota
	atTemplateGeneration
	atObservedGeneration
	atCounters
)

func newRollout(own ...counter) rollout {
	generations := counters{{name: karmada.GenerationField}, {name: karmada.TemplateGenerationField}, {name: karmada.ObservedGenerationField}}
	return rollout{fields: slices.Concat(generations, own)}
}

// read stores the values that a status has, and leaves the others.
func (r rollout) read(status field, values []int64) {
	for i, counter := range r.fields {
		switch value := status.Get(counter.name); {
		case !value.Exists():
		case i < atCounters:
			values[i] = value.Int()
		default:
			values[i] = int64(value.Int32())
		}
	}
}

func (r rollout) reflect(object field) *runtime.RawExtension {
	status, present := statusOf(object)
	if !present {
		return nil
	}
	values := make([]int64, len(r.fields))
	r.read(status, values)
	values[atGeneration] = object.Get("metadata", "generation").Int()
	values[atTemplateGeneration] = stampedGeneration(object)
	raw := joinObjects(r.fields.encode(values), r.details(status))
	if string(raw) == "{}" {
		return nil
	}
	return &runtime.RawExtension{Raw: raw}
}

// details returns what a member reports beside its counters, as a JSON object.
func (r rollout) details(status field) []byte {
	report := map[string]any{}
	putConditions(report, conditionsReport(status))
	if r.reportMore != nil {
		r.reportMore(status, report)
	}
	text, err := jsonvalue.Text(report)
	status.Fail(err)
	return text
}

// joinObjects returns the fields of two compact JSON objects as one. It may write to the first.
func joinObjects(first, second []byte) []byte {
	switch {
	case len(second) <= len("{}"):
		return first
	case len(first) <= len("{}"):
		return second
	default:
		return append(append(first[:len(first)-1], ','), second[1:]...)
	}
}

func stampedGeneration(object field) int64 {
	stamp := object.Get("metadata", "annotations", GenerationAnnotation)
	if !stamp.Exists() {
		return 0
	}
	generation, err := strconv.ParseInt(stamp.Text(), 10, 64)
	if err != nil {
		stamp.Fail(fmt.Errorf("want a decimal integer, got %.64q", stamp.Text()))
	}
	return generation
}

// reportReader reads the members' reports in turn. Members in the same state report the
// same details, so it decodes those only when they differ from the last member's.
type reportReader struct {
	rollout
	lastText    []byte
	lastDetails field
	// hasCounters is set if counters are among the details, as when an API server has sorted the fields.
	hasCounters bool
}

// next fills values from a report. The status of the member that it returns may lack the counters.
func (r *reportReader) next(item v1alpha1.AggregatedStatusItem, values []int64) (member, error) {
	clear(values)
	if item.Status != nil {
		text, isScanned := r.fields.scan(item.Status.Raw, values)
		if isScanned && r.decodeDetails(text) {
			one := member{cluster: item.ClusterName, status: r.lastDetails}
			if r.hasCounters {
				r.read(one.status, values)
			}
			return one, one.err()
		}
	}
	one, err := parseMember(item)
	if err != nil {
		return one, err
	}
	r.read(one.status, values)
	return one, one.err()
}

// decodeDetails takes what scan has left, and reports whether that is well-formed.
func (r *reportReader) decodeDetails(text []byte) bool {
	if bytes.Equal(text, r.lastText) && r.lastDetails.Exists() {
		return true
	}
	var details any = map[string]any{}
	var err error
	if text != nil {
		details, err = jsonvalue.Parse(slices.Concat([]byte("{"), text))
	}
	if err != nil {
		return false
	}
	r.lastText, r.lastDetails = text, jsonvalue.Read(details)
	r.hasCounters = slices.ContainsFunc(r.fields, func(one counter) bool { return r.lastDetails.Get(one.name).Exists() })
	return true
}

// rolloutTally is what the members of a rollout say together.
type rolloutTally struct {
	members               []member
	sums                  []int64
	allCurrent, anySilent bool
}

func (r rollout) tally(template field, items []v1alpha1.AggregatedStatusItem) (rolloutTally, error) {
	generation := template.Get("metadata", "generation").Int()
	isFirst := template.Get("status", karmada.ObservedGenerationField).Int() == 0
	tally := rolloutTally{members: make([]member, len(items)), sums: make([]int64, len(r.fields)), allCurrent: true}
	reader, values := reportReader{rollout: r, lastDetails: jsonvalue.Read(nil)}, make([]int64, len(r.fields))
	for at, item := range items {
		one, err := reader.next(item, values)
		if err != nil {
			return tally, err
		}
		reported := karmada.Generations[int64]{
			Template: values[atTemplateGeneration],
			Own:      values[atGeneration],
			Observed: values[atObservedGeneration],
		}
		// Until the hub has an observedGeneration, nothing tells readers that a status is out of date.
		isOfEarlier := isFirst && reported.Predates(generation)
		if isOfEarlier {
			one.status = jsonvalue.Read(nil)
			clear(values)
		}
		tally.members[at] = one
		tally.anySilent = tally.anySilent || !one.status.Exists()
		tally.allCurrent = tally.allCurrent && reported.CaughtUp(generation)
		for i := atCounters; i < len(values); i++ {
			tally.sums[i] += values[i]
		}
	}
	return tally, nil
}

// aggregate sums the counters, merges the details, and advances observedGeneration once
// every member has acted on a manifest made from this generation of the template.
func (r rollout) aggregate(_ context.Context, request interpreter.Request) (*unstructured.Unstructured, error) {
	return edited(request, func(draft field) error {
		tally, err := r.tally(draft, request.Items)
		if err != nil {
			return err
		}
		generation, previous := draft.Get("metadata", "generation").Int(), draft.Get("status")
		status := r.fields[atCounters:].write(draft, statusToChange(draft), tally.sums[atCounters:])
		switch {
		case tally.anySilent:
			putGeneration(status, karmada.WhileSilent(previous.Get(karmada.ObservedGenerationField).Int(), generation))
		case tally.allCurrent && generation != 0:
			putGeneration(status, generation)
		}
		putConditions(status, slices.Concat(r.conditions.merge(previous, tally.members), r.conditions.refusals(previous, tally.members)))
		if r.mergeMore != nil {
			r.mergeMore(tally.members, status)
		}
		setStatus(draft, status)
		return firstFault(tally.members)
	})
}

func putGeneration(status map[string]any, observed int64) {
	delete(status, karmada.ObservedGenerationField)
	if observed != 0 {
		status[karmada.ObservedGenerationField] = observed
	}
}
