package repl

import (
	"strings"
	"testing"
	"time"

	"keyfall/engine"
	"keyfall/internal/teach/diagram/latency"
)

const aBigSet = ":repeat 80000 SADD big m{i}"

func TestOnlyASlowLineSaysWhereItsTimeWent(t *testing.T) {
	s := New(Options{Start: func() int64 { return 1 }})
	told(s, aBigSet)
	for _, c := range []struct{ line, says string }{
		{"SCARD big", ""},
		{"COPY big b2", "Every other client waited about 28ms (a model): add 80,000 members."},
		{":repeat 3 COPY big c{i}", "Each COPY made the other clients wait up to 28ms"},
		{"SORT big ALPHA LIMIT 0 1", ": order 80,000 (78ms), load 80,000 (25ms)."},
		{"DEL big", "about 10ms (a model): free 80,000 elements."},
		{"UNLINK b2", "A second thread frees the memory in about 10ms"},
		{"PEXPIRE c1 1", ""},
		{":skip 1h", "while c1 was freed. SLOWLOG does not show it."},
		{"FLUSHALL", "Only this client waited, about 20ms"},
		{":repeat 30000 SET k{i} v EX 1", ""},
		{":skip 2s", "The cycle made every client wait 2 times, for up to 25ms"},
		{`EVAL "while true do end" 0`, ""},
		{":repeat 20000 RPUSH l {1..99999}", ""},
		{":every 1s SORT l STORE d", ""},
		{":every 1s SORT l STORE e", ""},
		{":skip 1s", "With other work queued beside it, the wait was up to 29ms."},
		{":every stop", ""},
		{":every 5ms SORT l STORE d", ""},
		{":skip 60ms", "The thread cannot keep up"},
	} {
		before := s.world.Engine.Now()
		var result Result
		s.Run(t.Context(), c.line, func(r Result) { result = r })
		said := strings.Join(strings.Fields(shown(result, result.Lang)), " ")
		isPictured := len(result.Diagrams) > 0 && result.Diagrams[0].Tab() == latency.Tab
		if isSlow := c.says != ""; !strings.Contains(said, c.says) || strings.Contains(said, "a model") != isSlow || isPictured != isSlow {
			t.Errorf("%s: pictured %v, and it said: %s", c.line, isPictured, said)
		}
		if !strings.HasPrefix(c.line, ":every") && result.Cost < engine.Microsecond/2 {
			t.Errorf("%s cost %d", c.line, result.Cost)
		}
		if !strings.HasPrefix(c.line, ":skip") && s.world.Engine.Now() != before {
			t.Errorf("%s moved the clock", c.line)
		}
	}
}

func TestOnlyAScriptThatWasCutShortHasNoCostToTell(t *testing.T) {
	s := New(Options{Start: func() int64 { return 1 }})
	told(s, aBigSet, "MULTI", "DEL big", "SETRANGE x 500000000 y")
	if said := told(s, "EXEC"); !strings.Contains(said, "Every other client waited") {
		t.Error(said)
	}
	told(s, `EVAL "while true do end" 0`)
	if said := told(s, ":latency"); !strings.Contains(said, "In Redis the wait would go on") {
		t.Error(said)
	}
}

func TestASlowJobIsNewsOnlyOnce(t *testing.T) {
	now := time.UnixMilli(1)
	s := New(Options{Start: now.UnixMilli, Wall: func() time.Time { return now }})
	told(s, ":repeat 20000 RPUSH l {1..99999}", ":every 4s SORT l STORE d")
	remarks := 0
	for range 130 {
		now = now.Add(100 * time.Millisecond)
		for _, r := range s.Tick() {
			remarks += strings.Count(shown(r, r.Lang), "SORT l made every client wait")
		}
	}
	if runs := s.world.Thread.Runs(); remarks != 1 || len(runs) < 3 {
		t.Errorf("%d remarks on %d runs", remarks, len(runs))
	}
}

func TestUndoTakesBackWhatTheThreadDid(t *testing.T) {
	s := New(Options{Start: func() int64 { return 1 }})
	if said := told(s, ":latency"); !strings.Contains(said, "Nothing has run yet") {
		t.Error(said)
	}
	look := func() string {
		defer told(s, ":undo", ":undo")
		return told(s, ":latency") + told(s, "SLOWLOG GET") + told(s, "INFO commandstats")
	}
	told(s, "CONFIG SET slowlog-log-slower-than 100", ":repeat 9000 SADD big m{i}", "COPY big b2")
	before := look()
	told(s, "DEL big", ":undo")
	if after := look(); after != before || !strings.Contains(before, "COPY big b2") {
		t.Errorf("%s\n%s", before, after)
	}
}
