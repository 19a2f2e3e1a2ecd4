package flags

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kinterpret/kinterpret/internal/cli/shell"
	"github.com/kinterpret/kinterpret/internal/crd"
	"github.com/kinterpret/kinterpret/internal/karmada"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/internal/manifest"
)

// Claims say what the server answers, and which of that a Karmada should ask it.
type Claims struct {
	Sources                    Sources
	Name                       string
	release                    karmada.Release
	kinds, operations, exclude []string
	disabled                   Guards
}

// Register adds the flags. verb is what --kind and --operation narrow.
func (f *Claims) Register(cmd *cobra.Command, verb string) {
	f.Sources.Register(cmd)
	flags := cmd.Flags()
	flags.Lookup("filename").Usage = "the server's customizations, and CRDs: a file, folder, glob, URL or - (repeatable)"
	flags.StringVar(&f.Name, "name", "kinterpret", "`NAME` of the configuration")
	flags.Var(&f.release, "karmada-version", "Karmada's `VERSION`, from "+karmada.Oldest.String()+" on")
	f.disabled.Register(cmd, "the server runs without this `GUARD`")
	flags.StringSliceVar(&f.kinds, "kind", nil, verb+" only this `KIND` (repeatable)")
	flags.StringSliceVar(&f.operations, "operation", nil, verb+" only this `HOOK`, such as InterpretHealth (repeatable)")
}

// RegisterExclude adds --exclude.
func (f *Claims) RegisterExclude(cmd *cobra.Command) {
	cmd.Flags().StringSliceVar(&f.exclude, "exclude", nil, "do not claim this `KIND`, KIND:HOOK or HOOK (repeatable)")
}

// Open reads the server's files, and returns the request for what the flags claim of them.
func (f *Claims) Open(ctx context.Context, a *shell.App) (*claims.Request, error) {
	faults := validation.IsDNS1123Subdomain(f.Name)
	if len(faults) > 0 {
		return nil, fmt.Errorf("--name: %s", faults[0])
	}
	request := &claims.Request{Kinds: f.kinds, Exclude: f.exclude, Release: f.release, GuardsOff: f.disabled}
	for _, name := range f.operations {
		op, err := claims.ParseHook(name)
		if err != nil {
			return nil, fmt.Errorf("--operation: %w", err)
		}
		request.Operations = append(request.Operations, op)
	}
	set, err := a.Reader.ReadRules(ctx, f.Sources.recursive, f.Sources.Paths...)
	if err != nil {
		return nil, err
	}
	request.Customizations = manifest.Values(set.Customizations)
	// Like serve, this has no use for other webhooks.
	in, err := f.Sources.Build(ctx, a, manifest.Set{Customizations: set.Customizations})
	if err != nil {
		return nil, err
	}
	subresources, err := crd.StatusSubresources(append(crd.Read(set.CRDs), f.Sources.Defaults.crds...))
	if err != nil {
		return nil, err
	}
	request.Interpreter = in.Interpreter
	request.Hub.HasStatusSubresource = func(kind schema.GroupVersionKind) (has, known bool) {
		has, known = subresources[kind]
		return has, known
	}
	return request, nil
}
