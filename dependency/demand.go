package dependency

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
)

// demand is what the owners of a node want. It is kept as counts, so neither
// their order nor their number matters.
type demand struct {
	holders                 map[*node]int
	clusters                map[string]int
	overwriters, preservers int
}

// count adds (+1) or takes away (-1) one owner's claim.
func (d *demand) count(owner *node, claimed *claim, sign int) {
	d.holders = tally(d.holders, owner, sign)
	for _, cluster := range claimed.clusters {
		d.clusters = tally(d.clusters, cluster, sign)
	}
	if claimed.settings.Overwrite {
		d.overwriters += sign
	}
	if claimed.settings.PreserveOnDeletion {
		d.preservers += sign
	}
}

func (d *demand) settings() Settings {
	return Settings{Overwrite: d.overwriters > 0, PreserveOnDeletion: d.preservers > 0}
}

// keptIn reports whether the object is needed or is an owner in a cluster, or with "" in any.
func (n *node) keptIn(cluster string) bool {
	if cluster == "" {
		return len(n.holders) > 0 || n.claim != nil
	}
	return n.clusters[cluster] > 0 || (n.claim != nil && slices.Contains(n.claim.clusters, cluster))
}

// announcement is what the changes so far have said of a node.
type announcement struct {
	needed   bool
	clusters sets.Set[string]
	settings Settings
}

// settle announces how these nodes differ from what was last said of them.
func (x *Index) settle(nodes []*node) Change {
	var change Change
	for _, n := range nodes {
		n.announceGains(&change)
		if x.synced {
			n.announceLosses(&change)
		}
		x.collect(n)
	}
	for _, refs := range [...][]Ref{change.Needed, change.Released, change.Reconfigured} {
		slices.SortFunc(refs, Ref.compare)
	}
	for _, placements := range [...][]Placement{change.Placed, change.Withdrawn} {
		slices.SortFunc(placements, func(a, b Placement) int { return cmp.Or(a.Ref.compare(b.Ref), cmp.Compare(a.Cluster, b.Cluster)) })
	}
	return change
}

func (n *node) announceGains(change *Change) {
	said := &n.announced
	switch {
	case len(n.holders) == 0:
		return
	case !said.needed:
		change.Needed = append(change.Needed, n.ref)
		said.needed, said.clusters = true, sets.New[string]()
	case said.settings != n.settings():
		change.Reconfigured = append(change.Reconfigured, n.ref)
	}
	said.settings = n.settings()
	for cluster := range n.clusters {
		if !said.clusters.Has(cluster) {
			said.clusters.Insert(cluster)
			change.Placed = append(change.Placed, Placement{n.ref, cluster})
		}
	}
}

func (n *node) announceLosses(change *Change) {
	said := &n.announced
	for cluster := range said.clusters {
		if !n.keptIn(cluster) {
			said.clusters.Delete(cluster)
			change.Withdrawn = append(change.Withdrawn, Placement{n.ref, cluster})
		}
	}
	if said.needed && !n.keptIn("") {
		said.needed = false
		change.Released = append(change.Released, n.ref)
	}
}
