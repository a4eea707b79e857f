package thread

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"keyfall/engine"
)

func blockAt(at int64, task engine.Task, cost engine.Cost) engine.Block {
	return engine.Block{At: at, Task: task, Keys: 1, Parts: []engine.Part{{Kind: engine.DeletePart, Cost: cost}}}
}

func TestSlightRunsDoNotPushOutASlowOne(t *testing.T) {
	var r Record
	r.Add(Sender{}, blockAt(0, engine.CycleTask, Slow), 0, 0)
	for at := int64(5000); at < 500_000; at += 5000 {
		r.Add(Sender{}, blockAt(at, engine.CycleTask, Noticeable), at, 0)
	}
	if runs := r.Runs(); len(runs) != maxRuns || !runs[0].IsSlow() || r.Worst().Longest() != Slow {
		t.Errorf("%+v", runs)
	}
}

func TestALongRunKeepsItsLongestBlock(t *testing.T) {
	var r Record
	for i := range engine.Cost(3 * maxBlocks) {
		r.Add(Sender{Typed: true}, blockAt(0, engine.CommandTask, Slow+i*Slow/100), 0, 0)
	}
	if run := r.Worst(); run.Longest() < Slow*165/100 || run.Total(engine.CommandTask).Blocks != 3*maxBlocks {
		t.Errorf("%+v", run)
	}
}

func TestAClientThatWaitsForEachReplyIsNoOverload(t *testing.T) {
	for _, paced := range []bool{false, true} {
		var r Record
		for at := range int64(20) {
			r.Add(Sender{Paced: paced}, blockAt(at, engine.CommandTask, Slow), at, 0)
		}
		if overloaded := r.Worst().IsOverloaded(); overloaded != paced {
			t.Errorf("paced %v: overloaded %v", paced, overloaded)
		}
	}
}

func TestARecordStaysSmallAndInOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var r Record
		var now int64
		var all engine.Cost
		for range rapid.IntRange(1, 120).Draw(t, "blocks") {
			now += rapid.SampledFrom([]int64{0, 0, 1, 100, 1 << 40}).Draw(t, "gap")
			cost := rapid.SampledFrom([]engine.Cost{900, Noticeable, Slow, 20 * Slow}).Draw(t, "cost")
			from := rapid.SampledFrom([]Sender{{Name: "prompt", Typed: true}, {Name: "job", Paced: true}, {Name: "client"}}).Draw(t, "from")
			task := rapid.SampledFrom([]engine.Task{engine.CommandTask, engine.EvictionTask}).Draw(t, "task")
			if rapid.Bool().Draw(t, "new step") {
				r.BeginStep()
			}
			twin, before := r.Clone(), r.Runs()
			for i := range before {
				before[i].Blocks = slices.Clone(before[i].Blocks)
			}
			r.Add(from, blockAt(now, task, cost), now, 500)
			all += cost
			if !reflect.DeepEqual(twin.Runs(), before) {
				t.Fatal("a clone has changed")
			}
			if wait := r.Wait(now, 500); wait > all || task == engine.CommandTask && cost >= Noticeable && wait < cost {
				t.Fatalf("the wait is %d behind a block of %d", wait, cost)
			}
		}
		for _, run := range r.Runs() {
			for i, b := range run.Blocks[1:] {
				if b.Start < run.Blocks[i].End() || i+2 > maxBlocks {
					t.Fatalf("block %d of %+v", i+1, run)
				}
			}
		}
		if len(r.runs) > maxRuns || len(r.claims) > 3 || r.Wait(now+1<<40, 500) != 0 {
			t.Fatalf("%d runs, %d claims", len(r.runs), len(r.claims))
		}
	})
}
