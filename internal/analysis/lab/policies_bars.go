package lab

import (
	"slices"
	"strings"

	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// A fold is a row for one policy, or for several that refused writes and fared exactly alike.
type barRow struct {
	result
	names []string
}

func (c *comparison) barRows(order []result) []barRow {
	alike := func(a, b result) bool { return a.counts == b.counts }
	var folds []barRow
	for _, r := range order {
		at := slices.IndexFunc(folds, func(f barRow) bool {
			return r.stuck() && slices.EqualFunc(c.resultsOf(f.Policy), c.resultsOf(r.Policy), alike)
		})
		if at < 0 {
			at, folds = len(folds), append(folds, barRow{result: r})
		}
		folds[at].names = append(folds[at].names, r.Policy)
	}
	isVolatile := func(name string) bool { return strings.HasPrefix(name, "volatile-") }
	for i, f := range folds {
		others := slices.DeleteFunc(slices.Clone(f.names), isVolatile)
		if len(f.names)-len(others) == len(rowNames())-len(slices.DeleteFunc(rowNames(), isVolatile)) {
			folds[i].names = append([]string{"volatile-*"}, others...)
		}
	}
	return folds
}

// sameAs names the fold's other policies, or is nil.
func (f barRow) sameAs() styled.Line {
	if len(f.names) == 1 {
		return nil
	}
	return styled.Of(styled.Normal, " = "+strings.Join(f.names[1:], ", "))
}

// bar is hollow where writes were refused, since those hits come from a cache that is stuck.
func (r result) bar(width int) styled.Line {
	hits := scaled(r.HitRatio, width)
	switch {
	case r.isReference():
		return styled.Of(styled.Dim, strings.Repeat("░", hits))
	case !r.stuck():
		return styled.Of(styled.Good, bar(r.HitRatio, width))
	}
	refused := min(max(scaled(share(r.OOMErrors, r.Hits+r.Misses), width), 1), width)
	return styled.Of(styled.Dim, strings.Repeat("╌", min(hits, width-refused))).Add(styled.Bad, strings.Repeat("!", refused))
}

func (c *comparison) bars(p *page) {
	const ratioWidth, countWidth = len("100.0% "), len(" 10,000,000")
	counts := func(evicted, refused styled.Line) styled.Line {
		if p.narrow() {
			return nil
		}
		return slices.Concat(evicted.AlignRight(countWidth), refused.AlignRight(countWidth))
	}
	heads := counts(p.of(styled.Dim, text.LabEvicted), p.of(styled.Dim, text.LabRefusedHead))
	barWidth := max(p.width-nameWidth-ratioWidth-heads.Width(), 0)
	p.add(p.of(styled.Dim, text.LabPolicy).Fit(nameWidth), p.of(styled.Dim, text.LabHitRatio).Fit(ratioWidth+barWidth), heads)
	folds := c.barRows(ranked(c.Results))
	for _, f := range folds {
		ratio, refusals := styled.Strong, p.of(styled.Normal, text.N(0))
		if f.isReference() {
			refusals = p.of(styled.Dim, text.LabIdeal)
		} else if f.stuck() {
			ratio, refusals = styled.Dim, p.of(styled.Bad, text.N(f.OOMErrors))
		}
		if p.spare >= len(folds) {
			p.add()
		}
		p.add(styled.Of(styled.Normal, f.names[0]).Fit(nameWidth), p.of(ratio, percent(f.HitRatio)+" ").AlignRight(ratioWidth),
			f.bar(barWidth).Fit(barWidth), counts(p.of(styled.Normal, text.N(f.Evictions)), refusals))
		if f.stuck() {
			f.noteRefusals(p, nameWidth+ratioWidth)
		}
	}
}

// noteRefusals stands under the bar if there is room, beside the names of the fold's other policies.
func (f barRow) noteRefusals(p *page, indent int) {
	others, note := f.sameAs(), p.of(styled.Bad, text.LabWritesRefused.With(text.N(f.OOMErrors)))
	if f.OverLimit > 0 {
		note = p.of(styled.Bad, text.LabOverLimit.With(text.Bytes(f.OverLimit)))
	}
	if others.Width() < indent && indent+note.Width() <= p.width {
		p.add(others.Fit(indent), note)
		return
	}
	if others != nil {
		p.wrap(others, 3)
	}
	p.wrap(slices.Concat(styled.Spaces(1), note), 3)
}
