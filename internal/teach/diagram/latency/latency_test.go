package latency

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"
	"pgregory.net/rapid"

	"keyfall/engine"
	"keyfall/internal/sim/thread"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/diagram/diagramtest"
	"keyfall/internal/text"
)

const (
	ids = ":repeat 12000 RPUSH ids {1..12000}; :repeat 12000 SET w:{i} {1..999999}; "
	big = ":repeat 20000 SADD big m{i}; COPY big big2; :traffic start --rate 5000 --ttl off; "
)

func TestPictures(t *testing.T) {
	for name, script := range map[string]string{
		"small":       "RPUSH l 2 1; SORT l",
		"limit":       ids + ":traffic start --rate 2000; SORT ids BY w:* LIMIT 0 10 GET w:*",
		"plain-limit": ids + "SORT ids STORE d; SORT ids LIMIT 0 10",
		"stored":      ids + "SORT ids BY w:* GET w:* STORE d; LRANGE d 0 9",
		"del":         big + "DEL big",
		"unlink":      big + "DEL big; UNLINK big2",
		"expired":     big + "PEXPIRE big 1; :skip 200ms",
		"spread":      big + "DEL big; :repeat 3000 SET k{i} v PX {1..300}; :skip 1s",
		"mass-expiry": ":traffic start --ttl off; :repeat 80000 SET k{i} v PX 1; :skip 1s",
		"burst":       ":repeat 20000 SET k{i} v; :traffic start --rate 5000; CONFIG SET maxmemory 100kb maxmemory-policy allkeys-lru",
		"two-jobs":    ids + ":traffic start --rate 2000; :every 50ms SORT ids STORE d; :every 50ms KEYS none*; :skip 120ms",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := diagramtest.World(t, script)
			picture := Live(&w.Thread, w.TrafficRate())
			var narrow diagramtest.Sheet
			narrow.AddNarrow(name, picture, 0)
			golden.RequireEqual(t, diagramtest.LastStep(picture)+narrow.String())
		})
	}
}

func TestThePileGrowsAsThePictureIsPlayed(t *testing.T) {
	w := diagramtest.World(t, big+"DEL big")
	picture := Played(&w.Thread, *w.Thread.Worst())
	var s diagramtest.Sheet
	for _, step := range []int{0, 6, picture.Steps() - 1} {
		s.Add(picture.Draw(step, diagram.Box{Width: 76, Height: 8}), "step %d", step+1)
	}
	golden.RequireEqual(t, s.String())
}

func TestASlowBlockIsNotCalledLazyForAlsoHandingWorkOver(t *testing.T) {
	var record thread.Record
	parts := []engine.Part{{Kind: engine.OrderPart, Count: 9, Cost: 2 * thread.Slow}}
	record.Add(thread.Sender{Typed: true}, engine.Block{Words: []string{"EXEC"}, Parts: parts, LazyFree: 3 * thread.Slow}, 0, 0)
	var s diagramtest.Sheet
	s.Add(Live(&record, 0).Draw(0, diagram.Box{Width: 76, Height: 8}), "")
	if all := s.String(); !strings.Contains(all, "all other clients wait") || !strings.Contains(all, "order 9") {
		t.Error(all)
	}
}

func TestTheTitleCountsTheKeysOfTheBlocksThatItTimes(t *testing.T) {
	w := diagramtest.World(t, ":repeat 28000 SET k{i} v PX 1; :skip 1s")
	title := Live(&w.Thread, 0).Print(100, text.English)[0].String()
	if !strings.Contains(title, "2 blocks of up to 25ms") {
		t.Error(title)
	}
}

func TestAFewKeysAreNotBlamedForTheFieldsThatExpireWithThem(t *testing.T) {
	w := diagramtest.World(t, ":repeat 15000 HSETEX h PX 1 FIELDS 1 f{i} v; :repeat 7 SET k{i} v PX 1; :skip 1s")
	title := Live(&w.Thread, 0).Print(100, text.English)[0].String()
	if !strings.Contains(title, "hash fields") {
		t.Error(title)
	}
}

// A script or a transaction can have every kind of part in one block, but for sampling.
func TestThePartsOfACommandDifferWithoutColour(t *testing.T) {
	kinds := map[string]engine.PartKind{}
	for kind := range text.WorkNames {
		if kind == engine.SamplePart {
			continue
		}
		sign := signs[kind].Text
		if other, isTaken := kinds[sign]; isTaken || sign == "" {
			t.Errorf("the kinds %d and %d have the sign %q", kind, other, sign)
		}
		kinds[sign] = kind
	}
}

func TestAnyRunStaysInAnyBoxAndSaysThatItIsAModel(t *testing.T) {
	costs := rapid.SampledFrom([]engine.Cost{1, 900, thread.Noticeable, 25 * engine.Millisecond, 40 * engine.Second})
	rapid.Check(t, func(t *rapid.T) {
		var record thread.Record
		var now int64
		rate := rapid.SampledFrom([]int{0, 1, 500, 1_000_000}).Draw(t, "rate")
		for range rapid.IntRange(1, 30).Draw(t, "blocks") {
			now += rapid.SampledFrom([]int64{0, 1, 100, 5000}).Draw(t, "gap")
			name := diagramtest.AnyName.Draw(t, "name")
			b := engine.Block{At: now, Task: engine.Task(rapid.IntRange(0, 3).Draw(t, "task")), Words: []string{"DEL", name}}
			for kind := range engine.ReplyPart + 1 {
				if kind == engine.RunPart || rapid.IntRange(0, 4).Draw(t, "has part") == 0 {
					b.Parts = append(b.Parts, engine.Part{Kind: kind, Count: 7, Cost: costs.Draw(t, "cost"), Saved: costs.Draw(t, "saved") - 1})
				}
			}
			b.LazyFree = costs.Draw(t, "lazy") - 1
			b.Largest = engine.Freed{Key: name, Cost: costs.Draw(t, "freed")}
			from := rapid.SampledFrom([]thread.Sender{{Name: "a", Typed: true}, {Name: "b"}, {Name: "c"}}).Draw(t, "from")
			record.Add(from, b, now, rate)
		}
		pictures := []diagram.Diagram{Live(&record, rate)}
		for _, run := range record.Runs() {
			pictures = append(pictures, Played(&record, run))
		}
		for _, picture := range pictures {
			if picture == nil {
				continue
			}
			box := diagram.Box{
				Width:  rapid.IntRange(0, 140).Draw(t, "width"),
				Height: rapid.IntRange(0, 24).Draw(t, "height"),
				Lang:   rapid.SampledFrom(diagramtest.Languages).Draw(t, "lang"),
			}
			rows := picture.Draw(rapid.IntRange(-1, playedSteps).Draw(t, "step"), box)
			diagramtest.CheckBox(t, rows, box.Width, box.Height)
			var s diagramtest.Sheet
			s.Add(rows, "")
			if all := s.String(); box.Width >= 40 && box.Height >= 2 && !strings.Contains(all, "model") && !strings.Contains(all, "模型") {
				t.Fatal(all)
			}
		}
	})
}

func TestAGetWaitsForOneBlockOfEachJobHoweverLateTheyAre(t *testing.T) {
	w := diagramtest.World(t, ids+":traffic start; :every 1ms SORT ids STORE a; :every 1ms SORT ids STORE b; :skip 10ms")
	run := w.Thread.Runs()[len(w.Thread.Runs())-1]
	both := text.Cost(run.Blocks[0].Cost() + run.Blocks[1].Cost()).In(text.English)
	all := diagramtest.LastStep(Live(&w.Thread, w.TrafficRate()))
	if !run.IsOverloaded() || !strings.Contains(all, "waits "+both) {
		t.Errorf("no wait of %s in\n%s", both, all)
	}
}

func TestAnOldPictureKeepsItsOwnTime(t *testing.T) {
	w := diagramtest.World(t, big+"DEL big; :traffic stop; :skip 1h")
	if ago := w.Engine.Now() - Live(&w.Thread, 0).At(); ago != 3_600_000 {
		t.Errorf("%d ms ago", ago)
	}
}

func TestATransactionIsNotExplainedAsItsSort(t *testing.T) {
	w := diagramtest.World(t, ids+big+"MULTI; SORT ids LIMIT 0 1; DEL big; EXEC")
	if all := diagramtest.LastStep(Live(&w.Thread, 0)); !strings.Contains(all, text.LaneAtomic.In(text.English)) {
		t.Error(all)
	}
}

func TestAWaitIsNotDrawnBesideNobodyWaiting(t *testing.T) {
	w := diagramtest.World(t, ":traffic start; SETRANGE video 9999999 x; DEL video")
	if all := diagramtest.LastStep(Live(&w.Thread, 0)); strings.Contains(all, "none") || !strings.Contains(all, "under 1") {
		t.Error(all)
	}
}
