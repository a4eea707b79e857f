package engine

var keyspaceCommands = []row{
	{
		name: "KEYS", arity: 2, flags: reads, handler: keysCommand,
		syntax:  "pattern",
		summary: "Lists the keys that match. It hides dead keys, but does not delete them.",
		example: "KEYS user:*",
	},
	{
		name: "SCAN", arity: -2, flags: walksKeys, handler: scanCommand,
		syntax:  "cursor [MATCH pattern] [COUNT count] [TYPE type]",
		summary: "Lists a few buckets of keys, and gives the cursor to go on from: 0 at the end.",
		example: "SCAN 0 MATCH user:* COUNT 100",
	},
	{
		name: "RANDOMKEY", arity: 1, flags: walksKeys, handler: randomKey,
		summary: "Names a random key, deleting any dead ones that it draws.",
		example: "RANDOMKEY",
	},
	{
		name: "DBSIZE", arity: 1, flags: reads, handler: dbSize,
		summary: "Counts the stored keys, dead ones included.",
		example: "DBSIZE",
	},
	{
		name: "SELECT", arity: 2, flags: usesNoKeys, handler: selectCommand,
		syntax:  "db",
		summary: "Switches to one of the 16 databases.",
		example: "SELECT 1",
	},
	{
		name: "FLUSHDB", arity: -1, flags: writes, handler: flushDB,
		syntax:  "[ASYNC|SYNC]",
		summary: "Deletes every key of this database. With ASYNC, the reply does not wait until they are freed.",
		example: "FLUSHDB",
	},
	{
		name: "FLUSHALL", arity: -1, flags: writes, handler: flushAll,
		syntax:  "[ASYNC|SYNC]",
		summary: "Deletes every key of every database. With ASYNC, the reply does not wait until they are freed.",
		example: "FLUSHALL",
	},
}

func keysCommand(c *call) Reply {
	c.checkPattern(c.args[1])
	c.assignRest()
	var names []string
	for k := range c.db.keys.all() {
		c.abortIfScriptStopped()
		if c.work.match(c.args[1], k.name) && !k.dead(c.now) {
			names = append(names, k.name)
		}
	}
	c.payForWalk(c.db.keys.len)
	return bulks(names)
}

func (c *call) payForWalk(keys int) {
	c.work.add(scattered(keys, perEntryWalked))
	c.assign(WalkPart, keys)
}

// scanCommand takes whole buckets first and filters afterwards, so a call can return more keys
// than COUNT, or none although the walk is not over.
func scanCommand(c *call) Reply {
	from := mustCursor(c.args[1])
	o := c.parseScanOptions(c.args[2:], withType)
	table := &c.db.keys
	seen, cursor := table.scan(from, nil)
	for buckets := 0; cursor != 0 && len(seen) < o.count && buckets/10 < o.count; buckets++ {
		seen, cursor = table.scan(cursor, seen)
	}
	step := Scanned{
		Cursor: from,
		Next:   cursor,
		Seen:   len(seen),
		Done:   table.position(cursor),
		Of:     len(table.buckets),
	}
	if cursor == 0 {
		step.Done = step.Of
	}
	c.db.holes.scanCursor = cursor
	c.assignRest()
	var names []string
	for _, k := range seen {
		c.abortIfScriptStopped()
		if !c.work.match(o.pattern, k.name) || c.glance(c.db, k.name) == nil {
			continue
		}
		if !o.typed || o.typeName == upper(k.typeName()) {
			names = append(names, k.name)
		}
	}
	c.payForWalk(len(seen))
	step.Returned = len(names)
	return c.scanReply(step, names)
}

func randomKey(c *call) Reply {
	const replicaTries = 100 // A replica deletes no key, so all may be dead for ever.
	for tries := 1; c.db.keys.len > 0; tries++ {
		k := c.db.keys.pick(c.random)
		givesUp := c.role == replica && tries >= replicaTries && c.db.keys.len == c.db.volatile.len
		if c.glance(c.db, k.name) != nil || givesUp {
			return Bulk(k.name)
		}
	}
	return nilReply
}

func dbSize(c *call) Reply {
	c.reportCount(c.db)
	return Integer(c.db.keys.len)
}

func (c *call) reportCount(db *database) {
	c.emit(func() Event {
		return Counted{
			DB:      db.number,
			Keys:    db.keys.len,
			Dead:    db.countDead(c.now),
			Replica: c.role == replica,
		}
	})
}

func selectCommand(c *call) Reply {
	c.client.db = c.mustDatabase(c.args[1]).number
	return okReply
}

func flushDB(c *call) Reply {
	c.readFlushMode(c.args[1:])
	c.flush(c.db)
	return okReply
}

func flushAll(c *call) Reply {
	c.readFlushMode(c.args[1:])
	for i := range c.dbs {
		c.flush(&c.dbs[i])
	}
	if c.config.save != "" && !c.applying {
		c.payForSave()
		c.saveSnapshot() // Otherwise a restart would bring the keys back.
	}
	return okReply
}

// readFlushMode decides only who waits for the freeing. The keys are gone at once in either mode.
func (c *call) readFlushMode(args []string) {
	checkFlushMode(args)
	c.freesLazily = c.config.lazyFree.userFlush
	if len(args) == 1 {
		c.freesLazily = upper(args[0]) == "ASYNC"
	}
}

func checkFlushMode(args []string) {
	if len(args) > 1 || len(args) == 1 && upper(args[0]) != "ASYNC" && upper(args[0]) != "SYNC" {
		refuse(errSyntax)
	}
}
