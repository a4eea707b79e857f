package tui

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"keyfall/engine"
	"keyfall/internal/repl"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/diagram/sorting"
	"keyfall/internal/teach/tabs"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// slides is a diagram whose scenes a test chooses.
type slides struct {
	diagram.Diagram
	scenes []diagram.Scene
	box    diagram.Box // The box that the slides were last drawn in.
}

func (*slides) Tab() string                    { return sorting.Tab }
func (s *slides) Steps() int                   { return len(s.scenes) }
func (*slides) At() int64                      { return 0 }
func (s *slides) Scene(step int) diagram.Scene { return s.scenes[step] }

func (s *slides) Draw(_ int, box diagram.Box) []styled.Line {
	s.box = box
	return nil
}

func (d *driver) play(scenes ...diagram.Scene) *slides {
	s := &slides{scenes: scenes}
	d.mechanism.show(repl.MotionOn, s)
	d.hit("ctrl+e")
	return s
}

func TestEachStepStaysForItsHold(t *testing.T) {
	d := open(t, 80, 24, text.English)
	brief := diagram.Scene{Hold: time.Millisecond}
	d.play(diagram.Scene{Hold: 3 * time.Second}, brief, brief, diagram.Scene{})
	d.wait(3*time.Second - tickTime)
	for _, step := range []string{"step 1 of 4", "step 2 of 4", "step 3 of 4", "step 4 of 4"} {
		d.shows(step)
		d.wait(tickTime)
	}
}

func TestSteppingBackRewindsTheStatusLine(t *testing.T) {
	d := open(t, 80, 24, text.English)
	then := &diagram.Snapshot{State: d.view.State, Census: engine.Census{Keys: 7}}
	then.Used = 777
	d.play(diagram.Scene{Past: then}, diagram.Scene{})
	d.hit("esc")
	d.shows("0 keys  0 B")
	d.hit("shift+left")
	d.shows("replay t+00:00  7 keys  777 B")
	d.run("SET k v")
	d.shows("1 key ")
	d.hides("replay t+")
}

func TestSpacePausesPlaysAndReplays(t *testing.T) {
	d := open(t, 80, 24, text.English)
	sortByWeights(d)
	d.shows("space pause", "shift+←→ step")
	d.hit("space")
	d.wait(time.Minute)
	d.shows("paused step 1 of", "space play")
	d.hit("space")
	d.wait(time.Minute)
	d.shows("space replay")
	d.hit("space")
	d.shows("step 1 of")
	d.write("GET a ")
	d.holds("GET a ")
	d.hides("paused")
}

func TestMotionDecidesHowAPictureStarts(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run(":motion PAUSED")
	sortByWeights(d)
	d.wait(time.Minute)
	d.run(":motion off")
	d.shows("paused step 1 of")
	d.run("SORT ids BY w:*")
	d.wait(tickTime)
	if tab := d.mechanism.tab(); tab.step != tab.last() || d.ticker.pending {
		t.Errorf("something moves:\n%s", d.screen())
	}
	d.run(":motion fast")
	d.shows("[on|paused|off]")
}

func TestNoTimerRunsWhileNothingMoves(t *testing.T) {
	d := open(t, 80, 24, text.English)
	for _, c := range []struct {
		after string
		do    func()
		wait  time.Duration
		ticks bool
	}{
		{"a key with no TTL", func() { d.run("SET k v") }, tickTime, false},
		{"a SORT", func() { sortByWeights(d) }, tickTime, true},
		{"a pause", func() { d.hit("space") }, tickTime, false},
		{"the picture's end", func() { d.hit("space") }, time.Minute, false},
		{"a TTL", func() { d.run("EXPIRE k 5") }, tickTime, true},
		{"stopping the clock", func() { d.hit("ctrl+t") }, tickTime, false},
		{"the key has long gone", func() { d.hit("ctrl+t") }, 70 * time.Second, false},
	} {
		c.do()
		d.wait(c.wait)
		if d.ticker.pending != c.ticks {
			t.Errorf("after %s, a timer runs: %v", c.after, d.ticker.pending)
		}
	}
}

func TestAPictureFadesOnceTheKeysHaveMovedOn(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run(":skip 4s")
	sortByWeights(d)
	d.hit("esc")
	d.run(":motion")
	d.hides("earlier")
	d.run("FLUSHALL")
	d.shows("earlier, at t+00:04")
	box := d.layout.mechanism
	for _, row := range strings.Split(d.View().Content, "\n")[box.Min.Y:box.Max.Y] {
		for _, role := range []styled.Role{styled.Current, styled.Good, styled.Code, styled.Strong} {
			if ink := colours.FindString(d.canvas.palette.render(styled.Of(role, "x"))); strings.Contains(row, ink) {
				t.Errorf("a bright row: %q", row)
			}
		}
	}
}

func TestOneCanTeachFromAZoomedPicture(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run(ownLesson)
	d.hit("ctrl+x ctrl+x enter")
	d.shows("(integer) 3")
	d.hit("enter enter esc")
	d.hides("pgdn scroll")
	d.shows("[SORT]", "enter back to the text")
	if d.zoom != mechanismZoom || d.layout.mechanism.Dy() < 11 {
		t.Errorf("the zoom has ended:\n%s", d.screen())
	}
	d.hit("enter")
	d.shows("The lightest came first")
}

func TestThePictureKnowsOfTheKeyPanel(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run("SET k v")
	s := d.play(diagram.Scene{})
	d.hit("shift+down")
	if picked := s.box.Picked; picked == nil || picked.Key != "k" || s.box.KeysHidden || s.box.Height < 8 {
		t.Errorf("the box is %+v", s.box)
	}
	d.hit("esc ctrl+x ctrl+x")
	if s.box.Picked != nil || !s.box.KeysHidden {
		t.Errorf("zoomed, the box is %+v", s.box)
	}
}

func TestAnOptionalTabWaitsForSomethingToShow(t *testing.T) {
	tabs.Find(sorting.Tab).Optional = true
	t.Cleanup(func() { tabs.Find(sorting.Tab).Optional = false })
	d := open(t, 80, 24, text.English)
	d.hit("ctrl+o ctrl+o ctrl+o")
	d.shows("[Expiry]  Eviction  ─")
	sortByWeights(d)
	d.hit("ctrl+o")
	d.shows("[Expiry]  Eviction   SORT ")
}

func TestTheRunningClockNeverFreezesTheKeys(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run("SET short x EX 3", "SET long x EX 60")
	d.wait(3200 * time.Millisecond)
	if !d.mechanism.tab().underWay() {
		t.Fatalf("the cycle is not playing:\n%s", d.screen())
	}
	for left := 56; left > 53; left-- {
		d.shows(fmt.Sprintf("%d.8s", left))
		d.hides("still in memory")
		d.shows("x short")
		d.hides(text.UIReplay.In(text.English))
		d.wait(time.Second)
	}
	d.hit("shift+left shift+left shift+left shift+left")
	d.shows(text.UIReplay.In(text.English))
}

func TestTheTabThatIsWatchedStaysInFront(t *testing.T) {
	for front, lines := range map[string][]string{
		"[Traffic]": {":traffic start --keys 5000 --ttl 60s --rate 20", ":skip 90s", ":traffic set --jitter 60s --preload"},
		"[Eviction]": {
			"CONFIG SET maxmemory 1kb maxmemory-policy allkeys-lru", ":repeat 40 SET k{i} v",
			"CONFIG SET maxmemory 9kb", "SET timed v EX 9",
		},
	} {
		d := open(t, 80, 24, text.English)
		d.run(lines...)
		d.shows(front)
	}
}
