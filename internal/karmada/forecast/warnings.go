package forecast

import (
	"maps"

	"github.com/kinterpret/kinterpret/internal/karmada/claims"
	"github.com/kinterpret/kinterpret/internal/karmada/hub"
	"github.com/kinterpret/kinterpret/karmada"
)

// withholdResizingOfComponents takes back the new claim of ReviseReplica for kinds that
// Karmada schedules by components. It gives every cluster the count 0 for those.
func (f *forecaster) withholdResizingOfComponents() {
	f.Wanted = maps.Clone(f.Wanted)
	for _, binding := range f.State.Bindings {
		claim := claims.Claim{Kind: binding.Template().GVK(), Hook: opRevise}
		if len(binding.Spec.Components) > 0 && f.Wanted[claim] && !f.Live.Covers(claim.Kind, opRevise) {
			delete(f.Wanted, claim)
			f.warnf("ReviseReplica is not claimed for %s, since Karmada schedules it by components and would resize it to 0", claims.Name(claim.Kind))
		}
	}
}

func (f *forecaster) warnOfEmptyWorkloads(example hub.Ref) {
	if f.isOn(karmada.ZeroReplicas) {
		f.warnf("%s is bound to a cluster with 0 replicas, so the scheduler runs with --enable-empty-workload-propagation. "+
			"The server refuses such a 0: give serve, and this command, --disable-guard %s", example, karmada.ZeroReplicas)
	}
}

// warnOfOtherAnswerers names the new claims that have no effect, because Karmada asks somebody else first.
func (f *forecaster) warnOfOtherAnswerers() {
	added := f.Wanted.Without(f.Live)
	for _, kind := range added.Kinds() {
		warned := map[string]bool{"": true}
		for _, op := range added.Hooks(kind) {
			first := f.otherAnswerers(kind, op).first
			if !warned[first] {
				warned[first] = true
				f.warnf("%s comes before the server for %s, and goes on answering the hooks that it has", first, claims.Name(kind))
			}
		}
	}
}
