// Command webhook interprets the kind Widget, in Go, for Karmada or kinterpret.
package main

import (
	"context"
	"flag"
	"log"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/klog/v2"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager/signals"
	"sigs.k8s.io/controller-runtime/pkg/webhook"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/webhook/server"
)

// Each hook gets its own copy of the object, to change and return. The handler sends the difference.
var widget = interpreter.Hooks{
	GetReplicas: func(_ context.Context, r interpreter.Request) (int32, *v1alpha1.ReplicaRequirements, error) {
		size, _, err := unstructured.NestedInt64(r.Object.Object, "spec", "size")
		return int32(size), nil, err
	},
	ReviseReplica: func(_ context.Context, r interpreter.Request) (*unstructured.Unstructured, error) {
		return r.Object, unstructured.SetNestedField(r.Object.Object, int64(r.Replicas), "spec", "size")
	},
	InterpretHealth: func(_ context.Context, r interpreter.Request) (interpreter.Health, error) {
		phase, _, err := unstructured.NestedString(r.Object.Object, "status", "phase")
		return interpreter.Health{Healthy: phase == "Running"}, err
	},
}

func serve(ctx context.Context, options webhook.Options) error {
	host := webhook.NewServer(options)
	host.Register("/interpret", server.NewHooksHandler(widget))
	return host.Start(ctx)
}

func main() {
	var options webhook.Options
	flag.StringVar(&options.Host, "host", "127.0.0.1", "address to listen on")
	flag.IntVar(&options.Port, "port", 9443, "port to listen on")
	flag.StringVar(&options.CertDir, "cert-dir", ".", "folder with tls.crt and tls.key")
	flag.Parse()
	ctrllog.SetLogger(klog.Background())
	if err := serve(signals.SetupSignalHandler(), options); err != nil {
		log.Fatal(err)
	}
}
