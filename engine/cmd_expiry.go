package engine

import (
	"math"
	"slices"
)

var expiryCommands = []spec{
	{"EXPIRE", -3, writes, expire(inSeconds), "key seconds [NX|XX|GT|LT]", "Lets a key live for so many seconds from now.", "EXPIRE user:1 60"},
	{"PEXPIRE", -3, writes, expire(inMillis), "key milliseconds [NX|XX|GT|LT]", "Lets a key live for so many milliseconds from now.", "PEXPIRE user:1 1500"},
	{"EXPIREAT", -3, writes, expire(atSeconds), "key unix-seconds [NX|XX|GT|LT]", "Sets a key's deadline, in seconds since 1970.", "EXPIREAT user:1 4102444800"},
	{"PEXPIREAT", -3, writes, expire(atMillis), "key unix-milliseconds [NX|XX|GT|LT]", "Sets a key's deadline, in milliseconds since 1970.", "PEXPIREAT user:1 4102444800000"},
	{"TTL", 2, reads, ttl(inSeconds), "key", "Seconds left to a key: -1 if it has no TTL, -2 if there is no such key.", "TTL user:1"},
	{"PTTL", 2, reads, ttl(inMillis), "key", "Milliseconds left to a key, or -1 or -2 as for TTL.", "PTTL user:1"},
	{"EXPIRETIME", 2, reads, ttl(atSeconds), "key", "A key's deadline in seconds since 1970, or -1 or -2 as for TTL.", "EXPIRETIME user:1"},
	{"PEXPIRETIME", 2, reads, ttl(atMillis), "key", "A key's deadline in milliseconds since 1970, or -1 or -2 as for TTL.", "PEXPIRETIME user:1"},
	{"PERSIST", 2, writes, persist, "key", "Takes away a key's TTL, so that it stays.", "PERSIST user:1"},
}

func expire(form timeForm) func(*call) Reply {
	return func(c *call) Reply {
		c.spotFieldArgument()
		conditions := expireConditions(c.args[3:])
		t := c.lifetime(form, c.mustTime(form, c.args[2]))
		k := c.write(c.args[1])
		if k == nil {
			c.emit(func() Event { return Missed{c.subject(c.db, c.args[1])} })
			return Integer(0)
		}
		if condition := unmet(conditions, k.deadline, t.deadline); condition != "" {
			c.emit(func() Event { return Declined{c.subject(c.db, k.name), condition, true, k.deadline} })
			return Integer(0)
		}
		c.setLifetime(k, t)
		return Integer(1)
	}
}

func expireConditions(args []string) []string {
	var conditions []string
	for _, arg := range args {
		condition := upper(arg)
		if !slices.Contains([]string{"NX", "XX", "GT", "LT"}, condition) {
			refuse("ERR Unsupported option " + quoted(arg, math.MaxInt))
		}
		if !slices.Contains(conditions, condition) {
			conditions = append(conditions, condition)
		}
	}
	if slices.Contains(conditions, "NX") && len(conditions) > 1 {
		refuse("ERR NX and XX, GT or LT options at the same time are not compatible")
	}
	if slices.Contains(conditions, "GT") && slices.Contains(conditions, "LT") {
		refuse("ERR GT and LT options at the same time are not compatible")
	}
	return conditions
}

// spotFieldArgument reports EXPIRE key field seconds on a hash, which is about to be refused.
func (c *call) spotFieldArgument() {
	if len(c.args) < 4 {
		return
	}
	_, timed := parseInt(c.args[3])
	if k := c.db.find(c.args[1]); timed && k != nil && !k.dead(c.now) && k.typeName() == "hash" {
		c.emit(func() Event { return FieldGivenToExpire{c.subject(c.db, k.name), c.args[2], c.args[3]} })
	}
}

func ttl(form timeForm) func(*call) Reply {
	return func(c *call) Reply {
		k := c.peek(c.args[1])
		if k == nil {
			return Integer(-2)
		}
		if k.deadline == 0 {
			return Integer(-1)
		}
		ms := k.deadline
		if !form.absolute {
			ms -= c.now
		}
		if form.millis {
			return Integer(ms)
		}
		return Integer((ms + 500) / 1000) // to the nearest second, so a living key can have TTL 0
	}
}

func persist(c *call) Reply {
	k := c.write(c.args[1])
	if k == nil || k.deadline == 0 {
		return Integer(0)
	}
	c.expireAt(k, 0)
	return Integer(1)
}
