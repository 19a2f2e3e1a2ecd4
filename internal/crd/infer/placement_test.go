package infer_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/derive"
	"github.com/kinterpret/kinterpret/interpreter"
)

func TestPlacement(t *testing.T) {
	const (
		single, divided = interpreter.PlacementSingle, interpreter.PlacementDivided
		stateful        = "template: " + podTemplate + ", volumeClaimTemplates: {}"
		withClaims      = "spec: {size: 3, volumeClaimTemplates: [{spec: {}}]}"
	)
	for _, test := range []struct {
		subresources, properties, object string
		mode                             interpreter.PlacementMode
		holdsData                        bool
	}{
		{scale, "storage: {}", "spec: {size: 3}", single, true},
		{scale, "volumeClaimTemplates: {}", "spec: {size: 3}", single, true},
		{"subresources: {}", "replicas: {type: integer}, persistence: {}", "spec: {}", single, true},
		{scale, "runPolicy: {}", "spec: {size: 3}", single, false},
		{"subresources: {}", "backoffLimit: {}, " + stateful, withClaims, single, true},
		{scale, stateful, withClaims, single, true},
		{scale, stateful, "spec: {size: 3, volumeClaimTemplates: []}", divided, false},
		{scale, "template: " + podTemplate, "spec: {size: 3}", divided, false},
		{"subresources: {}", "parallelism: {type: integer}, storage: {}", "spec: {}", interpreter.PlacementReplicated, false},
		{"subresources: {}", "storage: {}", "spec: {storage: s3}", interpreter.PlacementReplicated, false},
	} {
		source, err := derive.NewSource(crds{definition(t, test.subresources+", "+withSchema("spec: {properties: {"+test.properties+"}}"))})
		require.NoError(t, err)
		got, err := interpreter.New(source).InterpretPlacement(t.Context(), objectOf(t, "Widget", test.object))
		require.NoError(t, err, test)
		assert.Equal(t, test.mode, got.Mode, test)
		assert.Equal(t, test.holdsData, got.HoldsData, test)
	}
}

func TestNoVersionOfABundledKindGetsASize(t *testing.T) {
	crd := definition(t, scale+", "+withSchema("spec: {properties: {template: "+podTemplate+", strategy: {properties: {maxSurge: {type: integer}}}}}"))
	for kind, isSized := range map[schema.GroupVersionKind]bool{
		{Group: "cluster.x-k8s.io", Version: "v1beta1", Kind: "MachineDeployment"}: false,
		{Group: "karpenter.sh", Version: "v1", Kind: "NodePool"}:                   false,
		{Group: "kafka.strimzi.io", Version: "v99", Kind: "KafkaConnect"}:          false,
		{Group: "kafka.strimzi.io", Version: "v99", Kind: "Widget"}:                true,
	} {
		crd.Spec.Group, crd.Spec.Versions[0].Name, crd.Spec.Names.Kind = kind.Group, kind.Version, kind.Kind
		source, err := derive.NewSource(crds{crd})
		require.NoError(t, err)
		in, err := kinterpret.New(kinterpret.WithFallbacks(source))
		require.NoError(t, err)
		resizes, err := in.HookEnabled(t.Context(), kind, v1alpha1.InterpreterOperationReviseReplica)
		require.NoError(t, err)
		assert.Equal(t, isSized, resizes, kind)

		hooks, err := source.Hooks(t.Context(), kind)
		require.NoError(t, err)
		assert.Equal(t, []bool{isSized, isSized, isSized}, []bool{hooks.GetReplicas != nil, hooks.GetComponents != nil, hooks.Divide != nil}, kind)
		assert.NotNil(t, hooks.GetPodTemplates, kind)
	}
}
