package eviction

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// An entry of the legend is ways to say one thing, the fullest first.
type entry []styled.Line

// longestName is the most columns that a key's name takes in a line-up.
const longestName = 18

// signed puts a mark's sign before words, which keep their own colour.
func signed(mark diagram.Mark, words styled.Line) styled.Line {
	return styled.Join(1, styled.Line{mark.Sign()}, words)
}

// shortName is a member's name, cut so that it can be told from the others in the line-up.
func (l *lineup) shortName(role styled.Role, key string) styled.Line {
	if _, known := l.names[key]; !known {
		keys := []string{key}
		for _, m := range l.all() {
			keys = append(keys, m.Key)
		}
		l.names = diagram.Shorten(keys, longestName)
	}
	return styled.Of(role, l.names[key])
}

// figure is a measure with no word for what it measures.
func (l *lineup) figure(measure int64) text.Text {
	if l.rule == engine.ByCounter {
		return text.N(measure)
	}
	return text.Span(l.size(measure))
}

// describe names a key, with its measure and a remark unless that is nil.
func (l *lineup) describe(p diagram.Pen, mark diagram.Mark, m *member, remark text.Text) entry {
	name := signed(mark, l.shortName(mark.Sign().Role, m.Key))
	measure := MeasureOf(m.Candidate, l.now)
	figure := l.figure(m.Measure)
	switch {
	case m.spared && l.rule == engine.ByDeadline:
		return entry{styled.Join(1, name, p.Dim(text.PicSparedWhy))}
	case remark == nil:
		return entry{styled.Join(1, name, p.Dim(measure)), styled.Join(1, name, p.Dim(figure))}
	}
	return entry{
		styled.Join(1, name, p.Plain(text.Clauses(measure, remark))),
		styled.Join(1, name, p.Plain(text.Clauses(figure, remark))),
		styled.Join(1, name, p.Plain(remark)),
	}
}

// describeOldScore gives the brief form only where the full one cannot fit, since it is hard to read.
func (l *lineup) describeOldScore(p diagram.Pen, mark diagram.Mark, m *member) entry {
	name := signed(mark, l.shortName(mark.Sign().Role, m.Key))
	way := func(scores text.Message) styled.Line {
		return styled.Join(1, name, p.Plain(scores.With(l.figure(m.entry.Measure), l.figure(m.Measure))))
	}
	if full := way(text.PicOldScore); full.Width() <= p.Width {
		return entry{full}
	}
	return entry{way(text.PicOldScoreBrief)}
}

// orderHint has no arrow beside safe keys, since the arrow would seem to point at one of them.
func (l *lineup) orderHint() text.Message {
	if l.safe > 0 && l.rule != engine.ByChance {
		return text.PicOrderLeftmost
	}
	return terms[l.rule].order
}

// introduce says what the bars are, or why none of them may go.
func (l *lineup) introduce(p diagram.Pen) []entry {
	switch {
	case l.among > 0:
		return []entry{{p.Dim(l.orderHint())}, {p.Dim(text.PicBarsAreKeys.With(text.N(l.among)))}}
	case l.safe == 0:
		return []entry{{p.Say(styled.Warn, text.PicNobodyLeft)}}
	case l.policy == engine.NoEviction:
		return []entry{{p.Say(styled.Warn, text.PicNobodyEver)}}
	}
	return []entry{{p.Say(styled.Warn, text.PicNobodyTimed)}}
}

func (l *lineup) sampleEntries(p diagram.Pen) (entries []entry) {
	for _, m := range l.members {
		if m.sampled {
			entries = append(entries, l.describe(p, diagram.Looked, m, nil))
		}
	}
	return entries
}

// poolEntries lists the pool in the order of the scores that the pool remembers.
func (l *lineup) poolEntries(p diagram.Pen) (entries []entry) {
	pool := slices.DeleteFunc(slices.Clone(l.members), func(m *member) bool { return m.entry == nil })
	slices.SortStableFunc(pool, func(a, b *member) int { return l.compare(a.entry.Measure, b.entry.Measure) })
	for _, m := range pool {
		if l.outdated(m) {
			entries = append(entries, l.describeOldScore(p, diagram.Pooled, m))
		} else {
			entries = append(entries, l.describe(p, diagram.Pooled, m, nil))
		}
	}
	return entries
}

// nameList names as many of the victims as there is room for.
func (l *lineup) nameList(p diagram.Pen, names []string) (ways entry) {
	for n := min(len(names), 4); n > 0; n-- {
		var parts []styled.Line
		for _, name := range names[:n] {
			parts = append(parts, l.shortName(styled.Bad, name))
		}
		if n < len(names) {
			parts = append(parts, p.Dim(text.PicMore.With(text.N(len(names)-n))))
		}
		ways = append(ways, signed(diagram.Leaving, styled.Join(1, parts...)))
	}
	return ways
}

// within is the fullest way that fits, or else the shortest.
func (e entry) within(width int) styled.Line {
	if way := diagram.FirstFit(width, e...); way != nil {
		return way
	}
	return e[len(e)-1]
}

// legendBeside gives each entry a row.
func legendBeside(entries []entry, width, rows int) []styled.Line {
	var lines []styled.Line
	for _, e := range entries[:min(len(entries), rows)] {
		lines = append(lines, e.within(width))
	}
	return lines
}

// legendBelow sets the entries in rows, and shortens them all alike if more then fit.
func legendBelow(entries []entry, width, rows int) []styled.Line {
	const apart = 3
	var best []styled.Line
	most := -1
	for shorter := range 3 {
		lines := make([]styled.Line, rows)
		row := 0
		placed := 0
		for _, e := range entries {
			way := e[min(shorter, len(e)-1):].within(width)
			if row < rows && len(lines[row]) > 0 && lines[row].Width()+apart+way.Width() > width {
				row++
			}
			if row == rows {
				break
			}
			lines[row] = styled.Join(apart, lines[row], way)
			placed++
		}
		// The shortest way has no figures, which is worth it only to keep the second entry.
		if placed > most && (shorter < 2 || most < 2) {
			best, most = lines, placed
		}
	}
	return best
}
