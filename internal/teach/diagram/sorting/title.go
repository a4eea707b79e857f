package sorting

import (
	"slices"
	"strconv"

	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// tracedGets is how many GETs of a row the engine keeps.
const tracedGets = 16

func clause(word string, atWork bool, otherwise styled.Role) styled.Line {
	if atWork {
		return styled.Of(styled.Current, "["+word+"]")
	}
	return styled.Of(otherwise, word)
}

// commandWidth is the length from which the clauses before the one at work are left out.
const commandWidth = 60

// command spells the SORT with its clauses in the order in which they act.
func (s *sorting) command(p diagram.Pen, m sortStep) styled.Line {
	clauses, atWork := []styled.Line{styled.Of(styled.Strong, s.By)}, 0
	add := func(working bool, words ...string) {
		if working {
			atWork = len(clauses)
		}
		clauses = append(clauses, clause(text.Command(words...).In(p.Lang), working, styled.Strong))
	}
	add(m.phase == loading, s.Key)
	for i, by := range s.ByPatterns {
		add(m.phase == weighing && (i == len(s.ByPatterns)-1 || s.ByLookups == 0), "BY", by)
	}
	if s.Alpha && !s.Forced {
		add(m.phase == ordering, "ALPHA")
	}
	if s.Desc {
		add(m.phase == ordering, "DESC")
	}
	if s.Limited {
		add(m.phase == limiting, "LIMIT", strconv.FormatInt(s.Offset, 10), strconv.FormatInt(s.Count, 10))
	}
	for i, get := range s.GetPatterns[:min(len(s.GetPatterns), tracedGets)] {
		add(m.phase == fetching && (m.get == i || m.get == everyRow), "GET", get)
	}
	if len(s.GetPatterns) > tracedGets {
		add(false, "…")
	}
	if s.Stores {
		add(m.phase == delivering, "STORE", s.Destination)
	}
	if atWork > 1 && styled.Join(1, clauses[:atWork+1]...).Width() > commandWidth {
		clauses = slices.Replace(clauses, 1, atWork, styled.Of(styled.Dim, "…"))
	}
	return styled.Join(1, clauses...)
}

// strip is the phases with the one at work marked: in full, tight, and that one alone.
func (s *sorting) strip(p diagram.Pen, now sortPhase) []styled.Line {
	names := map[sortPhase]text.Text{
		loading: text.PicLoad, weighing: text.Plain("BY"), ordering: text.PicOrder,
		limiting: text.Plain("LIMIT"), fetching: text.Plain("GET"), delivering: text.PicReply,
	}
	if s.Stores {
		names[delivering] = text.Plain("STORE")
	}
	if s.Fault != nil && now == finished {
		now = ordering
	}
	var parts []styled.Line
	var alone styled.Line
	for i, ph := range s.phases() {
		if i > 0 {
			parts = append(parts, styled.Of(styled.Dim, ">"))
		}
		parts = append(parts, clause(names[ph].In(p.Lang), ph == now, styled.Dim))
		if ph == now {
			alone = parts[len(parts)-1]
		}
	}
	return []styled.Line{styled.Join(1, parts...), styled.Join(0, parts...), alone}
}
