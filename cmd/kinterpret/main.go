// Command kinterpret says what Kubernetes objects mean, tests the Lua that
// teaches it new kinds, and serves its answers as a webhook. See docs/cli.md.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	_ "github.com/kinterpret/kinterpret/cmd/kinterpret/internal/heapfloor" // It only has to start.
	"github.com/kinterpret/kinterpret/internal/cli"
)

// version is set by a release build: -ldflags "-X main.version=v1.2.3".
var version string

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal asks for an orderly end; the second has its usual effect.
	context.AfterFunc(ctx, stop)
	os.Exit(cli.Run(ctx, os.Args[1:], cli.Process{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Version: version, Program: os.Args[0]}))
}
