package trafficchart

import (
	"cmp"
	"slices"

	"keyfall/internal/sim/traffic"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// A label is the words of a mark, with its arrow, at a column of the box.
type label struct {
	at    int
	words styled.Line
}

func (l label) end() int { return l.at + l.words.Width() }

// marks writes under the bars what happened there. The latest gets room first, and a mark whose
// words fit nowhere keeps its arrow.
func (f *trafficFrame) marks() []styled.Line {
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
		at := trafficLabelWidth + int((f.secondOf(m)-f.from)/f.per)*f.repeat
		long, short := markWords(f.Pen, m)
		arrow := styled.Of(long[0].Role, "↑")
		either := func(words styled.Line) bool {
			return place(label{at, styled.Join(1, arrow, words)}, label{at - 1 - words.Width(), styled.Join(1, words, arrow)})
		}
		if !either(long) && !either(short) {
			wordless = append(wordless, label{at, arrow})
		}
	}
	for _, arrow := range wordless {
		place(arrow)
	}
	if span := f.Dim(text.PicTrafficSpan.With(text.Span(1000 * (f.until - f.from)))); f.rows[axisRows] == 0 && f.until > 0 {
		place(label{trafficLabelWidth + f.width + 1, span})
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
func (f *trafficFrame) secondOf(m traffic.Mark) int64 {
	if m.Kind == traffic.Did {
		return (m.At - f.record.Start) / 1000
	}
	return max(m.At-f.record.Start-1, 0) / 1000
}

// marksInSight has the latest first. Of those in one second, a cause comes before its effect.
func (f *trafficFrame) marksInSight() []traffic.Mark {
	marks := slices.DeleteFunc(slices.Clone(f.record.Marks), func(m traffic.Mark) bool {
		second := f.secondOf(m)
		return second < f.from || second > f.until || second == f.until && f.until < f.record.Seconds()
	})
	slices.SortStableFunc(marks, func(a, b traffic.Mark) int {
		return cmp.Or(cmp.Compare(f.secondOf(b), f.secondOf(a)), cmp.Compare(a.Kind, b.Kind))
	})
	return marks
}
