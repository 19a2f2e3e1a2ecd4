package builtin

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/interpreter"
)

// statusOf returns the object's status and whether it has one. Null is none.
func statusOf(object field) (field, bool) {
	status := object.Get("status")
	if _, isList := status.Value().([]any); isList {
		status.Fail(jsonvalue.Mismatch("an object", status.Value()))
	}
	return status, status.Object() != nil
}

// reflected returns the part of the object's status that choose makes, as JSON.
func reflected(object field, choose func(status field) map[string]any) *runtime.RawExtension {
	status, present := statusOf(object)
	if !present {
		return nil
	}
	raw, err := jsonvalue.Text(choose(status))
	status.Fail(err)
	return &runtime.RawExtension{Raw: raw}
}

func reflectPart(choose func(status field) map[string]any) hook[*runtime.RawExtension] {
	return read(func(object field) *runtime.RawExtension { return reflected(object, choose) })
}

var reflectWholeStatus = reflectPart(field.Object)

// member is one cluster's report. The status of a silent one does not exist.
type member struct {
	cluster string
	status  field
	// refusal is why the template did not reach it, if that is known.
	refusal string
}

func parseMember(item v1alpha1.AggregatedStatusItem) (member, error) {
	var value any
	raw, err := jsonvalue.RawText(item.Status)
	if len(raw) > 0 {
		value, err = jsonvalue.Parse(raw)
	}
	parsed := member{cluster: item.ClusterName, status: jsonvalue.Read(value), refusal: refusalOf(item)}
	parsed.status.Fail(err)
	parsed.status.Object()
	return parsed, parsed.err()
}

func refusalOf(item v1alpha1.AggregatedStatusItem) string {
	if item.Applied {
		return ""
	}
	return item.AppliedMessage
}

func (m member) err() error {
	if err := m.status.Err(); err != nil {
		return fmt.Errorf("status of cluster %q: %w", m.cluster, err)
	}
	return nil
}

// aggregate makes an AggregateStatus hook. merge returns the new status, which
// may share memory with the template and the members, or nil to leave it. The
// members are nil only if the items are.
func aggregate(merge func(template field, members []member) map[string]any) objectHook {
	return func(_ context.Context, request interpreter.Request) (*unstructured.Unstructured, error) {
		var members []member
		if request.Items != nil {
			members = make([]member, len(request.Items))
		}
		for i, item := range request.Items {
			var err error
			if members[i], err = parseMember(item); err != nil {
				return nil, err
			}
		}
		return edited(request, func(draft field) error {
			if status := merge(draft, members); status != nil {
				setStatus(draft, status)
			}
			return firstFault(members)
		})
	}
}

func firstFault(members []member) error {
	for _, one := range members {
		if err := one.err(); err != nil {
			return err
		}
	}
	return nil
}

// statusToChange returns the template's status, for a hook that keeps its other fields.
func statusToChange(template field) map[string]any {
	status := map[string]any{}
	maps.Copy(status, template.Get("status").Object())
	return status
}

// setStatus leaves a status that already means the same, so that callers see no change to write.
func setStatus(draft field, status map[string]any) {
	if !meansSame(draft.Get("status").Object(), status) {
		draft.Set(status, "status")
	}
}

// meansSame compares JSON values as their Go structs would: absent equals zero or empty.
func meansSame(a, b any) bool {
	a, b = jsonvalue.Plain(a), jsonvalue.Plain(b)
	if a == nil {
		a, b = b, a
	}
	switch a := a.(type) {
	case map[string]any:
		other, isObject := b.(map[string]any)
		for key, value := range a {
			if !meansSame(value, other[key]) {
				return false
			}
		}
		for key, value := range other {
			if _, compared := a[key]; !compared && !meansSame(value, nil) {
				return false
			}
		}
		return isObject || b == nil
	case []any:
		other, isList := b.([]any)
		return (isList || b == nil) && slices.EqualFunc(a, other, meansSame)
	default:
		return a == b || (b == nil && (a == "" || a == false || a == int64(0)))
	}
}

// worstPhase sets status.phase to the first of order that a member reports. Silence is Pending.
func worstPhase(status map[string]any, members []member, order ...string) {
	worst := len(order)
	for _, one := range members {
		if rank := slices.Index(order, one.phase()); rank >= 0 {
			worst = min(worst, rank)
		}
	}
	delete(status, "phase")
	if worst < len(order) {
		status["phase"] = order[worst]
	}
}

func (m member) phase() string {
	if !m.status.Exists() {
		return "Pending"
	}
	return m.status.Get("phase").Text()
}
