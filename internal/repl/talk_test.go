package repl

import (
	"context"
	"errors"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"pgregory.net/rapid"

	"keyfall/engine"
	"keyfall/internal/host/files"
	"keyfall/internal/repl/link"
	"keyfall/internal/text"
	"keyfall/internal/text/span"
)

// oneFile is a host whose every name is this text, and which writes nothing.
type oneFile string

func (f oneFile) Open(string) (fs.File, error) {
	return fstest.MapFS{"f": {Data: []byte(f)}}.Open("f")
}

func (oneFile) Hidden(string) bool { return false }

func (oneFile) Save(string, string, files.Permission) error { return errors.New("it was written") }

func playing(script string) *Session {
	options := testOptions()
	options.Files = oneFile(script)
	s := New(options)
	told(s, "SET mine 1", ":play f")
	return s
}

func TestPlayingAScript(t *testing.T) {
	const script = "\ufeff# First\r\n# words\r\nSET a 1\r\n\r\nINCR a\r\n# Then\r\n:save x\r\nQUIT\r\nSET never 1"
	for lines, want := range map[string]string{
		":help lru":            "step 1\nFirst\nwords\noffer: SET a 1",
		"":                     "OK\nstep 2\nFirst\nwords\noffer: INCR a",
		"|INCR a":              "(integer) 2\nstep 3\nThen",
		"|SET a 5|":            "(integer) 6",
		"||SET a 5|:back|":     "(integer) 2\nstep 3",
		"||:undo":              "offer: INCR a",
		"||:undo|:redo":        "offer: :save x",
		":back":                "start of the script",
		"||":                   ":save",
		"|||":                  "last line",
		"EXISTS mine":          "(integer) 0",
		"|:leave|MGET mine a":  "1) \"1\"\n2) (nil)",
		"|:lesson ttl|:leave":  "back in the script, where you left it.\nstep 2",
		"|:lesson ttl|:leave|": "(integer) 2",
		"|:lesson ttl|:lesson lru|:leave|:leave|GET mine": "\"1\"",
		"|:undo|SET x 9|:undo|:redo":                      "offer: SET a 1",
		":lesson ttl|:play f":                             "The script that was waiting is closed",
		"||:back":                                         "Back at step 2",
		"|:undo|:demo sort|:leave|:redo":                  "offer: INCR a",
		":next 3":                                         "(integer) 2\nstep 3",
		":next END|GET a":                                 "\"2\"\nstep 3\nThat was the last line",
		":next end|:back 2|":                              "(integer) 2\nstep 3",
		":next 4":                                         "1 to 3, not 4",
	} {
		if got := told(playing(script), strings.Split(lines, "|")...); !strings.Contains(got, want) || strings.Contains(got, "it was written") {
			t.Errorf("after %q:\n%s\nwant %q", lines, got, want)
		}
	}
}

func TestALinkPlaysToTheSameKeysHoweverOneGoesBack(t *testing.T) {
	lines := []string{"SET a{1..9} v EX 5", ":repeat 9 SET k{1..50} v", ":skip 3s", "# note", "CONFIG SET maxmemory 600 maxmemory-policy allkeys-random", ":as bob INCR n", ":undo"}
	rapid.Check(t, func(t *rapid.T) {
		author := New(testOptions())
		address := enter(author, strings.Join(rapid.SliceOfN(rapid.SampledFrom(lines), 0, 8).Draw(t, "lines"), "\n")+"\n:share https://example.org/k/").Link
		script, err := link.Unpack(strings.TrimPrefix(address, "https://example.org/k/#script="))
		visitor := New(testOptions())
		var refused text.Text
		visitor.OfferScript(context.Background(), script, "", func(r Result) { refused = r.Problem })
		if err != nil || refused != nil || visitor.world.Engine.State().Keys > 0 {
			t.Fatalf("%s: %v, %v", address, err, refused)
		}
		told(visitor, rapid.SliceOfN(rapid.SampledFrom([]string{"", "", ":back"}), 0, 8).Draw(t, "moves")...)
		told(visitor, make([]string, 20)...)
		if got, want := snapshot(visitor), snapshot(author); got != want {
			t.Fatalf("the visitor has\n%s\nand the author\n%s", got, want)
		}
	})
}

func TestWhatCannotBeShared(t *testing.T) {
	for script, want := range map[string]string{
		":share":                     "KEYFALL_SITE",
		":share javascript:alert(1)": "https://",
		":share http://a/ http://b/": "--html",
		":open f\n:share http://a/":  "cannot carry a dump",
		"SET k " + strings.Repeat("v", 2<<20) + "\n:share http://a/": "too large",
	} {
		options := testOptions()
		options.Files = oneFile("REDIS0003\xff")
		r := enter(New(options), script)
		expectShown(t, r, want)
		if r.Link != "" {
			t.Errorf("%.40q gave a link", script)
		}
	}
}

// repliesOf is the replies of a script, when it is played and when it is run as `keyfall run` does.
func repliesOf(script string) (played, run []engine.Reply) {
	options := testOptions()
	options.Start = func() int64 { return 1_900_000_000_000 } // The prompt's clock starts at the real time.
	options.Files = oneFile(script)
	talk := New(options)
	for _, line := range []string{":play f", ":next end"} {
		talk.Run(context.Background(), line, func(r Result) { played = append(played, r.Replies...) })
	}
	batch := New(Options{Seed: 1, Batch: true, Start: func() int64 { return span.DefaultStart }})
	for line := range strings.SplitSeq(script, "\n") {
		batch.RunPiped(context.Background(), line, func(r Result) { run = append(run, r.Replies...) })
	}
	return played, run
}

func TestAResetInATalkGoesToTheClockOfRun(t *testing.T) {
	played, _ := repliesOf(":reset\nSET a 1\nEXPIREAT a 1780000000\nEXISTS a")
	if len(played) != 3 || played[2].Int != 1 {
		t.Errorf("the replies are %v", played)
	}
}

func TestAScriptGivesTheSameRepliesUnderPlayAndRun(t *testing.T) {
	lines := []string{
		":reset", ":reset seed 4", "SET a 1 EX 5", "EXPIREAT a 1780000000", "TTL a", "TIME", ":skip 3s", ":tick", "# note",
		":undo", ":redo", ":repeat 9 SET k{1..50} v", "RANDOMKEY", ":demo sort", "SELECT 1", ":as bob INCR n",
		`1700000000.1 [0 a:1] "SET" "m" "1"`,
	}
	rapid.Check(t, func(t *rapid.T) {
		played, run := repliesOf(strings.Join(rapid.SliceOfN(rapid.SampledFrom(lines), 1, 12).Draw(t, "lines"), "\n"))
		if !reflect.DeepEqual(played, run) {
			t.Fatalf("played %v\nrun    %v", played, run)
		}
	})
}

func TestALinkHasAStepForEachCommand(t *testing.T) {
	now, options := time.UnixMilli(testStart), testOptions()
	options.Wall = func() time.Time { return now }
	author := New(options)
	var address string
	for _, line := range []string{"SET a 1 EX 9", "# Alive", "TTL a", "GET a", "GET a", "DBSIZE", ":share https://example.org/"} {
		now = now.Add(3140 * time.Millisecond)
		address = enter(author, line).Link
	}
	script, err := link.Unpack(strings.TrimPrefix(address, "https://example.org/#script="))
	if err != nil {
		t.Fatal(err)
	}
	visitor := New(testOptions())
	visitor.OfferScript(t.Context(), script, "", func(Result) {})
	var offers []string
	for range visitor.Look(0, 0).Caption.Steps {
		offers = append(offers, visitor.Look(0, 0).Caption.Offer)
		typeLine(visitor, "")
	}
	if got := strings.Join(offers, ", "); got != "SET a 1 EX 9, TTL a, GET a, GET a, DBSIZE, :skip 3140ms" {
		t.Errorf("the steps are %s", got)
	}
	if snapshot(visitor) != snapshot(author) {
		t.Errorf("the visitor has\n%s\nand the author\n%s", snapshot(visitor), snapshot(author))
	}
}

func TestUndoInsideAStepLetsNoTimePassTwice(t *testing.T) {
	got := told(playing("SET a 1 EX 60\n:skip 10s\nTTL a"), "", "", ":undo", "")
	if !strings.Contains(got, "(integer) 50") {
		t.Error(got)
	}
}

func TestOnlyTheTimeBeforeACommandLeadsUp(t *testing.T) {
	for _, lines := range []string{"|", ":next end"} {
		s := playing(":skip 1s\n:skip 1s\nPING\n:skip 1s")
		var marks []bool
		for line := range strings.SplitSeq(lines, "|") {
			for _, r := range typeLine(s, line) {
				if r.Loaded {
					marks = append(marks, r.LeadsUp)
				}
			}
		}
		if want := []bool{true, true, false, false}; !slices.Equal(marks, want) {
			t.Errorf("after %q the marks are %v, want %v", lines, marks, want)
		}
	}
}

func TestALinkAsHTMLCannotLeaveItsAttribute(t *testing.T) {
	got := enter(New(testOptions()), `:share --html "https://example.org/a&b'/"`).Link
	if !strings.Contains(got, `<iframe src="https://example.org/a&amp;b&#39;/#script=`) {
		t.Errorf("got %s", got)
	}
}

func TestASavedCaptionKeepsItsEmojiWhole(t *testing.T) {
	s := New(testOptions())
	enter(s, "# dev 👩\u200d💻\nSET a 1")
	if lines, _ := s.history.SavedScript(); !slices.Contains(lines, "# dev 👩\u200d💻") {
		t.Errorf("the script is %q", lines)
	}
}

func TestASavedScriptKeepsWhatWasLookedAt(t *testing.T) {
	s := New(testOptions())
	enter(s, "SET a 1\n:keys \"a *\"\n:memory\n:inspect\n:inspect --sample\n:order nonsense\nhelp")
	lines, _ := s.history.SavedScript()
	if want := []string{"SET a 1", `:keys "a *"`, ":memory", ":inspect"}; !slices.Equal(lines[1:], want) {
		t.Errorf("the script is %q", lines)
	}
}
