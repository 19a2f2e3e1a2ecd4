package admit

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
)

func TestTargetFaults(t *testing.T) {
	faults := func(apiVersion, kind string) []TargetFault {
		return TargetFaults(v1alpha1.CustomizationTarget{APIVersion: apiVersion, Kind: kind})
	}
	for _, apiVersion := range []string{"v1", "/v1", "apps/v1", "cert-manager.io/v1beta1", "*", "*/*", "*.demo.io/*"} {
		assert.Empty(t, faults(apiVersion, "EC2Node"), apiVersion)
	}
	for _, apiVersion := range []string{"", "apps/", "a/b/v1", "demo.io", "Apps/v1", "apps/v1 ", "apps/v*", "demo.*/v1"} {
		assert.Len(t, faults(apiVersion, "*"), 1, apiVersion)
	}
	for _, kind := range []string{"", "Widget.", " Widget", "Ｗidget", "Wid*"} {
		assert.Len(t, faults("v1", kind), 1, kind)
	}
	assert.Equal(t, []TargetFault{{"kind", `spec.target.kind is "Widget.", which matches no object`}}, faults("v1", "Widget."))
}
