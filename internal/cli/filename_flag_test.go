package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kinterpret/kinterpret/internal/testing/testtls"
)

// commandsWithFilename end in -f. They are for a folder that has the object w.yaml, and need no hub.
func commandsWithFilename(t *testing.T) (all [][]string) {
	testtls.NewIdentity(t).Save(t, ".")
	for _, command := range []string{
		"describe w.yaml", "deps w.yaml", "divide --weights a=1 w.yaml", "kinds", "test rules",
		"interpret --operation InterpretReplica --observed-file w.yaml", "interpret --check",
		"webhook-config --url https://127.0.0.1:9443",
		"karmada plan --kubeconfig absent", "karmada apply --kubeconfig absent", "karmada revert --kubeconfig absent",
		"serve --listen 127.0.0.1:0 --tls-cert-file tls.crt --tls-key-file tls.key",
	} {
		all = append(all, append(strings.Fields(command), "-f"))
	}
	return all
}

func TestAFilenameThatGivesNothingIsAnError(t *testing.T) {
	inFolder(t, map[string]string{
		"w.yaml":             plainWidget,
		"zero.yaml":          "",
		"blank.yaml":         "\ufeff\r\n",
		"comments.yaml":      "# None yet.\n",
		"nested/deep/a.yaml": "# None yet.\n",
		"other/README.md":    "Text",
		"mixed/a.yaml":       gizmoRules("retention", "function Retain(desired) return desired end"),
		"mixed/b.yaml":       "",
	})
	commands := commandsWithFilename(t)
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
			assert.Contains(t, run(t, append(args, path)...).failed(t), want, args)
		}
	}
	run(t, "describe", "w.yaml", "-f", "comments.yaml").succeeded(t)
	run(t, "describe", "w.yaml", "-R", "-f", "nested").succeeded(t)
}
