package engine

import (
	"math"
	"slices"
)

var setCommands = []row{
	{
		name: "SADD", arity: -3, flags: grows, handler: sadd,
		syntax:  "key member [member ...]",
		summary: "Adds members to a set, and counts the new ones.",
		example: "SADD tags red blue",
	},
	{
		name: "SREM", arity: -3, flags: writes, handler: removeMembers[*memberSet],
		syntax:  "key member [member ...]",
		summary: "Removes members from a set.",
		example: "SREM tags red",
	},
	{
		name: "SCARD", arity: 2, flags: reads, handler: cardinality[*memberSet],
		syntax:  "key",
		summary: "Counts the members of a set.",
		example: "SCARD tags",
	},
	{
		name: "SMEMBERS", arity: 2, flags: reads, handler: combine(unionOf),
		syntax:  "key",
		summary: "Reads a whole set, in no promised order.",
		example: "SMEMBERS tags",
	},
	{
		name: "SISMEMBER", arity: 3, flags: reads, handler: sismember,
		syntax:  "key member",
		summary: "Says whether a set has a member.",
		example: "SISMEMBER tags red",
	},
	{
		name: "SMISMEMBER", arity: -3, flags: reads, handler: smismember,
		syntax:  "key member [member ...]",
		summary: "SISMEMBER for several members at once.",
		example: "SMISMEMBER tags red green",
	},
	{
		name: "SPOP", arity: -2, flags: writes, handler: spop,
		syntax:  "key [count]",
		summary: "Takes random members out of a set.",
		example: "SPOP tickets",
	},
	{
		name: "SRANDMEMBER", arity: -2, flags: reads, handler: srandmember,
		syntax:  "key [count]",
		summary: "Reads random members. A negative count allows repeats.",
		example: "SRANDMEMBER tickets 3",
	},
	{
		name: "SMOVE", arity: 4, flags: writes, handler: smove,
		event:   setEvent("srem"),
		syntax:  "source destination member",
		summary: "Moves a member from one set to another.",
		example: "SMOVE waiting served ann",
	},
	{
		name: "SINTER", arity: -2, flags: reads, handler: combine(intersectionOf),
		syntax:  "key [key ...]",
		summary: "The members that are in all of the sets.",
		example: "SINTER tags:1 tags:2",
	},
	{
		name: "SUNION", arity: -2, flags: reads, handler: combine(unionOf),
		syntax:  "key [key ...]",
		summary: "The members that are in any of the sets.",
		example: "SUNION tags:1 tags:2",
	},
	{
		name: "SDIFF", arity: -2, flags: reads, handler: combine(differenceOf),
		syntax:  "key [key ...]",
		summary: "The members that are in the first set only.",
		example: "SDIFF tags:1 tags:2",
	},
	{
		name: "SINTERSTORE", arity: -3, flags: grows, handler: combineAndStore(intersectionOf),
		syntax:  "destination key [key ...]",
		summary: "Stores what SINTER would reply, with no TTL.",
		example: "SINTERSTORE both tags:1 tags:2",
	},
	{
		name: "SUNIONSTORE", arity: -3, flags: grows, handler: combineAndStore(unionOf),
		syntax:  "destination key [key ...]",
		summary: "Stores what SUNION would reply, with no TTL.",
		example: "SUNIONSTORE either tags:1 tags:2",
	},
	{
		name: "SDIFFSTORE", arity: -3, flags: grows, handler: combineAndStore(differenceOf),
		syntax:  "destination key [key ...]",
		summary: "Stores what SDIFF would reply, with no TTL.",
		example: "SDIFFSTORE only tags:1 tags:2",
	},
	{
		name: "SSCAN", arity: -3, flags: reads, handler: scanMembers[*memberSet](noExtra),
		syntax:  "key cursor [MATCH pattern] [COUNT count]",
		summary: "Walks a set a page at a time. A small one comes whole.",
		example: "SSCAN tags 0",
	},
	{
		name: "SINTERCARD", arity: -3, flags: reads, handler: sintercard,
		syntax:  "numkeys key [key ...] [LIMIT limit]",
		summary: "Counts the members that are in all of the sets.",
		example: "SINTERCARD 2 tags:1 tags:2",
	},
}

func sadd(c *call) Reply {
	k, s := open(c, c.args[1], newSet)
	added := 0
	for _, member := range c.args[2:] {
		if s.add(member) {
			added++
		}
	}
	if added > 0 {
		c.save(c.args[1], k, s)
	}
	return Integer(added)
}

func sismember(c *call) Reply { return smismember(c).Items[0] }

func smismember(c *call) Reply {
	s := as[*memberSet](c.read(c.args[1]))
	return answers(c.args[2:], func(member string) Reply { return boolean(s.has(member)) })
}

func setReply(members []string) Reply { return Reply{Type: SetReply, Items: bulks(members).Items} }

// firstOrNil is the reply of a command that was given no count.
func firstOrNil(names []string) Reply {
	if len(names) == 0 {
		return nilReply
	}
	return Bulk(names[0])
}

// optionalCount reads the argument after the key, which is 1 if left out.
func (c *call) optionalCount(parse func(string) int64) (count int64, given bool) {
	if len(c.args) > 3 {
		refuse(errSyntax)
	}
	if len(c.args) == 3 {
		return parse(c.args[2]), true
	}
	return 1, false
}

func spop(c *call) Reply {
	count, counted := c.optionalCount(popCount)
	k := c.write(c.args[1])
	var members []string
	if s := as[*memberSet](k); s != nil && count > 0 {
		if counted && count >= int64(s.len()) {
			c.read(k.name) // Redis hands this case to SUNION, which counts a hit.
		}
		members = c.draw(s, count)
		for _, member := range members {
			s.remove(member)
		}
		c.changed(k)
		// A replica would draw other members.
		c.replicateAs(func() []string {
			if counted && s.len() == 0 {
				return []string{"DEL", k.name}
			}
			return append([]string{"SREM", k.name}, members...)
		})
	}
	if counted {
		return setReply(members)
	}
	return firstOrNil(members)
}

func srandmember(c *call) Reply {
	count, counted := c.optionalCount(signedCount)
	var members []string
	if s := as[*memberSet](c.read(c.args[1])); s != nil {
		members = c.draw(s, count)
	}
	if counted {
		return c.repeating(bulks(members))
	}
	return firstOrNil(members)
}

func smove(c *call) Reply {
	source := c.write(c.args[1])
	destination := c.write(c.args[2])
	member := c.args[3]
	if source == nil {
		return Integer(0)
	}
	from, to := as[*memberSet](source), as[*memberSet](destination)
	if from == to {
		return boolean(from.has(member))
	}
	if !from.remove(member) {
		return Integer(0)
	}
	c.changed(source)
	c.notifications.event = setEvent("sadd")
	if to == nil {
		to = newSet()
	}
	if to.add(member) {
		c.save(c.args[2], destination, to)
	}
	return Integer(1)
}

func (c *call) readSets(names []string) []*memberSet {
	sets := make([]*memberSet, len(names))
	members := 0
	for i, name := range names {
		sets[i] = as[*memberSet](c.read(name))
		members += sets[i].cardinality()
	}
	c.checkCombined(members)
	return sets
}

// A setOperation returns the members of a union, an intersection or a difference.
type setOperation func(*call, []*memberSet) []string

func combine(operation setOperation) func(*call) Reply {
	return func(c *call) Reply { return setReply(operation(c, c.readSets(c.args[1:]))) }
}

func combineAndStore(operation setOperation) func(*call) Reply {
	return func(c *call) Reply {
		result := setOf(operation(c, c.readSets(c.args[2:])))
		c.store(c.args[1], result)
		return Integer(result.len())
	}
}

func unionOf(c *call, sets []*memberSet) []string {
	if len(sets) == 1 {
		return c.gather(sets[0].members()...)
	}
	union := newSet()
	for _, s := range sets {
		for _, member := range c.gather(s.members()...) {
			union.add(member)
		}
	}
	return union.members()
}

func differenceOf(c *call, sets []*memberSet) []string {
	rest := setOf(c.gather(sets[0].members()...))
	for _, s := range sets[1:] {
		smaller := s
		if rest.len() < s.cardinality() {
			smaller = rest
		}
		for _, member := range c.gather(smaller.members()...) {
			if s.has(member) {
				rest.remove(member)
			}
		}
	}
	return rest.members()
}

func intersectionOf(c *call, sets []*memberSet) []string {
	return commonMembers(c, sets, math.MaxInt64)
}

// commonMembers tries the members of the smallest set on the others, until it has enough.
func commonMembers(c *call, sets []*memberSet, enough int64) []string {
	smallest := slices.MinFunc(sets, func(a, b *memberSet) int { return a.cardinality() - b.cardinality() })
	if smallest == nil {
		return nil
	}
	common := newSet()
	for member := range smallest.all() {
		lacksMember := func(s *memberSet) bool {
			c.gather(member.name)
			return !s.has(member.name)
		}
		if !slices.ContainsFunc(sets, lacksMember) {
			common.add(member.name)
			if int64(common.len()) == enough {
				break
			}
		}
	}
	return common.members()
}

func sintercard(c *call) Reply {
	n := atLeast(1, c.args[1], "ERR numkeys should be greater than 0")
	limit := int64(0)
	if n > int64(len(c.args)-2) {
		refuse("ERR Number of keys can't be greater than number of args")
	}
	for args := c.args[2+n:]; len(args) > 0; args = args[2:] {
		if len(args) == 1 || upper(args[0]) != "LIMIT" {
			refuse(errSyntax)
		}
		limit = atLeast(0, args[1], "ERR LIMIT can't be negative")
	}
	return Integer(len(commonMembers(c, c.readSets(c.args[2:2+n]), orAll(limit))))
}
