package label

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/validation"
)

func kubernetesAccepts(labels map[string]string) bool {
	return len(validation.ValidateLabels(labels, nil)) == 0
}

func TestAnswersAsKubernetes(t *testing.T) {
	pieces := []string{
		"a", "z", "0", "9", "app", "A", "Z", "-", "_", ".", "/", "example.com/", " ", "\n", "é", "@", "[", "`", "{", ":",
		strings.Repeat("x", 62), strings.Repeat("x", 252),
	}
	random := rand.New(rand.NewPCG(1, 2))
	verdicts := map[bool]int{}
	for range 20_000 {
		text := ""
		for range random.IntN(5) {
			text += pieces[random.IntN(len(pieces))]
		}
		for _, labels := range []map[string]string{{text: ""}, {text + "/name": "v"}, {"key": text}} {
			want := kubernetesAccepts(labels)
			require.Equal(t, want, AreValid(labels), "%q", labels)
			verdicts[want]++
		}
	}
	assert.Greater(t, min(verdicts[true], verdicts[false]), 1000)
}

func BenchmarkFastPathLabels(b *testing.B) {
	labels := map[string]string{"ray.io/cluster": "training", "ray.io/node-type": "worker", "ray.io/group": "gpu"}
	for name, check := range map[string]func(map[string]string) bool{"own": AreValid, "library": kubernetesAccepts} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				check(labels)
			}
		})
	}
}
