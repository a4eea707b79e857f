package eviction

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/diagram/diagramtest"
	"keyfall/internal/text/styled"
)

// anyEviction has a policy evict some keys of two databases, with a pool that is partly out of date.
func anyEviction(t *rapid.T) *diagramtest.Server {
	s := diagramtest.NewServer(rapid.Uint64().Draw(t, "seed"), NewRecorder)
	policy := rapid.SampledFrom(engine.Policies()[:engine.NoEviction]).Draw(t, "policy")
	samples := rapid.IntRange(1, 12).Draw(t, "samples")
	s.Run("CONFIG", "SET", "maxmemory-policy", policy.String(), "maxmemory-samples", strconv.Itoa(samples))
	keys := rapid.SampledFrom([]int{6, 9, 25, 60, 130, 500}).Draw(t, "keys")
	for i := range keys {
		s.Run("SELECT", strconv.Itoa(i%5/4))
		s.Run("SET", fmt.Sprint("k", i), "x", "EX", strconv.Itoa(9000+i*7%50))
		if i%7 == 6 {
			s.Run("PERSIST", fmt.Sprint("k", i))
		}
		s.Advance(int64(i % 3 * 400))
	}
	s.Run("SELECT", "0")
	squeeze := func(bytes int) { s.Run("CONFIG", "SET", "maxmemory", fmt.Sprint(s.State().Used-int64(bytes))) }
	squeeze(1)
	s.Advance(2000)
	for _, i := range rapid.SliceOfN(rapid.IntRange(0, keys), 0, 3).Draw(t, "used") {
		s.Run(rapid.SampledFrom([]string{"GET", "PERSIST"}).Draw(t, "command"), fmt.Sprint("k", i))
	}
	s.Watch()
	squeeze(rapid.SampledFrom([]int{1, 1, 150}).Draw(t, "excess"))
	return s
}

// columnsOf lists the columns of a row that hold a sign. The row must have no wide characters.
func columnsOf(line styled.Line, sign string, role styled.Role) (columns []int) {
	at := 0
	for _, span := range line {
		for _, r := range span.Text {
			if span.Role == role && strings.ContainsRune(sign, r) {
				columns = append(columns, at)
			}
			at++
		}
	}
	return columns
}

func TestTheLineupHoldsToItsEvents(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anyEviction(t)
		d := s.Last().(*show)
		removed := s.Because(engine.Evicted)
		size := rapid.SampledFrom([][2]int{{76, 6}, {76, 8}, {78, 13}, {129, 18}}).Draw(t, "box")
		box := diagram.Box{Width: size[0], Height: size[1]}
		step := rapid.IntRange(0, d.Steps()-1).Draw(t, "step")
		round, ok := d.steps[step].(roundStep)
		if !ok {
			return
		}
		event := removed[round.number-1]
		pic := round.picture(diagram.Pen{Box: box})
		scene := d.Scene(step)
		lay := pic.layout()
		lines := d.Draw(step, box)
		bars := chooseBars(pic.members, lay.bars)
		if !slices.IsSortedFunc(bars, func(a, b *member) int { return pic.compare(a.Measure, b.Measure) }) {
			t.Fatalf("the bars are out of order: %q", lines)
		}
		if keys := pic.among + pic.safe; keys <= 55 && len(bars)+lay.safeBars != keys {
			t.Fatalf("%d keys lack a bar each: %q", keys, lines)
		}
		keysAt := func(row int, signs string, mark diagram.Mark) (keys []string) {
			for _, column := range columnsOf(lines[row], signs, mark.Sign().Role) {
				if column < lay.width() {
					keys = append(keys, bars[(column-lay.gutter)/lay.slot].Key)
				}
			}
			slices.Sort(keys)
			return slices.Compact(keys)
		}
		marks := lay.height + 1
		if lay.named {
			marks++
		}

		var sample, victim []string
		for _, c := range event.Eviction.Sample {
			if round.stage >= sampled {
				sample = append(sample, c.Key)
			}
		}
		slices.Sort(sample)
		if lit := keysAt(marks, "▲", diagram.Looked); !slices.Equal(lit, slices.Compact(sample)) {
			t.Fatalf("%q are lit, and %q were sampled: %q", lit, sample, lines)
		}
		if round.stage >= chosen {
			victim = []string{event.Key}
		}
		if crossed := keysAt(marks+1, "x", diagram.Leaving); !slices.Equal(crossed, victim) {
			t.Fatalf("%q are crossed out, not %q: %q", crossed, victim, lines)
		}
		if round.stage < dropped {
			victim = nil
		}
		if gone := keysAt(lay.height, goneCell, diagram.Leaving); !slices.Equal(gone, victim) {
			t.Fatalf("%q dropped, not %q: %q", gone, victim, lines)
		}
		if past := scene.Past; past != nil && past.DB == event.DB {
			stored := slices.ContainsFunc(past.Keys, func(k engine.KeyInfo) bool { return k.Name == event.Key })
			if stored != (round.stage < dropped) {
				t.Fatalf("in stage %d the victim is stored: %t", round.stage, stored)
			}
		}
	})
}

func TestEveryLineupStaysInItsBox(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anyEviction(t)
		box := diagram.Box{
			Width: rapid.IntRange(1, 130).Draw(t, "width"), Height: rapid.IntRange(1, 20).Draw(t, "height"),
			Lang: rapid.SampledFrom(diagramtest.Languages).Draw(t, "lang"), Picked: &diagram.MarkedKey{Key: "k6"},
		}
		for _, d := range []diagram.Diagram{s.Last(), Live(s.Engine)} {
			diagramtest.CheckBox(t, d.Draw(rapid.IntRange(0, d.Steps()).Draw(t, "step"), box), box.Width, box.Height)
		}
	})
}

func TestAPickedKeyIsMarkedOnItsBar(t *testing.T) {
	d := play(t, filled("allkeys-lru", 59, "1s", "")+evictOne).Last()
	box := diagram.Box{Width: 76, Height: 8, Picked: &diagram.MarkedKey{Key: "page:40"}}
	stars := columnsOf(d.Draw(0, box)[2], "*", styled.Code)
	if want := len("evicted ") + 39; !slices.Equal(stars, []int{want}) {
		t.Errorf("stars in columns %v, want %d", stars, want)
	}
}

func TestNoArrowPointsAtASafeKey(t *testing.T) {
	const pages = "CONFIG SET maxmemory-policy volatile-lru maxmemory 1mb; SET page:1 x EX 99; +5s; SET page:2 x EX 99"
	for script, want := range map[string]string{
		pages:                   "← idle the longest",
		"SET stock 1; " + pages: "best victim at far left",
	} {
		var s diagramtest.Sheet
		s.Add(Live(play(t, script).Engine).Draw(0, diagram.Box{Width: 76, Height: 8}), "live")
		if !strings.Contains(s.String(), want) {
			t.Errorf("no %q in\n%s", want, s.String())
		}
	}
}

func TestABurstQuickensAndIsBounded(t *testing.T) {
	s := play(t, filled("allkeys-lru", 3000, "0s", "")+"CONFIG SET maxmemory 1000")
	d := s.Last()
	if first, later := d.Scene(0).Hold, d.Scene(d.Steps()-2).Hold; later*4 > first || d.Steps() > 20 {
		t.Errorf("%d steps, held for %s and later for %s", d.Steps(), first, later)
	}
}

// BenchmarkLineup records and draws one eviction. Its cost should not grow with the keys.
func BenchmarkLineup(b *testing.B) {
	for _, keys := range []int{100, 1_000_000} {
		s := diagramtest.NewServer(1, NewRecorder)
		s.Run("CONFIG", "SET", "maxmemory-policy", "allkeys-lru")
		for i := range keys {
			s.Run("SET", strconv.Itoa(i), "x")
		}
		s.Run("CONFIG", "SET", "maxmemory", fmt.Sprint(s.State().Used-1))
		record := func() diagram.Diagram {
			var r Recorder
			r.Hear(s.Engine, s.Removed[0])
			return r.Diagrams(s.Engine)[0]
		}
		b.Run(fmt.Sprint("record/", keys), func(b *testing.B) {
			for b.Loop() {
				record()
			}
		})
		b.Run(fmt.Sprint("draw/", keys), func(b *testing.B) {
			for d := record(); b.Loop(); {
				d.Draw(d.Steps()-1, diagram.Box{Width: 76, Height: 8})
			}
		})
	}
}
