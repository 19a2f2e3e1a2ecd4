// Standin plays what an operator expects around it and no container is there to do: a storage
// driver, a machine provider, or the servers in its pods. Its arguments name the roles.
// It listens only on loopback. See docs/recordings.md.
package main

import (
	"context"
	"flag"
	"log"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/go-logr/logr"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/config"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"
)

// A role does one round of its work in the whole cluster.
type role func(context.Context) error

func main() {
	port := flag.String("port", "0", "the port of the servers in pods")
	flag.Parse()
	ctrllog.SetLogger(logr.Discard())
	c, err := client.New(config.GetConfigOrDie(), client.Options{})
	if err != nil {
		log.Fatal(err)
	}
	roles := newRoles(cluster{c}, *port)
	for _, name := range flag.Args() {
		if roles[name] == nil {
			log.Fatalf("there is no role %q: want one of %v", name, slices.Sorted(maps.Keys(roles)))
		}
	}
	for range time.Tick(time.Second) {
		for _, name := range flag.Args() {
			// What has lost a race is done in the next round.
			if err := roles[name](context.Background()); err != nil {
				log.Printf("%s: %v", name, err)
			}
		}
	}
}

func newRoles(c cluster, port string) map[string]role {
	return map[string]role{
		"volumes":          c.bindClaims,
		"snapshots":        c.takeSnapshots,
		"machines":         c.provideMachines,
		"patroni":          c.servePods(client.MatchingLabels{"application": "spilo"}, port, c.servePatroni),
		"redis":            c.servePods(client.HasLabels{"redis_setup_type"}, port, startRedis),
		"opensearch":       serveAll(port, c.openSearchHandler()),
		"clickhouse":       serveAll(port, http.HandlerFunc(answerQuery)),
		"cloudnative-pg":   c.instanceManagers(port),
		"knative-serving":  c.knativeServing,
		"knative-channels": c.knativeChannels,
	}
}
