package server_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"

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
