package sorting

import (
	"slices"
	"strconv"

	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// keptGets is how many GETs of a row the engine keeps.
const keptGets = 16

func clause(word string, atWork bool, otherwise styled.Role) styled.Line {
	if atWork {
		return styled.Of(styled.Current, "["+word+"]")
	}
	return styled.Of(otherwise, word)
}

// commandWidth is the length from which the clauses before the clause at work are left out.
const commandWidth = 60

// command spells the SORT with its clauses in the order in which they act.
func (s *show) command(p diagram.Pen, step sortStep) styled.Line {
	clauses := []styled.Line{styled.Of(styled.Strong, s.By)}
	atWork := 0
	add := func(working bool, words ...string) {
		if working {
			atWork = len(clauses)
		}
		clauses = append(clauses, clause(text.Command(words...).In(p.Lang), working, styled.Strong))
	}
	add(step.phase == loading, s.Key)
	for i, by := range s.ByPatterns {
		add(step.phase == weighing && (i == len(s.ByPatterns)-1 || s.ByLookups == 0), "BY", by)
	}
	if s.Alpha && !s.Forced {
		add(step.phase == ordering, "ALPHA")
	}
	if s.Desc {
		add(step.phase == ordering, "DESC")
	}
	if s.Limited {
		add(step.phase == limiting, s.limitWords()...)
	}
	for i, get := range s.GetPatterns[:min(len(s.GetPatterns), keptGets)] {
		add(step.phase == fetching && (step.get == i || step.get == everyRow), "GET", get)
	}
	if len(s.GetPatterns) > keptGets {
		add(false, "…")
	}
	if s.Stores {
		add(step.phase == delivering, "STORE", s.Destination)
	}
	room := commandWidth
	if p.Narrow() {
		room = p.Width*mostTitleRows(p.Box) - 1
	}
	if atWork > 1 && styled.Join(1, clauses[:atWork+1]...).Width() > room {
		clauses = slices.Replace(clauses, 1, atWork, styled.Of(styled.Dim, "…"))
	}
	return styled.Join(1, clauses...)
}

func (s *show) limitWords() []string {
	return []string{"LIMIT", strconv.FormatInt(s.Offset, 10), strconv.FormatInt(s.Count, 10)}
}

// strip is three ways to show which phase is at work: among all the phases, the same with no spaces,
// and alone.
func (s *show) strip(p diagram.Pen, now sortPhase) []styled.Line {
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
