package engine

import (
	"math/rand/v2"
	"slices"
)

// Crash stops the server. Time can pass, but it answers nothing and deletes nothing until Restart.
// No client from before is to be used again.
func (e *Engine) Crash() {
	e.role = crashed
	e.pubSub = pubSub{}
	e.waiting = waiting{}
	e.addToBuffers(-e.buffers)
	e.outputs = nil
	e.backlog = backlog{}
}

// Restart starts the server from what it had stored: its settings, and then the AOF if those say
// so, or else the RDB.
func (e *Engine) Restart() {
	d := e.disk
	next := e.blank(d.settings, 0)
	done := Restarted{Scripts: len(e.scripts.bySHA), AfterKill: e.killed}
	next.disk = d
	next.role = loading
	next.disk.loaded = 0
	next.disk.dropped = 0
	switch {
	case d.settings.appendOnly && d.logBase != nil:
		done.From = "aof"
		next.load(d.logBase, false)
		next.Apply(d.log) // Nothing expires meanwhile, so each effect finds what it found at first.
	case d.snapshot != nil && !d.settings.appendOnly:
		done.From = "rdb"
		done.SavedAt = d.snapshot.now
		next.load(d.snapshot, true)
	}
	next.role = primary
	next.replication = replication{}
	next.stats = Stats{peakMemory: next.used}
	next.commandStats = nil
	next.slowlog = slowlog{}
	next.disk.savedAt = e.now
	next.disk.changes = 0
	for _, s := range settings {
		if s.get(&e.config) != s.get(&next.config) {
			done.Settings = append(done.Settings, s.name)
		}
	}
	for i := range next.dbs {
		done.Dead += next.dbs[i].countDead(e.now)
	}
	done.Dropped = next.disk.dropped
	done.IgnoredLog = e.config.appendOnly && !d.settings.appendOnly
	done.Replacement = e.replaceWith(next, func(db int, k *key) Cause {
		if done.From == "rdb" && k.dead(e.now) && d.snapshot.dbs[db].holdsDead(k.name, e.now) {
			return DroppedOnLoad
		}
		return LostInRestart
	})
	if e.config.appendOnly && d.logBase == nil {
		e.rewriteLog()
	}
	e.emit(func() Event { return done })
	e.startOnMachine()
}

// startOnMachine follows a new process, whose keys may be too many for the machine.
func (e *Engine) startOnMachine() {
	if e.isTooLarge() {
		e.kill(true)
		return
	}
	e.markMemory(MarkRestarted, "")
	e.checkMemory()
}

// Down says whether the server has crashed or was killed, and has not been restarted.
func (e *Engine) Down() bool { return e.role == crashed }

// CloneFromDump is Clone for an engine that stands for a dump, and will never change. The clone has
// that dump on its disk, so a restart loads it again.
func (e *Engine) CloneFromDump() *Engine {
	stored := *e
	if stored.config.Policy.Rule() != ByCounter {
		stored.config.Policy = AllKeysLRU // Otherwise load would leave the idle times behind.
	}
	twin := e.Clone()
	twin.disk.snapshot = &stored
	twin.disk.settings = e.config
	return twin
}

// blank is a server that has just started beside e, with its clock skew ahead.
func (e *Engine) blank(config Config, skew int64) *Engine {
	next := New(0, e.now+skew)
	next.start = e.start + skew
	next.config = config
	next.source = e.source
	next.expiry.next = next.now + config.period()
	next.lastClient = e.lastClient
	next.scripts.randomState = e.scripts.randomState
	for i := range next.dbs {
		next.dbs[i].salt = e.dbs[i].salt
	}
	return next
}

func (db *database) oldestFirst() []*key {
	return slices.SortedFunc(db.keys.all(), func(a, b *key) int { return int(int64(a.id) - int64(b.id)) })
}

// load takes the keys of a snapshot. A snapshot has idle times only if it was made under an LRU policy,
// and counters only under an LFU one.
func (e *Engine) load(from *Engine, dropsDead bool) {
	rule := from.config.Policy.Rule()
	for i := range from.dbs {
		for _, k := range from.dbs[i].oldestFirst() {
			if dropsDead && k.dead(e.now) {
				e.disk.dropped++
				continue
			}
			use := Use{}
			switch rule {
			case ByIdleTime:
				use.Idle = from.idle(k)
			case ByCounter:
				use.Counter = new(from.decayed(k))
			}
			e.dumpSizes.inherit(&from.dumpSizes, k)
			loaded := e.restore(&e.dbs[i], k.name, k.clone(), k.deadline, use)
			loaded.ttlSetAt = k.ttlSetAt
			e.disk.loaded++
		}
	}
	e.inheritTables(&from.dumpSizes)
}

// Use is what a dump says of the use of a key.
type Use struct {
	Idle    int64  // seconds
	Counter *uint8 // the LFU counter, or nil
}

// restore stores a key that no command made.
func (e *Engine) restore(db *database, name string, v value, deadline int64, use Use) *key {
	e.lastID++
	k := &key{name: name, id: e.lastID, value: v, usedAt: max(e.now-1000*use.Idle, 0), usedBy: noCommand}
	k.compact()
	switch rule := e.config.Policy.Rule(); {
	case rule == ByCounter && use.Counter != nil:
		k.setCounter(e.now, *use.Counter)
	case rule == ByCounter:
		k.setCounter(e.now, lfuStart)
	default:
		k.setStamp(k.usedAt)
	}
	db.add(k)
	db.setDeadline(k, deadline, e.now)
	db.queueFields(k)
	e.measure(db, k)
	e.call.largest = nil
	return k
}

// replaceWith puts next in e's place, and reports each key that is not as it was.
func (e *Engine) replaceWith(next *Engine, causeOf func(db int, k *key) Cause) (done Replacement) {
	var events []Event
	reverted := func(db *database, k *key) {
		cause := causeOf(db.number, &key{})
		events = append(events, Reverted{Subject: next.subject(db, k.name), Cause: cause, Deadline: k.deadline})
		done.Reverted++
	}
	for i := range e.dbs {
		old := &e.dbs[i]
		db := &next.dbs[i]
		for _, k := range old.oldestFirst() {
			if kept := db.find(k.name); kept == nil {
				gone := Removed{Subject: next.subject(db, k.name), Cause: causeOf(i, k), Last: e.describe(k)}
				events = append(events, gone)
				if gone.Cause != DroppedOnLoad {
					done.Lost++
				}
			} else if !sameKey(k, kept) {
				reverted(db, kept)
			}
		}
		for _, k := range db.oldestFirst() {
			if old.find(k.name) == nil {
				reverted(db, k)
			}
		}
	}
	next.listener = e.listener
	next.onRemoval = e.onRemoval
	next.receiver = e.receiver
	next.clients = e.clients
	next.replication.send = e.replication.send
	next.work = e.work
	next.thread = e.thread
	next.supervisor = e.supervisor
	next.history = e.history
	if e.machine != nil {
		next.machine = next.newMachine(e.machine.limit)
	}
	*e = *next
	e.random = rand.New(&e.source)
	done.Keys = e.countKeys()
	for _, event := range events {
		e.emit(func() Event { return event })
	}
	return done
}

// SameKey says whether two servers have the same value and deadline under a name, or both nothing.
// It takes collections of over most elements to be the same if their lengths are.
func (e *Engine) SameKey(other *Engine, db int, name string, most int) bool {
	a, b := e.dbs[db].find(name), other.dbs[db].find(name)
	if a == nil || b == nil {
		return a == b
	}
	if !a.isString() && a.length() > most {
		return a.deadline == b.deadline && a.typeName() == b.typeName() && a.length() == b.length()
	}
	return sameKey(a, b)
}

func sameKey(a, b *key) bool {
	if a.deadline != b.deadline || a.typeName() != b.typeName() || a.length() != b.length() {
		return false
	}
	if a.isString() {
		return a.substring(0, a.length()) == b.substring(0, b.length())
	}
	ours, theirs := a.collection(), b.collection()
	names := ours.elements(ours.len())
	if a.typeName() == "list" {
		return slices.Equal(names, theirs.elements(len(names)))
	}
	return !slices.ContainsFunc(names, func(name string) bool {
		switch ours := ours.(type) {
		case *hash:
			other := theirs.(*hash).find(name)
			return other == nil || *other != *ours.find(name)
		case *sortedSet:
			other := theirs.(*sortedSet).find(name)
			return other == nil || *other != *ours.find(name)
		}
		return !theirs.(*memberSet).has(name)
	})
}
