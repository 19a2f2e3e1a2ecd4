package member

import (
	"context"
	"encoding/base64"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/go-logr/logr"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
	"k8s.io/client-go/discovery"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/kinterpret/kinterpret"
	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
	"github.com/kinterpret/kinterpret/internal/testing/localclustertest"
	"github.com/kinterpret/kinterpret/internal/testing/testtls"
	"github.com/kinterpret/kinterpret/interpreter"
)

// world is a hub, a member, and an interpreter that knows the hub's version.
type world struct {
	hub, member *localcluster.Cluster
	in          *interpreter.Interpreter
	identity    testtls.Identity
}

func TestRealAPIServers(t *testing.T) {
	log.SetLogger(logr.Discard())
	w := start(t)
	t.Run("sending", w.testSending)
	t.Run("preparing", w.testPreparing)
	t.Run("owning", w.testOwning)
	t.Run("merging", w.testMerging)
	t.Run("dividing", w.testDividing)
}

func start(t *testing.T) *world {
	w := &world{identity: testtls.NewIdentity(t)}
	localclustertest.StopAtEnd(t, func() (err error) {
		for _, cluster := range []*localcluster.Cluster{w.hub, w.member} {
			if cluster != nil {
				err = errors.Join(err, cluster.Stop())
			}
		}
		return err
	})
	var starting errgroup.Group
	starting.Go(func() (err error) {
		w.hub, err = startCluster("10.1.0.0/24")
		return err
	})
	starting.Go(func() (err error) {
		w.member, err = startCluster("10.2.0.0/24,fd00:2::/120")
		return err
	})
	localclustertest.RequireStarted(t, starting.Wait())

	version, err := discovery.NewDiscoveryClientForConfigOrDie(w.hub.Config).ServerVersion()
	require.NoError(t, err)
	t.Log("Kubernetes", version.GitVersion)
	w.in, err = kinterpret.New(kinterpret.WithHubVersion(version.GitVersion))
	require.NoError(t, err)
	return w
}

// startCluster leaves every default admission plugin on: test servers usually lack ServiceAccount.
func startCluster(serviceRanges string) (*localcluster.Cluster, error) {
	return localcluster.StartWithFlags(map[string]string{"disable-admission-plugins": "", "service-cluster-ip-range": serviceRanges})
}

// read returns a file of testdata, with these pairs of words replaced and $CA standing for a valid caBundle.
func (w *world) read(t *testing.T, name string, replacements ...string) string {
	text, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	replacements = append(replacements, "$CA", base64.StdEncoding.EncodeToString(w.identity.CertPEM))
	return strings.NewReplacer(replacements...).Replace(string(text))
}

func apply(ctx context.Context, t *testing.T, cluster *localcluster.Cluster, text string) {
	_, err := cluster.Apply(ctx, text)
	require.NoError(t, err)
}
