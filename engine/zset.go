package engine

import (
	"math"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/tidwall/btree"
)

// A sortedSet finds a score by member in its memberTable, and members by score or rank in its tree.
// A set with few members may have no tree, and sorts them when asked.
type sortedSet struct {
	memberTable[float64]
	encoding
	order *btree.BTreeG[scored]
}

// scored is one entry of a sorted set.
type scored struct {
	score  float64
	member string
}

func (a scored) before(b scored) bool {
	return a.score < b.score || a.score == b.score && a.member < b.member
}

func newSortedSet() *sortedSet { return &sortedSet{} }

func sortedSetOf(entries []scored) *sortedSet {
	z := newSortedSet()
	z.growPast(maxPackedMembers, len(entries))
	z.large = z.large || slices.ContainsFunc(entries, func(e scored) bool { return len(e.member) > maxPackedText })
	for _, entry := range entries {
		z.put(entry.member, entry.score)
	}
	return z
}

func (z *sortedSet) typeName() string { return "zset" }
func (z *sortedSet) bytes() int64     { return z.sortedSetBytes(z.len()) }

func (z *sortedSet) clone() collection {
	twin := &sortedSet{memberTable: z.copy(), encoding: z.encoding}
	if z.order != nil {
		twin.order = z.order.Copy()
	}
	return twin
}

func (z *sortedSet) elements(n int) []string { return membersOf(z.between(0, min(n, z.len()))) }

func membersOf(entries []scored) []string {
	members := make([]string, len(entries))
	for i, entry := range entries {
		members[i] = entry.member
	}
	return members
}

// put adds a member or gives it a new score.
func (z *sortedSet) put(member string, score float64) {
	old := z.find(member)
	if old == nil {
		z.count(member)
		z.growPast(maxPackedMembers, z.len()+1)
	}
	if score == 0 && !z.large {
		score = 0 // The small form stores whole scores as integers, which have no -0.
	}
	if old == nil {
		z.insert(member, score)
	} else {
		z.unrank(member, *old)
		*old = score
	}
	z.rank(member, score)
}

func (z *sortedSet) rank(member string, score float64) {
	z.packed += packedSize(formatScore(score))
	if z.order != nil {
		z.order.Set(scored{score, member})
	} else {
		z.indexScores()
	}
}

// indexScores builds the tree anew, if one is needed.
func (z *sortedSet) indexScores() {
	z.order = nil
	if z.len() > fewMembers {
		z.order = newIndex(scored.before)
		for s := range z.all() {
			z.order.Set(scored{s.value, s.name})
		}
	}
}

func (z *sortedSet) unrank(member string, score float64) {
	if z.order != nil {
		z.order.Delete(scored{score, member})
	}
	z.packed -= packedSize(formatScore(score))
}

func (z *sortedSet) remove(member string) bool {
	score := z.find(member)
	if score == nil {
		return false
	}
	z.unrank(member, *score)
	z.discount(member)
	z.delete(member)
	if z.shrankSmall() {
		z.indexScores()
	}
	return true
}

// sortedEntries stands in for the tree while there is none.
func (z *sortedSet) sortedEntries() []scored {
	entries := make([]scored, 0, z.len())
	for s := range z.all() {
		entries = append(entries, scored{s.value, s.name})
	}
	sort.Slice(entries, func(i, j int) bool { return entries[i].before(entries[j]) })
	return entries
}

// firstRank is the rank of the first entry that has reached some point in the order.
func (z *sortedSet) firstRank(reached func(scored) bool) int {
	if z.order == nil {
		entries := z.sortedEntries()
		return sort.Search(len(entries), func(rank int) bool { return reached(entries[rank]) })
	}
	return sort.Search(z.len(), func(rank int) bool {
		entry, _ := z.order.GetAt(rank)
		return reached(entry)
	})
}

func (z *sortedSet) between(from, to int) []scored {
	if from >= to {
		return nil
	}
	if z.order == nil {
		return z.sortedEntries()[from:to]
	}
	entries := make([]scored, 0, to-from)
	first, _ := z.order.GetAt(from)
	z.order.Ascend(first, func(entry scored) bool {
		entries = append(entries, entry)
		return len(entries) < to-from
	})
	return entries
}

// scoreOf replies nil for a missing member, or if z is nil.
func (z *sortedSet) scoreOf(member string) Reply {
	if z == nil || z.find(member) == nil {
		return nilReply
	}
	return scoreReply(*z.find(member))
}

func scoreReply(score float64) Reply { return Reply{Type: DoubleReply, Text: formatScore(score)} }

// formatScore writes the fewest digits that read back as the same number, with an exponent where
// Redis uses one.
func formatScore(score float64) string {
	switch {
	case math.IsInf(score, 1):
		return "inf"
	case math.IsInf(score, -1):
		return "-inf"
	case score == math.Trunc(score) && math.Abs(score) <= 1<<62:
		return strconv.FormatFloat(score, 'f', 0, 64)
	}
	mantissa, power, _ := strings.Cut(strconv.FormatFloat(score, 'e', -1, 64), "e")
	exponent, _ := strconv.Atoi(power)
	_, fraction, _ := strings.Cut(mantissa, ".")
	decimals := len(fraction) - exponent
	if -8 < decimals && decimals < 7 || decimals > 0 && -4 < exponent && exponent < 4 {
		return strconv.FormatFloat(score, 'f', -1, 64)
	}
	return mantissa + "e" + power[:1] + strings.TrimLeft(power[1:], "0")
}
