package tui

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"keyfall/internal/host/files"
	"keyfall/internal/host/work"
	"keyfall/internal/repl"
	"keyfall/internal/text/recording"
	"keyfall/internal/text/styled"
)

// A frameLog is a recording.Writer that keeps the text of each screen.
type frameLog struct {
	screens []string
	times   []time.Duration
}

func (f *frameLog) Show(screen *uv.Buffer, at time.Duration) {
	f.screens = append(f.screens, screen.String())
	f.times = append(f.times, at)
}

func (*frameLog) Method() ansi.Method      { return ansi.WcWidth }
func (*frameLog) Size() int                { return 0 }
func (*frameLog) End(time.Duration) string { return "" }

// first is the number of the first screen that shows all of some words, or -1.
func (f *frameLog) first(words ...string) int {
	return slices.IndexFunc(f.screens, func(screen string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(screen, word) })
	})
}

// tempFile writes a file in a folder of its own, and gives its path.
func tempFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func stageTalk(t *testing.T, talk string) *repl.Stage {
	t.Helper()
	stage, err := repl.StageTalk(repl.Options{Seed: 1}, tempFile(t, "talk.txt", talk))
	if err != nil {
		t.Fatal(err)
	}
	return stage
}

func recordTalk(t *testing.T, talk string, size image.Point) *frameLog {
	t.Helper()
	frames := new(frameLog)
	if _, err := Record(work.Meter{}, stageTalk(t, talk), func(string, string, image.Point) recording.Writer { return frames }, size); err != nil {
		t.Fatal(err)
	}
	return frames
}

func TestACaptionStaysWhileItsPicturePlays(t *testing.T) {
	const talk = ":motion paused\nRPUSH l 2 1\n# Watch the sort\nSORT l\n# Then the length\nLLEN l\n# The end\n"
	frames := recordTalk(t, talk, recording.UsualSize)
	order := []int{
		frames.first("(integer) 2"), frames.first("Watch the sort", "[load]"), frames.first("Watch the sort", "[reply]"),
		frames.first("Then the length", "LLEN l"), frames.first("The end"),
	}
	if order[0] < 0 || !slices.IsSorted(order) || !slices.IsSorted(frames.times) {
		t.Errorf("the screens come in the order %v, at %v", order, frames.times)
	}
	if name := keyName.FindString(strings.Join(frames.screens, "")); name != "" {
		t.Errorf("a viewer is told of %q", name)
	}
}

func TestALongCaptionIsScrolledThrough(t *testing.T) {
	frames := recordTalk(t, "# "+strings.Repeat("Many words. ", 60)+"Last words.\nPING\n", recording.LeastSize)
	if at := frames.first("Last words."); at < 1 || frames.times[at] < 10*time.Second {
		t.Errorf("the caption's end is on screen %d, of those at %v", at, frames.times)
	}
}

func TestTheLeastRecordingIsTheLeastWindow(t *testing.T) {
	if recording.LeastSize != image.Pt(minWidth, minHeight) {
		t.Errorf("a recording may be %v", recording.LeastSize)
	}
}

func TestARecordingShowsNoPasswordAndNoFolder(t *testing.T) {
	trace := tempFile(t, "our keys.txt", strings.Repeat("a\nb\nc\n", 20))
	script := tempFile(t, "too-large.txt", ":repeat 3 SETRANGE k{i} 500000000 x\n")
	talk := ":reset seed 7 start 2026-01-01T00:00:00Z\nAUTH hunter2\n:undo\n:load " + files.Word(script) + "\n" +
		"redis://me:hunter3@host\n:open ../internal/redis/dump/sample.rdb\n:undo\n:redo\n" +
		"# Connect with redis-cli -a hunter4\n:load ../internal/repl/demos/sort.txt\n" +
		":inspect ../internal/redis/dump/sample.rdb --group a/*\n:lab policies --trace=" + files.Word(trace) + "\n"
	frames := recordTalk(t, talk, recording.UsualSize)
	for _, private := range []string{"hunter", "internal", "seed", t.Name()} {
		if at := frames.first(private); at >= 0 {
			t.Errorf("%q is on\n%s", private, frames.screens[at])
		}
	}
	for _, line := range []string{"> AUTH", "too-large.txt, line 1", ":open sample.rdb", ":inspect sample.rdb --group a/*", `--trace="our keys.txt"`} {
		if frames.first(line) < 0 {
			t.Errorf("%s is on no screen", line)
		}
	}
}

func TestALongAnswerStaysLongerAndIsScrolledThrough(t *testing.T) {
	frames := recordTalk(t, "PING\nhelp SORT\nECHO done\n", recording.LeastSize)
	help, done := frames.first("> help SORT"), frames.first(`"done"`)
	if frames.times[help] != replyTime || frames.times[help+1] < 3*replyTime || done-help < 2 {
		t.Errorf("the screens are at %v, with the help at %d and the next line at %d", frames.times, help, done)
	}
}

func TestAllTheTimeOfATalkIsShown(t *testing.T) {
	frames := recordTalk(t, "SET a 1 EX 60\n:skip 30s\nTTL a\n:skip 20s\n", recording.UsualSize)
	if frames.first("30s passed", "> TTL a", "20s passed") < 0 {
		t.Errorf("the last screen is\n%s", frames.screens[len(frames.screens)-1])
	}
}

func TestARecordingIsTheSameFromAnyTerminal(t *testing.T) {
	defer styled.MeasureBy(styled.Method())
	for _, name := range []string{"talk.svg", "talk.cast"} {
		var made []string
		for _, terminal := range []ansi.Method{ansi.WcWidth, ansi.GraphemeWidth} {
			styled.MeasureBy(terminal)
			file, err := Record(work.Meter{}, stageTalk(t, "# 👍🏽 ❤️ fine\nSET 👍🏽 ❤️\n"), recording.FormatOf(name), recording.UsualSize)
			if err != nil || styled.Method() != terminal {
				t.Fatalf("%s gave %v, and left the measure %v", name, err, styled.Method())
			}
			made = append(made, file)
		}
		if made[0] != made[1] {
			t.Errorf("%s depends on the terminal", name)
		}
	}
}

func TestAnSVGGivesAnEmojiTwoCellsAndACastAddsUpItsParts(t *testing.T) {
	for name, want := range map[string]string{
		"talk.svg":  `<text x="45" y="50" textLength="36">fine<`, // That is the sixth cell.
		"talk.cast": "👍🏽 fine" + strings.Repeat(" ", 68) + `\u001b`,
	} {
		file, err := Record(work.Meter{}, stageTalk(t, "# 👍🏽 fine\nPING\n"), recording.FormatOf(name), recording.UsualSize)
		if err != nil || !strings.Contains(file, want) {
			t.Errorf("%s lacks %q: %v", name, want, err)
		}
	}
}
