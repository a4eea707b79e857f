package repl

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"keyfall/engine"
	"keyfall/internal/dev/testenv/peer"
	"keyfall/internal/text"
)

// send runs commands as a client, and returns the last reply.
func send(c *Connection, lines ...string) engine.Reply {
	for _, line := range lines {
		c.Do([][]string{strings.Fields(line)})
	}
	return c.peer.(*peer.Peer).Last
}

func TestAClientsCommandsAreToldWithTheirNotes(t *testing.T) {
	s, _ := liveSession()
	c := s.Connect(new(peer.Peer))
	send(c, "CLIENT SETNAME shop")
	s.Tick()
	send(c, "SET a 1 EX 9", "SET a 2")
	told := s.Tick()
	if len(told) != 2 || told[1].Input != "SET a 2" || told[1].Client.In(text.English) != "shop (client 1)" ||
		len(told[1].Notes) != 1 || told[1].Notes[0].ID != "ttl-cleared" {
		t.Fatalf("told %+v", told)
	}
	expectShown(t, enter(s, ":why a"), "created by client-1's SET")
}

func TestAFloodIsSummedUp(t *testing.T) {
	s, wall := liveSession()
	c := s.Connect(new(peer.Peer))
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
	for _, command := range []string{"GET a", "SET b 1", "CONFIG SET hz 20"} {
		s, _ := liveSession()
		enter(s, "SET a 1")
		c := s.Connect(new(peer.Peer))
		send(c, command)
		before := snapshot(s)
		enter(s, "SET a 2\n:undo")
		expectShown(t, enter(s, ":undo"), "Cannot undo any further: a client has had an answer")
		if after := snapshot(s); after != before || send(c, "GET a").Text != "1" {
			t.Errorf("after %s:\n%s\nwant\n%s", command, after, before)
		}
	}
}

func TestUndoPassesAClientThatLeftTheKeysAlone(t *testing.T) {
	s, _ := liveSession()
	c := s.Connect(new(peer.Peer))
	enter(s, "SET a 1")
	send(c, "PING", "SELECT 3", "INFO", "MULTI", "SET b 1")
	expectShown(t, enter(s, ":undo"), "Took back SET a 1")
	send(c, "SET c 1")
	expectShown(t, enter(s, ":redo"), "Brought back SET a 1")
	if reply := send(c, "EXEC"); len(reply.Items) != 2 {
		t.Errorf("the transaction did not outlive :undo: %+v", reply)
	}
	expectShown(t, enter(s, "SELECT 3\nDBSIZE"), "(integer) 2")

	send(c, "MULTI", "GTE a")
	enter(s, ":reset")
	if reply := send(c, "SET a 1", "EXEC"); !strings.HasPrefix(reply.Text, "EXECABORT") {
		t.Errorf("a failed transaction ran: %+v", reply)
	}
}

func TestAClientsWriteCancelsRedo(t *testing.T) {
	s, _ := liveSession()
	enter(s, "SET a 1\n:undo")
	send(s.Connect(new(peer.Peer)), "SET b 1")
	expectShown(t, enter(s, ":redo"), "nothing to redo")
	expectShown(t, enter(s, ":as client-1 MULTI"), "connected to the port")
}

func TestSaveHoldsWhatClientsDid(t *testing.T) {
	s, wall := liveSession()
	one := s.Connect(new(peer.Peer))
	two := s.Connect(new(peer.Peer))
	file := filepath.Join(t.TempDir(), "demo")
	enter(s, "SET a 1\nMULTI")
	send(one, "SELECT 2", "WATCH b", "MULTI", "SET b mine")
	wall.wait(time.Second)
	send(two, "SELECT 2", "SET b 1 EX 5", "SELECT 0", "DEL a")
	two.Close()
	send(one, "EXEC")
	enter(s, ":save "+file)
	other := New(testOptions())
	enter(other, ":load "+file)
	if snapshot(other) != snapshot(s) {
		t.Errorf("replayed\n%s\nwant\n%s", snapshot(other), snapshot(s))
	}
}

func TestAWatchDoesNotOutliveItsKeyspace(t *testing.T) {
	s, _ := liveSession()
	c := s.Connect(new(peer.Peer))
	send(c, "SET a 1", "WATCH a")
	enter(s, ":reset")
	if reply := send(c, "MULTI", "SET a 2", "EXEC"); reply.Type != engine.NilArrayReply {
		t.Errorf("EXEC replied %+v", reply)
	}
}

func TestUndoFailsAWatchOnce(t *testing.T) {
	s, _ := liveSession()
	c := s.Connect(new(peer.Peer))
	send(c, "WATCH a")
	enter(s, "SET b 1\n:undo")
	if reply := send(c, "MULTI", "SET a 2", "EXEC"); reply.Type != engine.NilArrayReply {
		t.Errorf("EXEC replied %+v", reply)
	}
	if reply := send(c, "WATCH a", "MULTI", "SET a 2", "EXEC"); len(reply.Items) != 1 {
		t.Errorf("the second try replied %+v", reply)
	}
}

func TestARefusedCommandCountsBeforeALostWatch(t *testing.T) {
	s, _ := liveSession()
	c := s.Connect(new(peer.Peer))
	send(c, "WATCH a", "MULTI", "GET")
	enter(s, ":reset")
	if reply := send(c, "EXEC"); !strings.HasPrefix(reply.Text, "EXECABORT") {
		t.Errorf("EXEC gave %v", reply)
	}
	if reply := send(c, "MULTI", "PING", "EXEC"); len(reply.Items) != 1 {
		t.Errorf("the next EXEC gave %v", reply)
	}
}

func TestOnlyAScriptMayUseTheNameOfAConnectedClient(t *testing.T) {
	s, _ := liveSession()
	send(s.Connect(new(peer.Peer)), "PING")
	path := filepath.Join(t.TempDir(), "saved.txt")
	enter(s, ":save "+path+"\nSET a 1\n:undo")
	expectShown(t, enter(s, ":as client-1"), "is connected to the port")
	enter(s, ":load "+path)
	if s.world.Client("client-1") == nil {
		t.Error("the script did not run as client-1")
	}
}
