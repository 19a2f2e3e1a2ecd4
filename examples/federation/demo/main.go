// Demo starts a hub and two members on loopback, spreads a small shop over them,
// and moves it away from one that fails. Run it with "make demo".
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/kinterpret/kinterpret/examples/federation"
	"github.com/kinterpret/kinterpret/examples/federation/internal/sandbox"
)

func main() {
	pauses := flag.Bool("pause", false, "wait for Enter between the scenes, and say how to reach the clusters")
	flag.Parse()
	log.SetLogger(logr.Discard())
	klog.SetLogger(logr.Discard())
	// With SIGPIPE caught too, the servers are stopped even if the output is piped to head.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	var keys io.Reader
	if *pauses {
		keys = os.Stdin
	}
	err := run(ctx, keys, os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

// run does not pause if keys is nil.
func run(ctx context.Context, keys io.Reader, out io.Writer) (err error) {
	fmt.Fprintln(out, "Starting three API servers: a hub and the members east and west. Pods and load balancers are simulated.")
	s, err := sandbox.Start()
	if err != nil {
		return err
	}
	defer func() {
		fmt.Fprintln(out, "\nStopping the servers and removing their files.")
		err = errors.Join(err, s.Stop())
	}()
	if s.East.StandIns {
		fmt.Fprintln(out, "There is no kube-controller-manager here, so the Deployment and Job controllers are simulated too.")
	}
	pause := func() error { return nil }
	if keys != nil {
		pause, err = invite(ctx, s, keys, out)
		if err != nil {
			return err
		}
	}
	for _, scene := range story(ctx, s) {
		err := pause()
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "\n%s\n  %-30s%-22s%-30s%s\n", scene.tell, "", "HUB", "EAST", "WEST")
		err = scene.act()
		if err != nil {
			return err
		}
		for _, fact := range scene.facts {
			got, err := fact.await(ctx, s)
			if err != nil {
				return err
			}
			fmt.Fprintf(out, "  %-30s%-22s%-30s%s\n", fact.object.GetKind()+" "+fact.object.GetName()+fact.about, got[0], got[1], got[2])
		}
	}
	return pause()
}

type scene struct {
	tell  string
	act   func() error
	facts []fact
}

// fact is what a JSONPath comes to say on the hub, east and west.
type fact struct {
	object      *unstructured.Unstructured
	about, path string
	want        [3]string
}

func (f fact) await(ctx context.Context, s *sandbox.Sandbox) (got [3]string, err error) {
	err = wait.PollUntilContextTimeout(ctx, 100*time.Millisecond, 2*time.Minute, true, func(ctx context.Context) (bool, error) {
		got = s.Ask(ctx, f.object, f.path)
		return got == f.want, nil
	})
	switch {
	case ctx.Err() != nil:
		return got, errors.New("interrupted")
	case err != nil:
		return got, fmt.Errorf("%s%s stays %q, not %q", f.object.GetName(), f.about, got, f.want)
	default:
		return got, nil
	}
}

func story(ctx context.Context, s *sandbox.Sandbox) []scene {
	const gone = sandbox.Absent
	web, cart := sandbox.InShop(sandbox.Deployment, "web"), sandbox.InShop(sandbox.CloneSet, "cart")
	ready := func(workload *unstructured.Unstructured, want ...string) fact {
		return fact{workload, ", ready", "{.status.readyReplicas}/{.spec.replicas}", [3]string(want)}
	}
	secret := func(east, west string) fact {
		return fact{sandbox.InShop(sandbox.Secret, "database"), "", "present", [3]string{"present", east, west}}
	}
	shop := sandbox.InShop(sandbox.Namespace, "shop")
	imported := fact{sandbox.InShop(sandbox.Job, "import"), ", succeeded", "{.status.succeeded}/{.spec.completions}", [3]string{"5/5", "3/3", "2/2"}}
	return []scene{{
		"A shop is applied to the hub, with a Lua customization for its CloneSet and the weights east=2,west=1.\nReplicas and completions are divided, the rest is copied, and the statuses are merged.",
		func() error {
			_, err := s.Hub.Apply(ctx, sandbox.Customization+"---\n"+sandbox.Shop)
			return errors.Join(err, s.StartController(logr.Discard()))
		},
		[]fact{
			ready(web, "6/6", "4/4", "2/2"), ready(cart, "3/3", "2/2", "1/1"), imported,
			{sandbox.InShop(sandbox.Service, "web"), ", addresses", "{.status.loadBalancer.ingress[*].ip}", [3]string{"192.0.2.1 192.0.2.2", "192.0.2.1", "192.0.2.2"}},
			secret("present", "present"),
		},
	}, {
		"The weights become east=1,west=2. Replicas move, and the Job that has finished does not run again.",
		func() error { return s.Steer(ctx, federation.WeightsAnnotation, "east=1,west=2") },
		[]fact{ready(web, "6/6", "2/2", "4/4"), ready(cart, "3/3", "1/1", "2/2"), imported},
	}, {
		"East pauses its CloneSet, and the hub doubles it. The member's field stays, with no script for that.",
		func() error {
			return errors.Join(s.East.Patch(ctx, cart, `{"spec": {"paused": true}}`), s.Hub.Patch(ctx, cart, `{"spec": {"replicas": 6}}`))
		},
		[]fact{ready(cart, "6/6", "2/2", "4/4"), {cart, ", paused", "[{.spec.paused}]", [3]string{"[]", "[true]", "[]"}}},
	}, {
		"The pods in west break.",
		func() error { s.West.Broken.Store(true); return nil },
		[]fact{{web, ", ready", "{.status.readyReplicas}", [3]string{"2", "2", ""}}},
	}, {
		"The shop asks for failover, and moves east. West is emptied once east is ready, but for the record\nof the finished Job and what that needs.",
		func() error { return s.Steer(ctx, federation.FailoverAnnotation, "2s") },
		[]fact{
			ready(web, "6/6", "6/6", gone), ready(cart, "6/6", "6/6", gone), secret("present", gone), imported,
			{shop, "", "present", [3]string{"present", "present", "present"}},
		},
	}}
}
