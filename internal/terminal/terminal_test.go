package terminal

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestEscaping(t *testing.T) {
	const text = "é\x1b[2J\r\u009b\u202e\t\n\xff"
	require.Equal(t, "é\\x1b[2J\\r\\u009b\\u202e\t\n\ufffd", Text(text))
	require.Equal(t, "é\\x1b[2J\\r\\u009b\\u202e\\t\\n\ufffd", Line(text))

	data, err := json.Marshal("a\x7f\u009b\u202e")
	require.NoError(t, err)
	require.Equal(t, `"a\u007f\u009b\u202e"`, JSON(string(data)))
}

func TestColorNeedsATerminalAndNoNOCOLOR(t *testing.T) {
	t.Setenv("NO_COLOR", "")
	require.Equal(t, "\x1b[31m-a\x1b[0m\n b\n\x1b[32m+c\x1b[0m", styleFor(true).Diff("-a\n b\n+c"))
	require.Equal(t, "a", StyleFor(&strings.Builder{}).Paint(Red, "a"))
	t.Setenv("NO_COLOR", "1")
	require.Equal(t, "a", styleFor(true).Paint(Red, "a"))
}

func TestTableAlignsWideCharactersAndSeveralLines(t *testing.T) {
	var out strings.Builder
	require.NoError(t, WriteTable(&out, [][]Cell{Cells("名前", "B"), {{Lines: []string{"x"}}, {Lines: []string{"1", "2\n"}}}}))
	require.Equal(t, "名前  B\nx     1\n      2\\n\n", out.String())
}

func TestProgress(t *testing.T) {
	var out strings.Builder
	for _, quiet := range []*Progress{NewProgress(&out), {out: &out, next: time.Now().Add(time.Hour)}} {
		quiet.Step("testing", 1, 2)
		quiet.Clear()
	}
	require.Empty(t, out.String())

	due := &Progress{out: &out}
	due.Step("testing", 1, 2)
	due.Clear()
	due.Clear()
	require.Equal(t, "\r\x1b[Ktesting 1/2\r\x1b[K", out.String())
}
