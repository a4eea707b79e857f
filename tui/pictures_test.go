package tui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/exp/golden"

	"keyfall/internal/text"
)

// pictures lead to a step in the middle of each picture.
var pictures = map[string]struct {
	lines []string
	step  int
}{
	"expiry": {step: 1, lines: []string{
		":repeat 120 SET k:{i} v EX {2..20}", "DEBUG SET-ACTIVE-EXPIRE 0", ":skip 5s", "DEBUG SET-ACTIVE-EXPIRE 1", ":tick",
	}},
	"eviction": {step: 2, lines: []string{
		"CONFIG SET maxmemory 3kb maxmemory-policy allkeys-lru", ":repeat 80 every 1s SET page:{i} x", "SET page:81 x",
	}},
	"traffic": {step: 0, lines: []string{
		":traffic start --workload uniform --keys 300 --rate 100 --db-limit 20 --preload", ":skip 80s", "FLUSHALL", ":skip 30s",
	}},
	"replica": {step: 0, lines: []string{
		"MSET a 1 b 2", ":replica on lag 4s skew 30s", "SET code 42 EX 20", ":skip 3s", "EXPIRE a 60", ":skip 2s", "DEL b",
	}},
	"sort": {step: 3, lines: []string{
		"RPUSH list b c e d a", "MSET s:a 3 s:b 5 s:c -2", "SORT list BY s:*",
	}},
}

// The golden frames have no colour, as under NO_COLOR, so they show what the marks alone tell.
func TestPictures(t *testing.T) {
	for name, picture := range pictures {
		t.Run(name, func(t *testing.T) {
			var frames strings.Builder
			for _, lang := range []text.Lang{text.English, text.Chinese} {
				d := open(t, 80, 24, lang)
				d.send(tea.PasteMsg{Content: ":pause\n:motion paused\n" + strings.Join(picture.lines, "\n") + "\n"})
				d.hit(strings.Repeat("shift+right ", picture.step))
				for _, size := range []tea.WindowSizeMsg{
					{Width: 80, Height: 24}, {Width: 120, Height: 36}, {Width: 200, Height: 50},
				} {
					d.send(size)
					checkFrame(d)
					frames.WriteString(d.frame(lang.String()))
				}
			}
			golden.RequireEqual(t, frames.String())
		})
	}
}
