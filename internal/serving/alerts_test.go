package serving

import (
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/karmada/claims"
)

func TestAlertsAndTheDashboardUseMetricsThatExist(t *testing.T) {
	r := start(t, Options{Paths: files(t, widgets("return 1")), LastContact: time.Now})
	r.replicas()
	r.post(claims.InterpretPath, "{}")
	metrics := r.get("/metrics")
	for _, file := range []string{"alerts.yaml", "dashboard.json"} {
		queries, err := os.ReadFile("../../deploy/chart/files/" + file)
		require.NoError(t, err)
		names := regexp.MustCompile(`kinterpret_\w+`).FindAllString(string(queries), -1)
		require.NotEmpty(t, names)
		for _, name := range names {
			assert.Contains(t, metrics, "# TYPE "+strings.TrimSuffix(name, "_bucket")+" ", file)
		}
	}
}

func TestAgeOfTheLastContact(t *testing.T) {
	var last atomic.Value
	last.Store(time.Time{})
	r := start(t, Options{LastContact: func() time.Time { return last.Load().(time.Time) }})
	age := func() float64 {
		match := regexp.MustCompile(`\nkinterpret_cluster_last_contact_age_seconds (.*)`).FindStringSubmatch(r.get("/metrics"))
		require.NotNil(t, match)
		seconds, err := strconv.ParseFloat(match[1], 64)
		require.NoError(t, err)
		return seconds
	}
	const day = 24 * time.Hour
	assert.Less(t, age(), day.Seconds(), "without a contact it counts from the start")
	last.Store(time.Now().Add(-day))
	assert.InEpsilon(t, day.Seconds(), age(), 0.1)
	assert.NotContains(t, start(t, Options{}).get("/metrics"), "last_contact")
}
