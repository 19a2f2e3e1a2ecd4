// Package cli is the kinterpret command. Each subcommand has a package below it, which reads its flags,
// calls a library and prints. Results go to standard output, all else to standard error, and any failure exits 1.
package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/kinterpret/kinterpret/internal/cli/catalog"
	"github.com/kinterpret/kinterpret/internal/cli/check"
	"github.com/kinterpret/kinterpret/internal/cli/deps"
	"github.com/kinterpret/kinterpret/internal/cli/describe"
	"github.com/kinterpret/kinterpret/internal/cli/divide"
	"github.com/kinterpret/kinterpret/internal/cli/eval"
	"github.com/kinterpret/kinterpret/internal/cli/importer"
	"github.com/kinterpret/kinterpret/internal/cli/initialize"
	"github.com/kinterpret/kinterpret/internal/cli/interpret"
	"github.com/kinterpret/kinterpret/internal/cli/karmada"
	"github.com/kinterpret/kinterpret/internal/cli/kinds"
	"github.com/kinterpret/kinterpret/internal/cli/luadefinitions"
	"github.com/kinterpret/kinterpret/internal/cli/serve"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/cli/status"
	"github.com/kinterpret/kinterpret/internal/cli/test"
	"github.com/kinterpret/kinterpret/internal/cli/wait"
	"github.com/kinterpret/kinterpret/internal/cli/webhookconfig"
	"github.com/kinterpret/kinterpret/internal/terminal"
)

// Process is what a run of the command gets from outside.
type Process = shell.Process

// pluginProgram is the name under which kubectl finds the command.
const pluginProgram = "kubectl-interpret"

var commands = []func(*shell.App) *cobra.Command{
	catalog.Command,
	check.Command,
	luadefinitions.Command,
	deps.Command,
	describe.Command,
	divide.Command,
	eval.Command,
	importer.Command,
	initialize.Command,
	interpret.Command,
	karmada.Command,
	kinds.Command,
	test.Command,
	serve.Command,
	status.Command,
	wait.Command,
	webhookconfig.Command,
}

// Run runs the command with these arguments and returns its exit code.
func Run(ctx context.Context, args []string, process Process) int {
	a := shell.New(process)
	root := rootCommand(a)
	// Cobra reads os.Args in place of a nil list.
	root.SetArgs(append([]string{}, args...))
	ran, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil:
		return 0
	case ran == root:
		// No file has been read, and cobra's suggestions take several lines.
		fmt.Fprintln(a.Stderr, "error:", terminal.Text(err.Error()))
	default:
		a.Report(err)
	}
	return 1
}

func rootCommand(a *shell.App) *cobra.Command {
	root := &cobra.Command{
		Use:   "kinterpret",
		Short: "Say what Kubernetes objects mean to a multi-cluster controller",
		Long: `kinterpret says what any Kubernetes object means to a multi-cluster controller:
its replicas and requests, its health, its dependencies, the fields that a member
cluster owns, and how the members' statuses add up.`,
		Version:       version(a.Version),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	if strings.TrimSuffix(filepath.Base(a.Program), ".exe") == pluginProgram {
		root.Annotations = map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl interpret"}
	}
	root.SetIn(a.Stdin)
	root.SetOut(a.Stdout)
	root.SetErr(a.Stderr)
	root.SetFlagErrorFunc(shell.UsageError)
	root.SetGlobalNormalizationFunc(hyphenate(a))
	for _, command := range commands {
		root.AddCommand(command(a))
	}
	return root
}

// hyphenate reads an underscore in a flag's name as a hyphen, as Kubernetes' commands do.
func hyphenate(a *shell.App) func(*pflag.FlagSet, string) pflag.NormalizedName {
	warned := map[string]bool{}
	return func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		normal := strings.ReplaceAll(name, "_", "-")
		if normal != name && !warned[name] {
			warned[name] = true
			a.Warn(fmt.Errorf("--%s is read as --%s", name, normal))
		}
		return pflag.NormalizedName(normal)
	}
}
