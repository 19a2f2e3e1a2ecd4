package flags

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/karmada"
)

// allGuards stands for every guard in --disable-guard.
const allGuards = "all"

// Guards is the value of --disable-guard.
type Guards []karmada.GuardName

func guardNames(guards []karmada.GuardName) (names []string) {
	for _, name := range guards {
		names = append(names, string(name))
	}
	return names
}

func guardChoices() []string { return append(guardNames(karmada.Guards()), allGuards) }

// Register adds the flags to a command.
func (d *Guards) Register(cmd *cobra.Command, usage string) {
	cmd.Flags().Var(d, "disable-guard", usage+" (repeatable): "+strings.Join(guardChoices(), ", "))
	shell.CompleteWith(cmd, "disable-guard", guardChoices())
}

// String implements [pflag.Value].
func (d *Guards) String() string { return strings.Join(guardNames(*d), ",") }

// Type implements [pflag.Value].
func (*Guards) Type() string { return "guard" }

// Set implements [pflag.Value].
func (d *Guards) Set(text string) error {
	for name := range strings.SplitSeq(text, ",") {
		switch {
		case name == allGuards:
			*d = karmada.Guards()
		case slices.Contains(karmada.Guards(), karmada.GuardName(name)):
			*d = append(*d, karmada.GuardName(name))
		default:
			return fmt.Errorf("use one of: %s", strings.Join(guardChoices(), ", "))
		}
	}
	return nil
}
