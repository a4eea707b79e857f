package diagram

import (
	"cmp"
	"slices"
	"strconv"

	"keyfall/engine"
	"keyfall/internal/styled"
	"keyfall/internal/text"
)

// A phase is a part of SORT's work. They come in this order, whatever the order of the options.
type phase int

const (
	loading phase = iota
	weighing
	ordering
	limiting
	fetching
	delivering
	finished
)

// playedLookups is how many lookups of each kind get a step of their own.
const playedLookups = 10

// all stands for every row, or every pattern, in a moment.
const all = -1

// A moment is one step of a SORT: a phase and, in those with lookups, the row and the GET at work.
type moment struct {
	phase    phase
	row, get int
}

type sorting struct {
	engine.Sorted
	loaded []engine.SortRow // Rows, in the order of the source
}

// OfSort draws a SORT.
func OfSort(sorted engine.Sorted) Diagram {
	s := sorting{sorted, slices.Clone(sorted.Rows)}
	if s.Fault != nil && s.Fault.Index >= len(s.loaded) {
		s.loaded = append(s.loaded, *s.Fault)
	}
	slices.SortFunc(s.loaded, func(a, b engine.SortRow) int { return cmp.Compare(a.Index, b.Index) })
	d := &show{mechanism: Sort, at: sorted.At, printed: []slide{s.printedFrame}}
	for _, m := range s.moments() {
		d.steps = append(d.steps, func(p pen) frame { return s.frame(p, m) })
	}
	return d
}

// phases lists those that this SORT has.
func (s sorting) phases() []phase {
	applies := map[phase]bool{weighing: len(s.ByPatterns) > 0, ordering: !s.Skipped, limiting: s.Limited, fetching: len(s.GetPatterns) > 0}
	return slices.DeleteFunc([]phase{loading, weighing, ordering, limiting, fetching, delivering}, func(ph phase) bool {
		does, optional := applies[ph]
		return optional && !does
	})
}

func (s sorting) moments() []moment {
	var moments []moment
	for _, ph := range s.phases() {
		if s.Elements == 0 || s.Fault != nil && ph >= ordering {
			break
		}
		lookups := s.lookups(ph)
		moments = append(moments, lookups[:min(len(lookups), playedLookups)]...)
		if len(lookups) == 0 || len(lookups) > playedLookups || len(s.Rows) < s.Elements {
			moments = append(moments, moment{ph, all, all})
		}
	}
	return append(moments, moment{finished, all, all})
}

func (s sorting) lookups(ph phase) []moment {
	var moments []moment
	for i, r := range s.rows(ph) {
		if ph == weighing && r.By != nil {
			moments = append(moments, moment{ph, i, all})
		}
		for get := 0; ph == fetching && get < len(r.Gets); get++ {
			moments = append(moments, moment{ph, i, get})
		}
	}
	return moments
}

func (s sorting) rows(ph phase) []engine.SortRow {
	if ph == loading || ph == weighing && !s.Skipped || s.Fault != nil {
		return s.loaded
	}
	return s.Rows
}

func (s sorting) frame(p pen, m moment) frame {
	f := frame{title: s.command(p, m), asides: s.strip(p, m.phase), caption: p.plain(s.caption(m))}
	f.body = func(width, rows int) []styled.Line {
		t := s.table(p, m, true)
		if t.width() > width {
			t = s.table(p, m, false)
		}
		if m.phase == finished && rows == len(t.rows) && t.unheld == 0 {
			t.heading = nil // every row of the result is worth more than the heading
		}
		return t.draw(width, rows)
	}
	if m.phase != finished || s.Elements == 0 {
		return f
	}
	if s.Fault != nil {
		f.caption = recolour(f.caption, styled.Bad)
		f.notes = []styled.Line{p.plain(text.PicFaultAdvice)}
		return f
	}
	lookups := text.N(s.ByLookups + s.GetLookups)
	f.asides = []styled.Line{p.dim(text.PicSortCost.With(lookups, text.N(s.Comparisons)))}
	f.asideFirst, f.whole = true, len(s.Rows)
	if len(s.TextTie) == 2 {
		f.notes = append(f.notes, p.say(styled.Warn, text.PicTextTie.With(text.Key(s.TextTie[0]), text.Key(s.TextTie[1]))))
	}
	if s.DeadKeys > 0 {
		f.notes = append(f.notes, p.say(styled.Warn, text.PicDeadOnTheWay.With(text.N(s.DeadKeys))))
	}
	if len(s.ByPatterns) > 1 && s.ByLookups > 0 {
		f.extras = append(f.extras, p.dim(text.PicLastBy))
	}
	if s.Limited {
		f.extras = append(f.extras, p.dim(s.limitCaption()))
	}
	f.extras = append(f.extras, p.dim(s.deliveryCaption()))
	return f
}

// printedFrame is the last step, with the phases that playback would have gone through.
func (s sorting) printedFrame(p pen) frame {
	f := s.frame(p, moment{finished, all, all})
	if s.Fault == nil && s.Elements > 0 {
		f.asides, f.asideFirst = s.strip(p, finished), false
		f.extras = append(f.extras, p.dim(text.PicSortCounts.With(text.N(s.ByLookups), text.N(s.Comparisons), text.N(s.GetLookups))))
	}
	return f
}

func marked(word string, atWork bool, otherwise styled.Role) styled.Line {
	if atWork {
		return styled.Of(styled.Current, "["+word+"]")
	}
	return styled.Of(otherwise, word)
}

// commandWidth is the length from which the clauses before the one at work are left out.
const commandWidth = 60

// command spells the SORT with its clauses in the order in which they act.
func (s sorting) command(p pen, m moment) styled.Line {
	clauses, atWork := []styled.Line{styled.Of(styled.Strong, s.By)}, 0
	add := func(working bool, words ...string) {
		if working {
			atWork = len(clauses)
		}
		clauses = append(clauses, marked(text.Command(words...).In(p.Lang), working, styled.Strong))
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
		add(m.phase == fetching && (m.get == i || m.get == all), "GET", get)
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
func (s sorting) strip(p pen, now phase) []styled.Line {
	names := map[phase]text.Text{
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
		if parts = append(parts, marked(names[ph].In(p.Lang), ph == now, styled.Dim)); ph == now {
			alone = parts[len(parts)-1]
		}
	}
	return []styled.Line{styled.Join(1, parts...), styled.Join(0, parts...), alone}
}
