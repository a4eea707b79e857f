package engine

var substringCommands = []row{
	{
		name: "APPEND", arity: 3, flags: grows, handler: appendCommand,
		syntax:  "key value",
		summary: "Adds to the end of a string, and keeps its TTL.",
		example: `APPEND log "started;"`,
	},
	{
		name: "STRLEN", arity: 2, flags: reads, handler: strlen,
		syntax:  "key",
		summary: "The length of a string in bytes.",
		example: "STRLEN user:1",
	},
	{
		name: "GETRANGE", arity: 4, flags: reads, handler: getRange,
		syntax:  "key start end",
		summary: "Reads a part of a string. Negative positions count from its end.",
		example: "GETRANGE user:1 0 -2",
	},
	{
		name: "SETRANGE", arity: 4, flags: grows, handler: setRange,
		syntax:  "key offset value",
		summary: "Writes over a part of a string, and keeps its TTL.",
		example: "SETRANGE user:1 1 im",
	},
}

// writeAt writes into the string under the command's key, and replies with its length. k is that
// key, or nil.
func (c *call) writeAt(k *key, offset int, patch string) Reply {
	c.checkValue(int64(offset + len(patch)))
	if k == nil {
		var fresh value
		fresh.overwrite(&c.work, offset, patch)
		k = c.create(c.args[1], fresh)
	} else {
		k.overwrite(&c.work, offset, patch)
		c.changed(k)
	}
	return Integer(stringLength(k))
}

func appendCommand(c *call) Reply {
	k := c.write(c.args[1])
	return c.writeAt(k, stringLength(k), c.args[2])
}

func strlen(c *call) Reply { return Integer(stringLength(c.read(c.args[1]))) }

func getRange(c *call) Reply {
	start, end := mustInt(c.args[2]), mustInt(c.args[3])
	k := c.read(c.args[1])
	length := int64(stringLength(k))
	if end < start && start < 0 {
		return Bulk("")
	}
	position := func(at int64) int64 {
		if at < 0 {
			return max(at+length, 0)
		}
		return at
	}
	start, end = position(start), min(position(end), length-1)
	if start > end {
		return Bulk("")
	}
	return Bulk(k.substring(int(start), int(end)+1))
}

func setRange(c *call) Reply {
	const redisMaxString = 512 << 20
	offset := mustInt(c.args[2])
	patch := c.args[3]
	if offset < 0 {
		refuse("ERR offset is out of range")
	}
	k := c.write(c.args[1])
	length := stringLength(k)
	if patch == "" {
		return Integer(length)
	}
	if offset > redisMaxString-int64(len(patch)) {
		refuse("ERR string exceeds maximum allowed size (proto-max-bulk-len)")
	}
	return c.writeAt(k, int(offset), patch)
}
