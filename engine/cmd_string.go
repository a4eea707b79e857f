package engine

var stringCommands = []spec{
	{"SET", -3, grows, set, "key value [NX|XX] [GET] [EX seconds|PX milliseconds|EXAT unix-seconds|PXAT unix-milliseconds|KEEPTTL]", "Stores a string. Any old value goes, and its TTL with it unless KEEPTTL is given.", `SET user:1 "Tom" EX 60`},
	{"SETEX", 4, grows, setex(inSeconds), "key seconds value", "Stores a string that lives for so many seconds.", "SETEX code:1 30 4711"},
	{"PSETEX", 4, grows, setex(inMillis), "key milliseconds value", "Stores a string that lives for so many milliseconds.", "PSETEX code:1 1500 4711"},
	{"GET", 2, reads, get, "key", "Reads a string. Its TTL goes on counting down.", "GET user:1"},
	{"GETEX", -2, writes, getex, "key [EX seconds|PX milliseconds|EXAT unix-seconds|PXAT unix-milliseconds|PERSIST]", "Reads a string and sets or removes its TTL in one step.", "GETEX session:1 EX 1800"},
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
		c.decline(name, o.condition, old)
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
func (c *call) decline(name, condition string, k *key) {
	c.emit(func() Event {
		event := Declined{Subject: c.subject(c.db, name), Condition: condition}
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
