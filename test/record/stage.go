package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/client-go/discovery"

	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
)

// controllers leaves out those that would notice that the nodes have no kubelet, or that there are no metrics.
var controllers = []string{
	"deployment", "replicaset", "replicationcontroller", "statefulset", "daemonset", "job", "cronjob",
	"disruption", "garbagecollector", "resourcequota", "serviceaccount", "clusterrole-aggregation", "pvc-protection",
}

// A stage is a control plane with nodes, and the programs that run against it.
type stage struct {
	*localcluster.Cluster
	// release is that of Kubernetes.
	release string
	// dir is the programs' home and working directory.
	dir string
	// variables are the operator's, which scenarios may use too.
	variables *strings.Replacer
	// ownAddresses is the operator's option of that name.
	ownAddresses bool
	// exits hears of each program that ends before the stage does.
	exits    chan error
	cleanups []func() error
}

func startStage(ctx context.Context) (_ *stage, err error) {
	cluster, err := localcluster.Start()
	if err != nil {
		return nil, err
	}
	s := &stage{Cluster: cluster, variables: strings.NewReplacer(), exits: make(chan error, 1)}
	s.atEnd(cluster.Stop)
	defer func() {
		if err != nil {
			err = errors.Join(err, s.stop())
		}
	}()
	s.dir, err = os.MkdirTemp("", "kinterpret-record-")
	if err != nil {
		return nil, err
	}
	s.atEnd(func() error { return os.RemoveAll(s.dir) })
	version, err := discovery.NewDiscoveryClientForConfigOrDie(cluster.Config).ServerVersion()
	if err != nil {
		return nil, err
	}
	s.release = version.GitVersion
	if err := cluster.StartControllers(controllers...); err != nil {
		return nil, err
	}
	schedulerArgs := []string{"--kubeconfig", cluster.Kubeconfig, "--leader-elect=false", "--secure-port=0"}
	if err := s.run(localcluster.Program("kube-scheduler"), schedulerArgs, nil); err != nil {
		return nil, err
	}
	return s, registerNodes(ctx, cluster.Client)
}

func (s *stage) atEnd(cleanup func() error) { s.cleanups = append(s.cleanups, cleanup) }

func (s *stage) stop() error {
	var errs []error
	for _, cleanup := range slices.Backward(s.cleanups) {
		errs = append(errs, cleanup())
	}
	return errors.Join(errs...)
}

// environment has nothing of the user's, so that a program finds no other cluster and no cloud credentials.
func (s *stage) environment() []string {
	return []string{"KUBECONFIG=" + s.Kubeconfig, "HOME=" + s.dir, "TMPDIR=" + s.dir}
}

func (s *stage) logs() string { return filepath.Join(s.dir, "logs") }

// run starts a program, which ends with the stage.
func (s *stage) run(program string, args, env []string) error {
	program, err := filepath.Abs(program)
	if err != nil {
		return err
	}
	name := filepath.Base(program)
	if err := os.MkdirAll(s.logs(), 0o755); err != nil {
		return err
	}
	output, err := os.Create(filepath.Join(s.logs(), name+".log"))
	if err != nil {
		return err
	}
	defer output.Close()
	command := exec.Command(program, args...)
	command.Dir = s.dir
	command.Env = append(s.environment(), env...)
	command.Stdout, command.Stderr = output, output
	if err := command.Start(); err != nil {
		return err
	}
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		_ = command.Wait()
		select {
		case s.exits <- fmt.Errorf("%s has ended: %s", name, command.ProcessState):
		default: // The first to end is reason enough.
		}
	}()
	s.atEnd(func() error {
		// It may have ended already.
		_ = command.Process.Kill()
		<-ended
		return nil
	})
	return nil
}

// keepLogs copies the programs' output to a folder that outlives the stage.
func (s *stage) keepLogs() error {
	kept, err := os.MkdirTemp("", "kinterpret-record-logs-")
	if err != nil {
		return err
	}
	log.Printf("The programs' logs are in %s", kept)
	return os.CopyFS(kept, os.DirFS(s.logs()))
}

// kubectl returns what the command printed, also if it failed.
func (s *stage) kubectl(ctx context.Context, namespace string, args ...string) (string, error) {
	command := exec.CommandContext(ctx, localcluster.Program("kubectl"), append([]string{"--namespace", namespace}, args...)...)
	command.Env = s.environment()
	output, err := command.CombinedOutput()
	if err != nil {
		err = fmt.Errorf("kubectl %v: %w: %s", args, err, output)
	}
	return string(output), err
}
