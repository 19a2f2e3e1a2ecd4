package interpret

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/operation"
)

type resultWriter func(out io.Writer, keys []string, output operation.Output) error

func resultWriterFor(a *shell.App, format string) (resultWriter, error) {
	switch name, _, _ := strings.Cut(strings.ToLower(format), "="); {
	case name == shell.JSON:
		return func(out io.Writer, _ []string, output operation.Output) error { return shell.WriteJSON(out, output) }, nil
	case name == shell.YAML:
		return func(out io.Writer, _ []string, output operation.Output) error { return shell.WriteYAML(out, output) }, nil
	case slices.Contains(otherKubectlFormats, name):
		a.Warn(fmt.Errorf("-o %s has no effect on a hook's result: use json or yaml", name))
	case name != shell.Text && name != "":
		return nil, fmt.Errorf("unknown output format %q: use one of: text, json, yaml", format)
	}
	return writeSections, nil
}

// writeSections prints exactly what karmadactl does, so health is only its verdict.
func writeSections(out io.Writer, keys []string, output operation.Output) error {
	if keys[0] == "healthy" {
		keys = keys[:1]
	}
	for i, key := range keys {
		fmt.Fprintf(out, "---\n# [%d/%d] %s:\n", i+1, len(keys), key)
		err := shell.WriteYAML(out, output[key])
		if err != nil {
			return err
		}
	}
	return nil
}
