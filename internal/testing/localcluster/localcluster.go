// Package localcluster runs real Kubernetes control planes on loopback, for
// tests and the demo. It never reads a kubeconfig of the user's.
package localcluster

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
)

// patience bounds what takes seconds on an idle machine.
const patience = 3 * time.Minute

// ErrNoBinaries says how to get what [Start] needs.
var ErrNoBinaries = errors.New("KUBEBUILDER_ASSETS does not name a folder with kube-apiserver and etcd: 'make test' and 'make demo' fetch them")

// Cluster is an etcd and an API server. It has no nodes, and no controllers unless they are started.
type Cluster struct {
	// Config, Client and the file Kubeconfig are an administrator's.
	Config     *rest.Config
	Client     client.Client
	Kubeconfig string

	dir         string
	environment *envtest.Environment
	controllers *exec.Cmd
}

// Repository returns the path of a file in the source tree that this program was built from.
func Repository(path string) string {
	_, here, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(here), "..", "..", "..", filepath.FromSlash(path))
}

func binaries() string { return os.Getenv("KUBEBUILDER_ASSETS") }

// Program returns the path of one of the binaries, such as kubectl.
func Program(name string) string { return filepath.Join(binaries(), name) }

// Start returns a running cluster with the CRDs in these files and folders.
func Start(crds ...string) (*Cluster, error) { return StartWithFlags(nil, crds...) }

// StartWithFlags is [Start] with these flags of kube-apiserver, named without their dashes.
func StartWithFlags(flags map[string]string, crds ...string) (_ *Cluster, err error) {
	if binaries() == "" {
		return nil, ErrNoBinaries
	}
	dir, err := os.MkdirTemp("", "kinterpret-cluster-")
	if err != nil {
		return nil, err
	}
	// With a folder of ours the certificates outlive a restart.
	server := &envtest.APIServer{CertDir: dir}
	server.Configure().Set("advertise-address", "127.0.0.1").Set("endpoint-reconciler-type", "none").
		// Without this a stopping server waits a minute for its watchers.
		Set("shutdown-watch-termination-grace-period", "1s")
	for name, value := range flags {
		server.Configure().Set(name, value)
	}
	c := &Cluster{dir: dir, Kubeconfig: filepath.Join(dir, "kubeconfig"), environment: &envtest.Environment{
		UseExistingCluster:       new(false),
		ControlPlane:             envtest.ControlPlane{APIServer: server},
		ControlPlaneStartTimeout: patience, ControlPlaneStopTimeout: patience,
		CRDInstallOptions:     envtest.CRDInstallOptions{Paths: crds, MaxTime: patience},
		ErrorIfCRDPathMissing: true,
	}}
	defer func() {
		if err != nil {
			err = errors.Join(err, c.Stop())
		}
	}()
	if c.Config, err = c.environment.Start(); err != nil {
		return nil, err
	}
	if c.Client, err = client.New(c.Config, client.Options{}); err != nil {
		return nil, err
	}
	return c, os.WriteFile(c.Kubeconfig, c.environment.KubeConfig, 0o600)
}

// ErrNoControllerManager is likely with the binaries of setup-envtest.
var ErrNoControllerManager = errors.New("KUBEBUILDER_ASSETS has no kube-controller-manager")

// StartControllers runs these controllers of kube-controller-manager until [Cluster.Stop].
func (c *Cluster) StartControllers(names ...string) error {
	program, err := exec.LookPath(Program("kube-controller-manager"))
	if err != nil {
		return fmt.Errorf("%w: %w", ErrNoControllerManager, err)
	}
	command := exec.Command(program, "--kubeconfig", c.Kubeconfig, "--leader-elect=false", "--secure-port=0",
		"--horizontal-pod-autoscaler-sync-period=1s", "--controllers", strings.Join(names, ","))
	if err := command.Start(); err != nil {
		return err
	}
	c.controllers = command
	return nil
}

// EtcdURL is where an aggregated API server can keep its objects.
func (c *Cluster) EtcdURL() string { return c.environment.ControlPlane.Etcd.URL.String() }

// RestartAPIServer stops the API server, and starts it at the same address with the same data.
func (c *Cluster) RestartAPIServer() error { return c.RestartAPIServerAround(func() {}) }

// RestartAPIServerAround calls whileDown in between.
func (c *Cluster) RestartAPIServerAround(whileDown func()) error {
	server := c.environment.ControlPlane.APIServer
	if err := server.Stop(); err != nil {
		return err
	}
	whileDown()
	return server.Start()
}

// Stop ends the cluster's processes and removes its files.
func (c *Cluster) Stop() error {
	if c.controllers != nil {
		// It keeps no state, and may have ended with the terminal's interrupt.
		_ = c.controllers.Process.Kill()
		_ = c.controllers.Wait()
	}
	return errors.Join(c.environment.Stop(), os.RemoveAll(c.dir))
}
