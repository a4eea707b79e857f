package engine

// PassDeadlines makes dead whatever has its deadline at this very millisecond, as it would be a
// moment later. Otherwise such a key is gone only if the periodic cycle happens to meet it, since a
// command takes it for alive. The clock stays, and nothing is deleted before its usual turn.
func (e *Engine) PassDeadlines() {
	if e.now <= 1 {
		return // A deadline of 0 would be none at all.
	}
	for i := range e.dbs {
		e.dbs[i].passKeyDeadlines(e.now)
		e.dbs[i].passFieldDeadlines(e.now)
	}
}

func (db *database) passKeyDeadlines(now int64) {
	if db.firstDeadline(now+1) > now {
		return
	}
	var due []*key
	db.eachDue(now-1, now, func(k *key) { due = append(due, k) })
	for _, k := range due {
		db.setDeadline(k, now-1, k.ttlSetAt)
	}
}

func (db *database) passFieldDeadlines(now int64) {
	var hashes []*key
	db.timedHashes.Scan(func(entry timedKey) bool {
		if entry.deadline <= now {
			hashes = append(hashes, entry.key)
		}
		return entry.deadline <= now
	})
	for _, k := range hashes {
		h := as[*hash](k)
		for _, name := range h.dueAt(now) {
			h.setDeadline(name, now-1)
		}
		db.queueFields(k)
	}
}

// dueAt names the fields that have exactly that deadline.
func (h *hash) dueAt(deadline int64) (names []string) {
	h.timed.Ascend(timedField{deadline: deadline}, func(f timedField) bool {
		if f.deadline == deadline {
			names = append(names, f.name)
		}
		return f.deadline == deadline
	})
	return names
}
