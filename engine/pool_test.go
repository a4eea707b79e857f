package engine

import (
	"strconv"
	"strings"
	"testing"
)

func TestPoolRules(t *testing.T) {
	var p pool
	for i := range poolSize {
		p.offer(poolEntry{name: strconv.Itoa(i), score: int64(10 + i/2)})
	}
	p.offer(poolEntry{name: "worse", score: 9})
	p.offer(poolEntry{name: "as-bad", score: 10})
	p.offer(poolEntry{name: "twice", score: 99})
	p.offer(poolEntry{name: "twice", score: 99})
	p.offer(poolEntry{name: "late", score: 17})
	var order []string
	for p.len > 0 {
		order = append(order, p.takeBest().name)
	}
	if got, want := strings.Join(order, " "), "twice twice 14 15 late 12 13 10 11 8 9 6 7 4 5 2"; got != want {
		t.Errorf("taken in the order %s, want %s", got, want)
	}
}
