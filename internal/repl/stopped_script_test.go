package repl

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"keyfall/internal/dev/testenv/peer"
	"keyfall/internal/text"
)

// runaway writes, and then runs for minutes within the counted limits, since a long chain of
// metatables is one step.
const runaway = "redis.call('INCR','n') math.random() local t={x=1} for i=1,95 do t=setmetatable({},{__index=t}) end while t.x do end"

const evalRunaway = `EVAL "` + runaway + `" 0`

func ended() context.Context {
	ctx, end := context.WithCancel(context.Background())
	end()
	return ctx
}

// interrupt runs a line, and presses Ctrl-C as soon as its work has begun.
func interrupt(s *Session, line string) (last Result) {
	s.Run(after(50*time.Millisecond), line, func(r Result) { last = r })
	return last
}

func TestAStoppedScriptIsTakenBackWhole(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range []struct{ before, line string }{
		{"PING", evalRunaway},
		{"PING", "3 " + evalRunaway},
		{"PING", ":repeat 3 every 1s " + evalRunaway},
		{"MULTI\nSET m 1\n" + evalRunaway + "\n" + evalRunaway, "EXEC"},
		{":every 1s " + evalRunaway, ":skip 1h"},
		{":replica on", ":on replica " + strings.Replace(evalRunaway, "INCR", "GET", 1)},
	} {
		s := New(testOptions())
		enter(s, "SET n 1 EX 3000\n"+c.before+"\n:as bob SET last 1")
		want := keysAndClock(s)
		expectShown(t, interrupt(s, c.line), "All that this line did was taken back.")
		if got := keysAndClock(s); got != want {
			t.Errorf("after %.40s:\n%s\nwant\n%s", c.line, got, want)
		}
		other := New(testOptions())
		enter(s, ":save! f")
		enter(other, ":load f")
		if keysAndClock(other) != want {
			t.Errorf("after %.40s, the saved script leads elsewhere", c.line)
		}
		expectShown(t, enter(s, ":undo"), "Took back :as bob SET last 1")
	}
}

// keysAndClock is a snapshot that runs no queued script.
func keysAndClock(s *Session) string {
	twin := &Session{activity: &activity{keyspace: &keyspace{world: s.world.Clone()}}}
	queuing := twin.world.Client("").InTransaction()
	twin.world.Do(context.Background(), "", []string{"DISCARD"}, nil)
	return fmt.Sprint(queuing, snapshot(twin))
}

func TestWhereUndoCannotReachTheWritesStay(t *testing.T) {
	s := New(testOptions())
	enter(s, "SETRANGE large 60000000 x") // No copy of so large a world is taken.
	s.history.End(text.HistoryTooLong)
	expectShown(t, interrupt(s, evalRunaway), "What it wrote stays")
	expectShown(t, enter(s, "GET n"), `"1"`)
	expectShown(t, enter(s, ":save never"), "a script was stopped halfway")
}

func TestARealClientLearnsWhatBecameOfItsScript(t *testing.T) {
	for _, c := range []struct {
		serve       bool
		says, after string
	}{{false, "was taken back", ""}, {true, "What it wrote stays", "1"}} {
		options, client := testOptions(), new(peer.Peer)
		options.NoHistory, options.Ending = c.serve, ended()
		connection := New(options).Connect(client)
		connection.Do([][]string{{"SELECT", "3"}})
		connection.Do([][]string{{"EVAL", runaway, "0"}})
		said := client.Last.Text
		connection.Do([][]string{{"GET", "n"}})
		if !strings.Contains(said, c.says) || client.Last.Text != c.after || connection.client.DB() != 3 {
			t.Errorf("it was told %q, and n is %s", said, client.Last)
		}
	}
}

func TestAJobsSlowScriptPausesTheClock(t *testing.T) {
	s, wall := liveSession()
	enter(s, ":every 1s "+evalRunaway)
	wall.wait(2 * time.Second)
	expectShown(t, s.Tick()[0], "the clock is paused")
	if v := s.Look(0, 0); !v.Paused || v.Keys != 0 {
		t.Errorf("paused is %v, with %d keys", v.Paused, v.Keys)
	}
}

func TestCtrlCStopsALessonsHiddenSetup(t *testing.T) {
	options := testOptions()
	options.Files = oneFile("---\nformat: 1\ntitle: T\n---\n\n## One\n\n```setup\n" + evalRunaway + "\n```\n\nText.\n")
	s := New(options)
	if r := interrupt(s, ":lesson f"); r.Problem != nil || !r.Stopped || s.Look(0, 0).Keys != 0 {
		t.Errorf("there are %d keys, and it says %s", s.Look(0, 0).Keys, shown(r, text.English))
	}
}

func TestAtACountedLimitTheWritesStay(t *testing.T) {
	s := New(testOptions())
	expectShown(t, enter(s, `EVAL "redis.call('SET','n',1) return ('x'):rep(1e9)" 0`), "What the script wrote before it stays.")
	expectShown(t, enter(s, "GET n"), `"1"`)
}
