package main

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
)

// An operator says how to install and run a project's controllers. Its text may
// use ${KUBECONFIG}; ${HOME}; ${SOURCE}; ${PORT} and ${PORT2} to ${PORT6}, which are free on loopback; ${CERTS}, a
// folder with tls.crt, tls.key and ca.crt for 127.0.0.1; and ${KEY} and ${CA}, the last two of these in base64.
type operator struct {
	// CRDs and Webhooks are paths in the operator's source tree. The webhooks are pointed at ${PORT}.
	CRDs     []string `json:"crds"`
	Webhooks []string `json:"webhooks"`
	// Conversions names the CRDs whose versions the operator converts, at ${PORT}/convert.
	Conversions []string `json:"conversions"`
	// Manifests is YAML to apply before the programs start.
	Manifests string `json:"manifests"`
	// Files maps paths, absolute or in the programs' working directory, to their text.
	Files    map[string]string `json:"files"`
	Programs []program         `json:"programs"`
	// OwnAddresses gives each pod its own address on loopback, for an operator that talks to its pods.
	OwnAddresses bool `json:"ownAddresses"`
	// Kubectl holds command lines to run once the programs have started, such as a wait for what they set up.
	Kubectl [][]string `json:"kubectl"`
}

type program struct {
	// Name is that of a file among the supplied binaries.
	Name string   `json:"name"`
	Args []string `json:"args"`
	// Env holds NAME=VALUE.
	Env []string `json:"env"`
}

// supplied is what the user brings of an operator.
type supplied struct {
	binaries, source, release string
}

// check finds what is missing before a cluster is started. The operator may be nil.
func (s supplied) check(o *operator) error {
	if o == nil {
		return nil
	}
	if s.binaries == "" || s.source == "" || s.release == "" {
		return errors.New("an operator needs BINARIES, SOURCE and RELEASE: see docs/recordings.md")
	}
	var errs []error
	for _, program := range o.Programs {
		_, err := exec.LookPath(s.program(program))
		errs = append(errs, err)
	}
	for _, path := range append(s.inSource(o.CRDs), s.inSource(o.Webhooks)...) {
		_, err := os.Stat(path)
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

// program keeps a separator in the path, where filepath.Join would drop "./" and have PATH searched.
func (s supplied) program(p program) string {
	return s.binaries + string(filepath.Separator) + p.Name
}

func (s supplied) inSource(paths []string) []string {
	var joined []string
	for _, path := range paths {
		joined = append(joined, filepath.Join(s.source, path))
	}
	return joined
}

const conversionPatch = `spec:
  conversion:
    strategy: Webhook
    webhook:
      conversionReviewVersions: [v1]
      clientConfig: {url: "https://127.0.0.1:${PORT}/convert", caBundle: "${CA}"}`

func (o *operator) start(ctx context.Context, stage *stage, supplied supplied) error {
	crds := envtest.CRDInstallOptions{Paths: supplied.inSource(o.CRDs), MaxTime: time.Minute}
	if _, err := envtest.InstallCRDs(stage.Config, crds); err != nil {
		return err
	}
	variables, err := installWebhooks(stage, supplied, o.Webhooks)
	if err != nil {
		return err
	}
	stage.variables, stage.ownAddresses = variables, o.OwnAddresses
	for _, crd := range o.Conversions {
		if _, err := stage.kubectl(ctx, metav1.NamespaceDefault, "patch", "crd", crd, "--type=merge", "--patch", variables.Replace(conversionPatch)); err != nil {
			return err
		}
	}
	if _, err := stage.Apply(ctx, variables.Replace(o.Manifests)); err != nil {
		return err
	}
	for path, text := range o.Files {
		if err := writeFile(stage, path, variables.Replace(text)); err != nil {
			return err
		}
	}
	for _, program := range o.Programs {
		args, env := replaceEach(variables, program.Args), replaceEach(variables, program.Env)
		if err := stage.run(supplied.program(program), args, env); err != nil {
			return err
		}
	}
	for _, args := range o.Kubectl {
		if _, err := stage.kubectl(ctx, metav1.NamespaceDefault, replaceEach(variables, args)...); err != nil {
			return err
		}
	}
	return nil
}

// portCount is how many ports the variables name.
const portCount = 6

// installWebhooks makes the port and the certificates also if there are no paths, and returns the variables.
func installWebhooks(stage *stage, supplied supplied, paths []string) (*strings.Replacer, error) {
	source, err := filepath.Abs(supplied.source)
	if err != nil {
		return nil, err
	}
	webhooks := &envtest.WebhookInstallOptions{Paths: supplied.inSource(paths), LocalServingHost: "127.0.0.1"}
	stage.atEnd(webhooks.Cleanup)
	if err := webhooks.Install(stage.Config); err != nil {
		return nil, err
	}
	// This is where controller-runtime looks by default, given the programs' TMPDIR.
	certs := filepath.Join(stage.dir, "k8s-webhook-server", "serving-certs")
	if err := os.CopyFS(certs, os.DirFS(webhooks.LocalServingCertDir)); err != nil {
		return nil, err
	}
	key, err := os.ReadFile(filepath.Join(certs, "tls.key"))
	if err != nil {
		return nil, err
	}
	variables := []string{
		"${KUBECONFIG}", stage.Kubeconfig,
		"${PORT}", strconv.Itoa(webhooks.LocalServingPort),
		"${CERTS}", certs,
		"${HOME}", stage.dir,
		"${SOURCE}", source,
		"${KEY}", base64.StdEncoding.EncodeToString(key),
		"${CA}", base64.StdEncoding.EncodeToString(webhooks.LocalServingCAData),
	}
	for i := 2; i <= portCount; i++ {
		// It stays open until all are chosen, so that no two are the same.
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			return nil, err
		}
		defer listener.Close()
		_, port, _ := net.SplitHostPort(listener.Addr().String())
		variables = append(variables, fmt.Sprintf("${PORT%d}", i), port)
	}
	return strings.NewReplacer(variables...), os.WriteFile(filepath.Join(certs, "ca.crt"), webhooks.LocalServingCAData, 0o600)
}

// writeFile makes a file that ends with the stage. It never replaces one.
func writeFile(stage *stage, path, text string) error {
	if !filepath.IsAbs(path) {
		path = filepath.Join(stage.dir, path)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return fmt.Errorf("%s: files: %w", operatorFile, err)
	}
	stage.atEnd(func() error { return os.Remove(path) })
	_, err = file.WriteString(text)
	return errors.Join(err, file.Close())
}

func replaceEach(variables *strings.Replacer, texts []string) []string {
	var replaced []string
	for _, text := range texts {
		replaced = append(replaced, variables.Replace(text))
	}
	return replaced
}
