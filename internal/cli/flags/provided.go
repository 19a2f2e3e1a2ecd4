package flags

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kinterpret/kinterpret/dependency"
	"github.com/kinterpret/kinterpret/internal/kinds"
)

// Provided is the value of --provided: what the cluster has, so that an input may lack it.
type Provided []providedName

// providedName has patterns, as for [path.Match].
type providedName struct{ kind, namespace, name string }

// Register adds the flag to a command.
func (f *Provided) Register(cmd *cobra.Command) {
	cmd.Flags().Var(f, "provided", "the cluster has this `KIND[/NAMESPACE][/NAME]`, so it is not missing; * is a wildcard (repeatable)")
}

// String implements [pflag.Value].
func (*Provided) String() string { return "" }

// Type implements [pflag.Value].
func (*Provided) Type() string { return "objects" }

// Set implements [pflag.Value].
func (f *Provided) Set(text string) error {
	for entry := range strings.SplitSeq(text, ",") {
		parts := strings.Split(strings.TrimSpace(entry), "/")
		_, err := path.Match(entry, "")
		if err != nil || len(parts) > 3 || slices.Contains(parts, "") {
			return fmt.Errorf("%.64q is not KIND, KIND/NAME or KIND/NAMESPACE/NAME", entry)
		}
		one := providedName{kind: strings.ToLower(parts[0]), namespace: "*", name: "*"}
		if len(parts) > 1 {
			one.name = parts[len(parts)-1]
		}
		if len(parts) > 2 {
			one.namespace = parts[1]
		}
		*f = append(*f, one)
	}
	return nil
}

// Has reports whether the flag names an object.
func (f *Provided) Has(ref dependency.Ref) bool {
	matches := func(pattern, text string) bool {
		isMatch, _ := path.Match(pattern, text) // Set has checked the pattern.
		return isMatch
	}
	return slices.ContainsFunc(*f, func(one providedName) bool {
		return matches(one.kind, strings.ToLower(ref.Kind)) && matches(one.namespace, kinds.NamespaceOrDefault(ref.Namespace)) && matches(one.name, ref.Name)
	})
}
