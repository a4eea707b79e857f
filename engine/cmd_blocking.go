package engine

import (
	"math"
	"math/big"
)

var blockingCommands = []row{
	{
		name: "BLPOP", arity: -3, flags: writes, handler: blockingPop(leftSide, "LPOP"),
		event:   listEvent("lpop"),
		syntax:  "key [key ...] timeout",
		summary: "Takes the head of the first list that has one, or waits for it. A timeout of 0 is for ever.",
		example: "BLPOP jobs 30",
	},
	{
		name: "BRPOP", arity: -3, flags: writes, handler: blockingPop(rightSide, "RPOP"),
		event:   listEvent("rpop"),
		syntax:  "key [key ...] timeout",
		summary: "Takes the tail of the first list that has one, or waits for it.",
		example: "BRPOP jobs 30",
	},
	{
		name: "BLMOVE", arity: 6, flags: grows, handler: blmove,
		syntax:  "source destination LEFT|RIGHT LEFT|RIGHT timeout",
		summary: "LMOVE, but waits for an element.",
		example: "BLMOVE jobs doing LEFT RIGHT 30",
	},
	{
		name: "BRPOPLPUSH", arity: 4, flags: grows, handler: brpoplpush,
		syntax:  "source destination timeout",
		summary: "RPOPLPUSH, but waits for an element.",
		example: "BRPOPLPUSH jobs doing 30",
	},
	{
		name: "BZPOPMIN", arity: -3, flags: writes, handler: blockingZpop(ascending, "ZPOPMIN"),
		event:   sortedSetEvent("zpopmin"),
		syntax:  "key [key ...] timeout",
		summary: "Takes the member with the lowest score, or waits for one.",
		example: "BZPOPMIN due 30",
	},
	{
		name: "BZPOPMAX", arity: -3, flags: writes, handler: blockingZpop(descending, "ZPOPMAX"),
		event:   sortedSetEvent("zpopmax"),
		syntax:  "key [key ...] timeout",
		summary: "Takes the member with the highest score, or waits for one.",
		example: "BZPOPMAX board 30",
	},
}

// timeout reads the last argument, in seconds, as a deadline. A deadline of 0 is for ever.
func (c *call) timeout() int64 {
	seconds, ok := parseDecimal(c.args[len(c.args)-1])
	if !ok {
		refuse("ERR timeout is not a float or out of range")
	}
	ms, accuracy := seconds.Mul(seconds, big.NewFloat(1000)).Int64()
	switch {
	case ms >= math.MaxInt64-c.now:
		refuse("ERR timeout is out of range")
	case ms < 0:
		refuse("ERR timeout is negative")
	case accuracy == big.Below:
		ms++
	case ms == 0:
		return 0
	}
	return c.now + ms
}

// popFirst takes from the first of the command's keys that exists, or else waits for them all.
func (c *call) popFirst(typeName string, take func(k *key) []Reply) Reply {
	names := c.args[1 : len(c.args)-1]
	until := c.timeout()
	for _, name := range names {
		if k := c.write(name); k != nil {
			return Array(append([]Reply{Bulk(name)}, take(k)...)...)
		}
	}
	if c.atomic {
		return Reply{Type: NilArrayReply}
	}
	return c.wait(names, typeName, until)
}

// blockingPop takes the name of the pop that does not wait, which is what a replica gets.
func blockingPop(end side, plainPop string) func(*call) Reply {
	return func(c *call) Reply {
		return c.popFirst("list", func(k *key) []Reply {
			element := as[*list](k).pop(end)
			c.changed(k)
			c.replicateAs(func() []string { return []string{plainPop, k.name} })
			return []Reply{Bulk(element)}
		})
	}
}

// blockingZpop is blockingPop for a sorted set.
func blockingZpop(way direction, plainPop string) func(*call) Reply {
	return func(c *call) Reply {
		return c.popFirst("zset", func(k *key) []Reply {
			z := as[*sortedSet](k)
			c.write(k.name) // Redis looks the key up again.
			entries := z.between(way.narrow(0, z.len(), 0, 1))
			c.removeEntries(k, entries)
			c.replicateAs(func() []string { return []string{plainPop, k.name} })
			return entriesReply(entries).Items
		})
	}
}

func blmove(c *call) Reply {
	from := parseSide(c.args[3], "LEFT", "RIGHT")
	to := parseSide(c.args[4], "LEFT", "RIGHT")
	c.replicateAs(func() []string { return append([]string{"LMOVE"}, c.args[1:5]...) })
	return c.moveOrWait(from, to)
}

func brpoplpush(c *call) Reply {
	c.replicateAs(func() []string { return []string{"RPOPLPUSH", c.args[1], c.args[2]} })
	return c.moveOrWait(rightSide, leftSide)
}

func (c *call) moveOrWait(from, to side) Reply {
	until := c.timeout()
	if as[*list](c.write(c.args[1])) != nil {
		return c.moveElement(from, to)
	}
	if c.atomic {
		return nilReply
	}
	return c.wait(c.args[1:2], "list", until)
}
