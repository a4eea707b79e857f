package engine

import "math"

var keyCommands = []row{
	{
		name: "DEL", arity: -2, flags: writes, handler: del,
		syntax:  "key [key ...]",
		summary: "Deletes keys, and says how many there were. For a large collection, UNLINK spares all clients a wait.",
		example: "DEL user:1 user:2",
	},
	{
		name: "UNLINK", arity: -2, flags: writes, handler: unlink,
		syntax:  "key [key ...]",
		summary: "DEL, except that a second thread frees a large collection, so that nobody waits.",
		example: "UNLINK user:1",
	},
	{
		name: "EXISTS", arity: -2, flags: reads, handler: exists,
		syntax:  "key [key ...]",
		summary: "Counts how many of these keys exist. It is no access.",
		example: "EXISTS user:1",
	},
	{
		name: "TYPE", arity: 2, flags: reads, handler: typeCommand,
		syntax:  "key",
		summary: "The type of a key's value, or none.",
		example: "TYPE user:1",
	},
	{
		name: "TOUCH", arity: -2, flags: reads, handler: touch,
		syntax:  "key [key ...]",
		summary: "Marks keys as used, for eviction. Their TTLs go on counting down.",
		example: "TOUCH user:1",
	},
	{
		name: "RENAME", arity: 3, flags: writes, handler: rename,
		syntax:  "key newkey",
		summary: "Renames a key, with its TTL. Whatever had the new name is lost.",
		example: "RENAME draft post",
	},
	{
		name: "RENAMENX", arity: 3, flags: writes, handler: renameNX,
		syntax:  "key newkey",
		summary: "Renames a key, with its TTL, unless the new name is taken.",
		example: "RENAMENX draft post",
	},
	{
		name: "COPY", arity: -3, flags: grows, handler: copyCommand,
		syntax:  "source destination [DB db] [REPLACE]",
		summary: "Copies a key, with its deadline.",
		example: "COPY user:1 backup:1 REPLACE",
	},
	{
		name: "MOVE", arity: 3, flags: writes, handler: move,
		syntax:  "key db",
		summary: "Moves a key to another database, with its TTL, unless the name is taken there.",
		example: "MOVE user:1 1",
	},
	{
		name: "OBJECT FREQ", arity: 3, flags: quietMiss, handler: objectFreq,
		syntax:  "key",
		summary: "A key's LFU counter. It needs an LFU policy, and is no access.",
		example: "OBJECT FREQ user:1",
	},
	{
		name: "OBJECT IDLETIME", arity: 3, flags: quietMiss, handler: objectIdleTime,
		syntax:  "key",
		summary: "Seconds since a key was used or, under LRM, changed. It is no access.",
		example: "OBJECT IDLETIME user:1",
	},
	{
		name: "MEMORY USAGE", arity: -3, flags: reads, handler: memoryUsage,
		syntax:  "key [SAMPLES count]",
		summary: "The bytes that a key takes, even if it is dead.",
		example: "MEMORY USAGE user:1",
	},
}

// countFound is the number of the command's keys for which find returns one.
func (c *call) countFound(find func(name string) *key) Reply {
	count := 0
	for _, name := range c.args[1:] {
		if find(name) != nil {
			count++
		}
	}
	return Integer(count)
}

func del(c *call) Reply {
	c.freesLazily = c.config.lazyFree.userDel
	return c.deleteKeys()
}

func unlink(c *call) Reply {
	c.freesLazily = true
	return c.deleteKeys()
}

func (c *call) deleteKeys() Reply {
	return c.countFound(func(name string) *key {
		k := c.alive(c.db, name)
		if k != nil {
			c.remove(c.db, k, Removed{Cause: Deleted})
		}
		return k
	})
}

func exists(c *call) Reply { return c.countFound(c.peek) }

func touch(c *call) Reply {
	return c.countFound(func(name string) *key {
		k := c.read(name)
		if k != nil {
			c.emit(func() Event { return Touched{c.subject(c.db, name), k.deadline} })
		}
		return k
	})
}

func typeCommand(c *call) Reply {
	if k := c.peek(c.args[1]); k != nil {
		return Status(k.typeName())
	}
	return Status("none")
}

func rename(c *call) Reply {
	c.renameKey(true)
	return okReply
}

func renameNX(c *call) Reply { return boolean(c.renameKey(false)) }

// renameKey takes a name that is in use only if replaces is set.
func (c *call) renameKey(replaces bool) (renamed bool) {
	k := c.write(c.args[1])
	if k == nil {
		refuse(errNoSuchKey)
	}
	name := c.args[2]
	if name == k.name {
		return false
	}
	old := c.write(name)
	if old != nil && !replaces {
		c.decline(c.db, name, "NX", old)
		return false
	}
	c.relocate(k, target{db: c.db, name: name, old: old}, byRename)
	return true
}

const errSameKey = "ERR source and destination objects are the same"

func move(c *call) Reply {
	db := c.mustDatabase(c.args[2])
	if db == c.db {
		refuse(errSameKey)
	}
	k := c.write(c.args[1])
	if k == nil {
		return Integer(0)
	}
	if old := c.writeIn(db, k.name); old != nil {
		c.decline(db, k.name, "NX", old)
		return Integer(0)
	}
	c.relocate(k, target{db: db, name: k.name}, byMove)
	return Integer(1)
}

func copyCommand(c *call) Reply {
	db := c.db
	name := c.args[2]
	replaces := false
	for i := 3; i < len(c.args); i++ {
		switch option := upper(c.args[i]); {
		case option == "REPLACE":
			replaces = true
		case option == "DB" && i+1 < len(c.args):
			i++
			db = c.mustDatabase(c.args[i])
		default:
			refuse(errSyntax)
		}
	}
	if db == c.db && name == c.args[1] {
		refuse(errSameKey)
	}
	k := c.read(c.args[1])
	if k == nil {
		return Integer(0)
	}
	old := c.writeIn(db, name)
	if old != nil && !replaces {
		c.decline(db, name, "NX", old)
		return Integer(0)
	}
	c.checkGrowth(int64(k.size))
	c.work.pass(int(k.count))
	c.payForCopy(k)
	c.arrive(k, k.clone(), target{db: db, name: name, old: old}, byCopy)
	return Integer(1)
}

// payForCopy goes by the bytes, since Redis copies whole pieces. Only a hash table is built anew.
func (c *call) payForCopy(k *key) {
	c.work.spare(int(k.count))
	if isUnpacked(k.items) {
		c.payForMembers(k.items, int(k.count)-1)
	} else {
		c.addToPart(CopyPart, 0, Cost(k.size/bytesMadePerNanosecond))
	}
}

// A target is where RENAME, MOVE or COPY puts a value.
type target struct {
	db   *database
	name string
	old  *key // the living key that has the name, or nil
}

// A transfer is the notifications that the source and the target get.
type transfer struct{ from, to keyEvent }

var (
	byRename = transfer{from: genericEvent("rename_from"), to: genericEvent("rename_to")}
	byMove   = transfer{from: genericEvent("move_from"), to: genericEvent("move_to")}
	byCopy   = transfer{to: genericEvent("copy_to")}
)

// relocate gives k's value and deadline to another name, or to the same in another database.
func (c *call) relocate(k *key, to target, events transfer) {
	value := c.detachValue(k)
	c.remove(c.db, k, Removed{Cause: Renamed, To: to.name, ToDB: to.db.number})
	moved := c.arrive(k, k.value, to, events)
	c.renameValue(value, valueID(moved.id))
}

// arrive stores v, which comes from source. To eviction and to subscribers the target is a new key,
// whatever had its name.
func (c *call) arrive(source *key, v value, to target, events transfer) *key {
	oldType := typeOf(to.old)
	if to.old != nil {
		c.resetUse(to.old)
	}
	k := c.putFrom(to.db, to.old, to.name, v, source.deadline, source.name)
	if to.old != nil {
		c.notify(keyCreated, to.db, to.name)
	}
	c.notify(events.from, c.db, source.name)
	c.notify(events.to, to.db, to.name)
	c.announceOverwrite(to.db, to.name, oldType, v.typeName())
	return k
}

func (c *call) mustDatabase(arg string) *database {
	number := mustInt(arg)
	if number < math.MinInt32 || number > math.MaxInt32 {
		refuse("ERR value is out of range, value must between -2147483648 and 2147483647")
	}
	if number < 0 || number >= Databases {
		refuse("ERR DB index is out of range")
	}
	return &c.dbs[number]
}

const switchingNote = " Please note that when switching between policies at runtime " +
	"LRU and LFU data will take some time to adjust."

func objectFreq(c *call) Reply {
	k := c.peek(c.args[2])
	if k == nil {
		return nilReply
	}
	if c.config.Policy.Rule() != ByCounter {
		refuse("ERR An LFU maxmemory policy is not selected, access frequency not tracked." + switchingNote)
	}
	return Integer(int(c.decayed(k)))
}

func objectIdleTime(c *call) Reply {
	k := c.peek(c.args[2])
	if k == nil {
		return nilReply
	}
	if c.config.Policy.Rule() == ByCounter {
		refuse("ERR An LFU maxmemory policy is selected, idle time not tracked." + switchingNote)
	}
	return Integer(c.idle(k))
}

// memoryUsage needs no sample to go by, since the size model counts every element.
func memoryUsage(c *call) Reply {
	for options := c.args[3:]; len(options) > 0; options = options[2:] {
		if upper(options[0]) != "SAMPLES" || len(options) < 2 || mustInt(options[1]) < 0 {
			refuse(errSyntax)
		}
	}
	if k := c.db.find(c.args[2]); k != nil {
		_, extra := c.dumpSizes.extra(k)
		return Integer(k.usage() + extra)
	}
	return nilReply
}
