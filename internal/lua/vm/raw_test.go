package vm

import (
	"testing"

	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
)

func BenchmarkFastPathRawStatus(b *testing.B) {
	status := []byte(`{"generation":4,"observedGeneration":4,"replicas":12,"readyReplicas":11,"conditions":[{"type":"Ready","status":"True"}]}`)
	m := &Machine{}
	b.Run("own", func(b *testing.B) {
		for b.Loop() {
			reader := RawReader{Machine: m}
			_, err := reader.Read(status)
			if err != nil {
				b.Fatal(err)
			}
			m.reset()
		}
	})
	b.Run("library", func(b *testing.B) {
		for b.Loop() {
			value, err := jsonvalue.Parse(status)
			if err != nil {
				b.Fatal(err)
			}
			m.Wrap(value)
			m.reset()
		}
	})
}
