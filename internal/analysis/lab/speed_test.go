package lab

import (
	"fmt"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"keyfall/engine"
	"keyfall/internal/analysis/replay"
	"keyfall/internal/analysis/trace"
	"keyfall/internal/dev/testenv"
	"keyfall/internal/host/work"
	"keyfall/internal/sim/workload"
)

// BenchmarkReplay runs one policy on one core, by turns with a real Redis that has one too.
// A request of the lab is a GET and, on a miss, a SET that evicts. x-redis has Redis serve as many
// of each, and x-redis-gets leaves it only the GETs.
func BenchmarkReplay(b *testing.B) {
	const requests = 1_000_000
	socket := testenv.Redis(b)
	client := testenv.Need(b, "redis-benchmark")
	seconds := func(test string, n, keys int) float64 {
		out, err := exec.Command(client, "-s", socket, "-P", "16", "-t", test, "-r", cell(keys), "-n", cell(n), "--csv").Output()
		_, row, _ := strings.Cut(string(out), "\n")
		cells := strings.Split(row, `"`)
		if err != nil || len(cells) < 4 {
			b.Fatalf("redis-benchmark: %v\n%s", err, out)
		}
		rate, err := strconv.ParseFloat(cells[3], 64)
		if err != nil {
			b.Fatal(err)
		}
		return float64(n) / rate
	}
	server := redis.NewClient(&redis.Options{Network: "unix", Addr: socket})
	defer server.Close()
	if err := server.Do(b.Context(), "CONFIG", "SET", "maxmemory", "8mb", "maxmemory-policy", "allkeys-lru").Err(); err != nil {
		b.Fatal(err)
	}
	seconds("set", requests/4, requests) // This fills the server.
	x, err := Parse([]string{"policies", "--warmup", "0", "--requests", cell(requests)})
	if err != nil {
		b.Fatal(err)
	}
	runs := &bench{Env: envWith("")}
	traffic, err := x.design.(*policies).generate(runs)
	if err != nil {
		b.Fatal(err)
	}
	size := cacheSize{1000, 1000 * traffic.Equalize()}
	var ours, gets, sets float64
	for b.Loop() {
		start := time.Now()
		counted, err := replay.New(traffic, runs.setup(engine.AllKeysLRU, size, 5)).Run(work.Meter{}.Count(requests))
		if err != nil || counted.Hits+counted.Misses != requests {
			b.Fatal(counted, err)
		}
		ours += time.Since(start).Seconds()
		b.StopTimer()
		seconds("set", 100_000, 10_000) // The GETs need keys to find.
		gets += seconds("get", requests, 10_000)
		sets += seconds("set", counted.Misses, requests)
		b.StartTimer()
	}
	b.ReportMetric(float64(b.N)*requests/ours, "requests/s")
	b.ReportMetric((gets+sets)/ours, "x-redis")
	b.ReportMetric(gets/ours, "x-redis-gets")
}

// BenchmarkTraceScaling reports what ten times the lines, with ten times the keys, cost in time
// and in bytes allocated.
func BenchmarkTraceScaling(b *testing.B) {
	for _, format := range []string{trace.KeysFormat, trace.MonitorFormat} {
		b.Run(format, func(b *testing.B) {
			traces := [2]string{madeUpTrace(format, 50_000), madeUpTrace(format, 500_000)}
			var seconds, bytes [2]float64
			for b.Loop() {
				for i, trace := range traces {
					var before, after runtime.MemStats
					runtime.GC()
					runtime.ReadMemStats(&before)
					start := time.Now()
					run(b, "policies --trace t", trace)
					seconds[i] += time.Since(start).Seconds()
					runtime.ReadMemStats(&after)
					bytes[i] += float64(after.TotalAlloc - before.TotalAlloc)
				}
			}
			b.ReportMetric(seconds[1]/seconds[0], "x-time")
			b.ReportMetric(bytes[1]/bytes[0], "x-memory")
		})
	}
}

func madeUpTrace(format string, lines int) string {
	var file strings.Builder
	requests := workload.New("zipf", lines/5, 1)
	for i := range lines {
		name := trace.FixedWidthName(requests.Next())
		switch at := 1_800_000_000 + float64(i)/1000; {
		case format == trace.KeysFormat:
			fmt.Fprintln(&file, name)
		case i%5 == 0:
			fmt.Fprintf(&file, "%.6f [0 lua] \"SET\" %q \"value\" \"EX\" \"300\"\n", at, name)
		default:
			fmt.Fprintf(&file, "%.6f [0 lua] \"GET\" %q\n", at, name)
		}
	}
	return file.String()
}
