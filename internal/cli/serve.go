package cli

import (
	"errors"
	"io"
	"log/slog"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"k8s.io/klog/v2"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/kinterpret/kinterpret/internal/authoring/modules"
	"github.com/kinterpret/kinterpret/internal/serving"
	"github.com/kinterpret/kinterpret/karmada"
	"github.com/kinterpret/kinterpret/lua"
	"github.com/kinterpret/kinterpret/webhook/server"
)

func (a *app) serveCommand() *cobra.Command {
	options := serving.Options{Reader: a.reader}
	var live clusterFlags
	var defaults defaultsFlags
	var shared moduleFlags
	var limits limitFlags
	var disabled disabledGuards
	var crossNamespace bool
	logFormat := format{name: formatJSON, choices: []string{formatJSON, formatText}}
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
			case options.CertFile == "" || options.KeyFile == "":
				return usageError(cmd, errors.New("--tls-cert-file and --tls-key-file are required"))
			case options.MaxInFlight < 1:
				return usageError(cmd, errors.New("--max-in-flight must be at least 1"))
			}
			options.DisabledGuards = disabled
			if crossNamespace {
				options.DisabledGuards = append(disabled, karmada.CrossNamespaceDependencies)
			}
			options.Logger = processLogger(a.Stderr, logFormat)
			options.LuaOptions = limits.options()
			defaults.limits = options.LuaOptions
			var err error
			options.Modules, err = modules.ParseArguments(shared.values)
			if err != nil {
				return err
			}
			if options.Interpreter, err = defaults.read(cmd.Context(), a); err != nil {
				return err
			}
			// The cluster's scripts run only once the server does.
			var running *serving.Server
			reloaded := lua.WithModulesOf(func() *lua.Source { return running.Scripts() })
			stop, err := live.follow(cmd.Context(), &options, append(limits.options(), reloaded))
			if err != nil {
				return err
			}
			defer stop()
			options.Fallbacks = append(options.Fallbacks, defaults.lastResort()...)
			running, err = serving.New(cmd.Context(), options)
			if err != nil {
				return err
			}
			return running.Run(cmd.Context())
		},
	}
	live.register(cmd)
	shared.register(cmd)
	limits.register(cmd)
	disabled.register(cmd, "turn off this `GUARD`")
	defaults.register(cmd)
	defaults.registerHubVersion(cmd)
	flags := cmd.Flags()
	flags.StringVar(&options.Listen, "listen", "127.0.0.1:9443", "`HOST:PORT` to listen on; :PORT means every address")
	flags.StringVar(&options.CertFile, "tls-cert-file", "", "PEM `FILE` with the server's certificate")
	flags.StringVar(&options.KeyFile, "tls-key-file", "", "PEM `FILE` with its key")
	flags.StringVar(&options.ClientCAFile, "client-ca-file", "", "require client certificates from the CA in this PEM `FILE` (Karmada sends none)")
	registerFilename(flags, &options.Paths, "customizations: a file, folder, glob, URL or - (repeatable)")
	flags.BoolVarP(&options.Recursive, "recursive", "R", false, "also read the subfolders of folders")
	flags.IntVar(&options.MaxInFlight, "max-in-flight", server.DefaultMaxInFlight, "how many hooks run at once")
	flags.BoolVar(&crossNamespace, "cross-namespace-dependencies", false, "the same as --disable-guard cross-namespace-dependencies")
	flags.DurationVar(&options.ShutdownDelay, "shutdown-delay", 0, "how long to go on accepting calls after SIGTERM")
	flags.Var(&logFormat, "log-format", "json or text")
	completeWith(cmd, "log-format", logFormat.choices)
	return cmd
}

// processLogger returns a logger that also gets what net/http and Kubernetes' libraries log.
func processLogger(out io.Writer, logFormat format) *slog.Logger {
	var handler slog.Handler = slog.NewJSONHandler(out, nil)
	if logFormat.name == formatText {
		handler = slog.NewTextHandler(out, nil)
	}
	logger := slog.New(handler)
	slog.SetDefault(logger)
	klog.SetSlogLogger(logger)
	ctrllog.SetLogger(logr.FromSlogHandler(handler))
	return logger
}
