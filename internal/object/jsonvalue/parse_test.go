package jsonvalue

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	utiljson "k8s.io/apimachinery/pkg/util/json"
)

func byKubernetes(data []byte) (value any, err error) {
	err = utiljson.Unmarshal(data, &value)
	return value, err
}

// FuzzParse lets Kubernetes' decoder judge.
func FuzzParse(f *testing.F) {
	for _, text := range []string{
		`{"a": [1, 1.0, 1.5, -0, 1e3, 9007199254740993, 18446744073709551615], "a\u0062": {}, "ab": [], "c": null, "d": [true, false]}`,
		`["a\\n", "a\n", "a\\n", "\ud83d\ude00", "\ud83d", "", "` + strings.Repeat("long", 20) + `"]`, "[\"\xff\", \"\xff\"]",
		`1e999`, `{"a":1,}`, `[1] 2`, `{1:2}`, ``, strings.Repeat("[", 20000),
	} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		want, wantErr := byKubernetes(data)
		got, err := Parse(data)
		require.Equal(t, wantErr == nil, err == nil, "%v, %v", wantErr, err)
		if err == nil {
			require.Equal(t, want, got)
		}
	})
}

func BenchmarkParse(b *testing.B) {
	data, err := os.ReadFile("../../serving/load/object.json")
	require.NoError(b, err)
	for name, parse := range map[string]func([]byte) (any, error){"ours": Parse, "kubernetes": byKubernetes} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, err := parse(data)
				require.NoError(b, err)
			}
		})
	}
}
