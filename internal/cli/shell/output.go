package shell

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/internal/manifest/render"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/terminal"
)

// The formats that several commands have.
const (
	Text = "text"
	JSON = "json"
	YAML = "yaml"
)

// Format is the value of -o.
type Format struct {
	Name    string
	Choices []string
}

// Register adds -o to a command. The first choice is the default.
func (f *Format) Register(cmd *cobra.Command, choices ...string) {
	*f = Format{Name: choices[0], Choices: choices}
	cmd.Flags().VarP(f, "output", "o", "output format: "+strings.Join(choices, ", "))
	CompleteWith(cmd, "output", choices)
}

// String implements [pflag.Value].
func (f *Format) String() string { return f.Name }

// Type implements [pflag.Value].
func (f *Format) Type() string { return "format" }

// Set implements [pflag.Value].
func (f *Format) Set(name string) error {
	name = strings.ToLower(name)
	if !slices.Contains(f.Choices, name) {
		return fmt.Errorf("use one of: %s", strings.Join(f.Choices, ", "))
	}
	f.Name = name
	return nil
}

// CompleteWith offers a flag's values to the shell.
func CompleteWith(cmd *cobra.Command, flag string, values []string) {
	// This fails only for a flag that does not exist.
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

// WriteJSON writes it indented, and safe for a terminal.
func WriteJSON[T any](out io.Writer, value T) error { return WriteIndentedJSON(out, value, "  ") }

// WriteIndentedJSON writes one line if indent is empty.
func WriteIndentedJSON[T any](out io.Writer, value T, indent string) error {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	err := encoder.Encode(value)
	if err != nil {
		return err
	}
	_, err = io.WriteString(out, terminal.JSON(text.String()))
	return err
}

// WriteYAML writes a JSON value.
func WriteYAML(out io.Writer, value any) error {
	text, err := render.YAML(value)
	if err == nil {
		_, err = io.WriteString(out, text)
	}
	return err
}

// WriteManifest writes a typed object as YAML or JSON.
func WriteManifest[T any](out io.Writer, object T, output Format) error {
	if output.Name == JSON {
		return WriteJSON(out, object)
	}
	value, err := jsonvalue.Normalize(object)
	if err != nil {
		return err
	}
	return WriteYAML(out, value)
}

// WriteLine writes text that is already safe for a terminal.
func WriteLine(out io.Writer, line string) error {
	_, err := fmt.Fprintln(out, line)
	return err
}
