package dependency

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
)

// model is the index done the slow and obvious way.
type model struct {
	owners  map[Ref]Owner
	objects map[Ref]Object
}

func (m model) reach(from Ref, seen sets.Set[Ref]) sets.Set[Ref] {
	if seen.Has(from) {
		return seen
	}
	seen.Insert(from)
	for _, wanted := range slices.Concat(m.owners[from].Dependencies, m.objects[from].Dependencies) {
		if wanted.Name != "" {
			m.reach(secret(wanted.Name), seen)
			continue
		}
		for ref, object := range m.objects {
			if must(metav1.LabelSelectorAsSelector(wanted.LabelSelector)).Matches(labels.Set(object.Labels)) {
				m.reach(ref, seen)
			}
		}
	}
	return seen
}

func (m model) holders() (byDependency map[Ref][]Ref, shared bool) {
	byDependency = map[Ref][]Ref{}
	for _, owner := range slices.SortedFunc(maps.Keys(m.owners), Ref.compare) {
		for ref := range m.reach(owner, sets.New[Ref]()).Delete(owner) {
			byDependency[ref] = append(byDependency[ref], owner)
			_, claimed := m.owners[ref]
			shared = shared || claimed || len(byDependency[ref]) > 1
		}
	}
	return byDependency, shared
}

const universe = 8

func randomUpdate(random *rand.Rand, x *Index, m model) (Change, error) {
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	anyRef := func() Ref { return secret(fmt.Sprint(random.IntN(universe))) }
	var list dependencies
	for range random.IntN(4) - 1 {
		if random.IntN(2) == 0 {
			list = append(list, on(anyRef())...)
		} else {
			list = append(list, selecting(secret(""), pick("", "a=1", "a=1,b=2", "a in (1,2)", "b", "!b", "a notin (1),b=1"))...)
		}
	}
	switch ref := anyRef(); random.IntN(6) {
	case 0, 1:
		delete(m.owners, ref)
		return x.RemoveOwner(ref), nil
	case 2:
		m.owners[ref] = Owner{ref, list, []string{pick("x", "y"), pick("y", "z")}, Settings{Overwrite: random.IntN(2) == 0}}
		return x.SetOwner(m.owners[ref])
	case 3:
		delete(m.objects, ref)
		return x.RemoveObject(ref), nil
	default:
		m.objects[ref] = Object{ref, map[string]string{pick("a", "c"): pick("1", "2"), pick("b", "d"): pick("1", "2")}, list}
		return x.SetObject(m.objects[ref])
	}
}

// copies is what a controller that only obeys changes would have put where; cluster "" is Needed.
type copies struct{ sets.Set[Placement] }

func (c copies) obey(t *testing.T, change Change) {
	anywhere := func(refs []Ref, placements []Placement) []Placement {
		for _, ref := range refs {
			placements = append(placements, Placement{Ref: ref})
		}
		return placements
	}
	gained, lost := anywhere(change.Needed, change.Placed), anywhere(change.Released, change.Withdrawn)
	require.False(t, c.HasAny(gained...))
	require.True(t, c.HasAll(lost...))
	c.Insert(gained...).Delete(lost...)
}

func (m model) verify(t *testing.T, x *Index, placed copies) {
	holders, _ := m.holders()
	for i := range universe {
		ref := secret(fmt.Sprint(i))
		require.Equal(t, holders[ref], x.Owners(ref))
		clusters, overwrite := sets.New[string](), false
		for _, owner := range holders[ref] {
			clusters.Insert(m.owners[owner].Clusters...).Insert("")
			overwrite = overwrite || m.owners[owner].Settings.Overwrite
		}
		found, _ := x.Lookup(ref)
		require.Equal(t, overwrite, found.Settings.Overwrite)
		for _, cluster := range []string{"", "x", "y", "z"} {
			own, claimed := m.owners[ref]
			kept := clusters.Has(cluster) || slices.Contains(own.Clusters, cluster) || (claimed && cluster == "")
			require.Equal(t, x.Synced() && !kept, x.Releasable(ref, cluster))
			require.Equal(t, cluster != "" && clusters.Has(cluster), slices.Contains(found.Clusters, cluster))
			if clusters.Has(cluster) || x.Releasable(ref, cluster) {
				require.Equal(t, clusters.Has(cluster), placed.Has(Placement{ref, cluster}))
			}
		}
	}
}

func TestIndexAgreesWithModel(t *testing.T) {
	for seed := range uint64(40) {
		random, exclusive := rand.New(rand.NewPCG(seed, 0)), seed%2 == 1
		x, placed := NewIndex(Options{Exclusive: exclusive}), copies{sets.New[Placement]()}
		m := model{map[Ref]Owner{}, map[Ref]Object{}}
		for step := range 300 {
			next := model{maps.Clone(m.owners), maps.Clone(m.objects)}
			change, err := randomUpdate(random, x, next)
			_, shared := next.holders()
			require.Equal(t, exclusive && shared, err != nil, "seed %d, step %d: %v", seed, step, err)
			if err == nil {
				m = next
			}
			placed.obey(t, change)
			if step == 30 {
				placed.obey(t, x.MarkSynced())
			}
			m.verify(t, x, placed)
		}
		for i := range universe {
			placed.obey(t, x.RemoveOwner(secret(fmt.Sprint(i))))
			placed.obey(t, x.RemoveObject(secret(fmt.Sprint(i))))
		}
		require.Empty(t, placed.Set)
		require.Empty(t, x.nodes)
		require.Equal(t, newLabelIndex(), x.labels)
	}
}
