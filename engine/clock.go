package engine

// MaxTime is the last moment that the clock can show: the end of the year 9999.
const MaxTime = 253_402_300_799_999

// fewTicks are as quickly run as jumped over, and need no index.
const fewTicks = 100

// Advance lets ms milliseconds pass, and runs the periodic cycles and timeouts that fall in them.
// Advancing by a and then by b is the same as advancing by a+b.
func (e *Engine) Advance(ms int64) {
	e.AdvanceWhile(ms, func() bool { return true })
}

// AdvanceWhile is Advance, but asks keepGoing after each cycle that took work, and each timeout. If the
// answer is no, the clock stays where it got to.
func (e *Engine) AdvanceWhile(ms int64, keepGoing func() bool) {
	end := e.now + min(max(ms, 0), MaxTime-e.now)
	for {
		timeout := e.waiting.nextTimeout()
		stop := min(end, timeout, e.nextSave())
		if !e.runCycles(stop, keepGoing) || stop == timeout && !keepGoing() || e.now >= end {
			return
		}
	}
}

// runCycles moves the clock to end, and says whether it got there unstopped.
func (e *Engine) runCycles(end int64, keepGoing func() bool) bool {
	defer e.endTimedOut()
	defer e.saveIfDue(e.nextSave())
	period := e.config.period()
	if end-e.expiry.next >= fewTicks*period {
		defer e.dropLaps()
	}
	for e.expiry.next <= end {
		e.passQuietTicks(end)
		e.now = e.expiry.next
		e.expiry.next += period
		e.beginCycleBlock()
		outOfTime := false
		if e.cycles() {
			e.reapFields()
			outOfTime = e.cycle(e.expiry.next > end)
		}
		e.endCycleBlock(outOfTime)
		if e.wantsDefrag() {
			e.defragment()
		}
		e.checkMemory()
		if !keepGoing() {
			return false
		}
	}
	e.now = end
	return true
}

// cycles says whether periodic deletion runs. A replica leaves all deleting to its primary.
func (e *Engine) cycles() bool { return e.config.ActiveExpire && e.role == primary }

// passQuietTicks jumps over the ticks that would delete nothing, short of the last one by end.
// All that they change is where the cursors stand.
func (e *Engine) passQuietTicks(end int64) {
	for {
		ticks := e.quietTicks(end)
		if ticks <= 0 {
			return
		}
		e.expiry.next += ticks * e.config.period()
		for i := range e.dbs {
			if db := &e.dbs[i]; e.cycles() && db.volatile.len > 0 {
				db.cursor, _ = db.lap.follow(db.cursor, ticks)
				e.work.add(times(ticks, e.config.costOfRound()))
			}
		}
	}
}

// quietTicks is how many of the next ticks are sure to delete nothing, or 0 if it is quicker to
// run them than to find out.
func (e *Engine) quietTicks(end int64) int64 {
	now := e.expiry.next
	period := e.config.period()
	roundKeys := e.config.roundKeys()
	left := (end - now) / period
	if left < fewTicks || e.wantsDefrag() || e.expiry.hasUnfinished() {
		return 0
	}
	ticks := left
	stopAt := func(due int64) { ticks = min(ticks, (min(due, end)-now+period-1)/period) }
	stopAt(e.nextMemoryCheck())
	if !e.cycles() {
		return ticks
	}
	for i := range e.dbs {
		db := &e.dbs[i]
		stopAt(soonest(db.timedHashes))
		if db.volatile.len == 0 {
			continue
		}
		// With a dead key in every ten rounds the jumps are too short to pay.
		if ticks <= 0 || db.moreDueThan(db.volatile.len/(10*roundKeys), now) {
			return 0
		}
		if db.lap == nil {
			if left < int64(db.volatile.len/roundKeys) {
				return 0 // the cursor will not get round even once
			}
			db.lap = newLap(&db.volatile, roundKeys)
		}
		stopAt(db.markDead(now, end))
		_, ticks = db.lap.follow(db.cursor, ticks)
	}
	return ticks
}

// markDead tells the lap of the keys that a cycle at now would delete. It returns the next
// deadline after now, or else end.
func (db *database) markDead(now, end int64) (next int64) {
	if db.firstDeadline(end) == end {
		return end
	}
	next = db.eachDue(db.lap.markedTo, now, db.lap.markDead)
	db.lap.markedTo = now
	return next
}

// dropLaps ends a skip, since a lap cannot follow what commands do.
func (e *Engine) dropLaps() {
	for i := range e.dbs {
		e.dbs[i].lap = nil
	}
}
