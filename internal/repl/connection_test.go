package repl

import (
	"path/filepath"
	"strings"
	"testing"

	"keyfall/engine"
	"keyfall/internal/text"
)

// send runs commands as a client, and returns the last reply.
func send(c *Connection, lines ...string) (last engine.Reply) {
	for _, line := range lines {
		c.Do([][]string{strings.Fields(line)}, func(r engine.Reply) bool { last = r; return true })
	}
	return last
}

func TestAClientsCommandsAreToldWithTheirNotes(t *testing.T) {
	s, _ := liveSession()
	c := s.Connect()
	c.Rename("shop")
	send(c, "SET a 1 EX 9", "SET a 2")
	told := s.Tick()
	if len(told) != 2 || told[1].Input != "SET a 2" || told[1].Client.In(text.English) != "shop (client 1)" ||
		len(told[1].Notes) != 1 || told[1].Notes[0].ID != "ttl-cleared" {
		t.Fatalf("told %+v", told)
	}
	expectShown(t, enter(s, ":why a"), "created by SET")
}

func TestAFloodIsSummedUp(t *testing.T) {
	s, wall := liveSession()
	c := s.Connect()
	for range 5000 {
		send(c, "INCR n")
	}
	if told := s.Tick(); len(told) != defaultBurst {
		t.Errorf("%d commands were told one by one", len(told))
	}
	wall.wait(floodInterval)
	expectShown(t, s.Tick()[0], "4960 more commands from client 1, too fast to list: 4960 INCR.")
	send(c, "GET n")
	expectShown(t, s.Tick()[0], `"5000"`)
}

func TestUndoStopsAtWhatAClientWasTold(t *testing.T) {
	for command, reason := range map[string]string{"GET a": "has had an answer", "SET b 1": "has written"} {
		s, _ := liveSession()
		enter(s, "SET a 1")
		c := s.Connect()
		send(c, command)
		before := snapshot(s)
		enter(s, "SET a 2\n:undo")
		expectShown(t, enter(s, ":undo"), "Cannot undo any further: a client "+reason)
		if after := snapshot(s); after != before || send(c, "GET a").Text != "1" {
			t.Errorf("after %s:\n%s\nwant\n%s", command, after, before)
		}
	}
}

func TestSaveRefusesOnlyOnceAClientHasWritten(t *testing.T) {
	s, _ := liveSession()
	c, save := s.Connect(), ":save! "+filepath.Join(t.TempDir(), "demo")
	enter(s, "SET a 1")
	send(c, "GET a")
	if r := enter(s, save); r.Problem != nil {
		t.Error(r.Problem.In(text.English))
	}
	send(c, "DEL a")
	expectShown(t, enter(s, save), "a client has written")
}

func TestAWatchDoesNotOutliveItsKeyspace(t *testing.T) {
	s, _ := liveSession()
	c := s.Connect()
	send(c, "SET a 1", "WATCH a")
	enter(s, ":reset")
	if reply := send(c, "MULTI", "SET a 2", "EXEC"); reply.Type != engine.NilArrayReply {
		t.Errorf("EXEC replied %+v", reply)
	}
}
