package repl

import (
	"context"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"keyfall/engine"
	"keyfall/internal/course/lesson"
	"keyfall/internal/dev/testenv/peer"
	"keyfall/internal/repl/colon"
	"keyfall/internal/repl/demos"
	"keyfall/internal/teach/diagram/eviction"
	"keyfall/internal/teach/diagram/expiry"
	"keyfall/internal/teach/diagram/sorting"
	"keyfall/internal/text"
)

// typeLine returns all that comes of a line, which may be empty.
func typeLine(s *Session, line string) (results []Result) {
	s.Run(context.Background(), line, func(r Result) { results = append(results, r) })
	return results
}

func demoSession() *Session {
	options := testOptions()
	options.Seed = 99 // a demo has a seed of its own
	return New(options)
}

func demoEvents[E engine.Event](results []Result) (found []E) {
	for _, r := range results {
		for _, event := range r.Events {
			if e, ok := event.(E); ok {
				found = append(found, e)
			}
		}
	}
	return found
}

func TestEnterAlonePlaysEachPictureAndNamesTheCourse(t *testing.T) {
	s := demoSession()
	s.OfferDemo()
	for _, want := range []string{expiry.Tab, expiry.Tab, eviction.Tab, sorting.Tab} {
		results := typeLine(s, "")
		for _, r := range results {
			if r.Problem != nil || r.Errors > 0 {
				t.Fatalf("%s failed", r.Input)
			}
		}
		if last := results[len(results)-1]; len(last.Diagrams) != 1 || last.Diagrams[0].Tab() != want {
			t.Fatalf("%s gave %d pictures, want one of %s", last.Input, len(last.Diagrams), want)
		}
	}
	if end := shown(typeLine(s, "")[0], text.English); !strings.Contains(end, ":lesson "+lesson.ShortPath) {
		t.Errorf("the end does not say how to start the course:\n%s", end)
	}
	if more := typeLine(s, ""); more != nil {
		t.Errorf("Enter after the end gave %v", more)
	}
}

func TestDemoOfExpiryDeletesLazilyAndThenInRounds(t *testing.T) {
	s := demoSession()
	if gone := demoEvents[engine.Removed](typeLine(s, ":demo expiry")); len(gone) != 1 || gone[0].Cause != engine.Lazy {
		t.Errorf("removed %v, want one key, lazily", gone)
	}
	if cycles := demoEvents[engine.Cycle](typeLine(s, "")); len(cycles) != 1 || len(cycles[0].Rounds) < 2 {
		t.Errorf("the cycles are %v, want one of several rounds", cycles)
	}
}

func TestDemoOfEvictionMissesTheBestVictim(t *testing.T) {
	s := demoSession()
	results := typeLine(s, ":demo eviction")
	evictions := demoEvents[engine.Removed](results)
	if len(evictions) != 1 {
		t.Fatalf("%d evictions, want 1", len(evictions))
	}
	e := evictions[0].Eviction
	if e.Among < 40 || e.Among > 60 || len(e.Sample) != 5 || e.Exact == nil || e.Perfect {
		t.Errorf("want a sample of 5 among 40 to 60 keys that misses the best: %+v", e)
	}
	for _, older := range []string{"page:1", "page:2", "page:3"} {
		if _, stored := s.world.Engine.Inspect(0, older); !stored {
			t.Errorf("%s was evicted, so the miss is hard to see", older)
		}
	}
}

func TestEveryDemoPlaysWithoutAnError(t *testing.T) {
	for _, name := range demos.Names() {
		demoSession().RunPiped(t.Context(), ":demo "+name, func(r Result) {
			if r.Problem != nil || r.Errors > 0 {
				t.Errorf("%s: %s failed", name, r.Input)
			}
		})
	}
	if r := enter(demoSession(), ":demo nothing"); r.Problem == nil {
		t.Error("an unknown name was not refused")
	}
}

func TestLookingAndTyposEndNeitherADemoNorItsOffer(t *testing.T) {
	for _, line := range []string{":motion off", ":order size", ":lesson", ":colour off", ":traffic", ":inspect", ":skp 5", ":skip", ":traffic --help", "GTE k", "GET", `GET "k`, "?"} {
		s := demoSession()
		s.OfferDemo()
		typeLine(s, line)
		typeLine(s, "")
		typeLine(s, line)
		if caption := s.Look(0, 0).Caption; caption == nil || caption.Step != 1 {
			t.Errorf("with %s, the caption is %+v", line, caption)
		}
	}
}

func TestADemoGoesBackAndJumps(t *testing.T) {
	for lines, want := range map[string]string{
		"|:back":        "GET code:20",
		":next 3":       "SET page:44 x",
		":next end":     "SORT list BY s:*",
		":next 4|:back": "SET page:44 x",
	} {
		s := demoSession()
		var last []Result
		for line := range strings.SplitSeq(":demo|"+lines, "|") {
			last = typeLine(s, line)
		}
		if r := last[len(last)-1]; r.Input != want || len(r.Diagrams) != 1 {
			t.Errorf("%q ends with %q and %d pictures, want %q with one", lines, r.Input, len(r.Diagrams), want)
		}
	}
}

// Two sessions get the same lines, and one of them watches demos in between.
func TestDemosLeaveTheLearnersWorkAlone(t *testing.T) {
	dir := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		now := time.UnixMilli(testStart)
		options := testOptions()
		plain := New(options)
		options.Wall = func() time.Time { return now }
		watcher := New(options)
		own := rapid.SampledFrom([]string{"SET page:1 mine EX 9", "DEL list", ":skip 4s", ":undo", ":redo", "MULTI", "EXEC", "SELECT 2", "DBSIZE", "# note"})
		for _, line := range rapid.SliceOfN(own, 1, 5).Draw(t, "lines") {
			typeLine(watcher, rapid.SampledFrom([]string{":demo", ":demo eviction", "：DEMO Sort"}).Draw(t, "demo"))
			now = now.Add(time.Minute)
			for _, look := range rapid.SliceOfN(rapid.SampledFrom([]string{"", ":keys page:*", ":resume", ":next"}), 0, 3).Draw(t, "looks") {
				if watcher.throwaway {
					typeLine(watcher, look)
				}
			}
			if command, _ := colon.Of(line); command.Has(colon.TakesBack) && watcher.throwaway {
				typeLine(watcher, ":leave")
			}
			typeLine(plain, line)
			typeLine(watcher, line)
		}
		var saved [2]string
		for i, s := range []*Session{plain, watcher} {
			path := filepath.Join(dir, "saved.txt")
			enter(s, ":save! "+path)
			content, err := os.ReadFile(path)
			saved[i] = string(content)
			if err != nil {
				t.Fatal(err)
			}
		}
		a, b := plain.Look(0, 9), watcher.Look(0, 9)
		if saved[0] != saved[1] || a.State != b.State || a.Paused != b.Paused || a.Filter != b.Filter || !reflect.DeepEqual(a.Rows, b.Rows) {
			t.Fatalf("without demos:\n%s%+v\nwith them:\n%s%+v", saved[0], a, saved[1], b)
		}
	})
}

func TestEmptyLinesStartNoDemoUnlessOneIsOnOffer(t *testing.T) {
	s := demoSession()
	if results := typeLine(s, ""); results != nil {
		t.Errorf("with no offer, Enter gave %v", results)
	}
	s.OfferDemo()
	s.RunPasted(context.Background(), "", func(r Result) { t.Errorf("a pasted blank line gave %v", r) })
	enter(s, ":lang zh")
	if s.Look(0, 0).Invitation == nil {
		t.Error(":lang withdrew the offer")
	}
	enter(s, "SET k v")
	if typeLine(s, "") != nil {
		t.Error("the offer outlived a command")
	}
}

func TestDemoInAScriptPlaysToTheEnd(t *testing.T) {
	options := testOptions()
	options.Batch = true
	s := New(options)
	var lines []string
	s.RunPasted(context.Background(), ":demo", func(r Result) { lines = append(lines, r.Input) })
	if !slices.Contains(lines, "SORT list BY s:*") || s.throwaway || s.Look(0, 0).Keys != 0 {
		t.Errorf("it ran %q, and left %d keys", lines, s.Look(0, 0).Keys)
	}
}

func TestLessonWaitsBehindADemo(t *testing.T) {
	s := demoSession()
	enter(s, ":lesson ttl 2\nSET mine 1")
	before := s.Look(0, 0)
	enter(s, ":demo sort")
	if s.Look(0, 0).Caption.Subject != ":demo" {
		t.Fatal("the demo is not on screen")
	}
	enter(s, ":leave")
	if after := s.Look(0, 0); after.State != before.State || after.Caption == nil || after.Caption.Step != 2 {
		t.Errorf("the lesson came back as %+v", after)
	}
}

func TestRealClientKeepsTheLearnersKeyspaceDuringADemo(t *testing.T) {
	s := demoSession()
	client := s.Connect(new(peer.Peer))
	enter(s, ":demo eviction")
	client.Do([][]string{{"SET", "theirs", "1"}})
	if got := shown(enter(s, "KEYS *"), text.English); !strings.Contains(got, `1) "theirs"`) || strings.Contains(got, "page") {
		t.Errorf("KEYS * gave\n%s", got)
	}
}

func TestUndoInADemoLeavesTheLearnersKeysAlone(t *testing.T) {
	s := demoSession()
	told(s, "SET mine 1", ":demo sort", ":undo", ":undo", ":undo", ":undo", ":undo", ":redo")
	if got := told(s, ""); !strings.Contains(got, `1) "c"`) {
		t.Errorf("the demo went on with\n%s", got)
	}
	expectShown(t, enter(s, "GET mine"), `"1"`)
}

func TestDemoOfMemoryEvictsAndThenLeavesHolesAndClosesThem(t *testing.T) {
	s := demoSession()
	enter(s, ":demo memory")
	for _, holds := range []func(engine.Memory) bool{
		func(m engine.Memory) bool { return s.Look(0, 0).Keys == 20_000 },
		func(m engine.Memory) bool { return m.UnreadBytes() > 2*m.Keys() && s.world.Kills == 0 },
		func(m engine.Memory) bool { return m.UnreadBytes()+m.Freed == 0 && m.Holes > m.Keys() },
		func(m engine.Memory) bool { return m.Holes+m.Freed < m.Keys()/10 },
	} {
		if m := s.world.Engine.Memory(); !holds(m) {
			t.Errorf("under %q: %+v", s.Look(0, 0).Caption.Heading.In(text.English), m)
		}
		s.Run(t.Context(), "", func(Result) {})
	}
}
