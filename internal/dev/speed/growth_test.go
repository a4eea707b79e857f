//go:build unix

package speed

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"
	"testing"
	"time"

	"keyfall/internal/dev/testenv"
	"keyfall/internal/repl"
)

func BenchmarkSkipAYear(b *testing.B) {
	const create = ":repeat 100000 SET key:{i} value EX 40000000"
	compare(b, "time/creating", []string{create, ":skip 365d"}, []string{create}, func(lines []string) float64 {
		return timeLastLine(b, 100_000, lines...)
	})
}

func BenchmarkSkipOverDeadlines(b *testing.B) {
	for _, keys := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(keys), func(b *testing.B) {
			compare(b, "time/tenth", 10*keys, keys, func(n int) float64 {
				return timeLastLine(b, 0, fmt.Sprintf(":repeat %d SET k{i} v EX {1..31000000}", n), ":skip 365d")
			})
		})
	}
}

// timeLastLine runs the lines on a new keyspace, and checks how many keys they leave.
func timeLastLine(b *testing.B, keysLeft int, lines ...string) (seconds float64) {
	session := repl.New(repl.Options{Start: func() int64 { return 0 }})
	for _, line := range lines {
		runtime.GC() // No line should pay for the garbage of another.
		start := time.Now()
		session.Run(b.Context(), line, func(repl.Result) {})
		seconds = time.Since(start).Seconds()
	}
	if keys := session.Look(0, 0).Keys; keys != keysLeft {
		b.Fatalf("%d keys are left", keys)
	}
	return seconds
}

func BenchmarkTenTimes(b *testing.B) {
	scripts := map[string]func(n int) string{
		"keys": func(n int) string { return fmt.Sprintf(":repeat %d SET key:{i} value EX {60..3600}\n", n) },
		"lines": func(n int) string {
			var script strings.Builder
			for i := range n / 2 {
				fmt.Fprintf(&script, "SET key:%d value EX 60\nGET key:%d\n", i, i/2)
			}
			return script.String()
		},
	}
	for _, name := range []string{"keys", "lines"} {
		b.Run(name, func(b *testing.B) {
			write := func(n int) string {
				path := filepath.Join(b.TempDir(), "script")
				if err := os.WriteFile(path, []byte(scripts[name](n)), 0o600); err != nil {
					b.Fatal(err)
				}
				return path
			}
			large, small := write(1_000_000), write(100_000)
			compare(b, "time/tenth", large, small, func(path string) float64 {
				took, _ := run(b, path)
				return took
			})
			compare(b, "rss/tenth", large, small, func(path string) float64 {
				_, rss := run(b, path)
				return rss
			})
		})
	}
}

func run(b *testing.B, script string) (seconds, peakMemory float64) {
	// Linux starts a child's peak at that of its parent, which earlier benchmarks have raised.
	debug.FreeOSMemory()
	_ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0) // Other systems have no such file.
	keyfall := exec.Command(testenv.Binary(b), "run", "--strict", script)
	start := time.Now()
	if err := keyfall.Run(); err != nil {
		b.Fatal(err)
	}
	return time.Since(start).Seconds(), float64(keyfall.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
}
