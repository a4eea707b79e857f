package engine

// MaxTime is the last moment that the clock can show: the end of the year 9999.
const MaxTime = 253_402_300_799_999

// Advance lets ms milliseconds pass, and runs the periodic cycles that fall in them.
// Advancing by a and then by b is the same as advancing by a+b.
func (e *Engine) Advance(ms int64) {
	e.AdvanceWhile(ms, func() bool { return true })
}

// AdvanceWhile is Advance, but asks goOn after each cycle that took work. If that says no, the
// clock stays where it got to.
func (e *Engine) AdvanceWhile(ms int64, goOn func() bool) {
	end := e.now + min(max(ms, 0), MaxTime-e.now)
	period := e.config.period()
	for e.expiry.next <= end {
		e.passQuietTicks(end)
		e.now = e.expiry.next
		e.expiry.next += period
		if e.config.ActiveExpire {
			e.reapFields()
			e.cycle(e.expiry.next > end)
		}
		if !goOn() {
			return
		}
	}
	e.now = end
}

// passQuietTicks jumps over the ticks before anything falls due, short of the last one by end.
// They delete nothing, so all that they change is where the cursors stand.
func (e *Engine) passQuietTicks(end int64) {
	period := e.config.period()
	if end-e.expiry.next < 100*period {
		return // so few are as quickly run, and need no index
	}
	ticks := (e.nextDue(end) - e.expiry.next) / period
	if ticks <= 0 {
		return
	}
	e.expiry.next += ticks * period
	for i := range e.dbs {
		if db := &e.dbs[i]; e.config.ActiveExpire && db.volatile.len > 0 {
			e.moveCursor(db, ticks)
		}
	}
}

// nextDue is the first moment at which a cycle could find something to delete, or else end.
func (e *Engine) nextDue(end int64) int64 {
	due := end
	if e.config.ActiveExpire {
		for i := range e.dbs {
			due = min(e.dbs[i].firstDeadline(due), soonest(e.dbs[i].timedHashes))
		}
	}
	return due
}

// moveCursor puts the cursor where so many quiet cycles would leave it. A year has 315 million
// of them, but each lap of the table is like the last, so it walks one and passes over the rest.
func (e *Engine) moveCursor(db *database, ticks int64) {
	lapStart := int64(-1)
	for ticks > 0 {
		if db.cursor == 0 {
			if lapStart >= 0 {
				if ticks %= lapStart - ticks; ticks == 0 {
					return
				}
			}
			lapStart = ticks
		}
		db.cursor = e.quietCycle(db, db.cursor)
		ticks--
	}
}

// quietCycle returns where a cycle that meets no dead key ends: after the first round that sees
// any key at all.
func (e *Engine) quietCycle(db *database, cursor uint64) uint64 {
	for {
		e.expiry.seen, cursor = e.walk(db, cursor, e.expiry.seen)
		if cursor == 0 || len(e.expiry.seen) > 0 {
			return cursor
		}
	}
}
