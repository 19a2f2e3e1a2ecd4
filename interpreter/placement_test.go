package interpreter_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret/interpreter"
)

type placement = interpreter.Placement

func widgetWith(t *testing.T, annotations, spec string) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	text := fmt.Sprintf("{apiVersion: demo.io/v1, kind: Widget, metadata: {name: w, annotations: {%s}}, spec: {%s}}", annotations, spec)
	require.NoError(t, yaml.Unmarshal([]byte(text), obj))
	return obj
}

var (
	dividing = hooks{Divide: returns(widget(), nil)}
	refusing = hooks{Divide: returns[*unstructured.Unstructured](nil, fmt.Errorf("%w: it is a quorum", interpreter.ErrIndivisible))}
	database = hooks{InterpretPlacement: returns(placement{Mode: "Single", HoldsData: true, Reason: "it is a database"}, nil)}
)

func TestPlacementIsInferredOrOverridden(t *testing.T) {
	const annotated = "the annotation kinterpret/placement says so"
	for name, c := range map[string]struct {
		hooks             hooks
		annotations, spec string
		want              placement
	}{
		"Divide works":     {hooks: dividing, want: placement{Mode: "Divided"}},
		"Divide refuses":   {hooks: refusing, want: placement{Mode: "Single", Reason: "it is a quorum"}},
		"no sign of pods":  {spec: "size: large, retries: 3, containers: []", want: placement{Mode: "Replicated"}},
		"claim templates":  {hooks: refusing, spec: "volumeClaimTemplates: [{}]", want: placement{Mode: "Single", HoldsData: true, Reason: "it is a quorum"}},
		"ephemeral claims": {hooks: dividing, spec: "volumes: [{ephemeral: {volumeClaimTemplate: {spec: {}}}}]", want: placement{Mode: "Divided"}},
		"an annotated unknown workload": {
			annotations: "kinterpret/placement: Single, kinterpret/holds-data: 'true'", spec: "replicas: 10",
			want: placement{Mode: "Single", HoldsData: true, Reason: annotated},
		},
		"the mode alone": {hooks: database, annotations: "kinterpret/placement: Replicated", want: placement{Mode: "Replicated", HoldsData: true, Reason: annotated}},
		"the data alone": {hooks: database, annotations: "kinterpret/holds-data: 'false'", want: placement{Mode: "Single", Reason: "it is a database"}},
	} {
		got, err := only(c.hooks).InterpretPlacement(t.Context(), widgetWith(t, c.annotations, c.spec))
		require.NoError(t, err, name)
		assert.Equal(t, c.want, got, name)
	}
}

func TestAnUnknownWorkloadHasNoPlacement(t *testing.T) {
	for spec, sign := range map[string]string{
		"replicas: 10":                                  "spec.replicas",
		"pools: [{nodeCount: 3}]":                       "spec.pools.nodeCount",
		"image: app":                                    "spec.image",
		"resources: {requests: {cpu: 1}}":               "spec.resources.requests",
		"template: {spec: {containers: [{name: app}]}}": "spec.template.spec.containers",
	} {
		_, err := only(hooks{}).InterpretPlacement(t.Context(), widgetWith(t, "", spec))
		assert.ErrorIs(t, err, interpreter.ErrNoHook)
		assert.ErrorContains(t, err, "(it has "+sign+"): set the annotation kinterpret/placement")
	}
}

func TestAPlacementThatCannotBeIsAnError(t *testing.T) {
	for _, c := range []struct {
		hooks             hooks
		annotations, want string
	}{
		{dividing, "kinterpret/placement: single", `"single" is none of Divided, Replicated, Single`},
		{dividing, "kinterpret/holds-data: 'yes'", `want "true" or "false", got "yes"`},
		{dividing, "kinterpret/holds-data: true", "kinterpret/holds-data"},
		{refusing, "kinterpret/placement: Divided", "it is a quorum"},
		{hooks{}, "kinterpret/placement: Divided", "the annotation kinterpret/placement says Divided, but"},
		{hooks{InterpretPlacement: returns(placement{Mode: "Split"}, nil)}, "", `"Split" is none of`},
	} {
		_, err := only(c.hooks).InterpretPlacement(t.Context(), widgetWith(t, c.annotations, ""))
		assert.ErrorContains(t, err, c.want)
		assert.NotErrorIs(t, err, interpreter.ErrNoHook)
	}
}
