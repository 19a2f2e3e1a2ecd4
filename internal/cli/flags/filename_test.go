package flags_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kinterpret/kinterpret/internal/testing/clitest"
)

func TestAFilenameThatGivesNothingIsAnError(t *testing.T) {
	clitest.InFolder(t, map[string]string{
		"w.yaml":             clitest.PlainWidget,
		"zero.yaml":          "",
		"blank.yaml":         "\ufeff\r\n",
		"comments.yaml":      "# None yet.\n",
		"nested/deep/a.yaml": "# None yet.\n",
		"other/README.md":    "Text",
		"mixed/a.yaml":       clitest.GizmoRules("retention", "function Retain(desired) return desired end"),
		"mixed/b.yaml":       "",
	})
	commands := clitest.CommandsWithFilename(t)
	for path, want := range map[string]string{
		"":                    "the path is empty",
		"zero.yaml":           "zero.yaml: it is empty",
		"blank.yaml":          "blank.yaml: it is empty",
		"-":                   "<stdin>: it is empty",
		"mixed":               "b.yaml: it is empty",
		"nested":              "nested: it holds no .yaml, .yml or .json file; subfolders are read only with -R",
		"oth*":                "oth*: it holds no .yaml",
		"comments.yaml,other": "other: it holds no .yaml",
	} {
		for _, args := range commands {
			assert.Contains(t, clitest.Run(t, append(args, path)...).Failed(t), want, args)
		}
	}
	clitest.Run(t, "describe", "w.yaml", "-f", "comments.yaml").Succeeded(t)
	clitest.Run(t, "describe", "w.yaml", "-R", "-f", "nested").Succeeded(t)
}
