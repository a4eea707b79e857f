package engine_test

import (
	"strconv"
	"testing"

	"keyfall/engine"
	"keyfall/internal/dev/testenv"
)

// A SCAN cleaner and the periodic cycle walk the buckets in the same order. Just behind the
// cleaner few keys are dead, so there the cycle stops after one round and cannot get past. The
// dead keys ahead then wait for the cleaner, however slow it is.

// A cleaner is called once for each tick of the cycle.
type cleaner func(r *rig, tick int)

func noCleaner(*rig, int) {}

func (r *rig) scanPage(cursor string, count int) (next string) {
	return r.do("SCAN", cursor, "COUNT", strconv.Itoa(count)).Items[0].Text
}

func pageEachTick(count int) cleaner {
	cursor := "0"
	return func(r *rig, _ int) { cursor = r.scanPage(cursor, count) }
}

func walkEachSecond(r *rig, tick int) {
	if tick%10 != 0 {
		return
	}
	for cursor := r.scanPage("0", 1000); cursor != "0"; {
		cursor = r.scanPage(cursor, 1000)
	}
}

// meanKeysUnderChurn stores 5,000 keys a second that live for 2 s, so that 10,000 are alive.
// It returns the mean DBSIZE from the 10th second to the 30th.
func meanKeysUnderChurn(t *testing.T, clean cleaner) int {
	const ticks, warmUp = 300, 100
	r := newRig(t)
	stored := 0
	sum := 0
	r.Listen(nil)
	for tick := range ticks {
		for range 5 {
			for range 100 {
				r.do("SET", strconv.Itoa(stored), "x", "PX", "2000")
				stored++
			}
			r.Advance(20)
		}
		clean(r, tick)
		if tick >= warmUp {
			sum += int(r.do("DBSIZE").Int)
		}
	}
	return sum / (ticks - warmUp)
}

func TestSlowCleanerIsWorseThanNone(t *testing.T) {
	none := meanKeysUnderChurn(t, noCleaner)
	if none < 11_000 || none > 14_000 {
		t.Errorf("with no cleaner: %d keys, want about 13,000", none)
	}
	counts := []int{100, 300}
	for _, count := range counts[:testenv.Size(1, len(counts))] {
		if slow := meanKeysUnderChurn(t, pageEachTick(count)); slow < none*3/2 {
			t.Errorf("with COUNT %d at each tick: %d keys, want far more than %d", count, slow, none)
		}
	}
	if quick := meanKeysUnderChurn(t, walkEachSecond); quick > none {
		t.Errorf("with a whole walk each second: %d keys, want no more than %d", quick, none)
	}
}

func TestCycleStaysBehindASlowCleaner(t *testing.T) {
	twoThirdsDead := func() *rig {
		r := newRig(t)
		r.fill(1000, "SET session{i} v EX 3600")
		r.fill(2000, "SET code{i} v PX 50")
		r.must(":skip 60ms")
		return r
	}
	r := twoThirdsDead()
	r.must(":skip 100ms")
	if cycle := theOne[engine.Cycle](r); cycle.TotalDeleted != 2000 || cycle.Stop != engine.EndOfTable {
		t.Fatalf("alone, a cycle deleted %d and stopped for %s", cycle.TotalDeleted, cycle.Stop)
	}

	r = twoThirdsDead()
	clean := pageEachTick(300)
	for tick := range 8 {
		clean(r, tick)
		page := theOne[engine.Scanned](r)
		r.must(":skip 100ms")
		cycle := theOne[engine.Cycle](r)
		if cycle.DeadKeys == 0 || cycle.TotalDeleted != 0 || cycle.TotalRounds != 1 || cycle.Stop != engine.FewDead {
			t.Errorf("tick %d: %d rounds deleted %d of %d dead keys, and stopped for %s",
				tick, cycle.TotalRounds, cycle.TotalDeleted, cycle.DeadKeys, cycle.Stop)
		}
		if cycle.To*page.Of >= page.Done*cycle.Buckets {
			t.Errorf("tick %d: the cycle is at %d/%d, past the cleaner at %d/%d", tick, cycle.To, cycle.Buckets, page.Done, page.Of)
		}
	}
}
