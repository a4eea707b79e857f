package explain

import (
	"keyfall/engine"
	"keyfall/internal/sim/traffic"
	"keyfall/internal/text"
)

// The notes on the memory limit and on eviction.

func (r *Report) spotOversized(e engine.Overshot) {
	if size := max(e.Largest, e.Grew); uint64(size) > e.Limit {
		words := pick(e.CanEvict, text.NoteOversized, text.NoteOversizedStuck)
		r.note("oversized-write", words.With(text.Key(e.Key), text.Bytes(size), text.Bytes(e.Limit)))
	}
}

func (r *Report) spotOOM(e engine.OutOfMemory) {
	overhead := r.engine.State().Overhead
	policy := text.Plain(e.Policy.String())
	notData := text.Bytes(overhead)
	if e.Policy != engine.NoEviction && !e.Policy.Volatile() {
		r.note("oom-nothing-left", text.Sentences(text.NoteNothingLeft.With(policy, notData), text.FindOverhead))
		return
	}
	if uint64(overhead) >= e.Limit {
		r.note("oom-overhead", text.Sentences(text.NoteOverhead.With(notData, text.Bytes(e.Limit)), text.FindOverhead))
		return
	}
	id := "oom-no-volatile-keys"
	cause := text.NoteNoVolatile.With(policy, text.N(e.Keys))
	cure := text.CureNoVolatile
	if e.Policy == engine.NoEviction {
		id = "oom-noeviction"
		cause = text.NoteNoEviction.With(text.Bytes(e.Used), text.Bytes(e.Limit))
		cure = text.CureNoEviction
	}
	if uint64(e.Used-overhead) <= e.Limit {
		r.note(id, text.Sentences(cause, text.DataWouldFit.With(notData), cure))
	} else {
		r.note(id, text.Sentences(cause, cure))
	}
}

func (r *Report) spotEvictionTraps(e engine.Removed) {
	if e.Eviction == nil || e.Client == traffic.Client { // Among the traffic's thousands, every trap is met.
		return
	}
	if e.DB != e.Eviction.FromDB {
		r.note("evicted-other-db", text.NoteOtherDB.With(text.Key(e.Key), text.N(e.DB), text.N(e.Eviction.FromDB)))
	}
	if e.Eviction.Stale {
		r.note("stale-pool-entry", text.NoteStale.With(text.Key(e.Key), r.clock(e.Last.UsedAt)))
	} else if e.Eviction.Ties > 0 {
		r.note("lru-tie", text.NoteTie.With(text.Key(e.Key), text.N(e.Eviction.Ties)))
	}
}

// misreading is what a policy makes of the keys that were last used on the other side of LFU.
func (r *Report) misreading(p engine.Policy) text.Text {
	if p.Rule() == engine.ByCounter {
		return pick(r.engine.State().Config.LFUDecayTime == 1, text.MisreadAsZero, text.MisreadAsCounter)
	}
	return pick(p.Rule() == engine.ByChange, text.MisreadUntilChanged, text.MisreadUntilUsed)
}
