package lab

import (
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"keyfall/internal/testenv"
)

// The policy is LFU, since in so short a run LRU turns on where its clock's seconds happen to fall.
func TestAWarmStartHasTheHitsOfTheRealServer(t *testing.T) {
	const keys, requests, batch = 20_000, 20_000, 100
	server := testenv.Connect(t, testenv.Redis(t, "--maxmemory", "5mb", "--maxmemory-policy", "allkeys-lfu"))
	dice := rand.NewZipf(rand.New(rand.NewPCG(1, 1)), 1.01, 20, keys)
	// serve is a cache-aside application. It writes down what MONITOR would show.
	serve := func(requests int) (log string, hitRatio float64) {
		var lines strings.Builder
		hits := 0
		for range requests / batch {
			now := float64(time.Now().UnixMicro()) / 1e6
			reads, _ := server.Pipelined(t.Context(), func(p redis.Pipeliner) error {
				for range batch {
					fmt.Fprintf(&lines, "%.6f [0 127.0.0.1:1] \"GET\" %q\n", now, p.Get(t.Context(), fmt.Sprint("page:", dice.Uint64())).Args()[1])
				}
				return nil
			})
			for _, read := range reads {
				if name := fmt.Sprint(read.Args()[1]); read.Err() == nil {
					hits++
				} else {
					value := strings.Repeat("x", 100+int(name[len(name)-1]-'0')*60)
					server.Send("SET " + name + " " + value + " EX 3600")
					fmt.Fprintf(&lines, "%.6f [0 127.0.0.1:1] \"SET\" %q %q \"EX\" \"3600\"\n", now, name, value)
				}
			}
		}
		return lines.String(), float64(hits) / float64(requests)
	}
	serve(3 * requests)
	dump, trace := server.SaveDump(), filepath.Join(t.TempDir(), "monitor.log")
	log, want := serve(requests)
	if err := os.WriteFile(trace, []byte(log), 0o600); err != nil {
		t.Fatal(err)
	}
	replay := func(flags string) float64 {
		env := envWith("")
		env.Open = func(name string) (fs.File, error) { return os.Open(name) }
		r, err := try(t.Context(), "policies --policy allkeys-lfu --maxmemory 5mb --trace "+trace+flags, env)
		if err != nil {
			t.Fatal(err)
		}
		return r.findings.(*comparison).of("allkeys-lfu").HitRatio
	}
	warm, cold := replay(" --snapshot "+dump), replay("")
	if t.Logf("Redis %.3f, warm %.3f, cold %.3f", want, warm, cold); math.Abs(warm-want) > 0.02 || math.Abs(cold-want) < 0.05 {
		t.Fail()
	}
}
