package tui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"keyfall/internal/repl"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

func TestPlayback(t *testing.T) {
	d := open(t, 80, 24, text.English)
	sortByWeights(d)
	d.shows("[SORT]", "step 1 of")
	d.wait(1500 * time.Millisecond)
	d.shows("step 2 of")
	d.hit("shift+right shift+right shift+left")
	d.wait(10 * time.Second)
	d.shows("step 3 of")

	fillMemory(d)
	d.shows("[Eviction]")
	d.hit("f3 f3 f3 f3")
	d.shows("[SORT]", "trace 1: SORT ids BY w:*", "no further trace")
	d.hit("f4")
	d.shows("[Eviction]")
	d.run(":trace 1")
	d.shows("[SORT]", "step 1 of")
	d.run(":reset")
	d.hides("step 1 of")
}

func TestExpiryWaitsForTheCommandUnderStudy(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run("SET first v EX 2", "SET second v EX 40")
	sortByWeights(d)
	d.wait(30 * time.Second)
	d.shows("Expiry+", "[SORT]")
	d.run("PING")
	d.wait(15 * time.Second)
	d.shows("[Expiry]", "xxx second", "xxx deleted")
}

func TestScrollback(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run("SET k v EX 2", ":repeat 3000 RPUSH l item{i}", "LRANGE l 0 -1")
	d.shows("> LRANGE l 0 -1", `1) "item1"`, "more, pgdn")
	d.hit("pgdown")
	before := d.find(`"item12"`)
	d.wait(3 * time.Second)
	if d.find(`"item12"`) != before {
		t.Error("news moved the text that was being read")
	}
	d.send(tea.MouseWheelMsg{X: 5, Y: 5, Button: tea.MouseWheelUp})
	if got := d.find(`"item12"`); got.Y != before.Y+wheelRows {
		t.Errorf("the wheel moved a row from %d to %d", before.Y, got.Y)
	}
	d.hit("esc ctrl+x")
	d.shows(`"item1000"`, "keeps no more of this reply")

	for range 30 {
		d.run("LRANGE l 0 -1")
	}
	if kept := len(d.console.tail(3 * maxScrollback)); kept > maxScrollback || kept < maxScrollback/2 {
		t.Errorf("the console keeps %d rows", kept)
	}
}

func TestLongAnswerTakesTheRoom(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run("SET k v EX 1", "help eviction")
	d.wait(2 * time.Second)
	d.shows("> help eviction")
	d.hides("─ Keys")
	d.hit("esc")
	d.shows("─ Keys", "[Expiry]")
}

func TestChoosingKeys(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run(":repeat 30 SET k:{i} v{i}", "DEL k:30")
	for i := 1; i <= 30; i++ {
		d.hit("shift+down")
		d.shows(fmt.Sprintf("* k:%d ", i), fmt.Sprintf("The story of k:%d ", i))
	}
	d.shows("k:30 is gone")
	for i := 29; i >= 1; i-- {
		d.hit("shift+up")
		d.shows(fmt.Sprintf("* k:%d ", i), fmt.Sprintf("B: v%d ", i))
	}
	at := d.find(`k:5   "v5"`)
	d.clickAt(at)
	d.shows("The story of k:5 ")

	d.send(tea.MouseWheelMsg{X: at.X, Y: at.Y, Button: tea.MouseWheelDown})
	d.shows("3–9 of 29")
	d.run(":keys k:7")
	d.shows("Keys k:7", `k:7  "v7"`)
	d.run("EXPIRE k:7 1")
	d.wait(2 * time.Second)
	d.hit("esc")
	d.shows("x k:7  gone")
	if d.view.Listed != 0 {
		t.Errorf("%d keys match", d.view.Listed)
	}
}

func TestDragCopiesFromOnePanel(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run("clear", "SET 键 v", "PING")
	from, to := d.find("SET 键"), d.find("PING")
	to.X += 3
	d.send(tea.MouseClickMsg(from))
	d.send(tea.MouseMotionMsg(to))
	_, cmd := d.Update(tea.MouseReleaseMsg(to))
	if got, want := cmd(), tea.SetClipboard("SET 键 v\nOK\n> PING")(); got != want {
		t.Errorf("copied %q, want %q", got, want)
	}
}

func TestLesson(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run(ownLesson)
	d.hit("tab")
	d.holds("RPUSH ids a b c")
	d.hit("enter shift+down")
	d.shows("> MSET w:a 3 w:b 1 w:c 2   ← Enter")
	d.hit("enter")
	d.shows("Now the SORT panel")

	d.run("", "b")
	d.shows("That is all.", "[SORT]", "A missing weight is no error", "what the test of it is about", ":back :leave")
	d.hit("ctrl+o")
	d.shows("That is all.", `w:a  "3"`)
	d.hit("ctrl+o")
	d.shows("[Expiry]", "When an expired key is deleted")
	d.hides("Try:")
	d.run(":leave")
	d.shows("0 keys", "─ Console")
}

func TestLongOfferTakesTwoRows(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run(ownLesson)
	d.view.Caption.Offer = "RPUSH ids" + strings.Repeat(" element", 10) + " last"
	d.layout = d.arrange()
	d.drawn = nil
	d.shows("│ > RPUSH ids element", "│   element element last   ← Enter")
}

func TestClientsLeaveTimeToReadAReply(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run("ECHO mine")
	client := d.listen()
	for i := range 20 {
		client.Do([][]string{{"ECHO", fmt.Sprint("theirs", i)}})
	}
	d.wait(2 * time.Second)
	d.shows(`"mine"`)
	d.wait(2 * time.Second)
	d.shows(`"theirs19"`)
}

func TestClients(t *testing.T) {
	d := open(t, 120, 36, text.English)
	client := d.listen()
	d.wait(tickTime)
	d.shows("port 6380, 1 client")
	client.Do([][]string{{"RPUSH", "l", "2", "1"}, {"SORT", "l"}})
	d.wait(tickTime)
	d.shows("client 1> SORT l", "[SORT]")
	d.hides("real time")
	d.run(":skip 90s")
	d.shows("1m 30s ahead of real time")
	d.hit("ctrl+t")
	d.wait(100 * time.Second)
	d.shows("10s behind real time")

	d.run("CONFIG SET maxmemory 1kb maxmemory-policy volatile-random", "DEBUG SET-ACTIVE-EXPIRE 0")
	d.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	status, _, _ := strings.Cut(d.screen(), "\n")
	if !strings.Contains(status, "real -10s") || !strings.Contains(status, ":6380 (1)") {
		t.Errorf("a crowded status line: %s", status)
	}
}

func TestAChartHasTheWidthUntilTheLessonMovesOn(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run(":lesson ttl", ":lab policies --requests 100 --policy allkeys-lru")
	d.hides("No keys yet")
	d.hit("f2 down enter")
	d.shows("No keys yet")
	d.hides("allkeys-lru")
}

func TestAReplyStaysInSightWithTheCommentOnIt(t *testing.T) {
	d := open(t, 80, 24, text.English)
	says := func(words string) []text.Block { return []text.Block{paragraph(styled.Normal, text.Plain(words))} }
	o := new(outcome)
	o.add(repl.Result{Input: "DBSIZE", Remarks: []text.Text{text.Plain(strings.Repeat("remark ", 35))}})
	o.add(repl.Result{Answer: says(strings.Repeat("comment ", 20))})
	d.console.show(o.log.entries)
	d.drawn = nil
	d.shows("> DBSIZE", "comment")
}

func TestUndoKeepsThePictureThatStillHolds(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run("RPUSH n 2 1", "SORT n", "SET a 1", ":undo")
	d.shows("[SORT]")
	d.run(":undo")
	d.hides("[SORT]")
}

// In a flood no command is told at once, so only the panel can show it.
func TestAFilteredPanelFollowsAClient(t *testing.T) {
	d := open(t, 120, 36, text.English)
	d.run("MSET old:1 v old:2 v", ":keys *:1", ":clear")
	client := d.listen()
	send := func(commands ...[]string) {
		for _, words := range append(commands, []string{"CONFIG", "RESETSTAT"}) {
			client.Do([][]string{words})
		}
		d.wait(tickTime)
	}
	send(slices.Repeat([][]string{{"PING"}}, 100)...)
	d.shows("old:1")

	send([]string{"RENAME", "old:1", "new:1"})
	d.shows("new:1")
	d.hides("old:1")
}

func TestTheOpenLatencyTabFollowsARealClient(t *testing.T) {
	d := open(t, 120, 36, text.English)
	client := d.listen()
	d.run(":repeat 40000 SADD s m{i}", "COPY s first")
	d.wait(5 * time.Second)
	d.shows("[Latency]")
	client.Do([][]string{{"SORT", "s", "ALPHA", "STORE", "d"}})
	d.wait(5 * time.Second)
	d.shows("[Latency]", "order 40,000 (")
	d.hides("add 40,000 members (")
	if d.mechanism.tabs["sort"].diagram == nil {
		t.Error("the SORT tab has no picture")
	}
}
