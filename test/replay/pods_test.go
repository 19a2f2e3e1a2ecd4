package replay

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/testing/recording"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/thirdparty"
)

// selectorIsCoarse lists the kinds whose recorded selector takes more than one component's pods, by labels that ours need not have.
var selectorIsCoarse = map[string]string{
	"AppWrapper":                "no label tells one pod set from another",
	"AdvancedCronJob":           "no label tells its pods from those of other jobs",
	"AnalysisRun":               "its metrics' pods have only the labels that their author gave them",
	"CronWorkflow":              "no label tells its pods from those of other workflows",
	"EventBus":                  "it lacks the controller's label, which tells a bus from its clients",
	"Fleet":                     "it takes every game server, since a pod has no label of its fleet",
	"OpenTelemetryCollector":    "it takes all that the operator manages",
	"ScheduledSparkApplication": "it takes both roles",
}

// assertNoContradiction demands that a label which both selectors name has one value.
func assertNoContradiction(t *testing.T, truth labels.Selector, references []v1alpha1.PodTemplateReference) {
	for _, reference := range references {
		for key, value := range ptr.Deref(reference.Selector, metav1.LabelSelector{}).MatchLabels {
			recorded, isNamed := truth.RequiresExactMatch(key)
			assert.True(t, !isNamed || recorded == value, "%s has %s=%s, which is outside %s", reference.Component, key, value, truth)
		}
	}
}

// A recording has its pods' selector, but not their labels. So each of ours must
// lie within it, and may be narrower only where there are several components.
func TestBundledSelectorsAgreeWithTheRecordings(t *testing.T) {
	judged := 0
	replay(t, func(t *testing.T, in *interpreter.Interpreter, r recording.Recording) {
		_, isBundled := thirdparty.HasStatusSubresource(r.Object.GroupVersionKind())
		references, err := in.GetPodTemplates(t.Context(), r.Object)
		if errors.Is(err, interpreter.ErrNoHook) || !isBundled || r.PodSelector == "" {
			return
		}
		require.NoError(t, err)
		truth, err := labels.Parse(r.PodSelector)
		require.NoError(t, err)
		if selectorIsCoarse[r.Object.GetKind()] != "" {
			assertNoContradiction(t, truth, references)
			return
		}
		require.NotEmpty(t, references)
		_, hasComponents := components(t, in, r)
		for _, reference := range references {
			require.NotNil(t, reference.Selector, reference.Component)
			ours := labels.Set(reference.Selector.MatchLabels)
			assert.True(t, truth.Matches(ours), "%s has %s, which is outside %s", reference.Component, ours, truth)
			if terms, _ := truth.Requirements(); !hasComponents {
				assert.Len(t, ours, len(terms))
			}
		}
		judged++
	})
	assert.NotZero(t, judged)
}
