package flags

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
)

// Connection says which cluster to reach, with kubectl's flags.
type Connection struct {
	kubeconfig string
	timeout    time.Duration
	overrides  clientcmd.ConfigOverrides
}

// Register adds the flags. The help calls the cluster which, and ends in more.
func (f *Connection) Register(cmd *cobra.Command, which, more string) {
	f.register(cmd, which, more, clientcmd.RecommendedConfigOverrideFlags(""))
	cmd.Flags().StringVar(&f.overrides.CurrentContext, "karmada-context", "", "")
	cmd.Flag("karmada-context").Hidden = true
}

func (f *Connection) register(cmd *cobra.Command, which, more string, names clientcmd.ConfigOverrideFlags) {
	flags := cmd.Flags()
	flags.StringVar(&f.kubeconfig, clientcmd.RecommendedConfigPathFlag, "", "the kubeconfig `FILE` of "+which+more)
	names.CurrentContext.Description = "the kubeconfig context `NAME` of " + which + more
	// This one has a default, and is checked at once. With client-go's, a pod would not fall back on its own cluster.
	flags.DurationVar(&f.timeout, clientcmd.FlagTimeout, 30*time.Second, "how long to wait for "+which+" to answer; 0 is for ever")
	names.Timeout = clientcmd.FlagInfo{}
	// Here these two are about the objects, and not about the connection.
	names.ContextOverrideFlags.Namespace = clientcmd.FlagInfo{}
	if flags.Lookup(clientcmd.FlagClusterName) != nil {
		names.ContextOverrideFlags.ClusterName = clientcmd.FlagInfo{}
	}
	kubectls := pflag.NewFlagSet("kubectl", pflag.ContinueOnError)
	clientcmd.BindOverrideFlags(&f.overrides, kubectls, names)
	// The help names the usual ones, and the manual says that the others work too.
	kubectls.VisitAll(func(flag *pflag.Flag) {
		flag.Hidden = flag.Name != clientcmd.FlagContext
	})
	flags.AddFlagSet(kubectls)
}

// isGiven reports whether a flag names a cluster. A kubeconfig in the environment is no request to use it.
func (f *Connection) isGiven() bool {
	return f.kubeconfig != "" || f.overrides.CurrentContext != "" || f.overrides.ClusterInfo.Server != "" || f.overrides.Context.Cluster != ""
}

func (f *Connection) loader() clientcmd.ClientConfig {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath, rules.MigrationRules = f.kubeconfig, nil
	return clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &f.overrides)
}

// Config has the time limit of --request-timeout.
func (f *Connection) Config() (*rest.Config, error) {
	config, err := f.loader().ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		return nil, errors.New("no cluster is configured: give --kubeconfig and --context, or set KUBECONFIG")
	}
	if err != nil {
		return nil, fmt.Errorf("kubeconfig: %w", err)
	}
	config.QPS = -1 // Admission lists for each review, and must not queue behind client-go's 5 a second.
	config.Timeout = f.timeout
	return config, nil
}
