package repl

import (
	"testing"
	"time"

	"keyfall/internal/text"
)

func TestThePromptNeverBlocks(t *testing.T) {
	s := New(testOptions())
	expectShown(t, enter(s, "SUBSCRIBE news\nBLPOP q 5"), "(waiting)")
	expectShown(t, enter(s, "PUBLISH news hi"), `t+00:00 you ← "message" "news" "hi"`)
	expectShown(t, enter(s, ":as"), "subscribed to news, waiting in BLPOP q 5")
	expectShown(t, enter(s, ":skip 1m"), "t+00:05 you ← BLPOP: (nil)")
	expectShown(t, enter(s, ":as bob BLPOP q 0\n:as bob PING"), ":as bob QUIT")
	expectShown(t, enter(s, ":as bob QUIT\nRPUSH q a\nLLEN q"), "(integer) 1")
	expectShown(t, enter(s, ":as ann SUBSCRIBE a b\n:as ann GET k"), "only (P|S)SUBSCRIBE")
	expectShown(t, enter(s, ":every 1s BLPOP q 1"), "A job cannot wait")
}

func TestAMessageComesAsTheClockRuns(t *testing.T) {
	s, wall := liveSession()
	enter(s, "CONFIG SET notify-keyspace-events Ex\n:as bob SUBSCRIBE __keyevent@0__:expired\nSET \"\\x1b\" v PX 250")
	wall.wait(time.Second)
	told := s.Tick()
	if len(told) != 1 || len(told[0].Diagrams) != 1 {
		t.Fatalf("told %+v", told)
	}
	expectShown(t, told[0], `t+00:00.3 bob ← "message" "__keyevent@0__:expired" "\x1b"`)
	var picture string
	for _, row := range told[0].Diagrams[0].Print(80, text.English) {
		picture += row.String()
	}
	expectShown(t, Result{Remarks: []text.Text{text.Plain(picture)}}, "50ms late")
}

func TestAScriptIsNoBlackBox(t *testing.T) {
	s := New(testOptions())
	r := enter(s, "SET k 1 EX 9\n"+`EVAL "redis.call('SET', 'k', 2) return redis.pcall('LLEN', 'k')" 0`)
	expectShown(t, r, "│ SET k 2 → OK\n  │ LLEN k → (error) WRONGTYPE")
	expectShown(t, r, "cleared its TTL")
	expectShown(t, enter(s, ":why k"), "replaced by a script's SET")
}

func TestALogRunsAScriptsCommandsOnce(t *testing.T) {
	s := New(testOptions())
	enter(s, `1767225600.000000 [0 127.0.0.1:5] "EVAL" "redis.call('INCR','n')" "0"`+"\n"+`1767225600.000001 [0 lua] "INCR" "n"`)
	expectShown(t, enter(s, "GET n"), `"1"`)
}
