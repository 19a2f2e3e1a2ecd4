package live_test

import (
	"bufio"
	"flag"
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/kinterpret/kinterpret/internal/testing/localcluster"
	"github.com/kinterpret/kinterpret/internal/testing/measured"
)

var objectCount = flag.Int("objects", 10_000, "the number of Deployments in BenchmarkStatus")

func benchmarkCluster(b *testing.B) *localcluster.Cluster {
	cluster, err := localcluster.Start()
	require.NoError(b, err)
	b.Cleanup(func() { require.NoError(b, cluster.Stop()) })
	return cluster
}

func deploymentNamed(name string) string {
	return "{apiVersion: apps/v1, kind: Deployment, metadata: {name: " + name + ", namespace: default}, " + workloadSpec + "}"
}

// None of the Deployments is ready, which is the most work.
func BenchmarkStatus(b *testing.B) {
	cluster, program := benchmarkCluster(b), measured.Build(b)
	var filling errgroup.Group
	filling.SetLimit(16)
	for i := range *objectCount {
		filling.Go(func() error {
			_, err := cluster.Apply(b.Context(), deploymentNamed(fmt.Sprint("web-", i)))
			return err
		})
	}
	require.NoError(b, filling.Wait())
	for name, command := range map[string][]string{
		"kubectl":     {localcluster.Program("kubectl"), "get", "-o", "json", "--cache-dir", b.TempDir()},
		"status":      {program, "status"},
		"status_json": {program, "status", "-o", "json"},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				printed := measured.Run(b, 0, command[0], append(command[1:], "deploy", "--kubeconfig", cluster.Kubeconfig)...)
				require.Equal(b, *objectCount, strings.Count(printed, "web-"))
			}
		})
	}
}

// The time runs from before the status is written until the process has ended.
func BenchmarkWait(b *testing.B) {
	cluster, program := benchmarkCluster(b), measured.Build(b)
	var total, worst time.Duration
	for i := 0; b.Loop(); i++ {
		name := fmt.Sprint("web-", i)
		applied, err := cluster.Apply(b.Context(), deploymentNamed(name))
		require.NoError(b, err)
		command := exec.CommandContext(b.Context(), program, "wait", "deploy/"+name, "--kubeconfig", cluster.Kubeconfig)
		lines, err := command.StdoutPipe()
		require.NoError(b, err)
		require.NoError(b, command.Start())
		require.True(b, bufio.NewScanner(lines).Scan())
		start := time.Now()
		require.NoError(b, cluster.Client.Status().Patch(b.Context(), applied[0], client.RawPatch(types.MergePatchType, []byte(`{"status": `+rolledOut+`}`))))
		require.NoError(b, command.Wait())
		total, worst = total+time.Since(start), max(worst, time.Since(start))
	}
	b.ReportMetric(total.Seconds()*1000/float64(b.N), "mean-ms")
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}
