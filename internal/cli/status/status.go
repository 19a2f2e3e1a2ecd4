// Package status is "kinterpret status".
package status

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/internal/cli/flags"
	"github.com/kinterpret/kinterpret/internal/cli/liveview"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/live"
)

type options struct {
	live   flags.Live
	output shell.Format
	watch  bool
}

// Command returns the command.
func Command(a *shell.App) *cobra.Command {
	var f options
	cmd := &cobra.Command{
		Use:   "status [PATH | TYPE[/NAME]]...",
		Short: "Show whether live objects are ready, in one cluster or several, and why not",
		Long: `Show whether live objects of any kind are ready, with a column for each context.
Below what is not ready stands what it owns, down to the pod and its reason.
Without arguments it shows the namespace's objects whose kind has health.`,
		Example: "  kinterpret status deploy/api\n  kinterpret status manifests/ --context east --context west\n  kinterpret status certificates -A --watch",
		RunE: func(cmd *cobra.Command, arguments []string) error {
			return f.live.With(cmd.Context(), a, arguments, func(request live.Request) error { return f.run(cmd.Context(), a, request) })
		},
	}
	f.live.Register(cmd)
	f.output.Register(cmd, shell.Text, shell.JSON)
	cmd.Flags().BoolVarP(&f.watch, "watch", "w", false, "go on showing changes until interrupted")
	return cmd
}

func (f *options) run(ctx context.Context, a *shell.App, request live.Request) error {
	view := liveview.New(a, f.output, request.Contexts)
	if !f.watch {
		report, err := live.Read(ctx, request)
		if err != nil {
			return err
		}
		return errors.Join(view.Write(report), report.Err())
	}
	progress := view.Follow(live.Goal{})
	request.Warn = progress.Warn
	err := live.Watch(ctx, request, progress.Show)
	progress.Stop()
	// An interrupt is how a watch is meant to end.
	if ctx.Err() != nil {
		return nil
	}
	return err
}
