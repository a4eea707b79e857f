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
	culprit := cureFor(r.engine.LargestShare())
	if e.Policy != engine.NoEviction && !e.Policy.Volatile() {
		r.note("oom-nothing-left", text.Sentences(text.NoteNothingLeft.With(policy, notData), culprit))
		return
	}
	if uint64(overhead) >= e.Limit {
		r.note("oom-overhead", text.Sentences(text.NoteOverhead.With(notData, text.Bytes(e.Limit)), culprit))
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
	switch {
	case uint64(e.Used-overhead) > e.Limit:
		r.note(id, text.Sentences(cause, cure))
	case r.engine.LargestShare().Part == engine.OverheadPart:
		r.note(id, text.Sentences(cause, text.DataWouldFit.With(notData), cure))
	default:
		r.note(id, text.Sentences(cause, text.DataWouldFit.With(notData), culprit))
	}
}

// cureFor names the part that took the room, and says how to get that back.
func cureFor(share engine.MemoryShare) text.Text {
	bytes := text.Bytes(share.Bytes)
	switch share.Part {
	case engine.UnreadPart:
		return pick(share.Clients > 1, text.CureAllUnread, text.CureUnread).With(text.Key(share.Client), bytes, text.N(share.Clients))
	case engine.BacklogPart:
		return text.CureBacklog.With(bytes)
	}
	return text.FindOverhead
}

// KilledByMachine is the id of the note that says why maxmemory did not prevent a kill.
const KilledByMachine = "killed-by-machine"

func (r *Report) spotKill(e engine.Killed) {
	if !e.Loading {
		r.note(KilledByMachine, whyKilled(e))
	}
}

func whyKilled(e engine.Killed) text.Text {
	m := e.Memory
	limit := text.Bytes(m.MaxMemory)
	notData := m.Counted() - m.Keys()
	wouldHaveFitted := m.Process()-m.Counted()+m.MaxMemory <= m.Machine
	switch {
	case m.MaxMemory == 0 && notData+m.ReplicaUnread > m.Keys():
		return text.Sentences(text.KilledWithNoLimit, text.KilledNotByKeys.With(text.Bytes(m.Keys())))
	case m.MaxMemory == 0:
		return text.KilledWithNoLimit
	case notData > m.MaxMemory:
		return text.Sentences(text.KilledByNotData.With(limit, text.Bytes(notData)), cureFor(e.NotData))
	case wouldHaveFitted && m.Counted()-m.MaxMemory > m.MaxMemory/100:
		return text.KilledByOneWrite.With(limit, text.Bytes(m.Counted()))
	}
	var outside []text.Text
	if m.ReplicaUnread > 0 {
		outside = append(outside, text.NotCountedReplica.With(text.Bytes(m.ReplicaUnread)))
	}
	if m.Holes > m.Process()/100 {
		outside = append(outside, text.NotCountedHoles.With(text.Bytes(m.Holes)))
	}
	outside = append(outside, text.NotCountedProgram.With(text.Bytes(m.Program)))
	cause := text.KilledUnderLimit.With(limit, text.Bytes(m.Counted()), text.List(outside...))
	return text.Sentences(cause, pick(m.ReplicaUnread > m.Holes, text.CureReplica, text.CureLeaveRoom))
}

func (r *Report) spotEvictionTraps(e engine.Removed) {
	if e.Eviction == nil || e.Client == traffic.Client { // Among the traffic's thousands, every trap is met.
		return
	}
	if isBuffer(e.Eviction.NotData) { // How the victim was chosen would lead away from the cause.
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
