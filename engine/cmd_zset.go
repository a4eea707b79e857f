package engine

import (
	"math"
	"slices"
)

var sortedSetCommands = []row{
	{
		name: "ZADD", arity: -4, flags: grows, handler: zadd,
		syntax:  "key [NX|XX] [GT|LT] [CH] [INCR] score member [score member ...]",
		summary: "Adds members to a sorted set, or changes their scores.",
		example: "ZADD board 90 ann 72 bo",
	},
	{
		name: "ZINCRBY", arity: 4, flags: grows, handler: zincrby,
		syntax:  "key increment member",
		summary: "Adds to a member's score.",
		example: "ZINCRBY board 5 bo",
	},
	{
		name: "ZREM", arity: -3, flags: writes, handler: removeMembers[*sortedSet],
		syntax:  "key member [member ...]",
		summary: "Removes members from a sorted set.",
		example: "ZREM board bo",
	},
	{
		name: "ZCARD", arity: 2, flags: reads, handler: cardinality[*sortedSet],
		syntax:  "key",
		summary: "Counts the members of a sorted set.",
		example: "ZCARD board",
	},
	{
		name: "ZSCORE", arity: 3, flags: reads, handler: zscore,
		syntax:  "key member",
		summary: "Reads a member's score.",
		example: "ZSCORE board ann",
	},
	{
		name: "ZMSCORE", arity: -3, flags: reads, handler: zmscore,
		syntax:  "key member [member ...]",
		summary: "Reads the scores of several members.",
		example: "ZMSCORE board ann bo",
	},
	{
		name: "ZRANK", arity: -3, flags: reads, handler: zrank(ascending),
		syntax:  "key member [WITHSCORE]",
		summary: "A member's place, from 0 for the lowest score.",
		example: "ZRANK board ann",
	},
	{
		name: "ZREVRANK", arity: -3, flags: reads, handler: zrank(descending),
		syntax:  "key member [WITHSCORE]",
		summary: "A member's place, from 0 for the highest score.",
		example: "ZREVRANK board ann",
	},
	{
		name: "ZPOPMIN", arity: -2, flags: writes, handler: zpop(ascending),
		syntax:  "key [count]",
		summary: "Takes out the members with the lowest scores.",
		example: "ZPOPMIN board",
	},
	{
		name: "ZPOPMAX", arity: -2, flags: writes, handler: zpop(descending),
		syntax:  "key [count]",
		summary: "Takes out the members with the highest scores.",
		example: "ZPOPMAX board 3",
	},
	{
		name: "ZRANDMEMBER", arity: -2, flags: reads, handler: zrandmember,
		syntax:  "key [count [WITHSCORES]]",
		summary: "Reads random members. A negative count allows repeats.",
		example: "ZRANDMEMBER board 2",
	},
	{
		name: "ZSCAN", arity: -3, flags: reads, handler: scanMembers[*sortedSet](noExtra),
		syntax:  "key cursor [MATCH pattern] [COUNT count]",
		summary: "Walks a sorted set a page at a time. A small one comes whole.",
		example: "ZSCAN board 0",
	},
	{
		name: "ZUNIONSTORE", arity: -4, flags: grows, handler: zcombine(weightedUnion),
		syntax:  zcombineSyntax,
		summary: "Stores the members that are in any of the sets, with their scores combined.",
		example: "ZUNIONSTORE week 2 monday tuesday",
	},
	{
		name: "ZINTERSTORE", arity: -4, flags: grows, handler: zcombine(weightedIntersection),
		syntax:  zcombineSyntax,
		summary: "Stores the members that are in all of the sets, with their scores combined.",
		example: "ZINTERSTORE both 2 board tags WEIGHTS 1 0",
	},
}

type zaddOptions struct{ nx, xx, gt, lt, ch, incr bool }

// parseZadd returns the options and the entries that follow them.
func parseZadd(args []string, incr bool) (zaddOptions, []scored) {
	o := zaddOptions{incr: incr}
	options := map[string]*bool{"NX": &o.nx, "XX": &o.xx, "GT": &o.gt, "LT": &o.lt, "CH": &o.ch, "INCR": &o.incr}
	for ; len(args) > 0 && options[upper(args[0])] != nil; args = args[1:] {
		*options[upper(args[0])] = true
	}
	switch {
	case len(args) == 0 || len(args)%2 != 0:
		refuse(errSyntax)
	case o.nx && o.xx:
		refuse("ERR XX and NX options at the same time are not compatible")
	case o.nx && (o.gt || o.lt) || o.gt && o.lt:
		refuse("ERR GT, LT, and/or NX options at the same time are not compatible")
	case o.incr && len(args) > 2:
		refuse("ERR INCR option supports a single increment-element pair")
	}
	entries := make([]scored, len(args)/2)
	for i := range entries {
		score, ok := parseFloat(args[2*i])
		if !ok {
			refuse("ERR value is not a valid float")
		}
		entries[i] = scored{score, args[2*i+1]}
	}
	return o, entries
}

// newScore is what a member's score should become, unless a condition holds it back.
func (o zaddOptions) newScore(old *float64, score float64) (float64, bool) {
	if old == nil || o.nx {
		return score, old == nil && !o.xx
	}
	if o.incr {
		score += *old
		if math.IsNaN(score) {
			refuse("ERR resulting score is not a number (NaN)")
		}
	}
	return score, (!o.gt || score > *old) && (!o.lt || score < *old)
}

func zadd(c *call) Reply    { return c.addScores(parseZadd(c.args[2:], false)) }
func zincrby(c *call) Reply { return c.addScores(parseZadd(c.args[2:], true)) }

func (c *call) addScores(o zaddOptions, entries []scored) Reply {
	if o.incr {
		c.notifications.event = sortedSetEvent("zincr")
	}
	k, z := open(c, c.args[1], newSortedSet)
	z.growPast(maxPackedMembers, len(entries))
	before := z.len()
	changes := 0
	last := nilReply
	for _, entry := range entries {
		old := z.find(entry.member)
		score, allowed := o.newScore(old, entry.score)
		if allowed && o.incr {
			last = scoreReply(score)
		}
		if allowed && (old == nil || *old != score) {
			z.put(entry.member, score)
			changes++
		}
	}
	if changes > 0 {
		c.save(c.args[1], k, z)
	}
	switch {
	case o.incr:
		return last
	case o.ch:
		return Integer(changes)
	}
	return Integer(z.len() - before)
}

func zscore(c *call) Reply { return as[*sortedSet](c.read(c.args[1])).scoreOf(c.args[2]) }

func zmscore(c *call) Reply { return answers(c.args[2:], as[*sortedSet](c.read(c.args[1])).scoreOf) }

func zrank(way direction) func(*call) Reply {
	return func(c *call) Reply {
		if len(c.args) > 4 {
			refuse(c.arityError())
		}
		member := c.args[2]
		withScore := len(c.args) == 4
		if withScore && upper(c.args[3]) != "WITHSCORE" {
			refuse(errSyntax)
		}
		z := as[*sortedSet](c.read(c.args[1]))
		score := z.scoreOf(member)
		if score.Type == NilReply && withScore {
			return Reply{Type: NilArrayReply}
		}
		if score.Type == NilReply {
			return nilReply
		}
		self := scored{*z.find(member), member}
		rank := z.firstRank(func(entry scored) bool { return !entry.before(self) })
		if way == descending {
			rank = z.len() - 1 - rank
		}
		if withScore {
			return Array(Integer(rank), score)
		}
		return Integer(rank)
	}
}

func zpop(way direction) func(*call) Reply {
	return func(c *call) Reply {
		count, counted := c.optionalCount(popCount)
		k := c.write(c.args[1])
		z := as[*sortedSet](k)
		if z == nil || count == 0 {
			return Array()
		}
		entries := z.between(way.narrow(0, z.len(), 0, count))
		c.removeEntries(k, entries)
		if way == descending {
			slices.Reverse(entries)
		}
		reply := entriesReply(entries)
		if !counted {
			reply.Type = ArrayReply
		}
		return reply
	}
}

func (c *call) removeEntries(k *key, entries []scored) {
	for _, entry := range entries {
		c.work.visit(entry.member)
		as[*sortedSet](k).remove(entry.member)
	}
	if len(entries) > 0 {
		c.changed(k)
	}
}

func entriesReply(entries []scored) Reply {
	items := make([]Reply, 0, 2*len(entries))
	for _, entry := range entries {
		items = append(items, Bulk(entry.member), scoreReply(entry.score))
	}
	return Reply{Type: PairsReply, Items: items}
}

func zrandmember(c *call) Reply {
	count, withScores := c.drawOptions("WITHSCORES")
	var members []string
	z := as[*sortedSet](c.read(c.args[1]))
	if z != nil {
		members = c.draw(z, count)
	}
	return c.drawReply(members, withScores, z.scoreOf)
}
