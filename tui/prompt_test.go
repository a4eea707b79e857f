package tui

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"keyfall/internal/text"
)

func TestHintAndCompletion(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run("MSET user:1 a user:2 b")
	d.write("EXPIRE ")
	d.shows("> EXPIRE key seconds")
	d.write("u")
	for _, step := range []struct{ key, word string }{
		{"tab", "user:"}, {"tab", "user:1"}, {"tab", "user:2"}, {"tab", "user:1"}, {"shift+tab", "user:2"},
	} {
		d.hit(step.key)
		d.holds("EXPIRE " + step.word)
	}
	d.hit("ctrl+c")
	d.write(":sk 5s")
	d.hit("left left left tab")
	d.holds(":skip 5s")
}

func TestHistory(t *testing.T) {
	path := filepath.Join(t.TempDir(), "history")
	openWithHistory(t, 80, 24, text.English, path).run("SET one 1", "SET two 2", "PING")
	d := openWithHistory(t, 80, 24, text.English, path)
	d.write("draft")
	d.hit("up up")
	d.holds("SET two 2")
	d.hit("down down")
	d.holds("draft")

	d.hit("ctrl+r")
	d.write("set")
	d.shows("> SET two 2")
	d.hit("ctrl+r ctrl+r")
	d.shows("no match: set  > SET one 1")
	d.hit("esc")
	d.holds("draft")

	d.hit("ctrl+r")
	d.run("ONE")
	d.shows("> SET one 1", "1 key")
}

func TestCursorCountsWideCharacters(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.write("GET 用户x")
	d.hit("left")
	if got, x := d.View().Cursor, d.find("GET 用户"); got.X != x.X+8 || got.Y != x.Y {
		t.Errorf("the cursor is at %v, and the line starts at %v", got.Position, x)
	}
	d.write(strings.Repeat("很长", 100) + "尾")
	if got, x := d.View().Cursor, d.find("尾x"); got.X != x.X+2 {
		t.Errorf("the cursor is at %v, and the last character at %v", got.Position, x)
	}
}

func TestPaste(t *testing.T) {
	d := open(t, 120, 36, text.English)
	d.write("SET ")
	d.send(tea.PasteMsg{Content: "a "})
	d.holds("SET a ")
	d.send(tea.PasteMsg{Content: "1\r\n\r\nINCR a\rINCR a"})
	d.shows("> SET a 1", "(integer) 2", "(integer) 3")
	d.holds("")

	huge := "SET big " + strings.Repeat("x", 1<<20)
	d.send(tea.PasteMsg{Content: huge})
	d.shows("cannot be edited")
	d.send(tea.PasteMsg{Content: huge + "\nSTRLEN big\n"})
	d.shows("(integer) 1048576")
	d.hit("pgup pgup pgup pgup")
	d.shows("> SET a 1")
}

func TestLongWorkCanBeStopped(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.write(":repeat 10000000 INCR n")
	_, work := d.Update(keyNamed("enter"))
	done := make(chan tea.Msg)
	go func() { done <- work() }()
	for d.session.Progress() == 0 {
		time.Sleep(time.Millisecond)
	}
	// The session is taken now, so any call to it would wait for all ten million.
	d.wait(time.Second)
	d.run("SET typed ahead")
	d.write("GET ")
	d.hit("tab shift+down pgup")
	d.shows("ctrl+c stops", "> GET key")
	d.hit("ctrl+c")
	d.send(<-done)
	d.shows("Stopped", "1 key")
	d.holds("GET ")
}

func TestLinesTypedAheadRunInOrder(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.write("RPUSH l 1")
	_, first := d.Update(keyNamed("enter"))
	d.run("RPUSH l 2", "LRANGE l 0 -1")
	d.hit("ctrl+d")
	if d.quit {
		t.Fatal("it quit before the lines had run")
	}
	d.follow(first)
	if !d.quit || !slices.Equal(d.runner.history.Lines(), []string{"RPUSH l 1", "RPUSH l 2", "LRANGE l 0 -1"}) {
		t.Errorf("quit %v, history %q", d.quit, d.runner.history.Lines())
	}
	d.send(tea.FocusMsg{})
	d.shows(`2) "2"`)
}

func TestControlKeys(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run("ECHO hello")
	d.write("ab")
	d.hit("home ctrl+d ctrl+l")
	d.holds("b")
	d.hides("hello")
	d.hit("ctrl+c ctrl+c")
	if d.quit {
		t.Error("Ctrl-C quit")
	}
	d.shows("To leave, press Ctrl-D")
	d.wait(5 * time.Second)
	d.hides("To leave")
}

func TestTheSignNamesTheClient(t *testing.T) {
	d := open(t, 120, 36, text.English)
	d.run(":as bob", "SELECT 2", "MULTI", ":as alice PING")
	d.shows("│ bob> SELECT 2", "│ > :as alice PING", "│ bob[2](TX)> ")
	d.run(":as you", "PING")
	d.shows("│ > PING")
	d.hides("(TX)>")
}
