package speed

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

func BenchmarkSort(b *testing.B) {
	for _, size := range []int{300_000, 1_000_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			keyfall, real := startBoth(b)
			random := rand.New(rand.NewPCG(1, 1))
			ids, weights := random.Perm(size), random.Perm(size)
			for _, p := range []peer{keyfall, real} {
				p.send(b, size, func(i int) string {
					return fmt.Sprintf("RPUSH ids %d\r\nMSET weight:%d %d name:%[2]d user%[2]d", ids[i], i, weights[i])
				})
			}
			for _, c := range [][2]string{
				{"plain", "SORT ids"}, {"BY-GET", "SORT ids BY weight:* GET name:*"}, {"BY-LIMIT", "SORT ids BY weight:* LIMIT 0 10"},
				{"plain-STORE", "SORT ids STORE out"},
				{"BY-GET-STORE", "SORT ids BY weight:* GET name:* STORE out"},
				{"BY-LIMIT-STORE", "SORT ids BY weight:* LIMIT 0 10 STORE out"},
			} {
				b.Run(c[0], func(b *testing.B) {
					compare(b, "time/redis", keyfall, real, func(p peer) float64 {
						return p.send(b, 1, func(int) string { return c[1] }).Seconds()
					})
				})
			}
		})
	}
}

// redis-benchmark uses one key unless it is told to draw from more. SET goes first so that GET
// finds them.
func BenchmarkServe(b *testing.B) {
	keyfall, real := startBoth(b)
	for _, keys := range []string{"1", "100000"} {
		for _, command := range []string{"SET key:__rand_int__ value EX 600", "GET key:__rand_int__"} {
			words := strings.Fields(command)
			b.Run(keys+"/"+words[0], func(b *testing.B) {
				compare(b, "rate/redis", keyfall, real, func(p peer) float64 { return p.pipelinedRate(b, keys, words) })
			})
		}
	}
}

// With --explain a server keeps the events and the stories that a prompt does.
func BenchmarkServeWithStories(b *testing.B) {
	keyfall, real := startBoth(b, "--explain")
	words := strings.Fields("SET key:__rand_int__ value EX 600")
	compare(b, "rate/redis", keyfall, real, func(p peer) float64 { return p.pipelinedRate(b, "100000", words) })
}

func (p peer) pipelinedRate(b *testing.B, keys string, words []string) float64 {
	flags := []string{"-p", p.port, "-P", "16", "-n", "500000", "-r", keys, "--csv"}
	_, row, _ := strings.Cut(output(b, "redis-benchmark", append(flags, words...)...), "\n")
	return number(b, strings.Split(row, ",")[1])
}

// Once a deadline has passed, INFO has to tell the dead keys from the living.
func BenchmarkInfo(b *testing.B) {
	for _, c := range []struct {
		name        string
		shortestTTL int
	}{{"living", 3600}, {"dying", 1}} {
		b.Run(c.name, func(b *testing.B) {
			keyfall, real := startBoth(b)
			for _, p := range []peer{keyfall, real} {
				p.send(b, 1_000_000, func(i int) string { return fmt.Sprintf("SET key:%d value EX %d", i, c.shortestTTL+i%3600) })
			}
			// These are the sections that keyfall has. Redis's whole INFO is longer.
			info := func(int) string { return "INFO server memory stats keyspace" }
			first := keyfall.send(b, 1, info)
			compare(b, "time/redis", keyfall, real, func(p peer) float64 { return p.send(b, 2000, info).Seconds() })
			b.ReportMetric(first.Seconds()*1000, "ms/first")
		})
	}
}

func BenchmarkMemory(b *testing.B) {
	keyfall, real := startBoth(b)
	for _, p := range []peer{keyfall, real} {
		p.send(b, 1_000_000, func(i int) string { return fmt.Sprintf("SET key:%d value EX 3600", i) })
	}
	compare(b, "rss/redis", keyfall, real, func(p peer) float64 { return number(b, output(b, "ps", "-o", "rss=", "-p", p.pid)) })
}
