package cluster_test

import (
	"context"
	"fmt"
	"log"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client/config"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/cluster"
)

func ExampleAddToManager() {
	mgr, err := manager.New(config.GetConfigOrDie(), manager.Options{})
	if err != nil {
		log.Fatal(err)
	}
	live, err := cluster.AddToManager(mgr)
	if err != nil {
		log.Fatal(err)
	}
	in, err := kinterpret.New(kinterpret.WithSources(live.Sources()...))
	if err != nil {
		log.Fatal(err)
	}
	_ = in // Hand it to your reconcilers.
	live.Subscribe(func(change cluster.Change) { log.Print("requeue ", change.Kinds) })
	log.Print(mgr.Start(context.Background()))
}

func ExampleChange_Affects() {
	change := cluster.Change{Kinds: []schema.GroupVersionKind{{Group: "*.fluxcd.io", Version: "*", Kind: "*"}}}
	fmt.Println(change.Affects(schema.GroupVersionKind{Group: "helm.toolkit.fluxcd.io", Version: "v2", Kind: "HelmRelease"}))
	fmt.Println(change.Affects(schema.GroupVersionKind{Group: "apps", Version: "v1", Kind: "Deployment"}))
	// Output:
	// true
	// false
}
