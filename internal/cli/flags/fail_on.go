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
	Unhealthy, Unready, Missing bool
}

var failOnChoices = []string{"unhealthy", "unready", "missing"}

// Register adds the flags to a command.
func (f *FailOn) Register(cmd *cobra.Command) {
	cmd.Flags().Var(f, "fail-on", "exit 1 if an object is unhealthy or unready, or a dependency missing: "+strings.Join(failOnChoices, ","))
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
		case "unready":
			f.Unready = true
		case "missing":
			f.Missing = true
		default:
			return fmt.Errorf("use one or more of: %s", strings.Join(failOnChoices, ", "))
		}
	}
	return nil
}

// HealthFault fails for an object whose verdict would start a failover.
func HealthFault(ref dependency.Ref, health interpreter.Health) error {
	if health.Healthy {
		return nil
	}
	return objectFault(ref, "unhealthy", string(health.State), health.Message)
}

// ReadinessFault fails for an object that is not ready.
func ReadinessFault(ref dependency.Ref, readiness interpreter.Readiness) error {
	if readiness.State == interpreter.ReadinessReady {
		return nil
	}
	return objectFault(ref, "not ready", string(readiness.State), readiness.Message)
}

func objectFault(ref dependency.Ref, finding, state, message string) error {
	reason := strings.TrimSuffix(state+": "+message, ": ")
	return fmt.Errorf("%s %s is %s: %s", ref.Kind, kinds.Qualified(ref.Namespace, ref.Name), finding, reason)
}
