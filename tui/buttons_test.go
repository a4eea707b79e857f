package tui

import (
	"context"
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"keyfall/internal/dev/testenv"
	"keyfall/internal/repl"
	"keyfall/internal/text"
)

// openPhone is an upright phone, which has no keyboard.
func openPhone(t failer, lang text.Lang) *driver {
	d := open(t, 49, 38, lang)
	d.send(pageMsg(func(m *model) { m.noKeyboard = true }))
	return d
}

func (d *driver) pressButtons(ids ...string) {
	d.t.Helper()
	for _, id := range ids {
		c := d.controls()
		isIt := func(b button) bool { return b.ID == id }
		if !slices.ContainsFunc(slices.Concat(c.Offers, c.Tools, c.List), isIt) {
			d.t.Fatalf("there is no button %q under\n%s", id, d.screen())
		}
		d.send(pageMsg(func(m *model) { m.pressButton(id) }))
	}
}

func (d *driver) tapOn(words string) {
	d.t.Helper()
	at := d.find(words)
	d.send(pageMsg(func(m *model) { m.tap(image.Pt(at.X, at.Y)) }))
}

func (d *driver) offers(want string) {
	d.t.Helper()
	var labels []string
	for _, b := range d.controls().Offers {
		labels = append(labels, b.Label)
	}
	if got := strings.Join(labels, " | "); got != want {
		d.t.Fatalf("the buttons are %q, want %q, under\n%s", got, want, d.screen())
	}
}

func TestTheButtonsFollowTheActivity(t *testing.T) {
	d := openPhone(t, text.English)
	d.offers("Watch the demo | Stop clock")
	d.pressButtons("enter")
	d.offers("Back | Go on")
	d.pressButtons("enter", ":back")
	d.shows("step 1 of 4")
	d.pressButtons(":leave")
	d.run(ownLesson)
	d.offers("Back | Run")
	d.pressButtons("enter", "enter", "enter")
	d.offers("Back | a) a b c | b) (error) | Skip")
	d.pressButtons("b")
	d.offers("Back | Finish")
	c := d.controls()
	if !strings.Contains(c.Caption, "The answer is a) a b c\nThat is all.") || !strings.Contains(c.Reply, "so all the elements tie, and a tie") {
		t.Errorf("a screen reader gets %q and %q", c.Caption, c.Reply)
	}
}

func TestAButtonThatIsGoneDoesNothing(t *testing.T) {
	d := openPhone(t, text.English)
	d.run(ownLesson)
	before := d.screen()
	d.send(pageMsg(func(m *model) { m.pressButton("a") }))
	if d.screen() != before {
		t.Errorf("the screen is now\n%s", d.screen())
	}
}

func TestAFingerStepsAndPlaysAPicture(t *testing.T) {
	d := openPhone(t, text.English)
	sortByWeights(d)
	d.pressButtons("step", "step", "step-back")
	d.wait(5 * time.Second)
	d.shows("paused step 2 of")
	d.tapOn("low first")
	d.hides("paused step")
}

func TestASwipeScrollsTheConsoleRowForRow(t *testing.T) {
	d := openPhone(t, text.English)
	d.send(tea.PasteMsg{Content: strings.Repeat("INCR n\n", 30)})
	d.send(pageMsg(func(m *model) { m.swipe(m.layout.console.Min, -7) }))
	d.shows("↓ 7 more")
}

func TestCompletionsAreButtons(t *testing.T) {
	d := openPhone(t, text.English)
	d.run("MSET user:1 a user:2 b")
	if first := d.controls().Completions[0]; first.Before != "MSET user:1 a user:2 b" {
		t.Errorf("an empty line offers %v first", first)
	}
	d.send(pageMsg(func(m *model) { m.typeInField("MGET us", " x", false) }))
	want := []completion{{"user:1", "MGET user:1 "}, {"user:2", "MGET user:2 "}}
	if got := d.controls().Completions; !slices.Equal(got, want) {
		t.Errorf("the completions are %v", got)
	}
}

var keyName = regexp.MustCompile(`ctrl\+|shift\+|\bf[12]\b|\bpg(up|dn)\b|Enter|回车`)

func TestAPhoneIsToldOfNoKey(t *testing.T) {
	for _, lang := range []text.Lang{text.English, text.Chinese} {
		d := openPhone(t, lang)
		for _, id := range strings.Fields("panel enter enter enter enter enter link enter :lesson") {
			if id == "link" {
				open := func(ctx context.Context, show func(repl.Result)) { d.session.OfferScript(ctx, "PING\n", "", show) }
				d.send(queuedLine{work: open})
				continue
			}
			if name := keyName.FindString(d.screen()); name != "" {
				t.Fatalf("%q is on the screen:\n%s", name, d.screen())
			}
			d.pressButtons(id)
		}
	}
}

// Each question gets its first answer, and each task is skipped.
func TestEveryLessonCanBeReadByTouch(t *testing.T) {
	lessons := openPhone(t, text.English).session.Lessons()
	for i, lesson := range lessons[:testenv.Size(3, len(lessons))] {
		d := openPhone(t, []text.Lang{text.English, text.Chinese}[i%2])
		d.pressButtons(":lesson", ":lesson "+lesson.ID)
		for presses := 0; d.view.Caption != nil && d.view.Caption.Subject == lesson.ID; presses++ {
			if presses == 200 {
				t.Fatalf("%s is stuck at\n%s", lesson.ID, d.screen())
			}
			checkFrame(d)
			offers := d.controls().Offers
			onward := slices.IndexFunc(offers, func(b button) bool { return b.Main || b.ID == ":next" })
			d.pressButtons(offers[onward].ID)
		}
	}
}

func TestATapOnACountOfRowsScrolls(t *testing.T) {
	d := openPhone(t, text.English)
	d.run("help SORT")
	below := d.console.below()
	d.tapOn("↓ ")
	if d.console.below() >= below {
		t.Errorf("%d rows are still below", below)
	}
}

func TestATapJustBesideACommandTakesIt(t *testing.T) {
	d := openPhone(t, text.English)
	at := d.find(":demo eviction")
	d.send(pageMsg(func(m *model) { m.tap(image.Pt(at.X+9, at.Y+1)) }))
	d.holds(":demo eviction")
}

func TestATapAnywhereInAChoicesRowTakesThatChoice(t *testing.T) {
	d := openPhone(t, text.English)
	d.run(":lesson ttl", "")
	for _, letter := range []string{"a", "b", "c"} {
		for x := d.layout.caption.Min.X; x < d.layout.caption.Max.X; x++ {
			at := image.Pt(x, d.find("\n "+letter+") ").Y+1)
			d.send(pageMsg(func(m *model) { m.tap(at) }))
			d.holds(letter)
		}
	}
}

func TestAQuestionShowsItsChoicesBeforeAPicture(t *testing.T) {
	d := open(t, 44, 18, text.English)
	d.run(ownLesson, "", "", "")
	d.shows("The lightest", "b) (error)")
	d.hit("ctrl+o")
	d.shows("[SORT]")
}

func TestAScreenReaderGetsWordsAndNoBars(t *testing.T) {
	d := openPhone(t, text.English)
	d.send(queuedLine{work: func(context.Context, func(repl.Result)) {}})
	if reply := d.controls().Reply; !strings.Contains(reply, "See why") {
		t.Errorf("the first screen says %q", reply)
	}
	sortByWeights(d)
	d.pressButtons("step")
	if c := d.controls(); !c.Stepping || !strings.Contains(c.Panel, "w:a") || strings.ContainsAny(c.Panel, "─█") {
		t.Errorf("the picture says %q", c.Panel)
	}
}
