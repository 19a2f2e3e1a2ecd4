package observe_test

import (
	"context"
	"fmt"
	"log"
	"log/slog"
	"os"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/observe"
)

func ExampleSlog() {
	// This handler leaves out what differs from run to run.
	steady := func(_ []string, attr slog.Attr) slog.Attr {
		if attr.Key == slog.TimeKey || attr.Key == "duration" {
			return slog.Attr{}
		}
		return attr
	}
	logger := slog.New(slog.NewTextHandler(os.Stdout, &slog.HandlerOptions{Level: slog.LevelDebug, ReplaceAttr: steady}))
	in, err := kinterpret.New(kinterpret.WithObservers(observe.Slog(logger)))
	if err != nil {
		log.Fatal(err)
	}

	web := &unstructured.Unstructured{Object: map[string]any{"apiVersion": "apps/v1", "kind": "Deployment", "metadata": map[string]any{"name": "web"}}}
	replicas, _, err := in.GetReplicas(context.Background(), web)
	fmt.Println(replicas, err)
	// Output:
	// level=DEBUG msg=call operation=InterpretReplica kind=Deployment.apps source=builtin outcome=success namespace="" name=web
	// 1 <nil>
}
