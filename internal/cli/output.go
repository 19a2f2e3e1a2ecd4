package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/terminal"
)

const (
	formatText = "text"
	formatJSON = "json"
	formatYAML = "yaml"
)

// absent fills a cell that has nothing to say.
const absent = "-"

// format is the value of -o.
type format struct {
	name    string
	choices []string
}

// register adds -o to a command. The first choice is the default.
func (f *format) register(cmd *cobra.Command, choices ...string) {
	*f = format{name: choices[0], choices: choices}
	cmd.Flags().VarP(f, "output", "o", "output format: "+strings.Join(choices, ", "))
	completeWith(cmd, "output", choices)
}

func (f *format) String() string { return f.name }

func (f *format) Type() string { return "format" }

func (f *format) Set(name string) error {
	if name = strings.ToLower(name); !slices.Contains(f.choices, name) {
		return fmt.Errorf("use one of: %s", strings.Join(f.choices, ", "))
	}
	f.name = name
	return nil
}

// completeWith offers a flag's values to the shell.
func completeWith(cmd *cobra.Command, flag string, values []string) {
	// This fails only for a flag that does not exist.
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

func writeJSON[T any](out io.Writer, value T) error { return writeIndentedJSON(out, value, "  ") }

// writeIndentedJSON writes one line if indent is empty.
func writeIndentedJSON[T any](out io.Writer, value T, indent string) error {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	_, err := io.WriteString(out, terminal.JSON(text.String()))
	return err
}

func writeYAML(out io.Writer, value any) error {
	text, err := manifest.YAML(value)
	if err == nil {
		_, err = io.WriteString(out, text)
	}
	return err
}

// writeManifest writes a typed object as YAML or JSON.
func writeManifest[T any](out io.Writer, object T, output format) error {
	if output.name == formatJSON {
		return writeJSON(out, object)
	}
	value, err := jsonvalue.Normalize(object)
	if err != nil {
		return err
	}
	return writeYAML(out, value)
}
