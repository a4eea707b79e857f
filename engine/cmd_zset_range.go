package engine

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
)

const (
	rangeOptions = "[BYSCORE|BYLEX] [REV] [LIMIT offset count]"
	scoreOptions = "[WITHSCORES] [LIMIT offset count]"
)

var rangeCommands = []row{
	{
		name: "ZRANGE", arity: -4, flags: reads, handler: zrange(rangeQuery{open: true}),
		syntax:  "key start stop " + rangeOptions + " [WITHSCORES]",
		summary: "Reads a sorted set in order: by rank, by score or by name.",
		example: "ZRANGE board 0 9 REV WITHSCORES",
	},
	{
		name: "ZREVRANGE", arity: -4, flags: reads, handler: zrange(rangeQuery{way: descending}),
		syntax:  "key start stop [WITHSCORES]",
		summary: "Reads a range of ranks, highest score first.",
		example: "ZREVRANGE board 0 9",
	},
	{
		name: "ZRANGEBYSCORE", arity: -4, flags: reads, handler: zrange(rangeQuery{by: byScore}),
		syntax:  "key min max " + scoreOptions,
		summary: "Reads a range of scores. A ( before a bound leaves it out.",
		example: "ZRANGEBYSCORE board (50 +inf",
	},
	{
		name: "ZREVRANGEBYSCORE", arity: -4, flags: reads, handler: zrange(rangeQuery{by: byScore, way: descending}),
		syntax:  "key max min " + scoreOptions,
		summary: "Reads a range of scores, highest first.",
		example: "ZREVRANGEBYSCORE board +inf 50",
	},
	{
		name: "ZRANGEBYLEX", arity: -4, flags: reads, handler: zrange(rangeQuery{by: byName}),
		syntax:  "key min max [LIMIT offset count]",
		summary: "Reads a range of names, where all scores are equal.",
		example: "ZRANGEBYLEX words [a (b",
	},
	{
		name: "ZREVRANGEBYLEX", arity: -4, flags: reads, handler: zrange(rangeQuery{by: byName, way: descending}),
		syntax:  "key max min [LIMIT offset count]",
		summary: "Reads a range of names backwards, where all scores are equal.",
		example: "ZREVRANGEBYLEX words + -",
	},
	{
		name: "ZRANGESTORE", arity: -5, flags: grows, handler: zrangestore,
		syntax:  "destination source start stop " + rangeOptions,
		summary: "Stores what ZRANGE would reply, with no TTL.",
		example: "ZRANGESTORE top board 0 9 REV",
	},
	{
		name: "ZCOUNT", arity: 4, flags: reads, handler: zcount(byScore),
		syntax:  "key min max",
		summary: "Counts the members in a range of scores.",
		example: "ZCOUNT board 50 +inf",
	},
	{
		name: "ZLEXCOUNT", arity: 4, flags: reads, handler: zcount(byName),
		syntax:  "key min max",
		summary: "Counts the members in a range of names, where all scores are equal.",
		example: "ZLEXCOUNT words [a (b",
	},
	{
		name: "ZREMRANGEBYRANK", arity: 4, flags: writes, handler: zremrange(byRank),
		syntax:  "key start stop",
		summary: "Removes a range of ranks.",
		example: "ZREMRANGEBYRANK board 0 -101",
	},
	{
		name: "ZREMRANGEBYSCORE", arity: 4, flags: writes, handler: zremrange(byScore),
		syntax:  "key min max",
		summary: "Removes a range of scores.",
		example: "ZREMRANGEBYSCORE seen -inf 1767225600",
	},
	{
		name: "ZREMRANGEBYLEX", arity: 4, flags: writes, handler: zremrange(byName),
		syntax:  "key min max",
		summary: "Removes a range of names, where all scores are equal.",
		example: "ZREMRANGEBYLEX words [a (b",
	},
}

// A direction is the way that a sorted set is read: from the lowest score, or from the highest.
type direction bool

const (
	ascending  direction = false
	descending direction = true
)

// narrow applies LIMIT to the ranks from..to, counting from the top if descending. A negative
// count keeps all the rest, and a negative offset nothing.
func (way direction) narrow(from, to int, offset, count int64) (int, int) {
	rest := int64(to-from) - offset
	if offset < 0 || rest <= 0 {
		return 0, 0
	}
	if count < 0 || count > rest {
		count = rest
	}
	if way == descending {
		return to - int(offset+count), to - int(offset)
	}
	return from + int(offset), from + int(offset+count)
}

// A measure is what the two bounds of a range are given in.
type measure uint8

const (
	byRank measure = iota
	byScore
	byName
)

// parse reads the bounds, and returns the function that finds their ranks in a sorted set.
func (m measure) parse(low, high string) func(*sortedSet) (from, to int) {
	if m == byRank {
		start, stop := mustInt(low), mustInt(high)
		return func(z *sortedSet) (int, int) { return indexRange(start, stop, z.len()) }
	}
	bound := scoreBound
	if m == byName {
		bound = nameBound
	}
	inside := bound(low, false)
	beyond := bound(high, true)
	return func(z *sortedSet) (int, int) {
		from := z.firstRank(inside)
		return from, max(from, z.firstRank(beyond))
	}
}

// scoreBound returns the test of whether an entry is past a bound, going up.
func scoreBound(text string, isHigh bool) func(scored) bool {
	text, exclusive := strings.CutPrefix(text, "(")
	score := lenientScore(text)
	return func(entry scored) bool { return entry.score > score || entry.score == score && exclusive == isHigh }
}

// lenientScore takes more than ZADD does: nothing at all as 0, space in front, and numbers that
// are too large or too small for a double.
func lenientScore(text string) float64 {
	text, _, _ = strings.Cut(text, "\x00")
	if text == "" {
		return 0
	}
	text = strings.TrimLeft(text, " \t\n\v\f\r")
	if score, ok := parseFloat(text); ok {
		return score
	}
	score, err := strconv.ParseFloat(text, 64)
	if errors.Is(err, strconv.ErrSyntax) || math.IsNaN(score) || strings.Contains(text, "_") {
		refuse("ERR min or max is not a float")
	}
	return score
}

// nameBound is scoreBound for "[name", "(name", and the two ends "-" and "+".
func nameBound(text string, isHigh bool) func(scored) bool {
	if end, _, _ := strings.Cut(text, "\x00"); end == "-" || end == "+" {
		return func(scored) bool { return end == "-" }
	}
	if text == "" || text[0] != '[' && text[0] != '(' {
		refuse("ERR min or max not valid string range item")
	}
	name := text[1:]
	exclusive := text[0] == '('
	return func(entry scored) bool { return entry.member > name || entry.member == name && exclusive == isHigh }
}

// A rangeQuery is what ZRANGE and its older forms ask for. Each older form presets some options.
type rangeQuery struct {
	by            measure
	way           direction
	open          bool // Options may choose the measure and the direction.
	stores        bool
	withScores    bool
	offset, count int64
}

func (q *rangeQuery) parseOptions(args []string) {
	q.count = -1
	for i := 0; i < len(args); i++ {
		switch option := upper(args[i]); {
		case option == "WITHSCORES" && !q.stores:
			q.withScores = true
		case option == "LIMIT" && i+2 < len(args):
			q.offset = mustInt(args[i+1])
			q.count = mustInt(args[i+2])
			i += 2
		case option == "REV" && q.open && q.way == ascending:
			q.way = descending
		case option == "BYSCORE" && q.open && q.by == byRank:
			q.by = byScore
		case option == "BYLEX" && q.open && q.by == byRank:
			q.by = byName
		default:
			refuse(errSyntax)
		}
	}
	if q.count != -1 && q.by == byRank {
		refuse("ERR syntax error, LIMIT is only supported in combination with either BYSCORE or BYLEX")
	}
	if q.withScores && q.by == byName {
		refuse("ERR syntax error, WITHSCORES not supported in combination with BYLEX")
	}
}

// run answers the query. args holds the key, the two bounds and the options.
func (q *rangeQuery) run(c *call, args []string) []scored {
	q.parseOptions(args[3:])
	low, high := args[1], args[2]
	if q.way == descending && q.by != byRank {
		low, high = high, low
	}
	ranks := q.by.parse(low, high)
	z := as[*sortedSet](c.read(args[0]))
	if z == nil {
		return nil
	}
	from, to := ranks(z)
	if q.by == byRank {
		from, to = q.way.narrow(0, z.len(), int64(from), int64(to-from))
	} else {
		from, to = q.way.narrow(from, to, q.offset, q.count)
	}
	entries := z.between(from, to)
	for _, entry := range entries {
		c.work.visit(entry.member)
	}
	if q.way == descending {
		slices.Reverse(entries)
	}
	return entries
}

func zrange(preset rangeQuery) func(*call) Reply {
	return func(c *call) Reply {
		q := preset
		entries := q.run(c, c.args[1:])
		if q.withScores {
			return entriesReply(entries)
		}
		return bulks(membersOf(entries))
	}
}

func zrangestore(c *call) Reply {
	q := rangeQuery{open: true, stores: true}
	result := sortedSetOf(q.run(c, c.args[2:]))
	c.store(c.args[1], result)
	return Integer(result.len())
}

func zcount(by measure) func(*call) Reply {
	return func(c *call) Reply {
		ranks := by.parse(c.args[2], c.args[3])
		z := as[*sortedSet](c.read(c.args[1]))
		if z == nil {
			return Integer(0)
		}
		from, to := ranks(z)
		return Integer(to - from)
	}
}

func zremrange(by measure) func(*call) Reply {
	return func(c *call) Reply {
		ranks := by.parse(c.args[2], c.args[3])
		k := c.write(c.args[1])
		z := as[*sortedSet](k)
		if z == nil {
			return Integer(0)
		}
		entries := z.between(ranks(z))
		c.removeEntries(k, entries)
		return Integer(len(entries))
	}
}
