package engine

import (
	"math"
	"math/big"
	"strconv"
)

var counterCommands = []row{
	{
		name: "INCR", arity: 2, flags: grows, handler: incr,
		event:   stringEvent("incrby"),
		syntax:  "key",
		summary: "Adds 1 to a number and keeps its TTL. A missing key starts from 0, with no TTL.",
		example: "INCR hits",
	},
	{
		name: "DECR", arity: 2, flags: grows, handler: decr,
		event:   stringEvent("incrby"),
		syntax:  "key",
		summary: "Takes 1 from a number and keeps its TTL. A missing key starts from 0, with no TTL.",
		example: "DECR stock",
	},
	{
		name: "INCRBY", arity: 3, flags: grows, handler: incrBy,
		syntax:  "key increment",
		summary: "Adds a whole number, as INCR adds 1.",
		example: "INCRBY hits 10",
	},
	{
		name: "DECRBY", arity: 3, flags: grows, handler: decrBy,
		event:   stringEvent("incrby"),
		syntax:  "key decrement",
		summary: "Takes away a whole number, as DECR takes 1.",
		example: "DECRBY stock 3",
	},
	{
		name: "INCREX", arity: -2, flags: grows, handler: increx,
		event:   stringEvent("incrby"),
		syntax:  "key [BYINT increment|BYFLOAT increment] [SATURATE] [LBOUND lower] [UBOUND upper] [" + fieldTimes + "|PERSIST] [ENX]",
		summary: "Adds to a number within bounds, and sets its TTL in the same step. With ENX, only if it has none.",
		example: "INCREX rate:ann UBOUND 10 EX 60 ENX",
	},
	{
		name: "INCRBYFLOAT", arity: 3, flags: grows, handler: incrByFloat,
		syntax:  "key increment",
		summary: "Adds a number that may have decimals, and keeps the TTL.",
		example: "INCRBYFLOAT price 0.5",
	},
}

func incr(c *call) Reply   { return c.addToCounter(1) }
func decr(c *call) Reply   { return c.addToCounter(-1) }
func incrBy(c *call) Reply { return c.addToCounter(mustInt(c.args[2])) }

func decrBy(c *call) Reply {
	amount := mustInt(c.args[2])
	if amount == math.MinInt64 {
		refuse("ERR decrement would overflow")
	}
	return c.addToCounter(-amount)
}

func (c *call) addToCounter(amount int64) Reply {
	k := c.write(c.args[1])
	if k != nil {
		amount = addIntegers(mustInt(asString(k)), amount)
	}
	c.edit(k, strconv.FormatInt(amount, 10))
	return Integer(amount)
}

func incrByFloat(c *call) Reply {
	k := c.write(c.args[1])
	old := new(big.Float)
	if k != nil {
		old = mustDecimal(asString(k))
	}
	sum := addDecimals(old, mustDecimal(c.args[2]))
	c.edit(k, sum)
	// Another machine might round the sum otherwise.
	c.replicateAs(func() []string { return []string{"SET", c.args[1], sum, "KEEPTTL"} })
	return Bulk(sum)
}

// edit changes the string under the command's key in place. k is that key, or nil.
func (c *call) edit(k *key, text string) {
	if k == nil {
		c.create(c.args[1], value{text: text})
		return
	}
	k.value = value{text: text}
	c.changed(k)
}
