package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"k8s.io/client-go/rest"

	"github.com/kinterpret/kinterpret/examples/federation/internal/sandbox"
	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
)

// invite says how to reach the clusters, and returns what waits for Enter.
func invite(ctx context.Context, s *sandbox.Sandbox, keys io.Reader, out io.Writer) (pause func() error, _ error) {
	// The file goes with the hub's own.
	path := filepath.Join(filepath.Dir(s.Hub.Kubeconfig), "all-contexts")
	err := localcluster.WriteKubeconfig(path, "hub", map[string]*rest.Config{"hub": s.Hub.Config, "east": s.East.Config, "west": s.West.Config})
	if err != nil {
		return nil, err
	}
	fmt.Fprintf(out, "\nIn another terminal:\n  export KUBECONFIG=%s\n  kinterpret status -n shop --context hub,east,west --watch\n", path)
	// A read cannot be interrupted, so it is left behind if the demo is.
	pressed := make(chan struct{})
	go func() {
		defer close(pressed)
		for lines := bufio.NewScanner(keys); lines.Scan(); {
			pressed <- struct{}{}
		}
	}()
	return func() error {
		fmt.Fprint(out, "\nPress Enter to go on.")
		select {
		case <-pressed:
			return nil
		case <-ctx.Done():
			return errors.New("interrupted")
		}
	}, nil
}
