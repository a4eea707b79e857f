package engine

import (
	"slices"
	"strconv"
)

var hashCommands = []row{
	{
		name: "HSET", arity: -4, flags: grows, handler: hset,
		syntax:  "key field value [field value ...]",
		summary: "Sets fields of a hash. The key keeps its TTL, but those fields lose theirs.",
		example: "HSET user:2 name Ann age 41",
	},
	{
		name: "HMSET", arity: -4, flags: grows, handler: hmset,
		event:   hashEvent("hset"),
		syntax:  "key field value [field value ...]",
		summary: "The older form of HSET, which replies OK.",
		example: "HMSET user:2 name Ann age 41",
	},
	{
		name: "HSETNX", arity: 4, flags: grows, handler: hsetnx,
		event:   hashEvent("hset"),
		syntax:  "key field value",
		summary: "Sets a field only if the hash lacks it.",
		example: "HSETNX user:2 name Ann",
	},
	{
		name: "HGET", arity: 3, flags: reads, handler: hget,
		syntax:  "key field",
		summary: "Reads one field of a hash.",
		example: "HGET user:2 name",
	},
	{
		name: "HMGET", arity: -3, flags: reads, handler: hmget,
		syntax:  "key field [field ...]",
		summary: "Reads several fields of a hash.",
		example: "HMGET user:2 name age",
	},
	{
		name: "HGETALL", arity: 2, flags: reads, handler: hgetall,
		syntax:  "key",
		summary: "Reads all fields of a hash with their values.",
		example: "HGETALL user:2",
	},
	{
		name: "HKEYS", arity: 2, flags: reads, handler: hkeys,
		syntax:  "key",
		summary: "Lists the field names of a hash.",
		example: "HKEYS user:2",
	},
	{
		name: "HVALS", arity: 2, flags: reads, handler: hvals,
		syntax:  "key",
		summary: "Lists the values of a hash.",
		example: "HVALS user:2",
	},
	{
		name: "HLEN", arity: 2, flags: reads, handler: cardinality[*hash],
		syntax:  "key",
		summary: "Counts the fields of a hash, even dead ones that are still stored.",
		example: "HLEN user:2",
	},
	{
		name: "HEXISTS", arity: 3, flags: reads, handler: hexists,
		syntax:  "key field",
		summary: "Says whether a hash has a field.",
		example: "HEXISTS user:2 name",
	},
	{
		name: "HSTRLEN", arity: 3, flags: reads, handler: hstrlen,
		syntax:  "key field",
		summary: "The length of a field's value in bytes.",
		example: "HSTRLEN user:2 name",
	},
	{
		name: "HDEL", arity: -3, flags: writes, handler: removeMembers[*hash],
		syntax:  "key field [field ...]",
		summary: "Removes fields. The last one takes the key with it.",
		example: "HDEL user:2 age",
	},
	{
		name: "HGETDEL", arity: -5, flags: writes, handler: hgetdel,
		event:   hashEvent("hdel"),
		syntax:  "key " + fieldsSyntax,
		summary: "Reads fields and removes them in one step.",
		example: "HGETDEL user:2 FIELDS 1 code",
	},
	{
		name: "HINCRBY", arity: 4, flags: grows, handler: hincrby,
		syntax:  "key field increment",
		summary: "Adds an integer to a field, which keeps its TTL.",
		example: "HINCRBY user:2 visits 1",
	},
	{
		name: "HINCRBYFLOAT", arity: 4, flags: grows, handler: hincrbyfloat,
		syntax:  "key field increment",
		summary: "Adds a decimal number to a field, which keeps its TTL.",
		example: "HINCRBYFLOAT cart:1 total 4.5",
	},
	{
		name: "HSCAN", arity: -3, flags: reads, handler: scanMembers[*hash](withNoValues),
		syntax:  "key cursor [MATCH pattern] [COUNT count] [NOVALUES]",
		summary: "Walks a hash a page at a time. A small one comes whole.",
		example: "HSCAN user:2 0",
	},
	{
		name: "HRANDFIELD", arity: -2, flags: reads, handler: hrandfield,
		syntax:  "key [count [WITHVALUES]]",
		summary: "Reads random fields. A negative count allows repeats.",
		example: "HRANDFIELD user:2 2 WITHVALUES",
	},
}

func hset(c *call) Reply {
	if len(c.args)%2 != 0 {
		refuse(c.arityError())
	}
	k, h := open(c, c.args[1], newHash)
	before := h.len()
	c.putFields(k, h, c.args[2:], true)
	return Integer(h.len() - before)
}

// putFields stores pairs of name and text in a hash that came from open, and returns its key.
func (c *call) putFields(k *key, h *hash, pairs []string, clearsTTLs bool) *key {
	h.growPast(maxPackedFields, len(pairs)/2)
	for pair := range slices.Chunk(pairs, 2) {
		h.put(pair[0], pair[1])
		if clearsTTLs && k != nil {
			c.setFieldDeadline(k, pair[0], 0, true)
		}
	}
	return c.save(c.args[1], k, h)
}

func hmset(c *call) Reply {
	hset(c)
	return okReply
}

// openField is open for a command on one field. If that field is dead and was the last, the key
// goes with it, so the command makes a new key that has no TTL.
func (c *call) openField() (*key, *hash, *hashField) {
	k, h := open(c, c.args[1], newHash)
	f := c.readField(k, c.args[2])
	if h.len() == 0 {
		return nil, newHash(), nil
	}
	return k, h, f
}

func hsetnx(c *call) Reply {
	k, h, f := c.openField()
	if f != nil {
		return Integer(0)
	}
	c.putFields(k, h, c.args[2:], false)
	return Integer(1)
}

// fieldReply is the text of f, or nil if there is no f.
func fieldReply(f *hashField) Reply {
	if f == nil {
		return nilReply
	}
	return Bulk(f.text)
}

// checkFieldReply guards against one huge field that is named many times.
func (c *call) checkFieldReply(k *key, names []string) {
	var bytes int64
	for _, name := range names {
		if f := as[*hash](k).stored(name); f != nil {
			bytes += int64(len(f.text))
		}
	}
	c.checkReply(int64(len(names)), bytes)
}

func hget(c *call) Reply    { return hmget(c).Items[0] }
func hexists(c *call) Reply { return boolean(hget(c).Type != NilReply) }
func hstrlen(c *call) Reply { return Integer(len(hget(c).Text)) }

func hmget(c *call) Reply {
	k := c.read(c.args[1])
	c.checkFieldReply(k, c.args[2:])
	return answers(c.args[2:], func(name string) Reply { return fieldReply(c.readField(k, name)) })
}

// livingFields passes over the dead fields of a hash, and leaves them stored.
func (c *call) livingFields() (h *hash, names []string) {
	h = as[*hash](c.read(c.args[1]))
	if h != nil {
		for f := range h.all() {
			c.work.visit(f.name)
			if !f.value.dead(c.now) {
				names = append(names, f.name)
			}
		}
	}
	return h, names
}

func hgetall(c *call) Reply {
	h, names := c.livingFields()
	return pairs(MapReply, names, h.textOf)
}

func hkeys(c *call) Reply {
	_, names := c.livingFields()
	return bulks(names)
}

func hvals(c *call) Reply {
	h, names := c.livingFields()
	return answers(names, h.textOf)
}

func hgetdel(c *call) Reply {
	k := c.write(c.args[1])
	h := as[*hash](k)
	names := c.fieldList()
	removed := false
	reply := answers(names, func(name string) Reply {
		text := fieldReply(c.field(k, name))
		if text.Type != NilReply {
			h.remove(name)
			removed = true
		}
		return text
	})
	if removed {
		c.changed(k)
		c.replicateAs(func() []string { return append([]string{"HDEL", k.name}, names...) })
	} else {
		c.dropIfEmpty(c.db, k)
	}
	return reply
}

// updateField replaces a field's text by what change makes of it. A missing field counts as 0.
func (c *call) updateField(change func(old string) string) {
	k, h, f := c.openField()
	old := "0"
	if f != nil {
		old = f.text
	}
	h.put(c.args[2], change(old))
	c.save(c.args[1], k, h)
}

func hincrby(c *call) Reply {
	increment := mustInt(c.args[3])
	var sum int64
	c.updateField(func(old string) string {
		n, ok := parseInt(old)
		if !ok {
			refuse("ERR hash value is not an integer")
		}
		sum = addIntegers(n, increment)
		return strconv.FormatInt(sum, 10)
	})
	return Integer(sum)
}

func hincrbyfloat(c *call) Reply {
	increment := mustDecimal(c.args[3])
	if increment.IsInf() {
		refuse("ERR value is NaN or Infinity")
	}
	var sum string
	c.updateField(func(old string) string {
		n, ok := parseDecimal(old)
		if !ok {
			refuse("ERR hash value is not a float")
		}
		sum = addDecimals(n, increment)
		return sum
	})
	// Another machine might round the sum otherwise.
	c.replicateAs(func() []string { return []string{"HSETEX", c.args[1], "KEEPTTL", "FIELDS", "1", c.args[2], sum} })
	return Bulk(sum)
}

func hrandfield(c *call) Reply {
	count, withValues := c.drawOptions("WITHVALUES")
	var names []string
	k := c.read(c.args[1])
	h := as[*hash](k)
	if h != nil && h.soonest() < c.now && c.role == primary {
		c.expireFields(c.db, k, h.len(), Lazy) // a fair draw needs the dead fields out of the way
	}
	if h != nil && h.len() > 0 {
		names = c.draw(h, count)
	}
	return c.drawReply(names, withValues, h.textOf)
}
