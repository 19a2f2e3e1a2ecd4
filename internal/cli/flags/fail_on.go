package flags

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/interpreter"
)

// FailOn is the value of --fail-on.
type FailOn struct {
	Unhealthy, Missing bool
}

var failOnChoices = []string{"unhealthy", "missing"}

// Register adds the flags to a command.
func (f *FailOn) Register(cmd *cobra.Command) {
	cmd.Flags().Var(f, "fail-on", "exit 1 if an object is unhealthy, or a dependency missing: "+strings.Join(failOnChoices, ","))
	shell.CompleteWith(cmd, "fail-on", failOnChoices)
}

// String implements [pflag.Value].
func (*FailOn) String() string { return "" }

// Type implements [pflag.Value].
func (*FailOn) Type() string { return "findings" }

// Set implements [pflag.Value].
func (f *FailOn) Set(text string) error {
	for finding := range strings.SplitSeq(text, ",") {
		switch strings.ToLower(strings.TrimSpace(finding)) {
		case "unhealthy":
			f.Unhealthy = true
		case "missing":
			f.Missing = true
		default:
			return fmt.Errorf("use one or both of: %s", strings.Join(failOnChoices, ", "))
		}
	}
	return nil
}

// HealthFault fails for an object whose verdict would start a failover.
func HealthFault(ref dependency.Ref, health interpreter.Health) error {
	if health.Healthy {
		return nil
	}
	reason := strings.TrimSuffix(string(health.State)+": "+health.Message, ": ")
	return fmt.Errorf("%s %s is unhealthy: %s", ref.Kind, kinds.Qualified(ref.Namespace, ref.Name), reason)
}
