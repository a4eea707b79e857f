package engine

// Every command finds its keys through the functions in this file, so this is where lazy
// deletion happens and where accesses are counted.

// glance returns the key, or nil if there is none. A key that has outlived its deadline is
// deleted here, by whichever command meets it first: that is lazy deletion. The caller only looks.
func (c *call) glance(db *database, name string) *key {
	c.work.visit(name)
	c.work.pay(1, perLookup)
	k := db.find(name)
	if k == nil || !k.dead(c.now) || c.applying {
		return k
	}
	if c.role == replica { // A replica waits for the primary's DEL.
		c.emit(func() Event { return Hidden{c.subject(db, k.name), k.deadline} })
		return nil
	}
	c.stats.Expired++
	c.payForDeletion()
	c.remove(db, k, Removed{Cause: Lazy})
	return nil
}

// alive is glance for a command that may do anything to the key.
func (c *call) alive(db *database, name string) *key {
	k := c.glance(db, name)
	if k != nil {
		db.edits++
	}
	return k
}

// peek finds a key for a command that asks about it, such as TTL. It is no access.
func (c *call) peek(name string) *key {
	k := c.glance(c.db, name)
	c.countHitOrMiss(name, k)
	if k == nil {
		c.emit(func() Event { return Missed{c.subject(c.db, name)} })
	}
	return k
}

// read finds a key for a command that reads its value.
func (c *call) read(name string) *key {
	return c.use(c.db, c.peek(name))
}

// write finds a key for a command that may change it. That is an access, but no hit or miss.
func (c *call) write(name string) *key { return c.writeIn(c.db, name) }

func (c *call) writeIn(db *database, name string) *key {
	c.checkName(name)
	return c.use(db, c.alive(db, name))
}

func (c *call) countHitOrMiss(name string, k *key) {
	if k == nil {
		c.stats.Misses++
		c.announceMiss(name)
	} else {
		c.stats.Hits++
	}
}

// use records an access to k, which may be nil, and returns k.
func (c *call) use(db *database, k *key) *key {
	if k == nil {
		return nil
	}
	db.edits++
	c.expand(k)
	before := c.access(k)
	if c.config.Policy.Rule() == ByCounter {
		c.emit(func() Event {
			return CounterDrawn{
				Subject: c.subject(db, k.name),
				Before:  int(before),
				After:   int(k.counter),
				Odds:    c.config.lfuOdds(before),
			}
		})
	}
	return k
}

// asString returns the text of k, which may be nil. It refuses any other type.
func asString(k *key) string {
	if stringLength(k) == 0 {
		return ""
	}
	return k.wholeString()
}

// stringLength is len(asString(k)), for commands that need only a part of the text.
func stringLength(k *key) int {
	if k == nil {
		return 0
	}
	if !k.isString() {
		refuse(errWrongType)
	}
	return k.length()
}

// as returns the collection in k, or nil if k is nil. It refuses any other type.
func as[T collection](k *key) T {
	var items T
	if k == nil {
		return items
	}
	items, ok := k.items.(T)
	if !ok {
		refuse(errWrongType)
	}
	return items
}
