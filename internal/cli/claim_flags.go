package cli

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/crd"
	"github.com/kinterpret/kinterpret/internal/karmada"
	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/internal/kinds"
	"github.com/kinterpret/kinterpret/internal/manifest"
	"github.com/kinterpret/kinterpret/thirdparty"
)

// claimFlags say what the server answers, and which of that a Karmada should ask it.
type claimFlags struct {
	sources                    sourceFlags
	name                       string
	release                    karmada.Release
	kinds, operations, exclude []string
	disabled                   disabledGuards
}

// register adds the flags. verb is what --kind and --operation narrow.
func (f *claimFlags) register(cmd *cobra.Command, verb string) {
	f.sources.register(cmd)
	flags := cmd.Flags()
	flags.Lookup("filename").Usage = "the server's customizations, and CRDs: a file, folder, glob, URL or - (repeatable)"
	flags.StringVar(&f.name, "name", "kinterpret", "`NAME` of the configuration")
	flags.Var(&f.release, "karmada-version", "Karmada's `VERSION`, from "+karmada.Oldest.String()+" on")
	f.disabled.register(cmd, "the server runs without this `GUARD`")
	flags.StringSliceVar(&f.kinds, "kind", nil, verb+" only this `KIND` (repeatable)")
	flags.StringSliceVar(&f.operations, "operation", nil, verb+" only this `HOOK`, such as InterpretHealth (repeatable)")
}

func (f *claimFlags) registerExclude(cmd *cobra.Command) {
	cmd.Flags().StringSliceVar(&f.exclude, "exclude", nil, "do not claim this `KIND`, KIND:HOOK or HOOK (repeatable)")
}

// An offer is the interpreter that the server has, and the request for what the flags claim of it.
type offer struct {
	*stack
	request claims.Request
}

// open reads the server's files.
func (f *claimFlags) open(ctx context.Context, a *app) (*offer, error) {
	faults := validation.IsDNS1123Subdomain(f.name)
	if len(faults) > 0 {
		return nil, fmt.Errorf("--name: %s", faults[0])
	}
	request := claims.Request{Kinds: f.kinds, Exclude: f.exclude, Release: f.release, GuardsOff: f.disabled}
	for _, name := range f.operations {
		op, err := claims.ParseHook(name)
		if err != nil {
			return nil, fmt.Errorf("--operation: %w", err)
		}
		request.Operations = append(request.Operations, op)
	}
	set, err := a.reader.ReadRules(ctx, f.sources.recursive, f.sources.paths...)
	if err != nil {
		return nil, err
	}
	for _, c := range set.Customizations {
		request.Targets = append(request.Targets, kinds.ParseTarget(c.Value.Spec.Target.APIVersion, c.Value.Spec.Target.Kind))
	}
	// Like serve, this has no use for other webhooks.
	in, err := f.sources.build(ctx, a, manifest.Set{Customizations: set.Customizations})
	if err != nil {
		return nil, err
	}
	subresources, err := crd.StatusSubresources(append(crd.Read(set.CRDs), f.sources.defaults.crds...))
	if err != nil {
		return nil, err
	}
	request.Interpreter = in.Interpreter
	request.Hub.HasStatusSubresource = func(kind schema.GroupVersionKind) (has, known bool) {
		has, known = subresources[kind]
		return has, known
	}
	return &offer{stack: in, request: request}, nil
}

func kindNames(list []schema.GroupVersionKind) string {
	var names []string
	for _, kind := range list {
		names = append(names, claims.Name(kind))
	}
	return strings.Join(names, ", ")
}

// withheldWarnings says which hooks are not claimed, of the kinds for which matters is true.
func withheldWarnings(plan claims.Plan, matters func(schema.GroupVersionKind) bool) (warnings []string) {
	for _, reason := range slices.Sorted(maps.Keys(plan.Withheld)) {
		withheld := slices.DeleteFunc(slices.Clone(plan.Withheld[reason]), func(kind schema.GroupVersionKind) bool { return !matters(kind) })
		if len(withheld) > 0 {
			warnings = append(warnings, fmt.Sprintf("%s: %s", reason, kindNames(withheld)))
		}
	}
	return warnings
}

// managedFieldsWarnings names the claimed Retain scripts that need what the release does not send.
func (o *offer) managedFieldsWarnings(claimed claims.Set) (warnings []string) {
	release := o.request.Release
	if !release.StripsManagedFields() {
		return nil
	}
	const retain = v1alpha1.InterpreterOperationRetain
	lacks := "Karmada " + release.String() + " sends no managedFields (name an older one with --karmada-version), so "
	var customized []kinds.Pattern
	for _, c := range manifest.Values(o.customizations) {
		target, script := kinds.ParseTarget(c.Spec.Target.APIVersion, c.Spec.Target.Kind), c.Spec.Customizations.Script(retain)
		if script != "" {
			customized = append(customized, target)
		}
		isClaimed := func(kind schema.GroupVersionKind) bool { return target.Matches(kind) && claimed.Covers(kind, retain) }
		if karmada.ReadsManagedFields(script) && slices.ContainsFunc(claimed.Kinds(), isClaimed) {
			warnings = append(warnings, fmt.Sprintf("%sRetain of the customization %q finds none", lacks, c.Name))
		}
	}
	bundled := slices.DeleteFunc(claimed.Kinds(), func(kind schema.GroupVersionKind) bool {
		isCustomized := slices.ContainsFunc(customized, func(target kinds.Pattern) bool { return target.Matches(kind) })
		return isCustomized || !claimed.Covers(kind, retain) || !thirdparty.ReadsManagedFields(kind)
	})
	if len(bundled) > 0 {
		warnings = append(warnings, lacks+"removing a switch such as spec.suspend on the hub does not reach the members; set it to false instead: "+kindNames(bundled))
	}
	return warnings
}
