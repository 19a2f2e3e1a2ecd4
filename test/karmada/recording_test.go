package karmada

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/internal/testing/fakehub"
)

var records = flag.Bool("record", false, "save the hub's objects and what became of them in testdata/recorded")

// recordedRelease is a flag, since the recordings lack the CRD that shows it.
const recordedRelease = "--karmada-version=1.19"

// recordedPlans has the flags of each plan whose hub and outcome are recorded.
var recordedPlans = map[string][]string{
	"guard":           {"--kind", "ScaledObject"},
	"apply":           {},
	"resume":          {},
	"revert-rollouts": {"--revert", "--kind", "Rollout"},
	"revert":          {"--revert"},
}

// readHub returns the objects that a plan can read, without what it has no use for.
func (s *story) readHub(t *testing.T) (objects []*unstructured.Unstructured) {
	for _, kind := range slices.Concat(fakehub.KarmadasKinds(), memberKinds(s.objects)) {
		list := &unstructured.UnstructuredList{}
		list.SetGroupVersionKind(kind)
		require.NoError(t, s.hub.Client.List(t.Context(), list))
		for _, obj := range list.Items {
			if slices.Contains([]string{"default", "kube-system", "karmada-system"}, obj.GetNamespace()) {
				continue
			}
			obj.SetManagedFields(nil)
			objects = append(objects, &obj)
		}
	}
	return objects
}

func recordingFiles(name string) (hubFile, outcomeFile string) {
	stem := filepath.Join("testdata", "recorded", name)
	return stem + ".json.gz", stem + ".tsv"
}

func saveRecording(t *testing.T, name string, objects []*unstructured.Unstructured, seen outcome) {
	if !*records {
		return
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	require.NoError(t, json.NewEncoder(packer).Encode(objects))
	require.NoError(t, packer.Close())
	hubFile, outcomeFile := recordingFiles(name)
	require.NoError(t, os.WriteFile(hubFile, packed.Bytes(), 0o644))
	require.NoError(t, os.WriteFile(outcomeFile, []byte(seen.String()), 0o644))
}

func loadRecording(t testing.TB, name string) (objects []*unstructured.Unstructured, seen outcome) {
	hubFile, outcomeFile := recordingFiles(name)
	packed, err := os.ReadFile(hubFile)
	require.NoError(t, err)
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	require.NoError(t, err)
	require.NoError(t, json.NewDecoder(unpacker).Decode(&objects))
	text, err := os.ReadFile(outcomeFile)
	require.NoError(t, err)
	return objects, parseOutcome(string(text))
}
