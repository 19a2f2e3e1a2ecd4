package kueue_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret/internal/object/fieldpath"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/kueue"
)

var layout = kueue.Layout{
	Switch: []string{"spec", "suspend"}, On: true,
	Templates: [][]fieldpath.Step{{{Name: "spec"}, {Name: "template"}}},
	Roles:     [][]fieldpath.Step{{{Name: "spec"}, {Name: "driver"}}},
	ManagedBy: []string{"spec", "managedBy"}, Controller: "example.com/own",
}

const queued = "labels: {kueue.x-k8s.io/queue-name: q}"

// job takes the insides of the two objects.
func job(t *testing.T, metadata, spec string) map[string]any {
	text, err := yaml.YAMLToJSON([]byte("{metadata: {" + metadata + "}, spec: {" + spec + "}}"))
	require.NoError(t, err)
	value, err := jsonvalue.Parse(text)
	require.NoError(t, err)
	return jsonvalue.Read(value).Object()
}

// owners takes what each has written into the spec. The hub has created it, and has named the queue.
func owners(hub, kueue string) string {
	return `managedFields: [
  {manager: hub, fieldsV1: {"f:metadata": {"f:labels": {"f:kueue.x-k8s.io/queue-name": {}}}, "f:spec": {".": {}, ` + hub + `}}},
  {manager: kueue, fieldsV1: {"f:spec": {` + kueue + `}}}]`
}

func retain(t *testing.T, desired, observed map[string]any) (map[string]any, error) {
	draft, member := jsonvalue.Draft(desired), jsonvalue.Read(observed)
	layout.Retain(draft, member)
	kueue.RetainPartialAdmission(draft, member)
	require.NoError(t, member.Err())
	return draft.Object(), draft.Err()
}

func TestRetain(t *testing.T) {
	for name, c := range map[string]struct{ desired, metadata, observed, want string }{
		"a job that names no queue is the hub's": {
			desired: "suspend: true", observed: "suspend: false", want: "suspend: true",
		},
		"unless Kueue holds it": {
			metadata: `managedFields: [{manager: kueue, fieldsV1: {"f:spec": {"f:suspend": {}}}}]`,
			desired:  "suspend: false", observed: "suspend: true", want: "suspend: true",
		},
		"a waiting job keeps only the webhook's gate and dispatcher": {
			metadata: queued,
			desired:  "template: {spec: {}}",
			observed: `suspend: true, managedBy: kueue.x-k8s.io/multikueue,
  template: {spec: {nodeSelector: {a: b}, schedulingGates: [{name: old}, {name: kueue.x-k8s.io/elastic-job}]}}`,
			want: "suspend: true, managedBy: kueue.x-k8s.io/multikueue, template: {spec: {schedulingGates: [{name: kueue.x-k8s.io/elastic-job}]}}",
		},
		"the hub changes and removes its labels beside an admission": {
			metadata: queued + ", " + owners(
				`"f:template": {"f:metadata": {"f:labels": {"f:app": {}, "f:old": {}}}}`,
				`"f:template": {"f:metadata": {"f:labels": {"f:checked": {}, "f:kueue.x-k8s.io/podset": {}}}}`),
			desired:  "template: {metadata: {labels: {app: new, kueue.x-k8s.io/podset: earlier}}}",
			observed: "template: {metadata: {labels: {app: a, old: a, checked: a, kueue.x-k8s.io/podset: main}}}",
			want:     "template: {metadata: {labels: {app: new, checked: a, kueue.x-k8s.io/podset: main}}}",
		},
		"an admission stays in a value that the hub has rewritten as a whole": {
			metadata: queued + ", " + owners(`"f:template": {}`, `"f:suspend": {}`),
			desired:  "template: {}",
			observed: "template: {metadata: {labels: {checked: a}}, spec: {nodeSelector: {pool: spot}}}",
			want:     "template: {metadata: {labels: {checked: a}}, spec: {nodeSelector: {pool: spot}}}",
		},
		"a toleration is the same without its defaults": {
			metadata: queued,
			desired:  "driver: {tolerations: [{key: gpu, operator: Equal, value: ''}]}",
			observed: "driver: {tolerations: [{key: gpu}, {key: spot}]}",
			want:     "driver: {tolerations: [{key: gpu}, {key: spot}]}",
		},
		"completions follow a partial admission": {
			metadata: queued + ", annotations: {kueue.x-k8s.io/job-min-parallelism: '2', kueue.x-k8s.io/job-completions-equal-parallelism: 'true'}",
			desired:  "parallelism: 8, completions: 8", observed: "parallelism: 3, completions: 3", want: "parallelism: 3, completions: 3",
		},
		"the hub resizes a job that waits for one": {
			metadata: queued + ", annotations: {kueue.x-k8s.io/job-min-parallelism: '2'}",
			desired:  "parallelism: 8", observed: "suspend: true, parallelism: 3", want: "suspend: true, parallelism: 8",
		},
	} {
		t.Run(name, func(t *testing.T) {
			observed := job(t, c.metadata, c.observed)
			retained, err := retain(t, job(t, queued, c.desired), observed)
			require.NoError(t, err)
			assert.Equal(t, job(t, "", c.want)["spec"], retained["spec"])

			again, err := retain(t, retained, observed)
			require.NoError(t, err)
			assert.Equal(t, retained, again)
		})
	}
}

func TestTheHubTakesAJobOutOfItsQueue(t *testing.T) {
	desired := job(t, "", "suspend: false")
	retained, err := retain(t, desired, job(t, queued+", "+owners(`"f:suspend": {}`, ""), "suspend: true"))
	require.NoError(t, err)
	assert.Equal(t, desired, retained)
}

func TestASuspensionThatKueueWouldUndoIsAnError(t *testing.T) {
	appliedRunning := job(t, queued+", "+owners(`"f:suspend": {}`, `"f:suspend": {}`), "suspend: false")
	_, err := retain(t, job(t, queued, "suspend: true"), appliedRunning)
	require.ErrorContains(t, err, "Kueue has admitted it")

	require.ErrorContains(t, kueue.CheckSuspension(jsonvalue.Read(job(t, queued, ""))), "Kueue would resume it")
	require.NoError(t, kueue.CheckSuspension(jsonvalue.Read(job(t, "", ""))))
}

func TestPrune(t *testing.T) {
	const (
		placed  = "template: {spec: {nodeSelector: {disk: ssd, pool: spot}, tolerations: [{key: gpu}, {key: spot}]}}"
		applied = `kubectl.kubernetes.io/last-applied-configuration:
  '{"spec": {"parallelism": 8, "template": {"spec": {"nodeSelector": {"disk": "ssd"}, "tolerations": [{"key": "gpu"}]}}}}'`
	)
	kueues := queued + ", " + owners("", `"f:parallelism": {}, "f:template": {"f:spec": {"f:nodeSelector": {}, "f:tolerations": {}}}`)
	for name, c := range map[string]struct{ metadata, spec, want string }{
		"a hub's dispatcher goes":         {spec: "managedBy: example.com/hub", want: ""},
		"the kind's controller stays":     {spec: "managedBy: example.com/own", want: "managedBy: example.com/own"},
		"a placement of unknown origin":   {metadata: queued, spec: placed, want: placed},
		"a placement that Kueue has made": {metadata: kueues, spec: placed, want: "template: {spec: {}}"},
		"one that it has restored":        {metadata: kueues, spec: "suspend: true, " + placed, want: "suspend: true, " + placed},
		"what was applied comes back": {
			metadata: kueues + ", annotations: {kueue.x-k8s.io/job-min-parallelism: '2', " + applied + "}",
			spec:     "parallelism: 2, " + placed,
			want:     "parallelism: 8, template: {spec: {nodeSelector: {disk: ssd}, tolerations: [{key: gpu}]}}",
		},
		"entries with owners of their own": {
			metadata: queued + ", " + owners("", `"f:driver": {"f:nodeSelector": {"f:pool": {}}, "f:labels": {"f:checked": {}}}`),
			spec:     "driver: {nodeSelector: {disk: ssd, pool: spot}, labels: {app: a, checked: a}}",
			want:     "driver: {nodeSelector: {disk: ssd}, labels: {app: a}}",
		},
		"the user's labels in a value that Kueue owns as a whole": {
			metadata: queued + ", " + owners("", `"f:template": {}`),
			spec:     "template: {metadata: {labels: {app: a, kueue.x-k8s.io/podset: main}}, spec: {containers: [{image: i}]}}",
			want:     "template: {metadata: {labels: {app: a}}, spec: {containers: [{image: i}]}}",
		},
		"only Kueue's gates go": {
			spec: "template: {spec: {schedulingGates: [{name: own}, {name: kueue.x-k8s.io/topology}]}}",
			want: "template: {spec: {schedulingGates: [{name: own}]}}",
		},
	} {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, job(t, "", c.want)["spec"], prune(t, job(t, c.metadata, c.spec))["spec"])
		})
	}
}

func TestPruneUntiesAJobFromTheWorkloadThatMultiKueueMade(t *testing.T) {
	const prebuilt = "kueue.x-k8s.io/prebuilt-workload-name: w"
	copied := job(t, "labels: {kueue.x-k8s.io/queue-name: q, kueue.x-k8s.io/multikueue-origin: hub, "+prebuilt+"}", "")
	assert.Equal(t, job(t, queued, ""), prune(t, copied))

	users := job(t, "labels: {"+prebuilt+"}", "")
	assert.Equal(t, users, prune(t, users))
}

func prune(t *testing.T, object map[string]any) map[string]any {
	draft, original := jsonvalue.Draft(object), jsonvalue.Read(object)
	layout.Prune(draft, original)
	kueue.PrunePartialAdmission(draft, original)
	require.NoError(t, draft.Err())
	require.NoError(t, original.Err())
	return draft.Object()
}
