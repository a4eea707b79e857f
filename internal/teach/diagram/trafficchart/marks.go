package trafficchart

import (
	"cmp"
	"slices"
	"strings"

	"keyfall/internal/sim/traffic"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// A label is the words of a mark, with its arrow, at a column of the box.
type label struct {
	at    int
	words styled.Line
}

func (l label) end() int { return l.at + l.words.Width() }

// marks writes under the bars what happened there. The latest mark gets room first, and a mark whose
// words fit nowhere keeps its arrow.
func (f *frame) marks() []styled.Line {
	rows := make([][]label, f.rows[markRows])
	if len(rows) == 0 {
		return nil
	}
	place := func(choices ...label) bool {
		for i, row := range rows {
			for _, l := range choices {
				touches := func(other label) bool { return l.at <= other.end() && other.at <= l.end() }
				if l.at >= 0 && l.end() <= f.Width && !slices.ContainsFunc(row, touches) {
					rows[i] = append(row, l)
					return true
				}
			}
		}
		return false
	}
	var wordless []label
	for _, m := range f.marksInSight() {
		at := labelWidth + int((f.secondOf(m)-f.from)/f.per)*f.repeat
		long, short := markWords(f.Pen, m)
		arrow := styled.Of(long[0].Role, "↑")
		either := func(words styled.Line) bool {
			toTheRight := label{at, styled.Join(1, arrow, words)}
			toTheLeft := label{at - 1 - words.Width(), styled.Join(1, words, arrow)}
			return place(toTheRight, toTheLeft)
		}
		if !either(long) && !either(short) {
			wordless = append(wordless, label{at, arrow})
		}
	}
	for _, arrow := range wordless {
		place(arrow)
	}
	if f.rows[axisRows] == 0 && f.until > 0 { // With no axis, the chart says how long it is.
		span := f.Dim(text.PicTrafficSpan.With(text.Span(1000 * (f.until - f.from))))
		place(label{min(labelWidth+f.width+1, f.Width-span.Width()), span})
	}
	lines := make([]styled.Line, len(rows))
	for i, row := range rows {
		slices.SortFunc(row, func(a, b label) int { return a.at - b.at })
		for _, l := range row {
			lines[i] = slices.Concat(lines[i].Fit(l.at), l.words)
		}
	}
	return lines
}

// secondOf is where a mark's effect is first seen. The learner acts after the requests of a millisecond.
func (f *frame) secondOf(m traffic.Mark) int64 {
	if m.Kind == traffic.Did {
		return (m.At - f.record.Start) / 1000
	}
	return max(m.At-f.record.Start-1, 0) / 1000
}

// marksInSight lists the latest mark first. Within one second, a cause comes before its effect.
func (f *frame) marksInSight() []traffic.Mark {
	marks := slices.DeleteFunc(slices.Clone(f.record.Marks), func(m traffic.Mark) bool {
		second := f.secondOf(m)
		return second < f.from || second > f.until || second == f.until && f.until < f.record.Seconds()
	})
	slices.SortStableFunc(marks, func(a, b traffic.Mark) int {
		return cmp.Or(cmp.Compare(f.secondOf(b), f.secondOf(a)), cmp.Compare(a.Kind, b.Kind))
	})
	return marks
}

// markWords says what a mark stands for, in full and for where room is short.
func markWords(p diagram.Pen, m traffic.Mark) (long, short styled.Line) {
	switch n := text.N(m.N); m.Kind {
	case traffic.DiedTogether:
		return p.Say(styled.Dead, text.PicDiedTogether.With(n)), p.Say(styled.Dead, text.PicDiedShort.With(n))
	case traffic.Stampede:
		long = p.Say(styled.Warn, text.PicStampede.With(n, text.Key(m.Text)))
		return long, p.Say(styled.Warn, text.PicStampedeShort.With(n))
	case traffic.EvictionBegan:
		return p.Say(styled.Bad, text.PicEvictionBegan), p.Say(styled.Bad, text.UIEviction)
	case traffic.WritesRefused:
		return p.Say(styled.Bad, text.PicWritesRefused.With(text.Plain(m.Text))), p.Say(styled.Bad, text.Plain(m.Text))
	}
	const longest, shortest = 40, 14
	line := strings.TrimPrefix(m.Text, "CONFIG SET ")
	if p.Narrow() { // Half the box is free on one side of any arrow.
		return gist(line, p.Width-2), gist(line, max(p.Width/2-2, shortest))
	}
	did := p.Say(styled.Code, text.Plain(line))
	return did.Cut(longest), did.Cut(shortest)
}

// gist is the telling part of a line, for a narrow box. It is cut between words, since "--ttl 3…" would
// mislead.
func gist(line string, width int) styled.Line {
	line = strings.TrimPrefix(line, "maxmemory-policy ")
	words := styled.Of(styled.Code, text.Plain(strings.TrimPrefix(line, "maxmemory-")).In(text.English))
	if words.Width() <= width {
		return words
	}
	return words.Wrap(width-1, 0)[0].Add(styled.Dim, "…")
}
