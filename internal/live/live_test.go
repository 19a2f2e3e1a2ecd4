package live_test

import (
	"testing"

	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
	"github.com/kinterpret/kinterpret/internal/testing/localclustertest"
)

// East has Karmada's CRDs, and west has none. No controller runs: the tests write the statuses.
func TestOnRealAPIServers(t *testing.T) {
	east := localclustertest.Start(t)
	west, err := localcluster.Start()
	localclustertest.RequireStarted(t, err)
	localclustertest.StopAtEnd(t, west.Stop)
	for name, test := range map[string]func(*world){
		"a column for each context": aColumnForEachContext,
		"a stuck deployment":        aStuckDeployment,
		"pods of custom resources":  podsOfCustomResources,
		"kinds without evidence":    kindsWithoutEvidence,
		"customizations":            customizations,
		"faults":                    faults,
		"a narrow role":             aNarrowRole,
		"secrets and pages":         secretsAndPages,
		"no arguments":              noArguments,
		"text stays text":           textStaysText,
		"waiting everywhere":        waitingEverywhere,
		"jobs":                      jobs,
		"the timeout":               theTimeout,
		"deletion":                  deletion,
		"a type that is to come":    aTypeThatIsToCome,
		"an expired watch":          anExpiredWatch,
		"a restart":                 aRestart,
		"watching":                  watching,
	} {
		t.Run(name, func(t *testing.T) { test(newWorld(t, east, west)) })
	}
}
