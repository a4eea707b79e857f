package engine

import (
	"math"
	"math/big"
	"strconv"
)

var counterCommands = []spec{
	{"INCR", 2, grows, incr, "key", "Adds 1 to a number and keeps its TTL. A missing key starts from 0, with no TTL.", "INCR hits"},
	{"DECR", 2, grows, decr, "key", "Takes 1 from a number and keeps its TTL. A missing key starts from 0, with no TTL.", "DECR stock"},
	{"INCRBY", 3, grows, incrBy, "key increment", "Adds a whole number, as INCR adds 1.", "INCRBY hits 10"},
	{"DECRBY", 3, grows, decrBy, "key decrement", "Takes away a whole number, as DECR takes 1.", "DECRBY stock 3"},
	{"INCREX", -2, grows, increx, "key [BYINT increment|BYFLOAT increment] [SATURATE] [LBOUND lower] [UBOUND upper] [" + fieldTimes + "|PERSIST] [ENX]", "Adds to a number within bounds, and sets its TTL in the same step. With ENX, only if it has none.", "INCREX rate:ann UBOUND 10 EX 60 ENX"},
	{"INCRBYFLOAT", 3, grows, incrByFloat, "key increment", "Adds a number that may have decimals, and keeps the TTL.", "INCRBYFLOAT price 0.5"},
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
	k, old := c.write(c.args[1]), new(big.Float)
	if k != nil {
		old = mustDecimal(asString(k))
	}
	sum := addDecimals(old, mustDecimal(c.args[2]))
	c.edit(k, sum)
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
