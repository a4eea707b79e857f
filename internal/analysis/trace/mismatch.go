package trace

import (
	"cmp"
	"maps"
	"slices"

	"keyfall/internal/analysis/groups"
	"keyfall/internal/text"
)

// A Mismatch says why a trace may not belong to its dump.
type Mismatch struct {
	text.Text
	Sure bool // The two cannot be used together.
}

// IsSure is false for nil.
func (m *Mismatch) IsSure() bool { return m != nil && m.Sure }

// MismatchWith compares the log's time with that of a dump. It is nil if the log follows the dump closely.
func (o *Outline) MismatchWith(dumpAt int64) *Mismatch {
	const minute, hour = 60_000, 3_600_000
	switch gap := o.First - dumpAt; {
	case o.Last < dumpAt:
		return &Mismatch{text.LogBeforeDump.With(text.Span(dumpAt - o.Last)), true}
	case gap > hour:
		return &Mismatch{text.LogLongAfterDump.With(text.Span(gap)), true}
	case gap > minute:
		return &Mismatch{text.LogAfterDump.With(text.Span(gap)), false}
	}
	return nil
}

// An overlap counts the keys that a trace expects to be there.
type overlap struct{ found, missing int }

const (
	manyKeys  = 20
	hardlyAny = 20 // one in so many
)

// agrees says that most of many keys are there, and disagrees that hardly any are.
func (o overlap) agrees() bool    { return o.found >= manyKeys && o.found > o.missing }
func (o overlap) disagrees() bool { return o.missing >= manyKeys && hardlyAny*o.found < o.missing }

// judgeKeys looks for the keys that the trace reads, and does not write at once, in the dump.
func (r *reader) judgeKeys(next []int32) {
	if r.snapshot.Count() == 0 {
		return
	}
	var all, known overlap
	var doubted *groups.Group
	shared, agreed := false, false
	byGroup := r.overlaps(next)
	for _, g := range slices.SortedFunc(maps.Keys(byGroup), func(a, b *groups.Group) int {
		return cmp.Or(byGroup[b].missing-byGroup[a].missing, cmp.Compare(a.Pattern, b.Pattern), cmp.Compare(a.Type, b.Type))
	}) {
		o := byGroup[g]
		all = overlap{all.found + o.found, all.missing + o.missing}
		if g.Tallies[r.snapshot.Slot].Keys == 0 {
			continue
		}
		known = overlap{known.found + o.found, known.missing + o.missing}
		shared = true
		agreed = agreed || o.agrees()
		if o.disagrees() {
			doubted = cmp.Or(doubted, g)
		}
	}
	switch {
	case known.disagrees() && !agreed, all.disagrees() && all.found == 0:
		r.warmKeys = &Mismatch{text.LogOfOtherKeys.With(text.N(all.found+all.missing), text.N(all.found)), true}
	case doubted != nil:
		o := byGroup[doubted]
		r.warmKeys = &Mismatch{text.LogGroupMissing.With(text.Key(doubted.Pattern), text.N(o.found+o.missing), text.N(o.found)), false}
	case !shared && len(byGroup) > 0:
		r.warmKeys = &Mismatch{text.LabWarmUnrelated, false}
	}
}

// overlaps has an entry for each group that the trace uses.
func (r *reader) overlaps(next []int32) map[*groups.Group]overlap {
	t := &r.feed.Traffic
	byGroup := map[*groups.Group]overlap{}
	seen := make([]bool, len(t.Keys))
	for i := len(t.Warm); i < len(t.Steps); i++ {
		s := t.Steps[i]
		if seen[s.Key] || s.Op == Remove {
			continue
		}
		seen[s.Key] = true
		o := byGroup[t.Groups[s.Key]]
		if r.snapshot.find(t.Keys[s.Key]) != nil {
			o.found += t.Weight(s.Key)
		} else if refill, _ := t.refillOf(i, next); s.Op == ReadAbsent && refill == nil {
			o.missing += t.Weight(s.Key)
		}
		byGroup[t.Groups[s.Key]] = o
	}
	return byGroup
}
