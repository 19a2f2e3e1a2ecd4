package liveview

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/live"
	"github.com/kinterpret/kinterpret/interpreter"
)

func TestASmallWindowShowsWhatIsAwaited(t *testing.T) {
	report := &live.Report{}
	for i := range 30 {
		ref := dependency.Ref{APIVersion: "apps/v1", Kind: "Deployment", Namespace: "production", Name: fmt.Sprint("a-very-long-name-", i)}
		report.Objects = append(report.Objects, &live.Object{Context: "east", Ref: ref, Readiness: interpreter.Readiness{State: interpreter.ReadinessReady}})
	}
	report.Objects[20].Readiness = interpreter.Readiness{State: interpreter.ReadinessDegraded, Message: "none of its three pods has become ready in time"}
	progress := &Progress{View: &View{contexts: []string{"east"}}}
	assert.Equal(t, `KIND        NAME                east
Deployment  productio…-name-20  Degraded
  none of its three pods has become
  ready in time
Deployment  productio…g-name-0  Ready
…
29 of 30 ready`, strings.Join(progress.picture(report, 40, 7), "\n"))
	for height := 1; height < 40; height++ {
		assert.LessOrEqual(t, len(progress.picture(report, 10, height)), height)
	}
}
