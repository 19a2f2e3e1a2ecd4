package operators

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

var records = flag.Bool("record", false, "save what was read and sent in testdata")

func recordingFile(operator string) string { return filepath.Join("testdata", operator+".json.gz") }

// exchange is one pass of the hub, in a run in which the operator went on as it should.
type exchange struct {
	Step     string                     `json:"step"`
	Way      way                        `json:"way"`
	Template *unstructured.Unstructured `json:"template"`
	Observed *unstructured.Unstructured `json:"observed,omitempty"`
	// Sent is what the member accepted. It is nil if nothing had changed, or if the hub gave an error.
	Sent      *unstructured.Unstructured `json:"sent,omitempty"`
	IsRefused bool                       `json:"isRefused,omitempty"`
}

func saveRecording(t *testing.T, operator string, exchanges []exchange) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	require.NoError(t, json.NewEncoder(packer).Encode(exchanges))
	require.NoError(t, packer.Close())
	require.NoError(t, os.WriteFile(recordingFile(operator), packed.Bytes(), 0o644))
}

func loadRecording(t *testing.T, operator string) (exchanges []exchange) {
	packed, err := os.ReadFile(recordingFile(operator))
	require.NoError(t, err)
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	require.NoError(t, err)
	require.NoError(t, json.NewDecoder(unpacker).Decode(&exchanges))
	require.NotEmpty(t, exchanges)
	return exchanges
}

// whatOperatorsRead leaves out the stamps, which may change without a new recording.
func whatOperatorsRead(obj *unstructured.Unstructured) []any {
	if obj == nil {
		return nil
	}
	fields := jsonvalue.Read(obj.Object)
	return []any{obj.GetLabels(), obj.GetAnnotations()["kueue.x-k8s.io/job-min-parallelism"], fields.Get("spec").Value()}
}

func TestTheHubSendsWhatRealOperatorsAccepted(t *testing.T) {
	in, err := kinterpret.New()
	require.NoError(t, err)
	for _, one := range slices.Concat(loadRecording(t, "kueue"), loadRecording(t, "rollouts")) {
		t.Run(one.Step, func(t *testing.T) {
			sent, err := one.Way.toSend(t.Context(), in, one.Template, one.Observed)
			if one.IsRefused {
				require.ErrorContains(t, err, "Kueue")
				return
			}
			require.NoError(t, err)
			assert.Equal(t, whatOperatorsRead(one.Sent), whatOperatorsRead(sent))
		})
	}
}
