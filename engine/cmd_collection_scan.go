package engine

import (
	"math"
	"strconv"
)

// A scannable is a set, hash or sorted set.
type scannable interface {
	collection
	isLarge() bool
	page(cursor uint64, count int) ([]string, Scanned)
	// scanned is what a scan replies for a member: its name, and then its value if it has one.
	scanned(name string, now int64) []string
}

// scanMembers serves SSCAN, HSCAN and ZSCAN. A small collection is a single block in Redis, with
// no buckets to walk, so it comes whole whatever the cursor and COUNT.
func scanMembers[T scannable](extra scanExtra) func(*call) Reply {
	return func(c *call) Reply {
		cursor := mustCursor(c.args[2])
		k := c.read(c.args[1])
		if k == nil {
			return c.scanReply(Scanned{Cursor: cursor}, nil)
		}
		items := as[T](k)
		return c.scanPage(items, cursor, c.parseScanOptions(c.args[3:], extra))
	}
}

func (c *call) scanPage(items scannable, cursor uint64, o scanOptions) Reply {
	var names []string
	step := Scanned{Cursor: cursor, Done: 1, Of: 1}
	if items.isLarge() {
		names, step = items.page(cursor, o.count)
	} else {
		names = items.elements(items.len())
	}
	var found []string
	for _, name := range names {
		c.abortIfScriptStopped()
		step.Seen++
		texts := items.scanned(name, c.now)
		if !c.work.match(o.pattern, name) || len(texts) == 0 {
			continue
		}
		if o.noValues {
			texts = texts[:1]
		}
		found = append(found, texts...)
		step.Returned++
	}
	return c.scanReply(step, found)
}

func (s *memberSet) scanned(name string, _ int64) []string { return []string{name} }

// From a large sorted set, ZSCAN alone prints 17 digits: 0.1 comes as 0.10000000000000001.
func (z *sortedSet) scanned(name string, _ int64) []string {
	score := *z.find(name)
	if z.large && !math.IsInf(score, 0) {
		return []string{name, strconv.FormatFloat(score, 'g', 17, 64)}
	}
	return []string{name, formatScore(score)}
}

// A dead field is passed over and stays stored, unlike a dead key in SCAN.
func (h *hash) scanned(name string, now int64) []string {
	if f := h.find(name); !f.dead(now) {
		return []string{name, f.text}
	}
	return nil
}
