package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/karmada"
)

// allGuards stands for every guard in --disable-guard.
const allGuards = "all"

// disabledGuards is the value of --disable-guard.
type disabledGuards []karmada.GuardName

func guardNames(guards []karmada.GuardName) (names []string) {
	for _, name := range guards {
		names = append(names, string(name))
	}
	return names
}

func guardChoices() []string { return append(guardNames(karmada.Guards()), allGuards) }

func (d *disabledGuards) register(cmd *cobra.Command, usage string) {
	cmd.Flags().Var(d, "disable-guard", usage+" (repeatable): "+strings.Join(guardChoices(), ", "))
	completeWith(cmd, "disable-guard", guardChoices())
}

func (d *disabledGuards) String() string { return strings.Join(guardNames(*d), ",") }

func (*disabledGuards) Type() string { return "guard" }

func (d *disabledGuards) Set(text string) error {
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
