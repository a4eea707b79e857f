package engine

import "slices"

var stringCommands = []spec{
	{"SET", -3, grows, set, "key value [NX|XX] [GET] [EX seconds|PX milliseconds|EXAT unix-seconds|PXAT unix-milliseconds|KEEPTTL]", "Stores a string. Any old value goes, and its TTL with it unless KEEPTTL is given.", `SET user:1 "Tom" EX 60`},
	{"SETEX", 4, grows, setex(inSeconds), "key seconds value", "Stores a string that lives for so many seconds.", "SETEX code:1 30 4711"},
	{"PSETEX", 4, grows, setex(inMillis), "key milliseconds value", "Stores a string that lives for so many milliseconds.", "PSETEX code:1 1500 4711"},
	{"GET", 2, reads, get, "key", "Reads a string. Its TTL goes on counting down.", "GET user:1"},
	{"GETEX", -2, writes, getex, "key [EX seconds|PX milliseconds|EXAT unix-seconds|PXAT unix-milliseconds|PERSIST]", "Reads a string and sets or removes its TTL in one step.", "GETEX session:1 EX 1800"},
	{"GETSET", 3, grows, getSet, "key value", "Stores a string and returns the old one. The TTL goes, as with SET.", "GETSET hits 0"},
	{"GETDEL", 2, writes, getDel, "key", "Reads a string and deletes it in one step.", "GETDEL code:1"},
	{"SETNX", 3, grows, setNX, "key value", "Stores a string, with no TTL, unless the key exists.", "SETNX lock:1 me"},
	{"MSET", -3, grows, mset, "key value [key value ...]", "Stores several strings. Their TTLs go, as with SET.", "MSET score:1 30 score:2 10"},
	{"MSETNX", -3, grows, msetNX, "key value [key value ...]", "Stores several strings or, if one of the keys exists, none.", "MSETNX a 1 b 2"},
	{"MGET", -2, reads, mget, "key [key ...]", "Reads several strings. A missing key or another type gives nil.", "MGET user:1 user:2"},
}

// setOptions are the options of SET and GETEX.
type setOptions struct {
	condition string // NX or XX
	get       bool
	ttl       string // EX, PX, EXAT, PXAT, KEEPTTL or PERSIST
	time      string
}

func (c *call) parseSetOptions(args []string) setOptions {
	var o setOptions
	// An option may be repeated, but not joined by a rival.
	choose := func(slot *string, option string) {
		if *slot != "" && *slot != option {
			refuse(errSyntax)
		}
		*slot = option
	}
	isSet := c.command.Name == "SET"
	for i := 0; i < len(args); i++ {
		switch option := upper(args[i]); {
		case isSet && (option == "NX" || option == "XX"):
			choose(&o.condition, option)
		case isSet && option == "GET":
			o.get = true
		case isSet && option == "KEEPTTL", !isSet && option == "PERSIST":
			choose(&o.ttl, option)
		case i+1 == len(args):
			refuse(errSyntax)
		case option == "EX" || option == "PX" || option == "EXAT" || option == "PXAT":
			choose(&o.ttl, option)
			i++
			o.time = args[i]
		case isSet && (option == "IFEQ" || option == "IFNE" || option == "IFDEQ" || option == "IFDNE"):
			c.notModelled(NamedOption, option)
		default:
			refuse(errSyntax)
		}
	}
	return o
}

func set(c *call) Reply {
	name, o := c.args[1], c.parseSetOptions(c.args[3:])
	v := c.stringValue(c.args[2])
	var t lifetime
	if form, timed := timeOptions[o.ttl]; timed {
		t = c.positiveLifetime(form, o.time)
	}
	done, declined := okReply, nilReply
	if o.get {
		done = stringReply(c.read(name))
		declined = done
	}
	old := c.write(name)
	if o.condition == "NX" && old != nil || o.condition == "XX" && old == nil {
		c.decline(c.db, name, o.condition, old)
		return declined
	}
	switch {
	case o.ttl == "KEEPTTL" && old == nil:
		c.create(name, v)
	case o.ttl == "KEEPTTL":
		c.put(c.db, old, name, v, old.deadline)
	case o.ttl == "":
		c.put(c.db, old, name, v, 0)
	default:
		c.putFor(old, name, v, t)
	}
	return done
}

func setex(form timeForm) func(*call) Reply {
	return func(c *call) Reply {
		t, v := c.positiveLifetime(form, c.args[2]), c.stringValue(c.args[3])
		c.putFor(c.write(c.args[1]), c.args[1], v, t)
		return okReply
	}
}

// putFor stores a string with a lifetime. If that is over already, the key counts as expired.
func (c *call) putFor(old *key, name string, v value, t lifetime) {
	c.reportTime(name, t, false)
	if t.deadline > c.now {
		c.put(c.db, old, name, v, t.deadline)
		return
	}
	c.stats.Expired++
	if old != nil {
		c.remove(c.db, old, Removed{Cause: DeadlineInPast})
		return
	}
	c.emit(func() Event {
		return Removed{Subject: c.subject(c.db, name), Cause: DeadlineInPast, Last: KeyInfo{Name: name, Type: "string"}}
	})
}

func (c *call) stringValue(text string) value {
	c.checkValue(int64(len(text)))
	return value{text: text}
}

// decline reports a write that NX or XX held back. k is the key of that name, if any.
func (c *call) decline(db *database, name, condition string, k *key) {
	c.emit(func() Event {
		event := Declined{Subject: c.subject(db, name), Condition: condition}
		if k != nil {
			event.Deadline = k.deadline
		}
		return event
	})
}

func get(c *call) Reply { return stringReply(c.read(c.args[1])) }

func getex(c *call) Reply {
	o := c.parseSetOptions(c.args[2:])
	k := c.read(c.args[1])
	reply := stringReply(k)
	if k == nil {
		return reply
	}
	if form, timed := timeOptions[o.ttl]; timed {
		c.setLifetime(k, c.positiveLifetime(form, o.time))
	} else if o.ttl == "PERSIST" && k.deadline != 0 {
		c.expireAt(k, 0)
	}
	return reply
}

func getSet(c *call) Reply {
	v, old := c.stringValue(c.args[2]), stringReply(c.read(c.args[1]))
	c.put(c.db, c.write(c.args[1]), c.args[1], v, 0)
	return old
}

func getDel(c *call) Reply {
	k := c.read(c.args[1])
	reply := stringReply(k)
	if k != nil {
		c.remove(c.db, k, Removed{Cause: Deleted})
	}
	return reply
}

func setNX(c *call) Reply {
	v := c.stringValue(c.args[2])
	if !c.isFree(c.args[1]) {
		return Integer(0)
	}
	c.put(c.db, nil, c.args[1], v, 0)
	return Integer(1)
}

// isFree is the test of SETNX and MSETNX.
func (c *call) isFree(name string) bool {
	old := c.write(name)
	if old != nil {
		c.decline(c.db, name, "NX", old)
	}
	return old == nil
}

func mset(c *call) Reply {
	c.checkPairs()
	c.putPairs()
	return okReply
}

func msetNX(c *call) Reply {
	c.checkPairs()
	for pair := range slices.Chunk(c.args[1:], 2) {
		if !c.isFree(pair[0]) {
			return Integer(0)
		}
	}
	c.putPairs()
	return Integer(1)
}

// checkPairs comes first, so that either all of the pairs are stored or none.
func (c *call) checkPairs() {
	if len(c.args)%2 == 0 {
		refuse(c.arityError())
	}
	for pair := range slices.Chunk(c.args[1:], 2) {
		c.checkName(pair[0])
		c.checkValue(int64(len(pair[1])))
	}
	c.checkGrowth(argumentBytes(c.args))
}

func (c *call) putPairs() {
	for pair := range slices.Chunk(c.args[1:], 2) {
		c.put(c.db, c.write(pair[0]), pair[0], value{text: pair[1]}, 0)
	}
}

func mget(c *call) Reply {
	values := make([]Reply, len(c.args)-1)
	var bytes int64
	for i, name := range c.args[1:] {
		if k := c.read(name); k != nil && k.isString() {
			values[i], bytes = Bulk(k.wholeString()), bytes+int64(k.length())
		}
	}
	c.checkReply(int64(len(values)), bytes)
	return Array(values...)
}
