package inspect

import (
	"cmp"
	"math"
	"slices"

	"keyfall/internal/analysis/ahead"
	"keyfall/internal/analysis/groups"
	"keyfall/internal/text/jsonbytes"
)

// Label tells a group from the others. Two groups have one pattern only if their types differ.
type Label struct {
	Pattern jsonbytes.Text `json:"pattern"`
	Type    string         `json:"type,omitempty"`
}

// Group is the keys of one type whose names have one pattern.
type Group struct {
	Label
	Keys  int   `json:"keys"`
	Bytes int64 `json:"bytes"`
	NoTTL int   `json:"no_ttl_keys"`
	*Rates
	*Change

	of      *groups.Group
	inLog   bool
	hasTwin bool // Another group has the same pattern.
}

// Rates are how a group grows. All are null if the sample is too short to tell.
type Rates struct {
	Growth  *int64 `json:"growth_bytes_per_hour"`
	NewKeys *int64 `json:"new_keys_per_hour"`
	TTL     *int64 `json:"new_ttl_ms"` // 0 for none
}

func (g *Group) tally() groups.Tally { return g.of.Tallies[0] }

// listGroups lists the largest first. A group that only the log or the other dump has comes last.
func (s *study) listGroups(all []*groups.Group) {
	inLog := map[*groups.Group]bool{}
	if s.traffic != nil {
		inLog = s.traffic.GroupsUsed()
	}
	s.Groups = []*Group{}
	for _, of := range all {
		tally := of.Tallies[0]
		if tally.Keys == 0 && !inLog[of] && (s.other == nil || of.Tallies[1].Keys == 0) {
			continue
		}
		g := &Group{Label: Label{jsonbytes.Text(of.Pattern), of.Type}, Keys: tally.Keys, NoTTL: tally.NoTTL, of: of, inLog: inLog[of]}
		if s.keys != nil {
			g.Bytes = s.keys.Memory.Usage(tally.Size)
		}
		if last := len(s.Groups) - 1; last >= 0 && s.Groups[last].Pattern == g.Pattern {
			s.Groups[last].hasTwin = true
			g.hasTwin = true
		}
		s.Groups = append(s.Groups, g)
	}
	slices.SortStableFunc(s.Groups, func(a, b *Group) int { return cmp.Compare(b.Bytes, a.Bytes) })
}

// stored are the groups that have keys.
func (r *Report) stored() []*Group {
	return slices.DeleteFunc(slices.Clone(r.Groups), func(g *Group) bool { return g.Keys == 0 })
}

func (s *study) addRates() {
	if s.traffic == nil && s.other == nil {
		return
	}
	whole := func(f float64) *int64 { return new(int64(math.Round(f))) }
	for _, g := range s.Groups {
		g.Rates = new(Rates)
		if !s.Ahead.hasRates() {
			continue
		}
		t := s.Ahead.trendOf(g)
		g.Rates = &Rates{Growth: whole(t.BytesPerHour), NewKeys: whole(t.NewKeysPerHour), TTL: &t.TTL}
		if s.sample == ofDumps { // Two dumps have the exact figure.
			g.Growth = whole(float64(g.grownBytes()) / float64(s.Ahead.SampleTime) * ahead.Hour)
		}
	}
}
