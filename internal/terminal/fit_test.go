package terminal

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWrap(t *testing.T) {
	const text = "the pod cannot pull registry.example.com/a/very/long/name 日本語"
	assert.Equal(t, []string{"> " + text}, Wrap(text, 0, "> ", "  "))
	assert.Equal(t, []string{"> the pod cannot pull", "  registry.example.com/a", "  /very/long/name 日本語"}, Wrap(text, 24, "> ", "  "))
}

func TestShorten(t *testing.T) {
	assert.Equal(t, "shop/web", Shorten("shop/web", 8))
	assert.Equal(t, "shop…7x2", Shorten("shop/web-7x2", 8))
}

func TestAScreenGoesBackOverWhatItDrew(t *testing.T) {
	var out strings.Builder
	assert.Nil(t, NewScreen(&out))
	screen := &Screen{out: &out}
	require.NoError(t, screen.Draw([]string{"a", "b"}))
	out.Reset()
	require.NoError(t, screen.Draw([]string{"a", "b"}))
	assert.Empty(t, out.String())
	require.NoError(t, screen.Draw([]string{"c"}))
	assert.Equal(t, "\x1b[2A\x1b[?7l\r\x1b[Kc\n\x1b[?7h\r\x1b[K\x1b[J", out.String())
}
