package flags

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/validation"
)

// Namespace is the value of -n.
type Namespace string

// Register adds the flags to a command.
func (f *Namespace) Register(cmd *cobra.Command) {
	cmd.Flags().VarP(f, "namespace", "n", "the namespace of objects that have none, unless their kind is cluster-scoped")
}

// String implements [pflag.Value].
func (f *Namespace) String() string { return string(*f) }

// Type implements [pflag.Value].
func (*Namespace) Type() string { return "name" }

// Set implements [pflag.Value].
func (f *Namespace) Set(name string) error {
	faults := validation.IsDNS1123Label(name)
	if name != "" && len(faults) > 0 {
		return fmt.Errorf("not a namespace: %s", strings.Join(faults, "; "))
	}
	*f = Namespace(name)
	return nil
}
