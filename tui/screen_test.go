package tui

import (
	"fmt"
	"image/color"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/exp/golden"

	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

func fillMemory(d *driver) {
	d.run("CONFIG SET maxmemory 1kb maxmemory-policy allkeys-lru", ":repeat 22 every 1s SET page:{i} x", "GET page:9")
}

func sortByWeights(d *driver) {
	d.run("RPUSH ids a b c 丁", "MSET w:a 3 w:b 1 w:c 3", "SORT ids BY w:*")
}

// ownLesson keeps these tests apart from the wording of the course.
const ownLesson = ":lesson testdata/tour.md"

var screens = map[string]func(*driver){
	"first": func(*driver) {},
	"dead-key": func(d *driver) {
		d.run("DEBUG SET-ACTIVE-EXPIRE 0", "SET cart:7 x EX 60", "SET 验证码 1234 EX 2")
		d.wait(4 * time.Second)
		d.run("DBSIZE")
	},
	"lazy": func(d *driver) {
		d.run("DEBUG SET-ACTIVE-EXPIRE 0", "SET code 1234 EX 2", ":skip 3s", "GET code")
		d.hit("esc")
	},
	"periodic": func(d *driver) {
		d.run("SET code 1234 EX 2", "SET cart:7 x EX 60")
		d.wait(5 * time.Second)
	},
	"eviction": func(d *driver) {
		fillMemory(d)
		d.hit("esc")
	},
	"story": func(d *driver) {
		fillMemory(d)
		d.hit("shift+up")
	},
	"sort": func(d *driver) {
		sortByWeights(d)
		d.hit("esc")
	},
	"complete": func(d *driver) {
		d.write("config set maxmemory-policy ")
		d.hit("tab tab")
	},
	"guide":  func(d *driver) { d.hit("f1") },
	"lesson": func(d *driver) { d.run(ownLesson) },
	"lesson-sort": func(d *driver) {
		d.run(ownLesson, "", "", "")
		d.hit("esc")
	},
}

func TestScreens(t *testing.T) {
	for name, reach := range screens {
		t.Run(name, func(t *testing.T) {
			var frames strings.Builder
			for _, lang := range []text.Lang{text.English, text.Chinese} {
				d := open(t, 80, 24, lang)
				reach(d)
				frames.WriteString(d.frame(lang.String()))
				if name == "first" || name == "eviction" || name == "lesson-sort" {
					for _, size := range []tea.WindowSizeMsg{
						{Width: 120, Height: 36}, {Width: 60, Height: 18}, {Width: 44, Height: 24}, {Width: 49, Height: 38}, {Width: 40, Height: 6},
					} {
						d.send(size)
						frames.WriteString(d.frame(lang.String()))
					}
				}
			}
			golden.RequireEqual(t, frames.String())
		})
	}
}

func TestIdleScreenIsStill(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run("SET user:1 Tom")
	before := d.screen()
	frame := d.drawn
	d.wait(time.Minute)
	if d.drawn != frame {
		t.Error("an idle screen was drawn again")
	}
	d.send(tea.FocusMsg{})
	if d.screen() != before {
		t.Errorf("the frame that was kept is out of date:\n%s\n%s", before, d.screen())
	}
	d.run("EXPIRE user:1 30")
	d.wait(2 * time.Second)
	d.shows("28s", "t+01:02")
	d.hit("ctrl+t")
	frame = d.drawn
	d.wait(time.Minute)
	if d.drawn != frame {
		t.Error("a paused screen was drawn again")
	}
	d.shows("paused t+01:02", "28s")
}

func TestEscapeSequencesStayText(t *testing.T) {
	const key = `"\x1b]0;title\a\x1b[2J\xc2\x9b31m\r\n"`
	d := open(t, 120, 36, text.English)
	for _, typed := range []string{
		"SET " + key + " " + key + " EX 5", "GET " + key, ":why " + key, "RPUSH l " + key, "SORT l ALPHA BY * GET *",
		":keys " + key, ":keys", key, ":" + key, ":skip 6s", "SET \x1b[2J \x1b]0;title\a",
	} {
		d.send(tea.PasteMsg{Content: typed + "\n"})
		for _, keys := range []string{"", "esc", "shift+down", "esc", "up", "ctrl+c"} {
			d.hit(keys)
			checkFrame(d)
		}
	}
	// The canvas would swallow a sequence that reached it, so look for it as text too.
	d.run("SET " + key + " v")
	d.hit("shift+down shift+up")
	d.shows(`> SET "\x1b]0;title\a\x1b[2J`, `│  "\x1b]0;tit`)
}

func TestLightBackgroundChangesOnlyTheInk(t *testing.T) {
	d := open(t, 80, 24, text.English)
	fillMemory(d)
	words := d.screen()
	dark := d.View().Content
	d.send(tea.BackgroundColorMsg{Color: color.White})
	if d.screen() != words || d.View().Content == dark {
		t.Errorf("on a light background:\n%s", d.View().Content)
	}
}

// BenchmarkFrame reports the cost of a frame with a million keys as a multiple of that with 100.
func BenchmarkFrame(b *testing.B) {
	var few float64
	for _, keys := range []int{100, 1_000_000} {
		d := open(b, 80, 24, text.English)
		d.run(fmt.Sprintf(":repeat %d SET k:{i} v EX {1000..2000}", keys))
		b.Run(fmt.Sprintf("keys=%d", keys), func(b *testing.B) {
			for b.Loop() {
				d.send(tea.FocusMsg{})
			}
			each := float64(b.Elapsed()) / float64(b.N)
			if keys == 100 {
				few = each
			} else if few > 0 {
				b.ReportMetric(each/few, "times-100-keys")
			}
		})
	}
}

func TestBordersFollowTheTerminalsMeasure(t *testing.T) {
	defer styled.MeasureBy(styled.Method())
	for answer, method := range map[ansi.ModeSetting]ansi.Method{
		ansi.ModeNotRecognized: ansi.WcWidth,
		ansi.ModeReset:         ansi.GraphemeWidth,
	} {
		styled.MeasureBy(ansi.WcWidth)
		d := open(t, 80, 24, text.English)
		d.send(tea.ModeReportMsg{Mode: ansi.ModeUnicodeCore, Value: answer})
		d.run("MSET ｶﾞｷﾞｸﾞ 1 हिन्दी 2 👍🏽 3 ❤️ 4")
		d.shows("4 keys")
		for row := range strings.SplitSeq(d.screen(), "\n") {
			if strings.HasPrefix(row, "│") && method.StringWidth(row) != 80 {
				t.Errorf("after the answer %d, %q takes %d columns", answer, row, method.StringWidth(row))
			}
		}
	}
}
