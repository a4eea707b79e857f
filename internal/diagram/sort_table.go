package diagram

import (
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/styled"
	"keyfall/internal/text"
)

const (
	// tracedGets is how many GETs of a row the engine keeps.
	tracedGets = 16
	// getColumns is how many of them are in sight at once.
	getColumns = 4
)

// The columns that come before those of the GETs.
const (
	rankColumn = iota
	elementColumn
	keyColumn
	findsColumn
	weightColumn
	tieColumn
	firstGetColumn
)

var failures = map[engine.Outcome]text.Message{
	engine.NoStar: text.PicNoStar, engine.NoKey: text.PicNoKey, engine.DeadKey: text.PicDeadKey,
	engine.WrongType: text.PicWrongType, engine.NoField: text.PicNoField, engine.DeadField: text.PicDeadField,
}

// quoted is a value in quotes, so that it cannot be taken for a word of the diagram.
func quoted(value string) text.Text {
	word := text.Key(value).In(text.English)
	if !strings.HasPrefix(word, `"`) {
		word = `"` + word + `"`
	}
	return text.Plain(word)
}

func target(l engine.Lookup) text.Text {
	if l.Field != "" {
		return text.Key(l.Key + "->" + l.Field)
	}
	return text.Key(l.Key)
}

func (p pen) finds(l engine.Lookup) styled.Line {
	if failure, failed := failures[l.Outcome]; failed {
		return p.say(styled.Warn, failure)
	}
	return p.plain(quoted(l.Value))
}

// table is the rows as they stand at a moment. If roomy, each GET names the key that it read.
func (s sorting) table(p pen, m moment, roomy bool) table {
	firstGet := max(m.get-getColumns+1, 0)
	t := table{pen: p, heading: s.heading(p, firstGet), right: []int{rankColumn, weightColumn}}
	rows := s.rows(m.phase)
	t.unheld = s.Elements - len(rows)
	for i, r := range rows {
		t.room = append(t.room, s.row(p, rows, i, moment{finished, all, all}, firstGet, roomy))
		t.rows = append(t.rows, s.row(p, rows, i, m, firstGet, roomy))
		if m.phase >= limiting && r.Rank == s.From {
			t.focus = i
		}
	}
	switch {
	case m.row != all:
		t.focus, t.marked = m.row, true
		t.rows[m.row][elementColumn] = recolour(t.rows[m.row][elementColumn], styled.Current)
	case s.Fault != nil && m.phase == finished:
		t.focus, t.marked = len(rows)-1, true
	}
	return t
}

func (s sorting) heading(p pen, firstGet int) row {
	heading := make(row, firstGetColumn)
	heading[elementColumn] = p.dim(text.PicElement)
	if s.ByLookups > 0 {
		heading[keyColumn], heading[findsColumn] = p.dim(text.PicByKey), p.dim(text.PicFinds)
		if !s.Alpha {
			heading[weightColumn] = p.dim(text.PicWeight)
		}
	}
	if s.Fault != nil {
		return heading
	}
	gets := s.GetPatterns[firstGet:]
	for _, get := range gets[:min(len(gets), getColumns)] {
		heading = append(heading, p.dim(text.Command("GET", get)))
	}
	if len(gets) > getColumns {
		heading = append(heading, p.dim(text.PicMore.With(text.N(len(gets)-getColumns))))
	}
	return heading
}

// row has the cells of rows[i] that are known by that moment.
func (s sorting) row(p pen, rows []engine.SortRow, i int, m moment, firstGet int, roomy bool) row {
	r, cells := rows[i], make(row, firstGetColumn)
	reached := func(ph phase, get int) bool {
		return m.phase > ph || m.phase == ph && (m.row == all || i < m.row || i == m.row && get <= m.get)
	}
	cells[elementColumn] = p.say(styled.Strong, text.Key(r.Element))
	faulty := s.Fault != nil && r.Index == s.Fault.Index
	if r.By != nil && reached(weighing, all) {
		cells[keyColumn], cells[findsColumn] = p.plain(target(*r.By)), p.finds(*r.By)
		if !s.Alpha && !faulty {
			cells[weightColumn] = p.say(styled.Strong, weight(r))
		}
	}
	if faulty && m.phase == finished {
		cells[tieColumn] = p.say(styled.Bad, text.PicNotANumber)
	}
	if s.Fault != nil || m.phase < ordering {
		return cells
	}
	cells[rankColumn] = p.dim(text.Plain(strconv.Itoa(r.Rank+1) + "."))
	if s.tied(r) {
		cells[tieColumn] = styled.Join(1, styled.Of(styled.Warn, s.bracket(rows, i)), p.say(styled.Warn, text.PicTie))
	}
	if m.phase >= limiting && (r.Rank < s.From || r.Rank >= s.To) {
		for column, cell := range cells {
			cells[column] = recolour(cell, styled.Dim)
		}
		return append(cells, p.dim(text.PicCut))
	}
	for get := firstGet; get < min(len(r.Gets), firstGet+getColumns) && reached(fetching, get); get++ {
		cells = append(cells, p.fetched(r.Gets[get], roomy))
	}
	return cells
}

func weight(r engine.SortRow) text.Text {
	return text.Plain(strconv.FormatFloat(r.Weight, 'g', 15, 64))
}

func (p pen) fetched(l engine.Lookup, roomy bool) styled.Line {
	value := p.plain(quoted(l.Value))
	if _, failed := failures[l.Outcome]; failed {
		value = styled.Of(styled.Warn, "(nil)")
	}
	if roomy && l.Key != "" {
		return styled.Join(1, p.dim(target(l)).Add(styled.Dim, " →"), value)
	}
	return value
}

// tied says whether a row's tie is worth showing: without BY, it is mostly the same element twice.
func (s sorting) tied(r engine.SortRow) bool { return r.Tied && r.By != nil }

// bracket is the piece, for one row, of the line that joins a group of tied rows.
func (s sorting) bracket(rows []engine.SortRow, i int) string {
	joined := func(j int) bool {
		if j < 0 || j >= len(rows) || !rows[j].Tied {
			return false
		}
		if a, b := rows[i].By, rows[j].By; s.Alpha {
			return a.Value == b.Value && (a.Outcome == engine.Found) == (b.Outcome == engine.Found)
		}
		return rows[i].Weight == rows[j].Weight
	}
	switch above, below := joined(i-1), joined(i+1); {
	case above && below:
		return "│"
	case above:
		return "┘"
	case below:
		return "┐"
	}
	return "─"
}
