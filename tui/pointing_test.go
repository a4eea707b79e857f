package tui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"keyfall/internal/host/files"
	"keyfall/internal/text"
)

func TestAClickPutsACommandAtThePrompt(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.clickAt(d.find(":lang zh"))
	d.holds(":lang zh")
	d.clickAt(d.find(":demo expiry"))
	d.holds(":demo expiry")
	d.hit("enter")
	d.shows("A dead key stays in memory")
}

func TestAClickSparesWhatWasTyped(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.write("SET mine")
	d.clickAt(d.find(":demo expiry"))
	d.holds("SET mine")
	d.shows("clear your own line")
}

func TestAClickOnAnyRowOfAWrappedCommandTakesAllOfIt(t *testing.T) {
	const line = "MSET 用户:1 aaaaaaaaaaaaaaaaaaaa user:2 bbbbbbbbbbbbbbbbbbbbbb"
	d := open(t, 44, 24, text.English)
	d.run(line)
	d.clickAt(d.find("bbbbbbbbbbbbbbbbbbbbbb"))
	d.holds(line)
}

// A stranger's caption may show any command, so a click must not lend it the trust of a typed line.
func TestAClickedCommandCountsAsPasted(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.send(tea.PasteMsg{Content: "help share\n"})
	d.clickAt(d.find(":share https"))
	d.hit("enter")
	d.shows("only a line that you type")
}

func TestAClickTakesOneCommandOfAPage(t *testing.T) {
	d := open(t, 44, 40, text.English)
	d.run(":why oom")
	d.clickAt(d.find("full-noeviction"))
	d.holds(":demo full-noeviction")
	d.hit("ctrl+u")
	d.run("help :inspect")
	d.clickAt(d.find(":why,"))
	d.holds("help :why")
}

func TestTypingReplacesAClickedCommandUnlessItGoesOnWithIt(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.clickAt(d.find(":lesson"))
	d.write("GET a")
	d.holds("GET a")
	d.hit("ctrl+u")
	d.clickAt(d.find(":lesson"))
	d.write(" lru")
	d.holds(":lesson lru")
}

// A first answer is kept for good, so a stray click must not give it.
func TestAClickOnAChoicePutsItsLetterAtThePrompt(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run(":lesson ttl", "")
	d.clickAt(d.find("TTL user:1"))
	d.holds("TTL user:1")
	d.clickAt(d.find("c) (nil)"))
	d.holds("c")
	d.clickAt(d.find("b) -1"))
	d.holds("b")
	d.hit("enter")
	d.shows("Right: b) -1")
}

func TestAClickOnAnyRowOfAChoiceTakesIt(t *testing.T) {
	lesson := "---\nformat: 1\ntitle: Mine\n---\n\n## Ask\n\nWhat comes?\n\n```predict\nPING\n```\n\n" +
		"- [ ] `OK`, " + strings.Repeat("and more ", 8) + "ending\n  No.\n- [x] `PONG`\n\nSo it is.\n"
	d := open(t, 44, 40, text.English)
	d.run(":lesson " + files.Word(tempFile(t, "mine.md", lesson)))
	d.clickAt(d.find("What comes?"))
	d.holds("")
	d.clickAt(d.find("ending"))
	d.holds("a")
}
