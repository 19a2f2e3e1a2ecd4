// Package luadefinitions is "kinterpret lua-definitions".
package luadefinitions

import (
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/internal/authoring/definitions"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
)

// Command returns the command.
func Command(a *shell.App) *cobra.Command {
	return &cobra.Command{
		Use:   "lua-definitions " + strings.Join(definitions.Modules(), "|"),
		Short: "Print a module's definitions for the Lua language server",
		Long: `Print the definitions of a module for the Lua language server (LuaLS). Saved anywhere
in your workspace, they give your editor completion, help and type checks for it.`,
		Example:   "  kinterpret lua-definitions kube > types/kube.lua\n  kinterpret lua-definitions kit > types/kit.lua",
		ValidArgs: definitions.Modules(),
		RunE: func(cmd *cobra.Command, args []string) error {
			text, err := definitions.Of(strings.Join(args, " "))
			if err != nil {
				return shell.UsageError(cmd, err)
			}
			_, err = io.WriteString(a.Stdout, text)
			return err
		},
	}
}
