// Package wait is "kinterpret wait".
package wait

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/internal/cli/flags"
	"github.com/kinterpret/kinterpret/internal/cli/liveview"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/live"
)

const (
	forReady  = "ready"
	forDelete = "delete"
)

type options struct {
	live    flags.Live
	output  shell.Format
	until   string
	timeout time.Duration
}

// Command returns the command.
func Command(a *shell.App) *cobra.Command {
	var f options
	cmd := &cobra.Command{
		Use:   "wait [PATH | TYPE[/NAME]]...",
		Short: "Wait until live objects are ready, in one cluster or several",
		Long: `Wait until live objects of any kind are ready in every context. A job is ready once
it has succeeded, and an object that does not exist yet is waited for. It exits 1
at the timeout, or at once if an object has failed for good, and says why.`,
		Example: "  kubectl apply -f manifests/ && kinterpret wait manifests/\n  kinterpret wait job/migrate --context east --context west --timeout 20m\n  kinterpret wait pods -l app=web --for delete",
		RunE: func(cmd *cobra.Command, arguments []string) error {
			goal, err := f.goal()
			if err != nil {
				return shell.UsageError(cmd, err)
			}
			return f.live.With(cmd.Context(), a, arguments, func(request live.Request) error { return f.run(cmd.Context(), a, request, goal) })
		},
	}
	f.live.Register(cmd)
	f.output.Register(cmd, shell.Text, shell.JSON)
	cmd.Flags().StringVar(&f.until, "for", forReady, "the `GOAL`: ready or delete")
	shell.CompleteWith(cmd, "for", []string{forReady, forDelete})
	cmd.Flags().DurationVar(&f.timeout, "timeout", 5*time.Minute, "how long to wait; 0 looks once")
	return cmd
}

func (f *options) goal() (live.Goal, error) {
	until := strings.ToLower(f.until)
	switch {
	case until != forReady && until != forDelete:
		return live.Goal{}, fmt.Errorf("--for: use %s or %s, not %.100q", forReady, forDelete, f.until)
	case f.timeout < 0:
		return live.Goal{}, errors.New("--timeout must not be negative")
	default:
		return live.Goal{Deletion: until == forDelete, Timeout: f.timeout}, nil
	}
}

func (f *options) run(ctx context.Context, a *shell.App, request live.Request, goal live.Goal) error {
	progress := liveview.New(a, f.output, request.Contexts).Follow(goal)
	defer progress.Stop()
	request.Warn = progress.Warn
	return live.Wait(ctx, request, goal, progress.Show)
}
