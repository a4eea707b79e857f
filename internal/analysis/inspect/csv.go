package inspect

import (
	"slices"
	"strconv"
	"strings"

	"keyfall/internal/redis/rediscli"
	"keyfall/internal/text/jsonbytes"
)

var headings = strings.Fields("section name keys bytes no_ttl_keys dead_keys db type from_ms to_ms policy maxmemory oom evicted" +
	" evicted_least oom_possible headroom next_bytes evicted_next next_oom evicted_next_least" +
	" growth_bytes_per_hour hits misses oom_errors full_in_ms oom_in_ms delete_cost_us")

// A sheet is the report as CSV, with a row of headings first.
type sheet [][]string

// add starts a row.
func (s *sheet) add(section string, name jsonbytes.Text) row {
	r := make(row, len(headings))
	*s = append(*s, r)
	return r.set("section", section, rediscli.Cell(string(name)))
}

type row []string

// set fills the cells from the named column on.
func (r row) set(from string, cells ...string) row {
	copy(r[slices.Index(headings, from):], cells)
	return r
}

func (r *Report) sheet() sheet {
	s := sheet{headings}
	s.add("total", "").set("keys", digits(r.Keys), digits(r.Bytes), digits(r.NoTTL), digits(r.Dead))
	for _, g := range r.Groups {
		row := s.addGroup("group", g.Label).set("keys", digits(g.Keys), digits(g.Bytes), digits(g.NoTTL))
		if g.Rates != nil {
			row.set("growth_bytes_per_hour", digitsIfAny(g.Growth))
		}
	}
	for _, k := range r.Biggest {
		row := s.add("biggest", k.Key).set("bytes", digits(k.Bytes), "", "", digits(k.DB), rediscli.Cell(k.Type))
		row.set("delete_cost_us", digitsIfAny(k.DeleteCost))
	}
	for _, span := range r.Expiry {
		s.add("expiry", "").set("keys", digits(span.Keys), digits(span.Bytes)).set("from_ms", digits(span.From), digits(span.To))
	}
	s.addAnswer("", &r.Answer)
	if r.Before != nil {
		s.addAnswer("_before", r.Before)
	}
	return s
}

func (s *sheet) addGroup(section string, g Label) row {
	return s.add(section, g.Pattern).set("type", rediscli.Cell(g.Type))
}

func (s *sheet) addAnswer(suffix string, a *Answer) {
	for _, f := range a.Forecasts {
		for _, g := range f.Groups {
			s.addGroup("forecast"+suffix, g.Label).set("policy", f.Policy, digits(f.MaxMemory),
				strconv.FormatBool(f.OOM), digits(g.Evicted), digits(g.Least), strconv.FormatBool(f.OOMPossible),
				digits(f.Headroom), digits(f.NextBytes), digits(g.Next), strconv.FormatBool(f.NextOOM), digits(g.NextLeast))
		}
	}
	for _, r := range a.Replays {
		for _, g := range r.Groups {
			row := s.addGroup("replay"+suffix, g.Label).set("keys", digits(g.Keys))
			row.set("policy", r.Policy, digits(r.MaxMemory)).set("evicted", digits(g.Evicted))
			row.set("hits", digits(g.Hits), digits(g.Misses), digits(r.OOMErrors), digitsIfAny(r.FullIn), digitsIfAny(r.OOMIn))
		}
	}
}

func digits[T int | int64](n T) string { return strconv.FormatInt(int64(n), 10) }

func digitsIfAny(n *int64) string {
	if n == nil {
		return ""
	}
	return digits(*n)
}
