package operators

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

const queueLabel = "kueue.x-k8s.io/queue-name"

func TestAJobsLifeUnderARealKueue(t *testing.T) {
	cluster := installKueue(t)
	in, err := kinterpret.New()
	require.NoError(t, err)
	var exchanges []exchange
	for _, template := range readObjects(t, "testdata/jobs.yaml") {
		for _, way := range []way{byApply, byUpdate} {
			name := fmt.Sprintf("%s-by-%s", template.GetName(), way)
			t.Run(name, func(t *testing.T) {
				s := &story{in: in, way: way, member: newMember(t, cluster, name), template: template.DeepCopy()}
				s.template.SetNamespace(name)
				s.queue(t)
				s.admit(t)
				s.update(t)
				s.suspend(t)
				s.promote(t, newMember(t, cluster, name+"-promoted"))
				exchanges = append(exchanges, s.exchanges...)
			})
		}
	}
	if *records && !t.Failed() {
		saveRecording(t, "kueue", exchanges)
	}
}

// ownSelector is what each template has.
var ownSelector = map[string]string{"disk": "ssd"}

func (s *story) selectNodes(t *testing.T, selector map[string]string) {
	edited, err := s.in.EditPodTemplates(t.Context(), s.template, func(_ string, pods *corev1.PodTemplateSpec) error {
		pods.Spec.NodeSelector = selector
		return nil
	})
	require.NoError(t, err)
	s.template = edited
}

// queue sends the job, and changes its pods while it waits.
func (s *story) queue(t *testing.T) {
	s.selectNodes(t, ownSelector)
	s.send(t, "created")
	s.member.awaitWorkload(t, "QuotaReserved", "False")
	s.requireNoFight(t, "waiting")

	s.selectNodes(t, map[string]string{"disk": "ssd", "zone": "north"})
	s.send(t, "edited while waiting")
	assert.Contains(t, fmt.Sprint(meaning(t, s.member.copyOf(t, s.template))), "zone:north")
	s.selectNodes(t, ownSelector)
	s.send(t, "edit taken back")
	s.member.awaitPods(t, 0)
}

func (s *story) admit(t *testing.T) {
	s.member.setStopPolicy(t, "None")
	s.requireAdmitted(t, "admitted")
}

func (s *story) requireAdmitted(t *testing.T, step string) {
	for _, pod := range s.member.awaitPods(t, 2) {
		assert.Equal(t, map[string]string{"disk": "ssd", "pool": s.member.name}, pod.Spec.NodeSelector)
	}
	s.requireNoFight(t, step)
}

func (s *story) update(t *testing.T) {
	pods, workload := s.member.awaitPods(t, 2), s.member.awaitWorkload(t, "Admitted", "True")
	before := s.member.copyOf(t, s.template)
	jsonvalue.Read(s.template.Object).Set("2", "metadata", "labels", "revision")
	s.send(t, "updated")
	s.requireNoFight(t, "after the update")

	after := s.member.copyOf(t, s.template)
	assert.Equal(t, "2", after.GetLabels()["revision"])
	assert.Equal(t, meaning(t, before), meaning(t, after))
	assert.Equal(t, pods, s.member.awaitPods(t, 2))
	assert.Equal(t, workload.GetUID(), s.member.awaitWorkload(t, "Admitted", "True").GetUID())
}

// suspend meets the hub's error, and follows its advice.
func (s *story) suspend(t *testing.T) {
	const advice = "set spec.active to false on its Workload"
	isLabelled := s.template.GetLabels()[queueLabel] != ""
	if isLabelled {
		_, err := s.in.Suspend(t.Context(), s.template, true)
		require.ErrorContains(t, err, advice)
	}
	// A person may also turn the switch. That shows if the hub has applied it off, or has named no queue.
	wasAppliedOff := s.way == byApply && jsonvalue.Read(s.template.Object).Get("spec", "suspend").Value() == false
	if wasAppliedOff || !isLabelled {
		suspended, observed := s.template.DeepCopy(), s.member.copyOf(t, s.template)
		jsonvalue.Read(suspended.Object).Set(true, "spec", "suspend")
		_, err := s.way.toSend(t.Context(), s.in, suspended, observed)
		require.ErrorContains(t, err, advice)
		s.record("suspended on the hub", exchange{Template: suspended, Observed: observed, IsRefused: true})
	}

	workload := s.member.awaitWorkload(t, "Admitted", "True")
	s.member.setActive(t, workload, false)
	s.member.awaitWorkload(t, "QuotaReserved", "False")
	s.member.awaitPods(t, 0)
	s.requireNoFight(t, "stopped")

	// Kueue would undo this in a Job, each time that it is sent.
	s.selectNodes(t, map[string]string{"disk": "ssd", "zone": "north"})
	s.send(t, "edited while stopped")
	s.requireNoFight(t, "stopped and edited")
	s.selectNodes(t, ownSelector)
	s.send(t, "edit taken back while stopped")

	s.member.setActive(t, workload, true)
	s.requireAdmitted(t, "admitted again")
}

// promote makes the running copy a template, and sends that to a member with another flavor.
func (s *story) promote(t *testing.T, next member) {
	s.template = s.member.copyOf(t, s.template)
	s.template.SetNamespace(next.name)
	previous := s.member
	s.member = next
	s.send(t, "promoted")
	next.setStopPolicy(t, "None")
	for _, pod := range next.awaitPods(t, 2) {
		assert.Equal(t, next.name, pod.Spec.NodeSelector["pool"])
		assert.Contains(t, pod.Spec.Tolerations, corev1.Toleration{Key: next.name, Operator: corev1.TolerationOpExists})
		assert.NotContains(t, pod.Spec.Tolerations, corev1.Toleration{Key: previous.name, Operator: corev1.TolerationOpExists})
	}
	s.requireNoFight(t, "admitted after promotion")
}
