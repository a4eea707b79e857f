package tui

import (
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"keyfall/internal/front/prompt"
	"keyfall/internal/text"
)

// burst sends text as keys that come all at once, and then the message that ends them.
func (d *driver) burst(text string, end tea.Msg) {
	d.t.Helper()
	g := newBurstFilter(func(tea.Msg) {})
	for _, r := range text {
		key := tea.KeyPressMsg{Code: r}
		if r >= ' ' {
			key.Text = string(r)
		}
		if msg := g.filter(d.model, key); msg != nil {
			d.t.Fatalf("%q reached the model, which would draw a frame for it", r)
		}
	}
	g.until = time.Time{}
	d.send(g.filter(d.model, end))
}

func TestABurstOfKeysIsAPaste(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.burst(strings.Repeat("INCRBY\tn\t2\r", 250)+"DEL\tn", pauseMsg{})
	d.shows("(integer) 500", "1 key")
	d.holds("DEL\tn")
	d.hit("ctrl+c")

	d.burst("incrbyf\t", pauseMsg{})
	d.holds("INCRBYFLOAT ")
	d.burst("笔记", keyNamed("left"))
	d.burst("本", pauseMsg{})
	if got, want := d.prompt.take(), (prompt.Line{Text: "INCRBYFLOAT 笔本记", Source: prompt.Typed}); got != want {
		t.Errorf("the line is %+v, want %+v", got, want)
	}
}

func TestPastedControlsSurviveEditing(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.send(tea.PasteMsg{Content: "ECHO \"a\tb\x01\x7f\""})
	d.hit("left")
	d.write("c")
	d.hit("enter")
	d.shows(`│ "a\tb\x01\x7fc"`)
}
