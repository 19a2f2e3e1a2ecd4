package render

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/manifest"
)

var awkward = []string{
	"", "a", "on", "null", "false", "falsey", "web-1.a/b_c", "1", "1e3", "0x10", "1:30", "2026-01-02", "<<", "a: b", "a:b", "a #b", "- a", "---", "...", "? a",
	" a", "a ", "'", `"`, "*a", "é😀", "\x1b", "\t", "a\nb", "a\n", "a\n\n", "\na", "a\n b\n\n  c\n", "a \nb", "a\u2028b", "\ufeffa", strings.Repeat("long words ", 30), strings.Repeat("\x01", 100),
}

func randomValue(random *rand.Rand, levels int) any {
	text := func() string { return awkward[random.IntN(len(awkward))] }
	choice := random.IntN(4)
	if levels == 0 || choice == 0 {
		return []any{text(), text(), text(), nil, true, int64(-3), 0.5}[random.IntN(7)]
	}
	object, list := map[string]any{}, []any{}
	for range random.IntN(4) {
		value := randomValue(random, levels-1)
		object[text()], list = value, append(list, value)
	}
	if choice == 1 {
		return list
	}
	return object
}

func requireAsByLibrary(t *testing.T, value any) {
	want, wantErr := Encode(Node(value))
	got, err := inBlocks(value)
	require.Equal(t, wantErr, err)
	if err == nil {
		require.Equal(t, want, got)
	}
}

func TestBlocksAreTheLibrarys(t *testing.T) {
	for seed := range uint64(3000) {
		requireAsByLibrary(t, randomValue(rand.New(rand.NewPCG(seed, 0)), 4))
	}
}

func FuzzBlocks(f *testing.F) {
	for _, text := range awkward {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		requireAsByLibrary(t, map[string]any{"a": []any{text, map[string]any{text: text, "k": text}, []any{text}}, text: []any{text}, "z": text})
	})
}

func BenchmarkYAML(b *testing.B) {
	data, err := os.ReadFile("../../../test/replay/testdata/argo/rollout-updated.yaml")
	require.NoError(b, err)
	file, err := manifest.Parse("rollout", data)
	require.NoError(b, err)
	byLibrary := func(value any) (string, error) { return Encode(Node(value)) }
	for name, write := range map[string]func(any) (string, error){"ours": inBlocks, "library": byLibrary} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, err := write(file.Documents[0].Content)
				require.NoError(b, err)
			}
		})
	}
}
