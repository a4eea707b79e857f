package engine

import "math"

var listCommands = []row{
	{
		name: "LPUSH", arity: -3, flags: grows, handler: push(leftSide),
		syntax:  "key element [element ...]",
		summary: "Adds elements at the head of a list, one after another.",
		example: "LPUSH jobs a b",
	},
	{
		name: "RPUSH", arity: -3, flags: grows, handler: push(rightSide),
		syntax:  "key element [element ...]",
		summary: "Adds elements at the tail of a list.",
		example: "RPUSH ids 3 1 2",
	},
	{
		name: "LPUSHX", arity: -3, flags: grows, handler: pushIfThere(leftSide),
		event:   listEvent("lpush"),
		syntax:  "key element [element ...]",
		summary: "LPUSH, but only onto a list that exists.",
		example: "LPUSHX jobs a",
	},
	{
		name: "RPUSHX", arity: -3, flags: grows, handler: pushIfThere(rightSide),
		event:   listEvent("rpush"),
		syntax:  "key element [element ...]",
		summary: "RPUSH, but only onto a list that exists.",
		example: "RPUSHX jobs a",
	},
	{
		name: "LPOP", arity: -2, flags: writes, handler: pop(leftSide),
		syntax:  "key [count]",
		summary: "Takes elements off the head of a list.",
		example: "LPOP jobs",
	},
	{
		name: "RPOP", arity: -2, flags: writes, handler: pop(rightSide),
		syntax:  "key [count]",
		summary: "Takes elements off the tail of a list.",
		example: "RPOP jobs 2",
	},
	{
		name: "LLEN", arity: 2, flags: reads, handler: cardinality[*list],
		syntax:  "key",
		summary: "Counts the elements of a list.",
		example: "LLEN jobs",
	},
	{
		name: "LRANGE", arity: 4, flags: reads, handler: lrange,
		syntax:  "key start stop",
		summary: "Reads a list from one index to another. -1 is the last.",
		example: "LRANGE ids 0 -1",
	},
	{
		name: "LINDEX", arity: 3, flags: reads, handler: lindex,
		syntax:  "key index",
		summary: "Reads one element of a list.",
		example: "LINDEX ids 0",
	},
	{
		name: "LSET", arity: 4, flags: grows, handler: lset,
		syntax:  "key index element",
		summary: "Replaces one element of a list that exists.",
		example: "LSET ids 0 7",
	},
	{
		name: "LINSERT", arity: 5, flags: grows, handler: linsert,
		syntax:  "key BEFORE|AFTER pivot element",
		summary: "Puts an element next to the first one that equals pivot.",
		example: "LINSERT jobs BEFORE b a",
	},
	{
		name: "LREM", arity: 4, flags: writes, handler: lrem,
		syntax:  "key count element",
		summary: "Removes copies of an element: from the tail if count is negative, all if it is 0.",
		example: "LREM jobs 0 a",
	},
	{
		name: "LTRIM", arity: 4, flags: writes, handler: ltrim,
		syntax:  "key start stop",
		summary: "Cuts a list down to a range of indexes.",
		example: "LTRIM recent 0 99",
	},
	{
		name: "LPOS", arity: -3, flags: reads, handler: lpos,
		syntax:  "key element [RANK rank] [COUNT matches] [MAXLEN length]",
		summary: "Finds where an element is in a list.",
		example: "LPOS jobs a",
	},
	{
		name: "LMOVE", arity: 5, flags: grows, handler: lmove,
		syntax:  "source destination LEFT|RIGHT LEFT|RIGHT",
		summary: "Pops an element from one list and pushes it onto another.",
		example: "LMOVE jobs doing LEFT RIGHT",
	},
	{
		name: "RPOPLPUSH", arity: 3, flags: grows, handler: rpoplpush,
		syntax:  "source destination",
		summary: "Moves the tail of one list to the head of another.",
		example: "RPOPLPUSH jobs doing",
	},
}

func emptyList() *list { return &list{} }

func push(end side) func(*call) Reply {
	return func(c *call) Reply {
		k, l := open(c, c.args[1], emptyList)
		return c.pushArguments(k, l, end)
	}
}

func pushIfThere(end side) func(*call) Reply {
	return func(c *call) Reply {
		k := c.write(c.args[1])
		if k == nil {
			return Integer(0)
		}
		return c.pushArguments(k, as[*list](k), end)
	}
}

func (c *call) pushArguments(k *key, l *list, end side) Reply {
	for _, element := range c.args[2:] {
		l.push(end, element)
	}
	c.save(c.args[1], k, l)
	return Integer(l.len())
}

func pop(end side) func(*call) Reply {
	return func(c *call) Reply {
		if len(c.args) > 3 {
			refuse(c.arityError())
		}
		count := int64(1)
		counted := len(c.args) == 3
		if counted {
			count = popCount(c.args[2])
		}
		k := c.write(c.args[1])
		l := as[*list](k)
		if l == nil && counted {
			return Reply{Type: NilArrayReply}
		}
		if l == nil {
			return nilReply
		}
		popped := make([]Reply, min(count, int64(l.len())))
		for i := range popped {
			popped[i] = Bulk(l.pop(end))
		}
		if count > 0 {
			c.changed(k)
		}
		if counted {
			return Array(popped...)
		}
		return popped[0]
	}
}

func lrange(c *call) Reply {
	start, stop := mustInt(c.args[2]), mustInt(c.args[3])
	l := as[*list](c.read(c.args[1]))
	if l == nil {
		return Array()
	}
	return bulks(l.between(indexRange(start, stop, l.len())))
}

// position reads an index into l, negative from the end, and says whether the list has that index.
func (l *list) position(at int64) (int, bool) {
	if at < 0 {
		at += int64(l.len())
	}
	return int(at), 0 <= at && at < int64(l.len())
}

func lindex(c *call) Reply {
	if l := as[*list](c.read(c.args[1])); l != nil {
		if at, inside := l.position(mustInt(c.args[2])); inside {
			return Bulk(*l.at(at))
		}
	}
	return nilReply
}

func lset(c *call) Reply {
	k := c.write(c.args[1])
	if k == nil {
		refuse(errNoSuchKey)
	}
	l := as[*list](k)
	at, inside := l.position(int64(int32(mustInt(c.args[2])))) // Redis drops the upper bits here.
	if !inside {
		refuse("ERR index out of range")
	}
	l.replace(at, c.args[3])
	c.changed(k)
	return okReply
}

// parseSide reads one of two words, for the left and the right.
func parseSide(arg, left, right string) side {
	word := upper(arg)
	if word != left && word != right {
		refuse(errSyntax)
	}
	return word == right
}

func linsert(c *call) Reply {
	where := parseSide(c.args[2], "BEFORE", "AFTER")
	pivot := c.args[3]
	k := c.write(c.args[1])
	if k == nil {
		return Integer(0)
	}
	l := as[*list](k)
	at := l.search(&c.work, leftSide, pivot, 0, l.len())
	if at < 0 {
		return Integer(-1)
	}
	if where == rightSide {
		at++
	}
	l.insert(at, c.args[4])
	c.changed(k)
	return Integer(l.len())
}

// orAll reads a limit for which 0 means none.
func orAll(limit int64) int64 {
	if limit == 0 {
		return math.MaxInt64
	}
	return limit
}

func lrem(c *call) Reply {
	count := signedCount(c.args[2])
	k := c.write(c.args[1])
	if k == nil {
		return Integer(0)
	}
	removed := as[*list](k).removeEqual(&c.work, count < 0, c.args[3], orAll(max(count, -count)))
	if removed > 0 {
		c.changed(k)
	}
	return Integer(removed)
}

func ltrim(c *call) Reply {
	start, stop := mustInt(c.args[2]), mustInt(c.args[3])
	k := c.write(c.args[1])
	if k == nil {
		return okReply
	}
	l := as[*list](k)
	from, to := indexRange(start, stop, l.len())
	dropped := l.len() - (to - from)
	c.work.pass(dropped)
	c.work.spare(dropped) // Redis drops whole blocks.
	for l.len() > to {
		l.pop(rightSide)
	}
	for range from {
		l.pop(leftSide)
	}
	c.changedBy(k, int64(dropped)) // Redis announces a trim even if nothing went.
	return okReply
}

func lpos(c *call) Reply {
	rank := int64(1)
	count := int64(1)
	length := int64(0)
	counted := false
	for args := c.args[3:]; len(args) > 0; args = args[2:] {
		switch option := upper(args[0]); {
		case len(args) == 1:
			refuse(errSyntax)
		case option == "RANK":
			rank = signedCount(args[1])
			if rank == 0 {
				refuse("ERR RANK can't be zero: use 1 to start from the first match, 2 from the second ... " +
					"or use negative to start from the end of the list")
			}
		case option == "COUNT":
			count = orAll(atLeast(0, args[1], "ERR COUNT can't be negative"))
			counted = true
		case option == "MAXLEN":
			length = atLeast(0, args[1], "ERR MAXLEN can't be negative")
		default:
			refuse(errSyntax)
		}
	}
	var places []Reply
	if l := as[*list](c.read(c.args[1])); l != nil {
		skip := max(rank, -rank) - 1
		for n := 0; n < l.len() && int64(n) < orAll(length) && int64(len(places)) < count; n++ {
			if at := l.nth(rank < 0, n); c.work.equal(*l.at(at), c.args[2]) {
				skip--
				if skip < 0 {
					places = append(places, Integer(at))
				}
			}
		}
	}
	if counted {
		return Array(places...)
	}
	if places == nil {
		return nilReply
	}
	return places[0]
}

func lmove(c *call) Reply {
	return c.moveElement(parseSide(c.args[3], "LEFT", "RIGHT"), parseSide(c.args[4], "LEFT", "RIGHT"))
}

func rpoplpush(c *call) Reply { return c.moveElement(rightSide, leftSide) }

func (c *call) moveElement(from, to side) Reply {
	source := c.write(c.args[1])
	if source == nil {
		return nilReply
	}
	l := as[*list](source)
	destination, target := open(c, c.args[2], emptyList)
	element := l.pop(from)
	target.push(to, element)
	c.quietly(func() {
		if source != destination {
			c.changed(source)
		}
		c.save(c.args[2], destination, target)
	})
	c.announceMove(from, to, destination == nil, l.len() == 0)
	return Bulk(element)
}

// announceMove sends the push before the pop, as Redis does.
func (c *call) announceMove(from, to side, created, emptied bool) {
	source, destination := c.args[1], c.args[2]
	if created {
		c.notify(keyCreated, c.db, destination)
	}
	c.notify(listEvent(to.letter()+"push"), c.db, destination)
	c.notify(listEvent(from.letter()+"pop"), c.db, source)
	if emptied {
		c.notify(keyDeleted, c.db, source)
	}
}
