package diagram

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/styled"
	"keyfall/internal/text"
)

type cycle struct {
	engine.Cycle
	start int64
}

// OfCycle draws a tick of the periodic cycle: where the cursor stood, and then each round.
func OfCycle(start int64, traced engine.Cycle) Diagram {
	c, s := cycle{traced, start}, &show{mechanism: Expiry, at: traced.At}
	for done := range len(c.Rounds) + 1 {
		s.steps = append(s.steps, func(p pen) frame { return c.frame(p, done) })
	}
	s.printed = s.steps[len(c.Rounds):]
	return s
}

// frame shows the cycle after so many of its rounds.
func (c cycle) frame(p pen, done int) frame {
	title := text.PicCycle.With(text.Clock(c.At - c.start))
	if c.DB != 0 {
		title = text.PicCycleInDB.With(text.Clock(c.At-c.start), text.N(c.DB))
	}
	keys, dead := text.N(c.Keys), text.N(c.DeadKeys)
	f := frame{
		title:   p.say(styled.Strong, title),
		asides:  []styled.Line{p.dim(text.PicCycleKeys.With(keys, dead)), p.dim(text.PicCycleKeysShort.With(keys, dead))},
		caption: p.plain(c.caption(done)),
		body:    func(width, rows int) []styled.Line { return c.body(p, done, width, rows) },
	}
	if done < len(c.Rounds) {
		return f
	}
	if left := c.DeadKeys - c.TotalDeleted; left > 0 {
		f.notes = []styled.Line{p.say(styled.Warn, text.PicNotReached.With(text.N(left)))}
	}
	f.extras = []styled.Line{p.dim(text.PicCycleTotals.With(text.N(c.TotalSeen), text.N(c.TotalDeleted), text.N(c.Hz)))}
	return f
}

func (c cycle) caption(done int) text.Text {
	if done == 0 {
		return text.PicCycleBegins.With(text.N(c.Hz))
	}
	switch {
	case done < len(c.Rounds) && len(c.Rounds[done-1].Keys) == 0:
		return text.PicAgainEmpty
	case done < len(c.Rounds):
		return text.PicAgain.With(text.N(c.Tolerated))
	case c.Stop == engine.FewDead:
		return text.PicStopFewDead.With(text.N(c.Tolerated))
	case c.Stop == engine.OutOfTime:
		return text.PicStopOutOfTime
	}
	return text.PicStopEnd
}

func (c cycle) body(p pen, done, width, rows int) []styled.Line {
	cursor, legend := c.cursor(p, done), c.legend(p, done)
	above := []styled.Line{c.strip(done, width), legend, cursor}
	if legend.Width()+gap+cursor.Width() <= width {
		above = []styled.Line{above[0], styled.Spread(legend, cursor, gap, width)}
	}
	if done == 0 {
		return above[:min(len(above), rows)]
	}
	above = above[:min(len(above), rows-1)]
	return append(above, c.rounds(p, done).draw(width, rows-len(above))...)
}

// The marks of the strip, one for each key.
var (
	aliveMark   = styled.Span{Text: "·", Role: styled.Normal}
	deletedMark = styled.Span{Text: "x", Role: styled.Bad}
	waitingMark = styled.Span{Text: "o", Role: styled.Warn}
)

func (c cycle) legend(p pen, done int) styled.Line {
	entry := func(mark styled.Span, meaning text.Text) styled.Line {
		return styled.Join(1, styled.Line{mark}, p.dim(meaning))
	}
	if done == 0 {
		return styled.Join(gap, entry(aliveMark, text.PicAlive), entry(waitingMark, text.PicWaiting))
	}
	return styled.Join(gap, entry(aliveMark, text.PicAlive), entry(deletedMark, text.PicDeleted), entry(waitingMark, text.PicWaiting))
}

// strip has the keys in the order in which the cursor meets them, the latest round in brackets.
func (c cycle) strip(done, width int) styled.Line {
	var marks styled.Line
	add := func(dead bool, mark styled.Span) {
		if !dead {
			mark = aliveMark
		}
		marks = append(marks, mark)
	}
	from, to := 0, 0
	for i, r := range c.Rounds {
		if r.Number != i+1 {
			marks = marks.Add(styled.Dim, "…")
		}
		if i == done-1 {
			from, marks = len(marks), marks.Add(styled.Current, "[")
		}
		for _, k := range r.Keys {
			if i < done {
				add(k.Dead, deletedMark)
			} else {
				add(k.Dead, waitingMark)
			}
		}
		if i == done-1 {
			marks = marks.Add(styled.Current, "]")
			to = len(marks)
		}
	}
	for _, dead := range c.Ahead {
		add(dead, waitingMark)
	}
	// It scrolls no more than it must to show the round, and a quarter of a row beyond.
	if first := min(to+width/4-width, from-1, len(marks)-width); first > 0 {
		return slices.Concat(styled.Of(styled.Dim, "…"), marks[first+1:])
	}
	return marks
}

// cursor shows the stretch of the table that this cycle walks. The trace has only its two ends.
func (c cycle) cursor(p pen, done int) styled.Line {
	const cells = 8
	from, to := c.From, c.To
	words := text.PicCursorMoved.With(text.N(from), text.N(to), text.N(c.Buckets))
	if done < len(c.Rounds) {
		to, words = from, text.PicCursorFrom.With(text.N(from), text.N(c.Buckets))
	}
	first := from * cells / c.Buckets
	return styled.Join(1, p.dim(words), bar(styled.Current, first, max(to*cells/c.Buckets, first+1), cells))
}

func (c cycle) rounds(p pen, done int) table {
	t := table{pen: p, focus: done - 1, marked: true, unheld: c.Rounds[done-1].Number - done}
	for i, r := range c.Rounds[:done] {
		var names []text.Text
		for _, k := range r.Keys {
			if k.Dead || r.Deleted == 0 {
				names = append(names, text.Key(k.Key))
			}
		}
		next, keys := text.PicGoesOn, text.PicDeletedKeys
		if i == len(c.Rounds)-1 {
			next = text.PicStops
		}
		if r.Deleted == 0 {
			keys = text.PicSawKeys
		}
		share := text.N(100 * r.Deleted / max(len(r.Keys), 1))
		cells := row{
			p.plain(text.PicRound.With(text.N(r.Number))),
			p.plain(text.PicRoundShare.With(text.N(r.Deleted), text.N(len(r.Keys)), share)),
			p.say(styled.Strong, next),
		}
		if len(names) > 0 {
			cells[2] = styled.Join(gap, cells[2].Fit(p.plain(text.PicGoesOn).Width()), p.dim(keys.With(text.List(names...))))
		}
		t.rows = append(t.rows, cells)
	}
	return t
}
