package federation

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"
)

func TestWeights(t *testing.T) {
	connection := fake.NewClientBuilder().Build()
	f := &federator{members: map[string]client.Client{"east": connection, "west": connection, "lost": connection}}
	weigh := func(objects ...object) (map[string]int64, error) {
		return f.weightsOf(app{objects: objects, members: map[string]*member{"east": {}, "west": {}}})
	}
	steered := func(weights, evicted string) object {
		obj := &unstructured.Unstructured{}
		obj.SetAnnotations(map[string]string{WeightsAnnotation: weights, EvictedAnnotation: evicted})
		return obj
	}
	for _, test := range []struct {
		name    string
		objects []object
		want    map[string]int64
	}{
		{"a lost member", []object{steered("east=2, west=1, lost=5", "")}, map[string]int64{"east": 2, "west": 1, "lost": 0}},
		{"an evicted member", []object{steered("east=2,west=1", "east")}, map[string]int64{"east": 0, "west": 1, "lost": 0}},
		{"the last is not evicted", []object{steered("east=2,lost=1", "east")}, map[string]int64{"east": 2, "west": 0, "lost": 0}},
		{"no weights", []object{steered("", "")}, nil},
		{"no objects", nil, map[string]int64{"east": 1, "west": 1, "lost": 0}},
	} {
		weights, err := weigh(test.objects...)
		require.NoError(t, err, test.name)
		assert.Equal(t, test.want, weights, test.name)
	}
	for _, entry := range []string{"north=1", "east=-1", "east"} {
		_, err := weigh(steered(entry, ""))
		require.ErrorContains(t, err, `"`+entry+`" is not a member's name`)
	}
	_, err := weigh(steered("east=1", ""), steered("west=1", ""))
	require.ErrorContains(t, err, "remove one")
}
