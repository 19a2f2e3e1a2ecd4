package operators

import (
	"testing"

	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
	"github.com/kinterpret/kinterpret/interpreter"
)

// member is a namespace that stands for a cluster.
type member struct {
	cluster *localcluster.Cluster
	name    string
}

// copyOf returns nil if the member has none.
func (m member) copyOf(t *testing.T, template *unstructured.Unstructured) *unstructured.Unstructured {
	observed := &unstructured.Unstructured{}
	observed.SetGroupVersionKind(template.GroupVersionKind())
	err := m.cluster.Client.Get(t.Context(), client.ObjectKey{Namespace: m.name, Name: template.GetName()}, observed)
	require.NoError(t, client.IgnoreNotFound(err))
	if err != nil {
		return nil
	}
	return observed
}

// story is the life of one template.
type story struct {
	in        *interpreter.Interpreter
	way       way
	member    member
	template  *unstructured.Unstructured
	exchanges []exchange
	// written is the member's answer to the last write.
	written *unstructured.Unstructured
}

// requireNoFight passes twice with a template that has not changed. The first
// apply may take back a share in a field that an operator has set to the template's value.
func (s *story) requireNoFight(t *testing.T, step string) {
	t.Helper()
	before := s.member.copyOf(t, s.template)
	s.send(t, step)
	hasWritten := s.send(t, step+", once more")
	after := s.member.copyOf(t, s.template)
	require.Equal(t, meaning(t, before), meaning(t, after), step)
	require.Equal(t, before.GetLabels(), after.GetLabels(), step)
	require.False(t, hasWritten && s.way == byApply, step)
}

// meaning returns a spec without the empty values that come and go with a typed client's write.
func meaning(t *testing.T, obj *unstructured.Unstructured) any {
	require.NotNil(t, obj)
	return withoutBlanks(obj.Object["spec"])
}

func withoutBlanks(value any) any {
	switch typed := value.(type) {
	case []any:
		var items []any
		for _, item := range typed {
			items = append(items, withoutBlanks(item))
		}
		return items
	case map[string]any:
		fields := map[string]any{}
		for key, entry := range typed {
			fields[key] = withoutBlanks(entry)
			if fields[key] == nil {
				delete(fields, key)
			}
		}
		if len(fields) == 0 {
			return nil
		}
		return fields
	default:
		return value
	}
}

// send is one pass of the hub. It reads again if a controller has written in between.
func (s *story) send(t *testing.T, step string) (hasWritten bool) {
	t.Helper()
	observed := s.member.copyOf(t, s.template)
	sent, err := s.way.toSend(t.Context(), s.in, s.template, observed)
	require.NoError(t, err, step)
	if sent != nil {
		s.written = sent.DeepCopy()
		err = s.write(t, s.written, observed != nil)
	}
	if apierrors.IsConflict(err) {
		return s.send(t, step)
	}
	require.NoError(t, err, step)
	s.record(step, exchange{Template: s.template.DeepCopy(), Observed: observed, Sent: sent})
	return sent != nil
}

func (s *story) write(t *testing.T, obj *unstructured.Unstructured, exists bool) error {
	member, owner := s.member.cluster.Client, client.FieldOwner(hubManager)
	switch {
	case s.way == byApply:
		return member.Apply(t.Context(), client.ApplyConfigurationFromUnstructured(obj), owner, client.ForceOwnership)
	case exists:
		return member.Update(t.Context(), obj, owner)
	default:
		return member.Create(t.Context(), obj, owner)
	}
}

func (s *story) record(step string, one exchange) {
	one.Step, one.Way = s.member.name+"/"+s.template.GetKind()+"/"+step, s.way
	s.exchanges = append(s.exchanges, one)
}
