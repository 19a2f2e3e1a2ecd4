package webhook_test

import (
	"context"
	"encoding/pem"
	"fmt"
	"log"
	"net/http/httptest"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/webhook"
	"github.com/kinterpret/kinterpret/webhook/server"
)

func ExampleNewSource() {
	// This stands for somebody's webhook.
	remote := httptest.NewTLSServer(server.NewHooksHandler(interpreter.Hooks{
		InterpretHealth: func(context.Context, interpreter.Request) (interpreter.Health, error) {
			return interpreter.Health{Healthy: true}, nil
		},
	}))
	defer remote.Close()

	hook := v1alpha1.ResourceInterpreterWebhook{Name: "pools.demo.io", InterpreterContextVersions: []string{"v1alpha1"}}
	hook.ClientConfig.URL = &remote.URL
	hook.ClientConfig.CABundle = pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: remote.Certificate().Raw})
	hook.Rules = []v1alpha1.RuleWithOperations{{
		Operations: []v1alpha1.InterpreterOperation{v1alpha1.InterpreterOperationInterpretHealth},
		Rule:       v1alpha1.Rule{APIGroups: []string{"demo.io"}, APIVersions: []string{"v1"}, Kinds: []string{"Pool"}},
	}}
	source, err := webhook.NewSource([]*v1alpha1.ResourceInterpreterWebhookConfiguration{{Webhooks: []v1alpha1.ResourceInterpreterWebhook{hook}}})
	if err != nil {
		log.Fatal(err)
	}
	defer source.Close()

	pool := &unstructured.Unstructured{Object: map[string]any{"apiVersion": "demo.io/v1", "kind": "Pool"}}
	health, err := interpreter.New(source).InterpretHealth(context.Background(), pool)
	fmt.Println(health.Healthy, err)
	// Output: true <nil>
}
