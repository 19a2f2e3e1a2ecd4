package peers

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/discovery"
	"sigs.k8s.io/cli-utils/pkg/kstatus/status"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
	"github.com/kinterpret/kinterpret/internal/testing/localclustertest"
	"github.com/kinterpret/kinterpret/internal/testing/recording"
	"github.com/kinterpret/kinterpret/internal/testing/testcasetest"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/propagation"
)

type object = *unstructured.Unstructured

// story is a template on a hub, and what two members say of it over time. The top of testdata/merged.yaml explains the fields.
type story struct {
	Template string         `json:"template"`
	Spec     map[string]any `json:"spec"`
	WaitFor  string         `json:"waitFor"`
	Rollout  bool           `json:"rollout"`
	Steps    []struct {
		Members []string      `json:"members"`
		Done    bool          `json:"done"`
		Kstatus status.Status `json:"kstatus"`
		Except  []string      `json:"except"`
	} `json:"steps"`
}

type hub struct {
	*localcluster.Cluster
	in *interpreter.Interpreter
	// recorded are objects that Kubernetes' controllers wrote.
	recorded map[string]object
}

func startHub(t *testing.T) hub {
	h := hub{Cluster: localclustertest.Start(t), recorded: map[string]object{}}
	_, err := os.Stat(localcluster.Program("kubectl"))
	if err != nil {
		t.Skip(err)
	}
	version, err := discovery.NewDiscoveryClientForConfigOrDie(h.Config).ServerVersion()
	require.NoError(t, err)
	h.in, err = kinterpret.New(kinterpret.WithHubVersion(version.GitVersion))
	require.NoError(t, err)
	recordings, err := recording.Load(t.Context(), "../replay/testdata")
	require.NoError(t, err)
	for _, r := range recordings {
		h.recorded[r.File] = r.Object
	}
	for _, c := range testcasetest.Load(t, "../../builtin/testdata")[0].Cases {
		h.recorded[c.Object().GetKind()+": "+c.Name] = c.Object()
	}
	return h
}

func (h hub) recordedObject(t *testing.T, name string) object {
	for _, key := range []string{name, "kubernetes/" + name + ".yaml"} {
		if h.recorded[key] != nil {
			return h.recorded[key].DeepCopy()
		}
	}
	require.FailNow(t, "no such recording or case", name)
	return nil
}

func (h hub) create(t *testing.T, s story, name string) object {
	template, err := h.in.Prune(t.Context(), h.recordedObject(t, s.Template))
	require.NoError(t, err)
	template.SetNamespace("default")
	template.SetName(name)
	for key, value := range s.Spec {
		require.NoError(t, unstructured.SetNestedField(template.Object, value, "spec", key))
	}
	require.NoError(t, h.Client.Create(t.Context(), template))
	return template
}

// report gives the item of a member that is as a step describes it.
func (h hub) report(t *testing.T, s story, template object, cluster, member string) v1alpha1.AggregatedStatusItem {
	var refusal error
	switch member {
	case "refused":
		member, refusal = s.Template, errors.New("field is immutable")
	case "earlier":
		member, template = s.Template, template.DeepCopy()
		template.SetUID("deleted-since")
	}
	manifest, _, err := propagation.Prepare(t.Context(), h.in, template, nil)
	require.NoError(t, err)
	observed := h.recordedObject(t, member)
	observed.SetAnnotations(manifest.GetAnnotations())
	item, err := propagation.Report(t.Context(), h.in, cluster, observed, propagation.Refused(refusal))
	require.NoError(t, err)
	return item
}

func (h hub) merge(t *testing.T, template object, items []v1alpha1.AggregatedStatusItem) object {
	merged, err := h.in.AggregateStatus(t.Context(), template, items)
	require.NoError(t, err)
	require.NoError(t, h.Client.Status().Update(t.Context(), merged))
	again, err := h.in.AggregateStatus(t.Context(), merged, items)
	require.NoError(t, err)
	require.Equal(t, merged, again, "a second pass over what the hub stored")
	return merged
}

func (h hub) kubectl(t *testing.T, arguments ...string) (succeeded bool, said string) {
	arguments = append([]string{"--kubeconfig", h.Kubeconfig, "--cache-dir", t.TempDir(), "--namespace", "default"}, arguments...)
	output, err := exec.CommandContext(t.Context(), localcluster.Program("kubectl"), arguments...).CombinedOutput()
	return err == nil, string(output)
}

// verdicts says, for each judge that knows the kind, whether it would stop waiting with success.
func (h hub) verdicts(t *testing.T, s story, obj object) map[string]bool {
	health, err := h.in.InterpretHealth(t.Context(), obj)
	require.NoError(t, err)
	verdicts, name := map[string]bool{"kinterpret": health.State == interpreter.StateHealthy}, obj.GetKind()+"/"+obj.GetName()
	if s.WaitFor != "" {
		met, said := h.kubectl(t, "wait", name, "--for", s.WaitFor, "--timeout", "0")
		require.Regexp(t, "condition met|condition not met", said)
		verdicts["wait"] = met
	}
	if s.Rollout {
		_, said := h.kubectl(t, "rollout", "status", name, "--watch=false")
		require.Regexp(t, "(?i)waiting|exceeded its progress deadline|"+rolledOut.String(), said)
		verdicts["rollout"] = rolledOut.MatchString(said)
	}
	return verdicts
}

var rolledOut = regexp.MustCompile("successfully rolled out|roll out complete|rolling update complete")

func TestOthersReadAMergedStatusAsWeDo(t *testing.T) {
	h := startHub(t)
	text, err := os.ReadFile("testdata/merged.yaml")
	require.NoError(t, err)
	var stories []story
	require.NoError(t, yaml.UnmarshalStrict(text, &stories))
	for i, s := range stories {
		t.Run(s.Template, func(t *testing.T) {
			template := h.create(t, s, fmt.Sprint("story-", i))
			for _, step := range s.Steps {
				template = h.merge(t, template, []v1alpha1.AggregatedStatusItem{
					h.report(t, s, template, "east", step.Members[0]), h.report(t, s, template, "west", step.Members[1]),
				})
				for judge, isDone := range h.verdicts(t, s, template) {
					want := step.Done != slices.Contains(step.Except, judge)
					assert.Equal(t, want, isDone, "%s on %v: %v", judge, step.Members, template.Object["status"])
				}
				result, err := status.Compute(template)
				require.NoError(t, err)
				assert.Equal(t, step.Kstatus, result.Status, "kstatus on %v: %s", step.Members, result.Message)
			}
		})
	}
}
