package engine

import (
	"math"
	"slices"
)

var expiryCommands = []row{
	{
		name: "EXPIRE", arity: -3, flags: writes, handler: expire(inSeconds),
		syntax:  "key seconds [NX|XX|GT|LT]",
		summary: "Lets a key live for so many seconds from now.",
		example: "EXPIRE user:1 60",
	},
	{
		name: "PEXPIRE", arity: -3, flags: writes, handler: expire(inMillis),
		syntax:  "key milliseconds [NX|XX|GT|LT]",
		summary: "Lets a key live for so many milliseconds from now.",
		example: "PEXPIRE user:1 1500",
	},
	{
		name: "EXPIREAT", arity: -3, flags: writes, handler: expire(atSeconds),
		syntax:  "key unix-seconds [NX|XX|GT|LT]",
		summary: "Sets a key's deadline, in seconds since 1970.",
		example: "EXPIREAT user:1 4102444800",
	},
	{
		name: "PEXPIREAT", arity: -3, flags: writes, handler: expire(atMillis),
		syntax:  "key unix-milliseconds [NX|XX|GT|LT]",
		summary: "Sets a key's deadline, in milliseconds since 1970.",
		example: "PEXPIREAT user:1 4102444800000",
	},
	{
		name: "TTL", arity: 2, flags: reads, handler: ttl(inSeconds),
		syntax:  "key",
		summary: "Seconds left to a key: -1 if it has no TTL, -2 if there is no such key.",
		example: "TTL user:1",
	},
	{
		name: "PTTL", arity: 2, flags: reads, handler: ttl(inMillis),
		syntax:  "key",
		summary: "Milliseconds left to a key, or -1 or -2 as for TTL.",
		example: "PTTL user:1",
	},
	{
		name: "EXPIRETIME", arity: 2, flags: reads, handler: ttl(atSeconds),
		syntax:  "key",
		summary: "A key's deadline in seconds since 1970, or -1 or -2 as for TTL.",
		example: "EXPIRETIME user:1",
	},
	{
		name: "PEXPIRETIME", arity: 2, flags: reads, handler: ttl(atMillis),
		syntax:  "key",
		summary: "A key's deadline in milliseconds since 1970, or -1 or -2 as for TTL.",
		example: "PEXPIRETIME user:1",
	},
	{
		name: "PERSIST", arity: 2, flags: writes, handler: persist,
		syntax:  "key",
		summary: "Takes away a key's TTL, so that it stays.",
		example: "PERSIST user:1",
	},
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
		if condition := unmetCondition(conditions, k.deadline, t.deadline); condition != "" {
			c.emit(func() Event {
				return Declined{
					Subject:   c.subject(c.db, k.name),
					Condition: condition,
					OnTTL:     true,
					Deadline:  k.deadline,
				}
			})
			return Integer(0)
		}
		c.setLifetime(k, t)
		if form != atMillis {
			c.replicateAs(func() []string { return append([]string{"PEXPIREAT", k.name, t.deadlineText()}, c.args[3:]...) })
		}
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
		c.emit(func() Event {
			return FieldGivenToExpire{
				Subject: c.subject(c.db, k.name),
				Field:   c.args[2],
				Time:    c.args[3],
			}
		})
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
		return Integer((ms + 500) / 1000) // TTL rounds to the nearest second, so a living key can have 0.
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
