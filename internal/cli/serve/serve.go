// Package serve is "kinterpret serve".
package serve

import (
	"context"
	"errors"
	"io"
	"log/slog"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"k8s.io/klog/v2"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/kinterpret/kinterpret/internal/cli/flags"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/serving"
	"github.com/kinterpret/kinterpret/internal/sources"
	"github.com/kinterpret/kinterpret/internal/sources/modules"
	"github.com/kinterpret/kinterpret/karmada"
	"github.com/kinterpret/kinterpret/lua"
	"github.com/kinterpret/kinterpret/webhook/server"
)

type options struct {
	server         serving.Options
	live           flags.Cluster
	defaults       flags.Defaults
	shared         flags.Modules
	limits         limitFlags
	disabled       flags.Guards
	crossNamespace bool
	logFormat      shell.Format
}

// Command returns the command.
func Command(a *shell.App) *cobra.Command {
	f := options{logFormat: shell.Format{Name: shell.JSON, Choices: []string{shell.JSON, shell.Text}}}
	cmd := &cobra.Command{
		Use:   "serve --tls-cert-file FILE --tls-key-file FILE",
		Short: "Answer Karmada's interpreter webhook protocol",
		Long: `Answer the interpreter webhook protocol at /interpret/guarded and /interpret, from the
customizations of -f and the bundled and built-in kinds. Guards hold back the answers that
Karmada would turn into harm; for a caller that is neither Karmada nor kinterpret, give
--disable-guard all. The same port has admission for customizations and webhook
configurations, /healthz, /readyz and /metrics. Customizations, modules and certificates
are reloaded when their files change. See also "karmada plan" and webhook-config.`,
		Example: "  kinterpret serve --tls-cert-file tls.crt --tls-key-file tls.key -f customizations/",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			switch {
			case f.server.CertFile == "" || f.server.KeyFile == "":
				return shell.UsageError(cmd, errors.New("--tls-cert-file and --tls-key-file are required"))
			case f.server.MaxInFlight < 1:
				return shell.UsageError(cmd, errors.New("--max-in-flight must be at least 1"))
			}
			return run(cmd.Context(), a, &f)
		},
	}
	f.live.Register(cmd)
	f.shared.Register(cmd)
	f.limits.register(cmd)
	f.disabled.Register(cmd, "turn off this `GUARD`")
	f.defaults.Register(cmd)
	f.defaults.RegisterHubVersion(cmd)
	set := cmd.Flags()
	set.StringVar(&f.server.Listen, "listen", "127.0.0.1:9443", "`HOST:PORT` to listen on; :PORT means every address")
	set.StringVar(&f.server.CertFile, "tls-cert-file", "", "PEM `FILE` with the server's certificate")
	set.StringVar(&f.server.KeyFile, "tls-key-file", "", "PEM `FILE` with its key")
	set.StringVar(&f.server.ClientCAFile, "client-ca-file", "", "require client certificates from the CA in this PEM `FILE` (Karmada sends none)")
	flags.RegisterFilename(set, &f.server.Paths, "customizations: a file, folder, glob, URL or - (repeatable)")
	set.BoolVarP(&f.server.Recursive, "recursive", "R", false, "also read the subfolders of folders")
	set.IntVar(&f.server.MaxInFlight, "max-in-flight", server.DefaultMaxInFlight, "how many hooks run at once")
	set.BoolVar(&f.crossNamespace, "cross-namespace-dependencies", false, "the same as --disable-guard cross-namespace-dependencies")
	set.DurationVar(&f.server.ShutdownDelay, "shutdown-delay", 0, "how long to go on accepting calls after SIGTERM")
	set.Var(&f.logFormat, "log-format", "json or text")
	shell.CompleteWith(cmd, "log-format", f.logFormat.Choices)
	return cmd
}

func run(ctx context.Context, a *shell.App, f *options) (err error) {
	settings := f.server
	settings.Reader = a.Reader
	settings.Logger = processLogger(a.Stderr, f.logFormat)
	settings.LuaOptions = f.limits.options()
	settings.DisabledGuards = f.disabled
	if f.crossNamespace {
		settings.DisabledGuards = append(f.disabled, karmada.CrossNamespaceDependencies)
	}
	settings.Modules, err = modules.ParseArguments(f.shared.Values)
	if err != nil {
		return err
	}
	settings.Layers, err = f.defaults.Layers(ctx, a, settings.LuaOptions...)
	if err != nil {
		return err
	}
	var running *serving.Server
	if f.live.IsWanted() {
		// The cluster's scripts run only once the server does.
		reloaded := lua.WithModulesOf(func() *lua.Source { return running.Scripts() })
		followed, err := follow(ctx, &f.live, settings.Logger, append(f.limits.options(), reloaded))
		if err != nil {
			return err
		}
		defer followed.Stop()
		settings.Layers = settings.WithCluster(followed.Follower)
		settings.LastContact, settings.Existing = followed.LastContact, followed.Existing
	}
	running, err = serving.New(ctx, settings)
	if err != nil {
		return err
	}
	return running.Run(ctx)
}

func follow(ctx context.Context, live *flags.Cluster, logger *slog.Logger, scripts []lua.Option) (*sources.Followed, error) {
	opened, err := live.Open()
	if err != nil {
		return nil, err
	}
	return opened.Follow(ctx, logger, scripts)
}

// processLogger returns a logger that also gets what net/http and Kubernetes' libraries log.
func processLogger(out io.Writer, logFormat shell.Format) *slog.Logger {
	var handler slog.Handler = slog.NewJSONHandler(out, nil)
	if logFormat.Name == shell.Text {
		handler = slog.NewTextHandler(out, nil)
	}
	logger := slog.New(handler)
	slog.SetDefault(logger)
	klog.SetSlogLogger(logger)
	ctrllog.SetLogger(logr.FromSlogHandler(handler))
	return logger
}
