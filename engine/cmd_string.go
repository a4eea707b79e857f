package engine

import (
	"math"
	"slices"
)

var stringCommands = []row{
	{
		name: "SET", arity: -3, flags: grows, handler: set,
		syntax:  "key value [NX|XX] [GET] [" + fieldTimes + "|KEEPTTL] " + comparisons,
		summary: "Stores a string. Any old value goes, and its TTL with it unless KEEPTTL is given.",
		example: `SET user:1 "Tom" EX 60`,
	},
	{
		name: "SETEX", arity: 4, flags: grows, handler: setex(inSeconds),
		event:   stringEvent("set"),
		syntax:  "key seconds value",
		summary: "Stores a string that lives for so many seconds.",
		example: "SETEX code:1 30 4711",
	},
	{
		name: "PSETEX", arity: 4, flags: grows, handler: setex(inMillis),
		event:   stringEvent("set"),
		syntax:  "key milliseconds value",
		summary: "Stores a string that lives for so many milliseconds.",
		example: "PSETEX code:1 1500 4711",
	},
	{
		name: "GET", arity: 2, flags: reads, handler: get,
		syntax:  "key",
		summary: "Reads a string. Its TTL goes on counting down.",
		example: "GET user:1",
	},
	{
		name: "GETEX", arity: -2, flags: writes, handler: getex,
		syntax:  "key [EX seconds|PX milliseconds|EXAT unix-seconds|PXAT unix-milliseconds|PERSIST]",
		summary: "Reads a string and sets or removes its TTL in one step.",
		example: "GETEX session:1 EX 1800",
	},
	{
		name: "GETSET", arity: 3, flags: grows, handler: getSet,
		event:   stringEvent("set"),
		syntax:  "key value",
		summary: "Stores a string and returns the old one. The TTL goes, as with SET.",
		example: "GETSET hits 0",
	},
	{
		name: "GETDEL", arity: 2, flags: writes, handler: getDel,
		syntax:  "key",
		summary: "Reads a string and deletes it in one step.",
		example: "GETDEL code:1",
	},
	{
		name: "SETNX", arity: 3, flags: grows, handler: setNX,
		event:   stringEvent("set"),
		syntax:  "key value",
		summary: "Stores a string, with no TTL, unless the key exists.",
		example: "SETNX lock:1 me",
	},
	{
		name: "MSET", arity: -3, flags: grows, handler: mset,
		event:   stringEvent("set"),
		syntax:  "key value [key value ...]",
		summary: "Stores several strings. Their TTLs go, as with SET.",
		example: "MSET score:1 30 score:2 10",
	},
	{
		name: "MSETNX", arity: -3, flags: grows, handler: msetNX,
		event:   stringEvent("set"),
		syntax:  "key value [key value ...]",
		summary: "Stores several strings or, if one of the keys exists, none.",
		example: "MSETNX a 1 b 2",
	},
	{
		name: "MSETEX", arity: -4, flags: grows, handler: msetEX,
		event:   stringEvent("set"),
		syntax:  "numkeys key value [key value ...] [NX|XX] [" + fieldTimes + "|KEEPTTL]",
		summary: "Stores several strings with one TTL: all of them or none.",
		example: "MSETEX 2 a 1 b 2 EX 60",
	},
	{
		name: "MGET", arity: -2, flags: reads, handler: mget,
		syntax:  "key [key ...]",
		summary: "Reads several strings. A missing key or another type gives nil.",
		example: "MGET user:1 user:2",
	},
}

// setOptions are the options of SET, MSETEX and GETEX.
type setOptions struct {
	condition string // NX, XX, or a comparison such as IFEQ
	operand   string // what the comparison compares with
	also      string // NX or XX, which Redis lets follow a comparison
	get       bool
	ttl       string // EX, PX, EXAT, PXAT, KEEPTTL or PERSIST
	time      string
}

// A setGrammar says which of those options a command takes besides the four times.
type setGrammar struct {
	stores   bool // The command takes NX, XX and KEEPTTL, and not PERSIST.
	readsOld bool // The command takes GET and the comparisons.
}

var (
	setCommandGrammar = setGrammar{stores: true, readsOld: true}
	msetexGrammar     = setGrammar{stores: true}
	getexGrammar      = setGrammar{}
)

func (grammar setGrammar) parse(args []string) setOptions {
	var o setOptions
	// An option may be repeated, but not joined by a rival.
	choose := func(slot *string, option string) {
		if *slot != "" && *slot != option {
			refuse(errSyntax)
		}
		*slot = option
	}
	for i := 0; i < len(args); i++ {
		switch option := upper(args[i]); {
		case grammar.stores && (option == "NX" || option == "XX"):
			if isComparison(o.condition) {
				choose(&o.also, option)
			} else {
				choose(&o.condition, option)
			}
		case grammar.readsOld && option == "GET":
			o.get = true
		case grammar.stores && option == "KEEPTTL", !grammar.stores && option == "PERSIST":
			choose(&o.ttl, option)
		case i+1 == len(args):
			refuse(errSyntax)
		case option == "EX" || option == "PX" || option == "EXAT" || option == "PXAT":
			choose(&o.ttl, option)
			i++
			o.time = args[i]
		case grammar.readsOld && isComparison(option) && o.also == "":
			choose(&o.condition, option)
			i++
			o.operand = args[i]
		default:
			refuse(errSyntax)
		}
	}
	return o
}

func set(c *call) Reply {
	name := c.args[1]
	o := setCommandGrammar.parse(c.args[3:])
	v := c.stringValue(c.args[2])
	var t lifetime
	if form, timed := timeOption(o.ttl); timed {
		t = c.positiveLifetime(form, o.time)
	}
	done := okReply
	declined := nilReply
	if o.get {
		done = c.stringReply(c.read(name))
		declined = done
	}
	old := c.write(name)
	for _, condition := range [...]string{o.also, o.condition} {
		if isComparison(condition) && old != nil {
			c.read(name) // Redis looks the key up again.
		}
		if condition != "" && !c.conditionHolds(condition, o.operand, old) {
			c.decline(c.db, name, condition, old)
			return declined
		}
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
	c.replicateSet(o, t)
	return done
}

// replicateSet turns a TTL into a deadline, and leaves out GET, since a replica sends no reply.
func (c *call) replicateSet(o setOptions, t lifetime) {
	switch {
	case o.ttl == "PXAT": // The command has its deadline already.
	case o.time != "":
		c.replicateAs(func() []string { return []string{"SET", c.args[1], c.args[2], "PXAT", t.deadlineText()} })
	case o.get:
		c.replicateAs(func() []string { return slices.Concat(c.args[:3], withoutGet(c.args[3:])) })
	}
}

func withoutGet(options []string) (kept []string) {
	for i := 0; i < len(options); i++ {
		switch option := upper(options[i]); {
		case isComparison(option): // The operand may be the word GET.
			kept = append(kept, options[i], options[i+1])
			i++
		case option != "GET":
			kept = append(kept, options[i])
		}
	}
	return kept
}

func setex(form timeForm) func(*call) Reply {
	return func(c *call) Reply {
		t := c.positiveLifetime(form, c.args[2])
		v := c.stringValue(c.args[3])
		c.putFor(c.write(c.args[1]), c.args[1], v, t)
		c.replicateAs(func() []string { return []string{"SET", c.args[1], c.args[3], "PXAT", t.deadlineText()} })
		return okReply
	}
}

// putFor stores a string with a lifetime. If the lifetime is over already, the key counts as expired.
func (c *call) putFor(old *key, name string, v value, t lifetime) {
	c.reportTime(name, t)
	if !c.isOver(t) {
		c.announceTTL(c.put(c.db, old, name, v, t.deadline))
		return
	}
	c.stats.Expired++
	if old != nil {
		c.remove(c.db, old, Removed{Cause: DeadlineInPast})
		return
	}
	c.emit(func() Event {
		return Removed{
			Subject: c.subject(c.db, name),
			Cause:   DeadlineInPast,
			Last:    KeyInfo{Name: name, Type: "string"},
		}
	})
}

func (c *call) stringValue(text string) value {
	c.checkValue(int64(len(text)))
	return value{text: text}
}

// decline reports a write that a condition such as NX held back. k is the key of that name, if any.
func (c *call) decline(db *database, name, condition string, k *key) {
	c.emit(func() Event {
		event := Declined{Subject: c.subject(db, name), Condition: condition}
		if k != nil {
			event.Deadline = k.deadline
		}
		return event
	})
}

func get(c *call) Reply { return c.stringReply(c.read(c.args[1])) }

func getex(c *call) Reply {
	o := getexGrammar.parse(c.args[2:])
	k := c.read(c.args[1])
	reply := c.stringReply(k)
	if k == nil {
		return reply
	}
	if form, timed := timeOption(o.ttl); timed {
		t := c.positiveLifetime(form, o.time)
		c.setLifetime(k, t)
		c.replicateAs(func() []string { return []string{"PEXPIREAT", k.name, t.deadlineText()} })
	} else if o.ttl == "PERSIST" && k.deadline != 0 {
		c.expireAt(k, 0)
		c.replicateAs(func() []string { return []string{"PERSIST", k.name} })
	}
	return reply
}

func getSet(c *call) Reply {
	v := c.stringValue(c.args[2])
	old := c.stringReply(c.read(c.args[1]))
	c.put(c.db, c.write(c.args[1]), c.args[1], v, 0)
	c.replicateAs(func() []string { return []string{"SET", c.args[1], c.args[2]} })
	return old
}

func getDel(c *call) Reply {
	k := c.read(c.args[1])
	reply := c.stringReply(k)
	if k != nil {
		c.remove(c.db, k, Removed{Cause: Deleted})
		c.replicateAs(func() []string { return []string{"DEL", k.name} })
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
	c.ifAbsent = true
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
	c.checkSizes(c.args[1:])
}

func (c *call) checkSizes(pairs []string) {
	for pair := range slices.Chunk(pairs, 2) {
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

func msetEX(c *call) Reply {
	count := atLeast(1, c.args[1], "ERR invalid numkeys value")
	if count > math.MaxInt32 {
		refuse("ERR invalid numkeys value")
	}
	if 2*count > int64(len(c.args)-2) {
		refuse("ERR wrong number of key-value pairs")
	}
	end := 2 + 2*count
	pairs, options := c.args[2:end], c.args[end:]
	o := msetexGrammar.parse(options)
	var t lifetime
	if form, timed := timeOption(o.ttl); timed {
		t = c.positiveLifetime(form, o.time)
	}
	c.checkSizes(pairs)
	if o.condition != "" && !c.holdsForAll(o.condition, pairs) {
		return Integer(0)
	}
	for pair := range slices.Chunk(pairs, 2) {
		old := c.write(pair[0])
		deadline := t.deadline // A deadline in the past is kept too, and leaves a dead key.
		if deadline != 0 {
			c.reportTime(pair[0], t)
		} else if o.ttl == "KEEPTTL" && old != nil {
			deadline = old.deadline
		}
		c.announceOverwrite(c.db, pair[0], typeOf(old), "string")
		k := c.putFrom(c.db, old, pair[0], value{text: pair[1]}, deadline, "")
		if t.deadline != 0 {
			c.announceTTL(k)
		}
		c.announce(c.db, pair[0])
	}
	if o.ttl != "EXAT" { // Redis leaves this one form as it came.
		c.replicateAs(func() []string { return slices.Concat(c.args[:end], withDeadline(options, t)) })
	}
	return Integer(1)
}

// holdsForAll tests NX or XX on the key of each pair, and reports the first key that fails.
func (c *call) holdsForAll(condition string, pairs []string) bool {
	for pair := range slices.Chunk(pairs, 2) {
		if old := c.write(pair[0]); !c.conditionHolds(condition, "", old) {
			c.decline(c.db, pair[0], condition, old)
			return false
		}
	}
	return true
}

func mget(c *call) Reply {
	values := make([]Reply, len(c.args)-1)
	var bytes int64
	for i, name := range c.args[1:] {
		if k := c.read(name); k != nil && k.isString() {
			values[i] = c.stringReply(k)
			bytes += int64(k.length())
		}
	}
	c.checkReply(int64(len(values)), bytes)
	return Array(values...)
}
