package dependency

import (
	"context"
	"fmt"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/interpreter"
)

type dependencies = []v1alpha1.DependentObjectReference

func secret(name string) Ref { return Ref{"v1", "Secret", "shop", name} }
func app(name string) Ref    { return Ref{"apps/v1", "Deployment", "shop", name} }

func on(refs ...Ref) (list dependencies) {
	for _, ref := range refs {
		list = append(list, v1alpha1.DependentObjectReference{APIVersion: ref.APIVersion, Kind: ref.Kind, Namespace: ref.Namespace, Name: ref.Name})
	}
	return list
}

func selecting(in Ref, selector string) dependencies {
	list := on(in)
	list[0].Name, list[0].LabelSelector = "", must(metav1.ParseToLabelSelector(selector))
	return list
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func synced(options Options) *Index {
	x := NewIndex(options)
	x.MarkSynced()
	return x
}

func TestNothingIsReleasedBeforeSync(t *testing.T) {
	x := NewIndex(Options{})
	must(x.SetOwner(Owner{Ref: app("a"), Dependencies: on(secret("shared"), secret("own")), Clusters: []string{"east"}}))
	require.Zero(t, x.RemoveOwner(app("a")))
	require.False(t, x.Synced())
	require.False(t, x.Releasable(secret("never seen"), ""))

	must(x.SetOwner(Owner{Ref: app("b"), Dependencies: on(secret("shared")), Clusters: []string{"east"}}))
	require.Equal(t, Change{Released: []Ref{secret("own")}, Withdrawn: []Placement{{secret("own"), "east"}}}, x.MarkSynced())
	require.Zero(t, x.MarkSynced())
	require.True(t, x.Releasable(secret("never seen"), ""))
	require.True(t, x.Releasable(secret("shared"), "west"))
	require.False(t, x.Releasable(secret("shared"), "east"))
}

func TestChainAndCycleGoWithTheirOwner(t *testing.T) {
	x := synced(Options{})
	repository := Ref{"source.toolkit.fluxcd.io/v1", "GitRepository", "flux", "repo"}
	must(x.SetObject(Object{Ref: secret("key"), Dependencies: on(repository)}))
	require.Equal(t, []Ref{repository}, must(x.SetOwner(Owner{Ref: app("a"), Dependencies: on(repository)})).Needed)
	require.True(t, need(t, x, repository).Missing)

	olderVersion := repository
	olderVersion.APIVersion += "beta2"
	require.Equal(t, []Ref{secret("key")}, must(x.SetObject(Object{Ref: olderVersion, Dependencies: on(secret("key"))})).Needed)
	require.False(t, need(t, x, repository).Missing)
	require.Equal(t, []Ref{app("a")}, x.Owners(secret("key")))
	require.Equal(t, []Ref{repository, secret("key")}, x.RemoveOwner(app("a")).Released)
}

func need(t *testing.T, x *Index, ref Ref) Need {
	found, needed := x.Lookup(ref)
	require.True(t, needed)
	return found
}

func TestDirectClaimDefersRelease(t *testing.T) {
	x := synced(Options{})
	must(x.SetOwner(Owner{Ref: secret("s"), Clusters: []string{"east"}}))
	must(x.SetOwner(Owner{Ref: app("a"), Dependencies: on(secret("s")), Clusters: []string{"east", "west"}}))
	require.Equal(t, Change{Withdrawn: []Placement{{secret("s"), "west"}}}, x.RemoveOwner(app("a")))
	require.Equal(t, Change{Released: []Ref{secret("s")}, Withdrawn: []Placement{{secret("s"), "east"}}}, x.RemoveOwner(secret("s")))
}

func TestSettingsMerge(t *testing.T) {
	x := synced(Options{})
	must(x.SetOwner(Owner{Ref: app("a"), Dependencies: on(secret("s")), Settings: Settings{Overwrite: true}}))
	require.False(t, need(t, x, secret("s")).Disputed)
	change := must(x.SetOwner(Owner{Ref: app("b"), Dependencies: on(secret("s")), Settings: Settings{PreserveOnDeletion: true}}))
	require.Equal(t, Change{Reconfigured: []Ref{secret("s")}}, change)
	require.Equal(t, Need{Ref: secret("s"), Owners: 2, Settings: Settings{true, true}, Disputed: true, Missing: true}, need(t, x, secret("s")))
}

func TestSelectorsStayInTheirScope(t *testing.T) {
	x := synced(Options{})
	elsewhere, role := Ref{"v1", "Secret", "other", "s"}, Ref{"rbac.authorization.k8s.io/v1", "ClusterRole", "", "r"}
	for _, ref := range []Ref{secret("s"), elsewhere, role, app("s")} {
		must(x.SetObject(Object{Ref: ref, Labels: map[string]string{"team": "a"}}))
	}
	wanted := append(selecting(elsewhere, ""), selecting(role, "team=a")...)
	require.Equal(t, []Ref{role, elsewhere}, must(x.SetOwner(Owner{Ref: app("a"), Dependencies: wanted})).Needed)
	require.Equal(t, []Ref{elsewhere}, must(x.Resolve(wanted[0])))
	require.Equal(t, []Ref{role}, must(x.Resolve(on(role)[0])))
	require.Empty(t, must(x.Resolve(on(secret("absent"))[0])))
	require.Equal(t, []Ref{role}, must(x.SetObject(Object{Ref: role})).Released)
}

func TestExclusiveNamesBothParties(t *testing.T) {
	x := synced(Options{Exclusive: true})
	must(x.SetOwner(Owner{Ref: app("a"), Dependencies: on(secret("s"))}))
	for want, owner := range map[string]Owner{
		"v1 Secret shop/s cannot be needed by both apps/v1 Deployment shop/a and apps/v1 Deployment shop/b": {Ref: app("b"), Dependencies: on(secret("s"))},
		"v1 Secret shop/s cannot be both claimed directly and needed by apps/v1 Deployment shop/a":          {Ref: secret("s")},
		"apps/v1 Deployment shop/a cannot be both claimed directly and needed by apps/v1 Deployment shop/c": {Ref: app("c"), Dependencies: on(app("a"))},
	} {
		_, err := x.SetOwner(owner)
		require.EqualError(t, err, want)
	}
}

func TestBadDependenciesAreRefused(t *testing.T) {
	x := synced(Options{})
	must(x.SetOwner(Owner{Ref: app("a"), Dependencies: on(secret("s"))}))
	badSelector := selecting(secret(""), "a in (b)")
	badSelector[0].LabelSelector.MatchExpressions[0].Operator = "Near"
	for want, list := range map[string]dependencies{
		"dependencies[1]: v1 Secret s: the kind is namespaced": on(secret("t"), Ref{"v1", "Secret", "", "s"}),
		"dependencies[0]: v1 Secret: the kind is namespaced":   selecting(Ref{APIVersion: "v1", Kind: "Secret"}, "a=b"),
		"neither a name nor a labelSelector":                   on(secret("")),
		"apiVersion or kind is missing":                        on(Ref{Name: "s"}),
		"a/b/c":                                                on(Ref{"a/b/c", "K", "", "s"}),
		"labelSelector":                                        badSelector,
	} {
		_, err := x.SetOwner(Owner{Ref: app("a"), Dependencies: list})
		require.ErrorContains(t, err, want)
		require.Equal(t, []Ref{secret("s")}, x.Dependencies(app("a")))
	}
	_, err := x.SetObject(Object{Ref: app("")})
	require.ErrorContains(t, err, "name is missing")

	x = NewIndex(Options{Namespaced: func(kind schema.GroupKind) bool { return kind.Group == "example.com" }})
	_, err = x.SetOwner(Owner{Ref: app("a"), Dependencies: on(Ref{"example.com/v1", "Widget", "", "w"})})
	require.ErrorIs(t, err, ErrNoNamespace)
}

func TestDiscoverTellsNoHookFromFailure(t *testing.T) {
	obj := &unstructured.Unstructured{Object: map[string]any{"apiVersion": "v1", "kind": "Thing"}}
	require.Empty(t, must(Discover(t.Context(), interpreter.New(), obj)))

	failing := interpreter.ForKind("test", obj.GroupVersionKind(), interpreter.Hooks{
		GetDependencies: func(context.Context, interpreter.Request) (dependencies, error) { return nil, interpreter.ErrNotReady },
	})
	_, err := Discover(t.Context(), interpreter.New(failing), obj)
	require.ErrorIs(t, err, interpreter.ErrNotReady)
}

func TestConcurrentOwnersNeverLoseTheirDependency(t *testing.T) {
	x := synced(Options{})
	var group sync.WaitGroup
	for i := range 8 {
		group.Go(func() {
			owner := app(fmt.Sprint(i))
			for range 200 {
				must(x.SetOwner(Owner{Ref: owner, Dependencies: on(secret("s"))}))
				assert.False(t, x.Releasable(secret("s"), ""))
				assert.Contains(t, x.Owners(secret("s")), owner)
				x.RemoveOwner(owner)
			}
		})
	}
	group.Wait()
	require.Empty(t, x.nodes)
}

// Every owner shares one Secret and one label, names a Secret of its own, and selects another.
func BenchmarkIndex(b *testing.B) {
	for _, size := range []int{1000, 100_000} {
		x := synced(Options{})
		owners, objects := make([]Owner, size), make([]Object, size)
		for i := range size {
			name := fmt.Sprint("n", i)
			objects[i] = Object{Ref: secret(name + "-selected"), Labels: map[string]string{"app": "shop", "instance": name}}
			owners[i] = Owner{
				Ref: app(name), Clusters: []string{"east", "west"},
				Dependencies: append(on(secret("shared"), secret(name)), selecting(secret(""), "app=shop,instance="+name)...),
			}
			must(x.SetOwner(owners[i]))
			must(x.SetObject(objects[i]))
		}
		run := func(name string, step func(i int)) {
			b.Run(fmt.Sprintf("%s/owners=%d", name, size), func(b *testing.B) {
				b.ReportAllocs()
				for i := 0; b.Loop(); i++ {
					step(i * 7919 % size)
				}
			})
		}
		run("replace-owner", func(i int) { x.RemoveOwner(owners[i].Ref); must(x.SetOwner(owners[i])) })
		run("replace-object", func(i int) { x.RemoveObject(objects[i].Ref); must(x.SetObject(objects[i])) })
		run("who-needs", func(i int) { x.Owners(objects[i].Ref) })
		run("look-up-shared", func(int) { x.Lookup(secret("shared")) })
	}
}
