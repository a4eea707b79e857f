package differential

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"keyfall/engine"
)

// The sizes lie on both sides of those at which Redis changes a collection's form.
func TestCollectionSizes(t *testing.T) {
	redis := startServer(t)
	worst := 0.0
	for _, line := range []string{"RPUSH k @", "SADD k @", "HSET k @ @", "HSETEX k EX 1000 FIELDS 1 @ @", "ZADD k 1.5 @"} {
		for _, n := range []int{1, 10, 128, 200, 512, 1000, 3000} {
			for _, padding := range []int{0, 8, 30, 100} {
				commands := step{{"FLUSHALL"}}
				for i := range n {
					commands = append(commands, words(strings.ReplaceAll(line, "@", strings.Repeat("x", padding)+strconv.Itoa(i))))
				}
				commands = append(commands, words("MEMORY USAGE k SAMPLES 0"))
				model := engine.New(1, 0)
				client := &engine.Client{}
				got := int64(0)
				for _, command := range commands {
					got = model.Do(client, command).Int
				}
				want, _ := strconv.ParseFloat(redis.do(commands...)[n+1].text, 64)
				off := math.Abs(float64(got)/want - 1)
				worst = max(worst, off)
				if off > 0.25 {
					t.Errorf("%d times %s, padded by %d: %d bytes, and in Redis %.0f", n, line, padding, got, want)
				}
			}
		}
	}
	t.Logf("the largest error is %.0f%%", 100*worst)
}
