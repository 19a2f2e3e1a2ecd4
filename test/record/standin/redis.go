package main

import (
	"context"
	"errors"
	"flag"
	"io"
	"os"
	"os/exec"
	"path/filepath"

	corev1 "k8s.io/api/core/v1"
)

var busPort = flag.String("bus-port", "0", "the port on which the servers of a Redis cluster talk to each other")

// A redis is a real server, whose program lies beside this one.
type redis struct {
	*exec.Cmd
	// lifeline ends the server when it is closed, which it also is when this program is killed.
	lifeline io.Closer
}

// untilEndOfInput runs its arguments, and stops them once standard input ends.
const untilEndOfInput = `"$@" & read -r _; kill $!; wait`

func startRedis(_ context.Context, pod *corev1.Pod, port string) (io.Closer, error) {
	// The folder stands for the pod's claim, so a pod of the same name finds it again.
	folder := filepath.Join("redis", pod.Namespace, pod.Name)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	address := pod.Status.PodIP
	args := []string{
		"-c", untilEndOfInput, "sh", filepath.Join(filepath.Dir(os.Args[0]), "redis-server"),
		"--bind", address, "--bind-source-addr", address, "--port", port, "--protected-mode", "no", "--dir", folder, "--save", "",
	}
	if pod.Labels["redis_setup_type"] == "cluster" {
		args = append(args, "--cluster-enabled", "yes", "--cluster-announce-ip", address, "--cluster-port", *busPort)
	}
	command := exec.Command("/bin/sh", args...)
	lifeline, err := command.StdinPipe()
	if err != nil {
		return nil, err
	}
	return redis{command, lifeline}, command.Start()
}

func (r redis) Close() error { return errors.Join(r.lifeline.Close(), r.Wait()) }
