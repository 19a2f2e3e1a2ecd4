package interpret

import (
	"flag"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/klog/v2"
)

// otherKubectlFormats are the values of -o that karmadactl takes beside json and yaml.
var otherKubectlFormats = []string{
	"kyaml", "name", "go-template", "go-template-file", "template", "templatefile", "jsonpath", "jsonpath-as-json", "jsonpath-file",
}

// addKarmadactlFlags adds, hidden, the printing and logging flags that a
// command line written for "karmadactl interpret" may hold.
func addKarmadactlFlags(cmd *cobra.Command) {
	flags := pflag.NewFlagSet("karmadactl", pflag.ContinueOnError)
	flags.String("template", "", "")
	flags.Bool("allow-missing-template-keys", true, "")
	flags.Bool("show-managed-fields", false, "")
	flags.Bool("record", false, "")

	var logging flag.FlagSet
	klog.InitFlags(&logging)
	logging.VisitAll(func(f *flag.Flag) {
		converted := pflag.PFlagFromGoFlag(f)
		converted.Name = strings.ReplaceAll(f.Name, "_", "-")
		flags.AddFlag(converted)
	})

	flags.VisitAll(func(f *pflag.Flag) { f.Hidden = true })
	cmd.Flags().AddFlagSet(flags)
}
