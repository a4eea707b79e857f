package tui

import (
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"pgregory.net/rapid"

	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

var colours = regexp.MustCompile("\x1b\\[[0-9;]*m")

// checkFrame fails if the frame would leave the window, or holds any control but a colour.
func checkFrame(d *driver) {
	d.t.Helper()
	view := d.View()
	rows := strings.Split(colours.ReplaceAllString(view.Content, ""), "\n")
	if len(rows) > d.size.Y {
		d.t.Fatalf("%d rows in %v", len(rows), d.size)
	}
	for _, row := range rows {
		if styled.Width(row) > d.size.X || strings.ContainsFunc(row, unicode.IsControl) {
			d.t.Fatalf("the row %q in %v", row, d.size)
		}
	}
	if c := view.Cursor; c != nil && !image.Pt(c.X, c.Y).In(d.layout.prompt) {
		d.t.Fatalf("the cursor is at %v, outside the prompt %v", c.Position, d.layout.prompt)
	}
	// The canvas would cut off a panel that is misplaced, so look at the boxes too.
	l := d.layout
	boxes := l.boxes()
	for i, box := range boxes {
		for _, other := range boxes[:i] {
			if !tooSmall(d.size) && (box.Overlaps(other) || !box.In(image.Rectangle{Max: d.size}) || l.prompt.Empty()) {
				d.t.Fatalf("the layout %+v in %v", l, d.size)
			}
		}
	}
}

var someKeys = strings.Fields(`enter space tab shift+tab esc backspace delete up down left right home end pgup pgdown f1 f2 f3 f4
	shift+up shift+down shift+left shift+right ctrl+c ctrl+d ctrl+k ctrl+l ctrl+o ctrl+r ctrl+t ctrl+u ctrl+w ctrl+x alt+b alt+d`)

var someLines = []string{
	"", "b", "SET 键 值 EX 1", "SET 👨‍👩‍👧 é", `SET "\x1b[2J" "\n" PX 50`, "GET 键",
	"DBSIZE", "KEYS *", "MULTI", "SELECT 3", `GET "open`,
	"DEBUG SET-ACTIVE-EXPIRE 0", "CONFIG SET maxmemory 1kb maxmemory-policy allkeys-lfu",
	":repeat 40 SET k:{i} v EX {1..9}", "RPUSH l 3 1 甲\nSORT l BY k:* GET # GET k:* LIMIT 1 5",
	":skip 3s", ":tick", ":why k:1", ":keys k:1*", ":undo", ":reset", ":trace 1", ":motion paused", ":motion off",
	"help", "help sort", ":lab --help", ":lang zh", "clear",
	ownLesson, ownLesson + "\nRPUSH ids a b c\nMSET w:a 3 w:b 1 w:c 2", ":back", ":leave",
}

func TestAnyInputStaysInTheWindow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := open(t, 80, 24, text.English)
		side := func(least, most int) int {
			return rapid.OneOf(rapid.IntRange(1, most), rapid.IntRange(least, most)).Draw(t, "side")
		}
		mouse := func(buttons ...tea.MouseButton) tea.Mouse {
			return tea.Mouse{
				X:      side(0, d.size.X+1) - 1,
				Y:      side(0, d.size.Y+1) - 1,
				Button: rapid.SampledFrom(buttons).Draw(t, "button"),
			}
		}
		hit := func(t *rapid.T) { d.hit(rapid.SampledFrom(someKeys).Draw(t, "key")) }
		run := func(t *rapid.T) { d.send(tea.PasteMsg{Content: rapid.SampledFrom(someLines).Draw(t, "line") + "\n"}) }
		t.Repeat(map[string]func(*rapid.T){
			"a key": hit, "another key": hit, "a line": run, "another line": run,
			"typing": func(t *rapid.T) { d.write(rapid.StringN(0, 20, -1).Draw(t, "typed")) },
			"paste":  func(t *rapid.T) { d.send(tea.PasteMsg{Content: string(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes"))}) },
			"resize": func(*rapid.T) { d.send(tea.WindowSizeMsg{Width: side(minWidth, 140), Height: side(minHeight, 44)}) },
			"time":   func(*rapid.T) { d.wait(700 * time.Millisecond) },
			"wheel":  func(*rapid.T) { d.send(tea.MouseWheelMsg(mouse(tea.MouseWheelUp, tea.MouseWheelDown))) },
			"touch": func(*rapid.T) {
				at := mouse(tea.MouseLeft)
				rows := rapid.IntRange(-9, 9).Draw(t, "rows")
				d.send(pageMsg(func(m *model) {
					m.noKeyboard = true
					m.swipe(image.Pt(at.X, at.Y), rows)
					m.tap(image.Pt(at.X, at.Y))
				}))
			},
			"button": func(t *rapid.T) {
				c := d.controls()
				d.pressButtons(rapid.SampledFrom(slices.Concat(c.Offers, c.Tools)).Draw(t, "button").ID)
			},
			"drag": func(*rapid.T) {
				d.send(tea.MouseClickMsg(mouse(tea.MouseLeft, tea.MouseRight)))
				d.send(tea.MouseMotionMsg(mouse(tea.MouseLeft)))
				d.send(tea.MouseReleaseMsg(mouse(tea.MouseLeft)))
			},
			"": func(*rapid.T) { checkFrame(d) },
		})
	})
}
