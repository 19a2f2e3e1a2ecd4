package shell

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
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

// jsonOptions write what encoding/json does, without escaping HTML.
var jsonOptions = json.JoinOptions(jsonv1.DefaultOptionsV1(), jsontext.EscapeForHTML(false))

// WriteJSON writes it indented, and safe for a terminal.
func WriteJSON[T any](out io.Writer, value T) error {
	return writeJSON(out, value, json.JoinOptions(jsonOptions, jsontext.WithIndent(indentStep)))
}

// WriteJSONLine is [WriteJSON] on one line.
func WriteJSONLine[T any](out io.Writer, value T) error { return writeJSON(out, value, jsonOptions) }

func writeJSON[T any](out io.Writer, value T, options json.Options) error {
	err := json.MarshalWrite(safeJSON{out}, value, options)
	if err != nil {
		return err
	}
	return WriteText(out, "\n")
}

// safeJSON relies on the encoder, which writes whole tokens.
type safeJSON struct{ out io.Writer }

func (s safeJSON) Write(text []byte) (int, error) {
	return len(text), WriteText(s.out, terminal.JSON(string(text)))
}

// JSONText is what [WriteJSON] writes of a value within another, whose lines after the first start with margin.
func JSONText[T any](value T, margin string) (string, error) {
	text, err := json.Marshal(value, jsonOptions, jsontext.WithIndent(indentStep), jsontext.WithIndentPrefix(margin))
	return terminal.JSON(string(text)), err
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
func WriteLine(out io.Writer, line string) error { return WriteText(out, line+"\n") }

// WriteText is [WriteLine] for pieces, and adds no ending.
func WriteText(out io.Writer, texts ...string) error {
	for _, text := range texts {
		_, err := io.WriteString(out, text)
		if err != nil {
			return err
		}
	}
	return nil
}
