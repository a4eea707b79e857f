package latency

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// legend names the parts of the main block in so many rows, with as many of their figures as fit.
func (f *frame) legend(rows int) []styled.Line {
	forms := []func(engine.Part) text.Text{
		func(p engine.Part) text.Text { return text.CostOfPart.With(text.WorkOf(p), text.Cost(p.Cost)) },
		text.WorkOf,
		func(p engine.Part) text.Text { return text.WorkNames[p.Kind].Short },
	}
	var lines []styled.Line
	for _, form := range forms {
		lines = diagram.Flow(f.Width, f.entries(form)...)
		if len(lines) <= rows {
			break
		}
	}
	lines = lines[:min(len(lines), rows)]
	indent := labelWidth + f.mainPlace().from
	for _, line := range lines {
		indent = min(indent, f.Width-line.Width())
	}
	for i, line := range lines {
		lines[i] = slices.Concat(styled.Spaces(indent), line)
	}
	return f.withServed(lines)
}

// entries leave out what cannot be seen, either in the lane or in the row that has no LIMIT.
func (f *frame) entries(form func(engine.Part) text.Text) (entries []styled.Line) {
	switch {
	case f.main.IsMostlyLazy():
		return nil
	case f.main.Turns > 1:
		return []styled.Line{f.entry(signs[engine.DeletePart], text.LaneTurnsOf.With(text.N(f.main.Turns)))}
	}
	for _, p := range f.main.Parts {
		switch seen := f.main.Cost() / 50; {
		case p.Cost >= seen:
			entries = append(entries, f.entry(signs[p.Kind], form(p)))
		case p.Saved >= seen:
			entries = append(entries, f.entry(signs[p.Kind], text.WorkNames[p.Kind].Short))
		}
	}
	return entries
}

func (f *frame) entry(sign styled.Span, name text.Text) styled.Line {
	return styled.Join(1, styled.Line{sign}, f.Plain(name))
}

// withServed explains the thin lines too, if the last row has room.
func (f *frame) withServed(lines []styled.Line) []styled.Line {
	if last := len(lines) - 1; last >= 0 && f.showsServed() {
		longer := styled.Join(diagram.Gap, lines[last], f.entry(servedSign, text.LaneServed))
		lines[last] = diagram.FirstFit(f.Width, longer, lines[last])
	}
	return lines
}
