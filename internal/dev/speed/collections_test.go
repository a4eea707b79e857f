package speed

import (
	"fmt"
	"strings"
	"testing"
)

func BenchmarkSmallCollections(b *testing.B) {
	for _, command := range []string{"RPUSH key:%d member", "SADD key:%d member", "HSET key:%d field value", "ZADD key:%d 1 member"} {
		b.Run(strings.Fields(command)[0], func(b *testing.B) {
			keyfall, real := startBoth(b)
			for _, p := range []peer{keyfall, real} {
				p.send(b, 1_000_000, func(i int) string { return fmt.Sprintf(command, i) })
			}
			compare(b, "rss/redis", keyfall, real, func(p peer) float64 { return number(b, output(b, "ps", "-o", "rss=", "-p", p.pid)) })
		})
	}
}

func BenchmarkLongValues(b *testing.B) {
	keyfall, real := startBoth(b)
	for _, p := range []peer{keyfall, real} {
		p.send(b, 1, func(int) string { return "SETRANGE text 10000000 x" })
		p.send(b, 1_000_000, func(i int) string { return fmt.Sprintf("RPUSH list item:%d", i) })
	}
	piece := strings.Repeat("x", 100)
	for _, work := range []struct {
		name    string
		times   int
		command func(i int) string
	}{
		{"SETRANGE", 100_000, func(i int) string { return fmt.Sprintf("SETRANGE text %d patch", i*97) }},
		{"SETRANGE-GETRANGE", 50_000, func(i int) string {
			return fmt.Sprintf("SETRANGE text %d patch\r\nGETRANGE text %[1]d %d", i*97, i*97+9)
		}},
		{"APPEND", 100_000, func(i int) string { return fmt.Sprintf("APPEND log:%d %s", i%32, piece) }},
		{"LREM", 10, func(int) string { return "LREM list 0 item:absent" }},
		{"LPOS", 10, func(int) string { return "LPOS list item:absent" }},
		{"LINSERT", 10, func(int) string { return "LINSERT list BEFORE item:500000 new" }},
	} {
		b.Run(work.name, func(b *testing.B) {
			compare(b, "time/redis", keyfall, real, func(p peer) float64 { return p.send(b, work.times, work.command).Seconds() })
		})
	}
}
