// Package measured runs the command as a process of its own, for benchmarks of its time and memory.
package measured

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Build returns the path of a freshly built command.
func Build(tb testing.TB) string {
	tb.Helper()
	program := filepath.Join(tb.TempDir(), "kinterpret")
	output, err := exec.CommandContext(tb.Context(), "go", "build", "-o", program, "github.com/kinterpret/kinterpret/cmd/kinterpret").CombinedOutput()
	require.NoError(tb, err, string(output))
	return program
}

// Run runs a program, and reports its CPU seconds and, on Linux, its peak resident MiB. It must exit with code.
func Run(b *testing.B, code int, program string, args ...string) (stdout string) {
	b.Helper()
	var out strings.Builder
	run(b, code, &out, program, args)
	return out.String()
}

// Discard is [Run] for a program that must succeed, and whose output nobody spends time on.
func Discard(b *testing.B, program string, args ...string) {
	b.Helper()
	run(b, 0, nil, program, args)
}

func run(b *testing.B, code int, out io.Writer, program string, args []string) {
	b.Helper()
	var faults strings.Builder
	command := exec.CommandContext(b.Context(), program, args...)
	command.Stdout, command.Stderr = out, &faults
	wait := Start(b, command)
	b.ReportMetric(wait().Seconds(), "CPU-s")
	require.Equal(b, code, command.ProcessState.ExitCode(), "%.2000s", faults.String())
}

// Start starts a command. wait returns its CPU time once it has ended in any way, and reports its peak resident MiB.
func Start(b *testing.B, command *exec.Cmd) (wait func() time.Duration) {
	b.Helper()
	require.NoError(b, command.Start())
	peak := make(chan float64, 1)
	go func() { peak <- watchPeakKiB(command.Process.Pid) }()
	return func() time.Duration {
		_ = command.Wait() // The caller has its code.
		b.ReportMetric(<-peak/1024, "MiB")
		return command.ProcessState.UserTime() + command.ProcessState.SystemTime()
	}
}

var highWaterMark = regexp.MustCompile(`VmHWM:\s+(\d+)`)

// watchPeakKiB polls until the process ends. The figure that wait gives would include this process's memory.
func watchPeakKiB(pid int) (peak float64) {
	for {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
		match := highWaterMark.FindSubmatch(status)
		if match == nil {
			return peak
		}
		peak, _ = strconv.ParseFloat(string(match[1]), 64)
		time.Sleep(5 * time.Millisecond)
	}
}
