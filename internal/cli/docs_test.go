package cli

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

var (
	transcript = regexp.MustCompile("(?s)```console\n\\$ kinterpret (.*?)\n(.*?)```")
	shellWord  = regexp.MustCompile(`'[^']*'|\S+`)
)

func TestTheManualShowsRealOutput(t *testing.T) {
	t.Chdir("../..")
	for _, page := range []string{"docs/cli.md", "docs/testing.md"} {
		examples := transcript.FindAllStringSubmatch(strings.ReplaceAll(contentOf(t, page), "\r\n", "\n"), -1)
		require.NotEmpty(t, examples, page)
		for _, example := range examples {
			var args []string
			for _, word := range shellWord.FindAllString(example[1], -1) {
				args = append(args, strings.Trim(word, "'"))
			}
			require.Equal(t, outcome{stdout: example[2]}, run(t, args...), "%s: %s", page, example[1])
		}
	}
}
