package tui

import (
	"fmt"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/exp/golden"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
)

// keysIn is the key panel alone, with its borders' words, as a scene has it.
func (d *driver) keysIn(scene diagram.Scene) string {
	box := d.layout.keys
	d.canvas.Clear()
	d.drawKeys(d.canvas, box, scene, true)
	var out strings.Builder
	for row := range strings.SplitSeq(ansi.Strip(d.canvas.render()), "\n") {
		row = ansi.TruncateLeft(row, box.Min.X-1, "")
		if strings.TrimSpace(row) != "" {
			out.WriteString(row + "\n")
		}
	}
	return out.String()
}

func TestKeyPanel(t *testing.T) {
	var out strings.Builder
	for _, lang := range []text.Lang{text.English, text.Chinese} {
		for _, size := range [][2]int{{80, 24}, {120, 36}, {200, 50}} {
			d := open(t, size[0], size[1], lang)
			for _, lines := range [][]string{
				{":pause", "SET user:1 Ada", "RPUSH queue c d e a b", ":skip 3s", "HSET cart:7 tea 2 茶 1"},
				{"DEBUG SET-ACTIVE-EXPIRE 0", "SET code 4821 EX 1", "SET session:9 a-long-token-of-many-bytes EX 60", ":skip 12s"},
				{"GET code", "CONFIG SET maxmemory-policy allkeys-lru maxmemory 320", "GET user:1"},
			} {
				d.run(lines...)
				fmt.Fprintf(&out, "=== %s %v\n%s", lang, size, d.keysIn(diagram.Scene{}))
			}
		}
	}
	golden.RequireEqual(t, out.String())
}

func TestTheOrderChangesByLineKeyAndClick(t *testing.T) {
	d := open(t, 120, 36, text.English)
	d.run("SET b 1", "SET a 2")
	d.shows("oldest first")
	d.hit("f6")
	d.shows("by name", "key↑")
	if d.view.Rows[0].Name != "a" {
		t.Errorf("by name: %v", d.view.Rows)
	}
	heads := d.find("key↑")
	d.clickAt(heads)
	d.shows("biggest first")
	d.run(":keys a*", ":order POLICY")
	d.shows("noeviction does not rank keys")
	d.run(":order sideways")
	d.shows("auto|ttl|policy|name|size")
}

func TestPagingSkipsNoKey(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run(":pause", ":repeat 66 SET k:{i} v", "DEL k:61 k:62 k:63 k:64 k:65 k:66")
	d.hit("ctrl+x ctrl+x ctrl+x")
	var seen string
	for range 6 {
		seen += d.screen()
		d.hit("pgdown")
	}
	for i := 1; i <= 60; i++ {
		if !strings.Contains(seen, fmt.Sprintf(" k:%d ", i)) {
			t.Fatalf("k:%d was skipped:\n%s", i, seen)
		}
	}
}

func TestThePanelFollowsTheScene(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run(":pause", ":repeat 60 SET k:{i} v", "DEL k:1 k:2")
	marked := []diagram.MarkedKey{
		{Key: "k:50", Mark: diagram.Looked},
		{Key: "k:30", Mark: diagram.Pooled},
		{DB: 1, Key: "k:3", Mark: diagram.Best},
	}
	past := &diagram.Snapshot{
		State:  d.view.State,
		Census: engine.Census{Keys: 59},
		Keys:   append(d.session.Look(0, 60).Rows, d.view.Gone[0].Last),
	}
	for _, c := range []struct {
		scene      diagram.Scene
		has, lacks []string
	}{
		{
			scene: diagram.Scene{Marked: marked},
			has:   []string{"▲ k:50", "• k:30", "  k:3 ", "x k:2 ", " of 58"},
			lacks: []string{"at this step"},
		},
		{
			scene: diagram.Scene{Marked: marked, Past: past},
			has:   []string{"▲ k:50", "  k:2 ", "x k:1 ", " of 59", "at this step"},
			lacks: []string{"x k:2 "},
		},
		{has: []string{"1–"}, lacks: []string{"k:50"}},
	} {
		panel := d.keysIn(c.scene)
		for _, words := range c.has {
			if !strings.Contains(panel, words) {
				t.Errorf("no %q in\n%s", words, panel)
			}
		}
		for _, words := range c.lacks {
			if strings.Contains(panel, words) {
				t.Errorf("%q in\n%s", words, panel)
			}
		}
	}
}

func TestLongNamesStayApartAndUseAWideWindow(t *testing.T) {
	const prefix = "laravel_database_laravel_cache_illuminate:queue:restart:report:user:"
	for width, want := range map[int]string{80: "…report:user:2 ", 120: "…report:user:2 ", 200: " " + prefix + "2 "} {
		d := open(t, width, 36, text.English)
		d.run(":pause")
		usual := d.layout.keys.Dx()
		d.run(":repeat 3 SET " + prefix + "{i} v EX 60")
		if panel := d.keysIn(diagram.Scene{}); !strings.Contains(panel, want) {
			t.Errorf("%d columns lack %q:\n%s", width, want, panel)
		}
		d.run("FLUSHALL", ":skip 2m")
		if d.layout.keys.Dx() != usual {
			t.Errorf("in %d columns the empty panel is %d wide, not %d", width, d.layout.keys.Dx(), usual)
		}
	}
}

func TestThePicturesTellLongNamesApart(t *testing.T) {
	const keys = ":repeat 3 every 1s SET laravel_database_laravel_cache_user:{i} v EX 60"
	for _, lines := range [][]string{
		{keys, ":tick"},
		{keys, "CONFIG SET maxmemory-policy allkeys-lru maxmemory 300"},
		{":replica on", keys},
	} {
		d := open(t, 120, 36, text.English)
		d.run(":pause", ":motion off")
		d.run(lines...)
		d.canvas.Clear()
		d.drawMechanism(d.canvas, d.layout.mechanism)
		picture := ansi.Strip(d.canvas.render())
		for _, want := range []string{"…user:1", "…user:2", "…user:3"} {
			if !strings.Contains(picture, want) {
				t.Errorf("after %q the picture lacks %q:\n%s", lines, want, picture)
			}
		}
	}
}
