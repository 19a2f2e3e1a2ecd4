package signs

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestCountsAreKnownByName(t *testing.T) {
	for name := range strings.FieldsSeq("replicas minReplicas INSTANCES parallelism size clusterSize nodeCount workersCount maxPodCount") {
		assert.True(t, IsCount(name, int64(2)), name)
		assert.False(t, IsCount(name, "2"), name)
	}
	for name := range strings.FieldsSeq("replica replicasReady count retryCount shardsCount sizeCount diskSize port") {
		assert.False(t, IsCount(name, int64(2)), name)
	}
}
