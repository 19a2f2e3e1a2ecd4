package dependency_test

import (
	"fmt"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/dependency"
)

func ExampleIndex() {
	index := dependency.NewIndex(dependency.Options{})
	needsTLS := []v1alpha1.DependentObjectReference{{APIVersion: "v1", Kind: "Secret", Namespace: "shop", Name: "tls"}}
	web := dependency.Ref{APIVersion: "apps/v1", Kind: "Deployment", Namespace: "shop", Name: "web"}
	api := dependency.Ref{APIVersion: "apps/v1", Kind: "Deployment", Namespace: "shop", Name: "api"}

	for _, owner := range []dependency.Owner{
		{Ref: web, Dependencies: needsTLS, Clusters: []string{"east", "west"}},
		{Ref: api, Dependencies: needsTLS, Clusters: []string{"east"}},
	} {
		change, err := index.SetOwner(owner)
		if err != nil {
			panic(err)
		}
		fmt.Println(owner.Ref.Name, "places", change.Placed)
	}
	index.MarkSynced()

	change := index.RemoveOwner(web)
	fmt.Println("without web: withdrawn", change.Withdrawn, "released", change.Released)
	change = index.RemoveOwner(api)
	fmt.Println("without api: withdrawn", change.Withdrawn, "released", change.Released)
	// Output:
	// web places [{v1 Secret shop/tls east} {v1 Secret shop/tls west}]
	// api places []
	// without web: withdrawn [{v1 Secret shop/tls west}] released []
	// without api: withdrawn [{v1 Secret shop/tls east}] released [v1 Secret shop/tls]
}
