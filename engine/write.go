package engine

// Every change to the keyspace goes through the functions in this file, which keep the memory
// count, the watchers, the events and the notifications in step with it.

// put makes v the whole value of name and deadline its deadline, as SET and the STORE forms do.
// old is the living key of that name, or nil.
func (c *call) put(db *database, old *key, name string, v value, deadline int64) *key {
	if c.config.notify != 0 {
		c.announceOverwrite(db, name, typeOf(old), v.typeName())
	}
	k := c.putFrom(db, old, name, v, deadline, "")
	c.announce(db, name)
	return k
}

// putFrom is put for RENAME, MOVE and COPY, whose events name the source.
func (c *call) putFrom(db *database, old *key, name string, v value, deadline int64, from string) *key {
	c.effect.changes++
	if old == nil {
		k := c.insert(db, name, v, deadline)
		c.emit(func() Event {
			return Created{
				Subject:  c.subject(db, name),
				Type:     v.typeName(),
				Deadline: deadline,
				From:     from,
				IfAbsent: c.ifAbsent,
			}
		})
		return k
	}
	oldDeadline := old.deadline
	db.unqueueFields(old)
	c.free(old, Deleted) // The key stays, but its old value goes as if the command had deleted it.
	c.letGo(old)
	old.value = v
	c.dumpSizes.forget(old)
	c.compactLater(old)
	c.waiting.offer(db, name)
	db.setDeadline(old, deadline, c.now)
	c.modified(db, old)
	c.emit(func() Event {
		return Replaced{
			Subject:     c.subject(db, name),
			Type:        v.typeName(),
			OldDeadline: oldDeadline,
			Deadline:    deadline,
			From:        from,
		}
	})
	return old
}

// create makes the key for a command that would have changed it in place had it been there,
// such as INCR or RPUSH. A collection must already hold its first elements.
func (c *call) create(name string, v value) *key {
	k := c.insert(c.db, name, v, 0)
	c.effect.changes += max(int64(k.count)-1, 1)
	c.payForMembers(v.items, int(k.count)-1)
	c.emit(func() Event { return Created{Subject: c.subject(c.db, name), Type: v.typeName(), Implicit: true} })
	c.announce(c.db, name)
	return k
}

// changed follows a real change to k's value in place, which keeps the TTL. For the save points,
// each element that came or went is a change, and any other edit is one.
func (c *call) changed(k *key) {
	var grown int64
	if !k.isString() {
		grown = int64(k.length()) - (int64(k.count) - 1)
	}
	c.changedBy(k, max(grown, -grown, 1))
}

// changedBy is changed for a command that counts its own changes.
func (c *call) changedBy(k *key, changes int64) {
	c.announce(c.db, k.name)
	c.effect.changes += changes
	c.unshare(k)
	if !k.isString() {
		c.payForMembers(k.items, k.length()-(int(k.count)-1))
	}
	if c.dropIfEmpty(c.db, k) {
		return
	}
	hidesHoles := c.machine != nil && k.isLargeAndShrank()
	c.modified(c.db, k)
	c.emit(func() Event { return Changed{c.subject(c.db, k.name), k.deadline, hidesHoles} })
}

// dropIfEmpty is the rule that a collection goes with its last element. k may be nil. What happened
// to a hash's fields is announced first.
func (e *Engine) dropIfEmpty(db *database, k *key) (dropped bool) {
	e.announceFields()
	if k == nil || k.isString() || k.length() > 0 {
		return false
	}
	e.remove(db, k, Removed{Cause: Emptied})
	return true
}

// expireAt gives k a new deadline, or none for 0.
func (c *call) expireAt(k *key, deadline int64) {
	old := k.deadline
	c.effect.changes++
	c.db.setDeadline(k, deadline, c.now)
	c.modified(c.db, k)
	c.emit(func() Event {
		return TTLChanged{
			Subject:     c.subject(c.db, k.name),
			OldDeadline: old,
			Deadline:    deadline,
		}
	})
	c.announceTTL(k)
}

func (c *call) insert(db *database, name string, v value, deadline int64) *key {
	c.lastID++
	k := &key{name: name, id: c.lastID, value: v}
	c.compactLater(k)
	c.resetUse(k)
	db.add(k)
	db.setDeadline(k, deadline, c.now)
	c.modified(db, k)
	c.waiting.offer(db, name)
	c.notify(keyCreated, db, name)
	return k
}

func (e *Engine) modified(db *database, k *key) {
	db.queueFields(k)
	e.measure(db, k)
	if e.config.Policy.Rule() == ByChange {
		k.setStamp(e.now)
	}
	db.alertWatchers(k.name)
}

func (e *Engine) measure(db *database, k *key) {
	db.edits++
	extra, _ := e.dumpSizes.extra(k)
	size := k.usedMemory() + extra
	e.used += size - int64(k.size)
	db.deadlines.countIfDead(k, size-int64(k.size))
	k.size = uint32(size)
	e.place(db, k)
	e.items -= int64(k.count)
	k.count = 1
	if !k.isString() {
		k.count += uint32(k.length())
	}
	e.items += int64(k.count)
	e.notePeak()
	if largest := e.call.largest; largest == nil || k.size > largest.size {
		e.call.largest = k
	}
}

// remove takes k out of the keyspace. The caller gives the cause; the rest of the event is
// filled in here.
func (e *Engine) remove(db *database, k *key, event Removed) {
	db.remove(k, e.now)
	e.used -= int64(k.size)
	e.items -= int64(k.count)
	e.free(k, event.Cause)
	e.letGo(k)
	e.machine.noteTables(db)
	e.measureTables(db)
	db.alertWatchers(k.name)
	e.emit(func() Event {
		event.Subject = e.subject(db, k.name)
		event.Last = e.describe(k)
		return event
	})
	if e.onRemoval != nil {
		e.onRemoval(db.number, k.name, event.Cause)
	}
	e.announceRemoval(db, k, event.Cause)
	e.recordRemoval(db, k, event.Cause)
}

// flush empties a database.
func (c *call) flush(db *database) {
	count := db.keys.len
	c.work.pass(1 + count)
	c.freeAll(db)
	c.effect.changes += int64(count)
	c.effect.always = true
	for k := range db.keys.all() {
		c.used -= int64(k.size)
		c.items -= int64(k.count)
		c.letGo(k)
		db.alertWatchers(k.name)
	}
	c.machine.purge()
	watchers := db.watchers
	*db = newDatabase(db.number, db.salt)
	db.watchers = watchers
	c.machine.noteTables(db)
	c.renewTables(db)
	if count > 0 {
		c.emit(func() Event {
			return Flushed{
				At:     c.now,
				DB:     db.number,
				By:     c.command.Name,
				Keys:   count,
				Client: c.client.Name,
			}
		})
	}
}

// store is how the STORE forms end: the result replaces the key or, if it is empty, deletes it.
func (c *call) store(name string, items collection) {
	if items.len() > 0 {
		c.checkGrowth(items.bytes())
		c.work.pass(items.len())
		c.payForMembers(items, items.len())
		c.put(c.db, c.write(name), name, value{items: items}, 0)
	} else if old := c.db.find(name); old != nil {
		// Redis does not look at the deadline here, so a dead key does not count as expired.
		c.remove(c.db, old, Removed{Cause: Deleted})
	}
}
