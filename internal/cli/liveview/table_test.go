package liveview

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/live"
	"github.com/kinterpret/kinterpret/interpreter"
)

func TestNoContextFallsOffTheScreen(t *testing.T) {
	const east, west = "arn:aws:eks:us-east-1:123456789012:cluster/shop", "arn:aws:eks:us-west-2:123456789012:cluster/shop"
	ref := dependency.Ref{APIVersion: "apps/v1", Kind: "Deployment", Namespace: "production", Name: "a-very-long-name"}
	report := &live.Report{Objects: []*live.Object{
		{Context: east, Ref: ref, Readiness: interpreter.Readiness{State: interpreter.ReadinessReady}},
		{Context: west, Ref: ref, Readiness: interpreter.Readiness{State: interpreter.ReadinessDegraded, Message: "no pod is ready"}},
	}}
	view := &View{contexts: []string{east, west}}
	draw := func(columns int) []string { return slices.Collect(view.lines(report, rowsOf(report), columns)) }

	assert.Equal(t, `Deployment production/a-very-long-name
  Ready       arn:aws:eks:us-east-1:123456789012:cluster/shop
  Degraded    arn:aws:eks:us-west-2:123456789012:cluster/shop
  arn:aws:eks:us-west-2:123456789012:cluster/shop: no pod is ready`, strings.Join(draw(80), "\n"))
	for columns := 30; columns < 160; columns++ {
		lines := draw(columns)
		assert.Contains(t, strings.Join(lines, "\n"), "Degraded")
		for _, line := range lines {
			assert.LessOrEqual(t, len([]rune(line)), columns, line)
		}
	}
}
