package memory

import (
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"
	"pgregory.net/rapid"

	"keyfall/engine"
	"keyfall/internal/host/work"
	"keyfall/internal/sim"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/diagram/diagramtest"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

func play(t *testing.T, script string) diagram.Diagram {
	t.Helper()
	w := sim.New(sim.Reset{Seed: 1, Start: 1_767_225_600_000})
	for line := range strings.SplitSeq(script, "; ") {
		step, err := sim.Parse(line)
		if err != nil {
			t.Fatal(err)
		}
		w.Run(step, work.Meter{}, nil)
	}
	return Live(w.Engine)
}

const (
	cache = "CONFIG SET maxmemory 2mb maxmemory-policy allkeys-lru; :repeat 3000 SETRANGE k:{i} 399 x; "
	paged = ":machine 20mb; :repeat 10000 SETRANGE k:{i} 399 x; "
)

// Each story has the words that must head its picture.
var stories = []struct{ name, script, headline string }{
	{"empty", "PING", "Nothing is stored"},
	{"a full cache", cache + ":repeat 3000 SETRANGE n:{i} 399 x", "The keys fill maxmemory"},
	{"dead keys", "DEBUG SET-ACTIVE-EXPIRE 0; :repeat 300 SET k:{i} v EX {1..60}; :skip 40s", "have expired"},
	{"a stalled monitor", cache + ":as worker MONITOR; :stall worker; :repeat 35000 every 1ms GET k:{1..3000}", "worker's unread replies"},
	{"the backlog", cache + ":replica on; CONFIG SET repl-backlog-size 1mb; :repeat 40000 INCR counter", "The backlog keeps"},
	{"a stalled replica", cache + "CONFIG SET maxmemory 3mb; :replica on; :stall replica; :repeat 90000 INCR counter", "evicts nothing"},
	{"the oldest keys went", paged + ":repeat 7500 DEL k:{i}; :skip 2s", "go back to the machine"},
	{"scattered keys went", paged + ":repeat 14000 DEL k:{1..10000}; :skip 1m", "of holes"},
	{"another size came", paged + ":repeat 14000 DEL k:{1..10000}; :repeat 2000 SETRANGE n:{i} 849 x", "only values of the size"},
	{"killed", paged + "CONFIG SET maxmemory 19mb; :repeat 10000 SETRANGE n:{i} 399 x", "maxmemory counted only 8 MB"},
}

func TestPictures(t *testing.T) {
	var sheet diagramtest.Sheet
	for _, story := range stories {
		d := play(t, story.script)
		small := d.Draw(0, diagram.Box{Width: 76, Height: 8, Lang: text.English})
		if !strings.Contains(small[0].String(), story.headline) || strings.Contains(small[0].String(), "…") {
			t.Errorf("%s is headed %q", story.name, small[0])
		}
		sheet.Add(small, "%s, in 8 rows", story.name)
		for _, lang := range diagramtest.Languages {
			sheet.Add(d.Print(76, lang), "%s, printed in %s", story.name, lang)
		}
	}
	golden.RequireEqual(t, sheet.String())
}

func TestNarrow(t *testing.T) {
	var sheet diagramtest.Sheet
	for _, story := range stories {
		if slices.Contains([]string{"dead keys", "a stalled monitor", "scattered keys went"}, story.name) {
			sheet.AddNarrow(story.name, play(t, story.script), 0)
		}
	}
	golden.RequireEqual(t, sheet.String())
}

func anyMemory(t *rapid.T) engine.Memory {
	size := func(name string) int64 {
		return rapid.OneOf(rapid.Just[int64](0), rapid.Int64Range(1, 64<<20), rapid.Int64Range(1, 1<<42)).Draw(t, name)
	}
	m := engine.Memory{
		Living: size("living"), Dead: size("dead"), Backlog: size("backlog"), Overhead: size("overhead"),
		ReplicaUnread: size("replica"), Holes: size("holes"), Freed: size("freed"), Program: size("program"),
		MaxMemory: size("maxmemory"), Machine: size("machine"),
	}
	for range rapid.IntRange(0, 5).Draw(t, "clients") {
		m.Unread = append(m.Unread, engine.OutputBuffer{Client: diagramtest.AnyName.Draw(t, "client"), Bytes: size("unread")})
	}
	return m
}

func TestAnyFiguresStayInTheirBox(t *testing.T) {
	slabs := play(t, stories[len(stories)-2].script).(*picture).Slabs
	rapid.Check(t, func(t *rapid.T) {
		f := Figures{Memory: anyMemory(t), Now: 9000, Slabs: slabs[:rapid.IntRange(0, len(slabs)).Draw(t, "sizes")]}
		for i := range rapid.IntRange(0, 6).Draw(t, "samples") {
			began := rapid.SampledFrom([]engine.MemoryMark{"", engine.MarkStalled, engine.MarkEvicting}).Draw(t, "began")
			client := diagramtest.AnyName.Draw(t, "client")
			f.History = append(f.History, engine.MemorySample{Memory: anyMemory(t), At: int64(i) * 1500, Began: began, Client: client})
		}
		box := diagram.Box{
			Width:  rapid.IntRange(0, 200).Draw(t, "width"),
			Height: rapid.IntRange(0, 40).Draw(t, "height"),
			Lang:   rapid.SampledFrom(diagramtest.Languages).Draw(t, "lang"),
		}
		diagramtest.CheckBox(t, New(f).Draw(0, box), box.Width, box.Height)
	})
}

// A reader must be able to trust which side of the line a part is on.
func TestTheBarIsTrueToItsFigures(t *testing.T) {
	for width := 56; width < 200; width++ { // At some width, each label just fits.
		rows := drawBar(diagram.Pen{Box: diagram.Box{Width: width}}, engine.Memory{MaxMemory: 3 << 20, Machine: 16 << 20})
		if rows[0].Width() != width {
			t.Errorf("%s is not %d wide", rows[0], width)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		m := anyMemory(t)
		width := rapid.IntRange(56, 200).Draw(t, "width")
		rows := drawBar(diagram.Pen{Box: diagram.Box{Width: width, Lang: text.English}}, m)
		bar := rows[1].String()
		if styled.Width(bar) != width || rows[0].Width() > width {
			t.Fatalf("the rows are not %d wide:\n%s\n%s", width, rows[0], bar)
		}
		for _, p := range counted(m) {
			if p.bytes > 0 && !strings.Contains(bar, p.sign.Text) {
				t.Fatalf("%s is missing from %s", p.sign.Text, bar)
			}
		}
		_, over, _ := strings.Cut(bar, "┃")
		if m.MaxMemory >= m.Counted() && strings.ContainsAny(over, "█o▒▞▚=#") {
			t.Fatalf("it looks over the limit: %s", bar)
		}
	})
}

func TestTheKeysDoNotSeemToGrowAtAStall(t *testing.T) {
	p := play(t, cache+":as worker MONITOR; :stall worker; :repeat 3000 GET none").(*picture)
	timeline := p.timeline()
	stall := slices.IndexFunc(timeline, func(s engine.MemorySample) bool { return s.Began == engine.MarkStalled })
	for _, sample := range timeline[stall-restColumns:] {
		if sample.Living != p.Living {
			t.Fatalf("the keys take %d bytes, and later %d", sample.Living, p.Living)
		}
	}
}
