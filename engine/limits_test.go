package engine_test

import (
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"keyfall/engine"
)

func (r *rig) expectLimit(limit string, args ...string) {
	r.t.Helper()
	before := r.State()
	reply := r.do(args...)
	if got := theOne[engine.LimitReached](r).Limit; got != limit || !strings.Contains(reply.Text, limit) {
		r.t.Errorf("%s met the limit on %s, and replied %.80q", args[0], got, reply.Text)
	}
	if after := r.State(); after.Keys != before.Keys || after.Used != before.Used {
		r.t.Errorf("%s was refused, but changed the data", args[0])
	}
}

func TestLimitsRefuseAndLoseNothing(t *testing.T) {
	huge := strings.Repeat("x", 64<<20)
	long := strings.Repeat("k", 64<<10+1)
	r := newRig(t, "SET small v", "RPUSH list 1")
	r.do("SET", "huge", huge)

	r.expectLimit("bytes in a value", "SETRANGE", "new", "500000000", "x")
	r.expectLimit("bytes in a value", "APPEND", "huge", "x")
	r.expectLimit("bytes in a key name", "SET", long, "v")
	r.expectLimit("bytes in a key name", "MSET", "new", "v", long, "v")
	r.expectLimit("bytes in a key name", "RENAME", "small", long)
	r.expectLimit("bytes in a key name", "LMOVE", "list", long, "LEFT", "LEFT")
	r.expectLimit("bytes in a reply", "MGET", "huge", "huge", "huge", "huge", "huge")
	r.expectLimit("bytes of data", slices.Concat([]string{"MSET"}, slices.Repeat([]string{"new", huge}, 8))...)
	r.expectLimit("bytes in a pattern", "KEYS", long)
	r.expectLimit("bytes in a pattern", "SCAN", "0", "MATCH", long)
	r.expectLimit("bytes in a pattern", "CONFIG", "GET", long+"*")
	r.expectLimit("bytes in a pattern", "SORT", "list", "BY", long)
	r.expectLimit("bytes in a pattern", "SORT", "list", "GET", long, "STORE", "new")
	r.fill(1000, "SADD set {i}")
	sets := slices.Repeat([]string{"set"}, 20_001)
	r.expectLimit("members that one command combines", slices.Concat([]string{"SUNIONSTORE", "new"}, sets)...)
	r.expectLimit("members that one command combines", slices.Concat([]string{"ZINTERSTORE", "new", "20001"}, sets)...)
	r.fill(5, "COPY huge copy:{i}")
	r.expectLimit("bytes of data", "COPY", "huge", "new")

	r.must("MULTI", "5 GET huge", "DEL small")
	if replies := r.do("EXEC").Items; replies[4].Type != engine.BulkReply || replies[5].Type != engine.ErrorReply {
		t.Error("EXEC did not stop once its replies had passed the limit")
	}
	r.expect("GET small", `"v"`)

	r.must("MULTI")
	for range 3 {
		r.do("ECHO", huge)
	}
	r.expectLimit("bytes in a transaction", "ECHO", huge)
	r.expect("EXEC", "(error) EXECABORT Transaction discarded because of previous errors.")
	r.must("MULTI", "100000 PING")
	r.expectLimit("commands in a transaction", "PING")
}

func TestElementsThatRedisWouldPackHaveALimitToo(t *testing.T) {
	r := newRig(t)
	r.do(slices.Concat([]string{"RPUSH", "list"}, slices.Repeat([]string{"1"}, 1_000_000))...)
	r.fill(8, "COPY list copy:{i}")
	for _, free := range []string{"DEL last", "LTRIM last 0 0", "FLUSHALL"} {
		r.must("COPY list last")
		r.expectLimit("keys and elements", "RPUSH", "list", "1")
		r.must(free, "SET new v", "DEL new last")
	}
}

func TestAppendDoesNotCopyTheWholeString(t *testing.T) {
	r := &rig{Engine: engine.New(1, newYear), t: t}
	var want [3]strings.Builder
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for i := range 6000 {
		piece := strings.Repeat(strconv.Itoa(i), 25)
		r.do("APPEND", strconv.Itoa(i%3), piece)
		want[i%3].WriteString(piece)
	}
	runtime.ReadMemStats(&after)
	if spent := after.TotalAlloc - before.TotalAlloc; spent > 40*uint64(3*want[0].Len()) {
		t.Errorf("allocated %d bytes for three strings of %d", spent, want[0].Len())
	}
	r.must("COPY 0 twin", "APPEND twin a", "APPEND 0 b")
	if r.do("GET", "twin").Text != want[0].String()+"a" || r.do("GET", "0").Text != want[0].String()+"b" {
		t.Error("a string and its copy did not grow apart")
	}
}
