package server_test

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/webhook/server"
)

func ExampleNewHooksHandler() {
	handler := server.NewHooksHandler(interpreter.Hooks{
		InterpretHealth: func(_ context.Context, request interpreter.Request) (interpreter.Health, error) {
			return interpreter.Health{Healthy: request.Object.GetDeletionTimestamp() == nil}, nil
		},
	})

	request := httptest.NewRequest(http.MethodPost, "/interpret", strings.NewReader(
		`{"request":{"uid":"1","operation":"InterpretHealth","object":{"apiVersion":"demo.io/v1","kind":"Widget"}}}`))
	request.Header.Set("Content-Type", "application/json")
	reply := httptest.NewRecorder()
	handler.ServeHTTP(reply, request)
	fmt.Print(reply.Body)
	// Output: {"response":{"uid":"1","successful":true,"status":{"code":200},"healthy":true}}
}

func ExampleGuarded() {
	in, err := kinterpret.New()
	if err != nil {
		log.Fatal(err)
	}
	handler := server.NewHandler(in, server.WithGuardObserver(func(_ context.Context, event server.GuardEvent) {
		fmt.Printf("guard %s on %s\n", event.Guard, event.Object.GetName())
	}))
	routes := http.NewServeMux()
	routes.Handle("/interpret", handler)
	routes.Handle("/interpret/guarded", server.Guarded(handler))

	// Karmada would give the Deployment the Rollout's counts. It would also delete one that is no longer named.
	for _, path := range []string{"/interpret", "/interpret/guarded"} {
		request := httptest.NewRequest(http.MethodPost, path, strings.NewReader(`{"request":{"operation":"InterpretDependency",
			"object":{"apiVersion":"argoproj.io/v1alpha1","kind":"Rollout","metadata":{"namespace":"shop","name":"web"},
			"spec":{"workloadRef":{"apiVersion":"apps/v1","kind":"Deployment","name":"pods"}}}}}`))
		request.Header.Set("Content-Type", "application/json")
		reply := httptest.NewRecorder()
		routes.ServeHTTP(reply, request)
		fmt.Println(path, "answers:", strings.Contains(reply.Body.String(), `"successful":true`))
	}
	// Output:
	// guard resizable-dependencies on web
	// /interpret answers: false
	// guard resizable-dependencies on web
	// /interpret/guarded answers: true
}
