package engine

import "math"

// A hash field with a TTL dies as a key does: lazily, or at the hands of a periodic reaper. But
// fewer commands are lazy. HGETALL and HTTL only hide a dead field, and HLEN, HSET, HDEL and
// HEXPIRE take it for a living one.

// field returns the living field of the hash in k, if there are both. A dead field is deleted here,
// and that may leave the hash empty: the caller refills the hash, or ends with dropIfEmpty.
func (c *call) field(k *key, name string) *hashField {
	h := as[*hash](k)
	if h == nil {
		return nil
	}
	f := h.find(name)
	if f == nil || !f.dead(c.now) || c.applying {
		return f
	}
	if c.role == primary {
		c.expireField(c.db, k, timedField{f.deadline, name}, Lazy)
	}
	return nil
}

// readField is field for the commands in which a dead last field takes the key with it at once.
// Redis then announces only the key's end, and no hexpired for that field. k may be nil.
func (c *call) readField(k *key, name string) *hashField {
	h := as[*hash](k)
	if h == nil || h.len() == 0 { // An earlier field of the same command may have been the last.
		return nil
	}
	earlierEvents := c.notifications.fields
	f := c.field(k, name)
	if h.len() == 0 {
		c.notifications.fields = earlierEvents
		c.dropIfEmpty(c.db, k)
	}
	return f
}

func (e *Engine) expireField(db *database, k *key, f timedField, cause Cause) {
	e.work.visit(f.name)
	e.addToPart(DeletePart, 1, perKeyDeleted)
	as[*hash](k).remove(f.name)
	e.stats.expiredFields++
	e.modified(db, k)
	e.emit(func() Event {
		return FieldRemoved{
			Subject:  e.subject(db, k.name),
			Field:    f.name,
			Cause:    cause,
			Deadline: f.deadline,
		}
	})
	if cause == DeadlineInPast {
		e.noteFields(db, k, fieldsDeleted)
	} else {
		e.noteFields(db, k, fieldsExpired)
		e.recordOwnDeletion(db, cause, "HDEL", k.name, f.name)
	}
}

// expireFields deletes at most so many of a hash's fields that are due, and the key with the last.
func (e *Engine) expireFields(db *database, k *key, most int, cause Cause) (deleted int) {
	for h := as[*hash](k); deleted < most && h.soonest() <= e.now; deleted++ {
		first, _ := h.timed.Min()
		e.expireField(db, k, first, cause)
	}
	e.dropIfEmpty(db, k)
	return deleted
}

// fieldBatch is how many fields the reaper deletes in one turn.
func (c *Config) fieldBatch() int { return 10_000 / c.Hz }

// reapFields needs no sampling, since hashes are queued by their soonest field. A tick has a turn
// for each database, but one that fills its batch takes the next turn too.
func (e *Engine) reapFields() {
	for range Databases {
		db := &e.dbs[e.expiry.fieldDB]
		left := e.config.fieldBatch()
		for left > 0 && soonest(db.timedHashes) <= e.now {
			first, _ := db.timedHashes.Min()
			left -= e.expireFields(db, first.key, left, Periodic)
		}
		if left > 0 {
			e.expiry.fieldDB = (e.expiry.fieldDB + 1) % Databases
		}
	}
}

// soonest is the earliest deadline of any field.
func (h *hash) soonest() int64 {
	if h.timedFields() == 0 {
		return math.MaxInt64
	}
	first, _ := h.timed.Min()
	return first.deadline
}

// LastFieldDeadline is when the last field of a hash dies, and the key with it. It is 0 unless the
// key is a hash whose fields all have a TTL. It changes nothing.
func (e *Engine) LastFieldDeadline(db int, name string) int64 {
	k := e.dbs[db].find(name)
	if k == nil {
		return 0
	}
	h, isHash := k.items.(*hash)
	if !isHash || h.timedFields() == 0 || h.timedFields() < h.len() {
		return 0
	}
	last, _ := h.timed.Max()
	return last.deadline
}

func (h *hash) timedFields() int {
	if h.timed == nil {
		return 0
	}
	return h.timed.Len()
}

// queueFields puts k in its right place for the reaper, if it is a hash with timed fields.
func (db *database) queueFields(k *key) {
	db.edits++
	if h, isHash := k.items.(*hash); isHash && h.queuedAt != h.soonest() {
		db.unqueueFields(k)
		if h.timedFields() > 0 {
			h.queuedAt = h.soonest()
			db.timedHashes.Set(timedKey{h.queuedAt, k})
		}
	}
}

func (db *database) unqueueFields(k *key) {
	if h, isHash := k.items.(*hash); isHash && h.queuedAt != 0 {
		db.timedHashes.Delete(timedKey{h.queuedAt, k})
		h.queuedAt = 0
	}
}
