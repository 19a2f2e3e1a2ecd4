package propagation_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/propagation"
)

const lostClaim = `{apiVersion: v1, kind: PersistentVolumeClaim, status: {phase: Lost}}`

func TestReportKeepsTheStateAndTheMessage(t *testing.T) {
	item, err := propagation.Report(t.Context(), builtIn, "east", parse(t, lostClaim), propagation.Refused(nil), nil)
	require.NoError(t, err)
	assert.True(t, item.Applied)
	assert.Equal(t, "Degraded", item.HealthState)
	assert.Equal(t, "the claim has lost its volume", item.HealthMessage)
}

func TestARefusalIsReportedInPlaceOfTheCopy(t *testing.T) {
	item, err := propagation.Report(t.Context(), builtIn, "east", parse(t, lostClaim), propagation.Refused(errors.New("no quota")))
	require.NoError(t, err)
	assert.Equal(t, v1alpha1.AggregatedStatusItem{ClusterName: "east", AppliedMessage: "no quota", Health: v1alpha1.ResourceUnknown}, item)
}
