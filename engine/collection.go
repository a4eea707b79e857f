package engine

import (
	"fmt"
	"math"
	"math/rand/v2"
)

// This file has what the commands of lists, sets, hashes and sorted sets have in common.

// open finds the collection that a command adds to, or starts one with fresh. Then the key is nil
// until save creates it.
func open[T collection](c *call, name string, fresh func() T) (*key, T) {
	k := c.write(name)
	if k == nil {
		return nil, fresh()
	}
	return k, as[T](k)
}

// save follows a real change to a collection that came from open.
func (c *call) save(name string, k *key, items collection) *key {
	if k == nil {
		return c.create(name, value{items: items})
	}
	c.changed(k)
	return k
}

// cardinality serves LLEN, SCARD, HLEN and ZCARD.
func cardinality[T collection](c *call) Reply {
	k := c.read(c.args[1])
	if k == nil {
		return Integer(0)
	}
	return Integer(as[T](k).len())
}

type shrinkable interface {
	collection
	remove(name string) bool
}

// removeMembers serves SREM, HDEL and ZREM.
func removeMembers[T shrinkable](c *call) Reply {
	k := c.write(c.args[1])
	if k == nil {
		return Integer(0)
	}
	items := as[T](k)
	removed := 0
	for _, name := range c.args[2:] {
		if items.remove(name) {
			removed++
		}
	}
	if removed > 0 {
		c.changed(k)
	}
	return Integer(removed)
}

// indexRange turns inclusive indexes, negative from the end, into a range within n elements.
func indexRange(start, stop int64, n int) (from, to int) {
	if start < 0 {
		start = max(start+int64(n), 0)
	}
	if stop < 0 {
		stop += int64(n)
	}
	stop = min(stop, int64(n)-1)
	if start > stop {
		return 0, 0
	}
	return int(start), int(stop) + 1
}

// atLeast reads an integer argument, with one error for all that can be wrong with it.
func atLeast(least int64, text, problem string) int64 {
	n, ok := parseInt(text)
	if !ok || n < least {
		refuse(problem)
	}
	return n
}

func popCount(text string) int64 {
	return atLeast(0, text, "ERR value is out of range, must be positive")
}

// signedCount reads a count whose sign is an option, so that it must survive being negated.
func signedCount(text string) int64 {
	n := mustInt(text)
	if n == math.MinInt64 {
		refuse(fmt.Sprintf("ERR value is out of range, value must between %d and %d", -math.MaxInt64, math.MaxInt64))
	}
	return n
}

// repeating checks a reply that may hold one stored text many times. So far the copies share it.
func (c *call) repeating(reply Reply) Reply {
	var bytes int64
	for _, item := range reply.Items {
		bytes += int64(len(item.Text))
	}
	c.checkReply(int64(len(reply.Items)), bytes)
	return reply
}

type drawable interface {
	collection
	pick(random *rand.Rand) string
}

// draw returns up to count different members at random or, if count is negative, that many with
// repeats.
func (c *call) draw(items drawable, count int64) []string {
	if count < 0 {
		c.checkReply(-count, 0)
		names := make([]string, -count)
		for i := range names {
			names[i] = items.pick(c.random)
		}
		return c.work.visitAll(names)
	}
	if count >= int64(items.len()) {
		return c.work.visitAll(items.elements(items.len()))
	}
	c.work.pay(int(count), perMemberAdded) // Redis gathers the members in a table, so that none comes twice.
	if 3*count > int64(items.len()) {
		names := c.work.visitAll(items.elements(items.len()))
		c.random.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
		return names[:count]
	}
	var names memberTable[struct{}]
	for int64(names.len()) < count {
		if name := items.pick(c.random); names.find(name) == nil {
			names.insert(name, struct{}{})
		}
	}
	return c.work.visitAll(names.elements(names.len()))
}

// drawOptions reads "count [option]" for HRANDFIELD and ZRANDMEMBER.
func (c *call) drawOptions(option string) (count int64, given bool) {
	args := c.args[2:]
	if len(args) == 0 {
		return 1, false
	}
	count = signedCount(args[0])
	given = len(args) > 1
	if given && (len(args) > 2 || upper(args[1]) != option) {
		refuse(errSyntax)
	}
	if given && max(count, -count) > math.MaxInt64/2 {
		refuse("ERR value is out of range")
	}
	return count, given
}

// pairs is each name followed by its value.
func pairs(kind ReplyType, names []string, valueOf func(name string) Reply) Reply {
	items := make([]Reply, 0, 2*len(names))
	for _, name := range names {
		items = append(items, Bulk(name), valueOf(name))
	}
	return Reply{Type: kind, Items: items}
}

// answers returns an array with one answer for each name.
func answers(names []string, answer func(name string) Reply) Reply {
	items := make([]Reply, len(names))
	for i, name := range names {
		items[i] = answer(name)
	}
	return Array(items...)
}

// drawReply is how HRANDFIELD and ZRANDMEMBER end.
func (c *call) drawReply(names []string, withValues bool, valueOf func(name string) Reply) Reply {
	switch {
	case len(c.args) == 2:
		return firstOrNil(names)
	case withValues:
		c.checkReply(2*int64(len(names)), 0)
		return c.repeating(pairs(PairsReply, names, valueOf))
	}
	return c.repeating(bulks(names))
}
