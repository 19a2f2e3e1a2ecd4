package cli_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kinterpret/kinterpret/internal/testing/clitest"
)

var (
	transcript = regexp.MustCompile("(?s)```console\n\\$ kinterpret (.*?)\n(.*?)```")
	shellWord  = regexp.MustCompile(`'[^']*'|\S+`)
)

func TestTheManualShowsRealOutput(t *testing.T) {
	t.Chdir("../..")
	for _, page := range []string{"docs/cli.md", "docs/testing.md"} {
		examples := transcript.FindAllStringSubmatch(strings.ReplaceAll(clitest.ContentOf(t, page), "\r\n", "\n"), -1)
		require.NotEmpty(t, examples, page)
		for _, example := range examples {
			var args []string
			for _, word := range shellWord.FindAllString(example[1], -1) {
				args = append(args, strings.Trim(word, "'"))
			}
			require.Equal(t, clitest.Outcome{Stdout: example[2]}, clitest.Run(t, args...), "%s: %s", page, example[1])
		}
	}
}
