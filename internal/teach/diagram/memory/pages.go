package memory

import (
	"cmp"
	"slices"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// Each size of object has pages of its own, and a row here. A cell is one slab: the few pages that the
// allocator takes and gives back together.

// pagesMatter says whether many pages have holes, or have been emptied.
func (p *picture) pagesMatter() bool {
	var emptied int64
	for _, s := range p.Slabs {
		emptied += int64(s.Empty*s.PerSlab) * s.Size
	}
	return matters(holesThatMatter(p.Memory)+emptied, p.Used())
}

// extent is the most memory that a size has had.
func extent(s engine.SlabSurvey) int64 { return int64(s.Slabs*s.PerSlab) * s.Size }

// fullness is the share of the slots that are in use, in the slabs that are not empty.
func fullness(s engine.SlabSurvey) float64 {
	return chart.Share(s.Objects, int64((s.Slabs-s.Empty)*s.PerSlab))
}

// mainSizes lists the sizes that have many pages, the one with the most first.
func (p *picture) mainSizes() []engine.SlabSurvey {
	if len(p.Slabs) == 0 {
		return nil
	}
	sizes := slices.SortedStableFunc(slices.Values(p.Slabs), func(a, b engine.SlabSurvey) int {
		return cmp.Compare(extent(b), extent(a))
	})
	largest := extent(sizes[0])
	return slices.DeleteFunc(sizes, func(s engine.SlabSurvey) bool {
		passedThrough := s.Slabs == 1 && s.Objects == 0 // A value that grows leaves one such slab in each size.
		return passedThrough || !matters(extent(s), largest)
	})
}

// drawPages takes at most so many rows: the sizes with the most pages, and then how to read them.
func (p *picture) drawPages(pen diagram.Pen, rows int) (lines []styled.Line) {
	sizes := p.mainSizes()
	if len(sizes) == 0 || rows < 1 {
		return nil
	}
	notes := make([]styled.Line, min(len(sizes), rows))
	noteWidth := 0
	for i := range notes {
		notes[i] = pageNote(pen, sizes[i])
		noteWidth = max(noteWidth, notes[i].Width())
	}
	label := pen.Dim(text.PagesLabel)
	width := max(pen.Width-gutter-noteWidth-1, 0)
	for i, note := range notes {
		lines = append(lines, slices.Concat(label.Fit(gutter), pageCells(pen, sizes[i], width).Fit(width+1), note))
		label = nil
	}
	if len(lines) < rows {
		lines = append(lines, pen.Dim(wording(pen, text.PagesRule, text.PagesRuleBrief)))
	}
	return lines
}

// wording chooses the words for the width of the box.
func wording(pen diagram.Pen, usual, narrow text.Message) text.Message {
	if pen.Narrow() {
		return narrow
	}
	return usual
}

func pageNote(pen diagram.Pen, s engine.SlabSurvey) styled.Line {
	if matters(int64(s.Empty), int64(s.Slabs)) {
		empty := wording(pen, text.PagesEmpty, text.PagesEmptyBrief)
		return pen.Dim(empty.With(text.Bytes(s.Size), chart.Percent(chart.Share(s.Empty, s.Slabs), chart.Whole)))
	}
	full := wording(pen, text.PagesFull, text.PagesFullBrief)
	return pen.Dim(full.With(text.Bytes(s.Size), chart.Percent(fullness(s), chart.Whole)))
}

// pageCells sets a space after each cell, unless the box is too narrow to show enough cells that way.
func pageCells(pen diagram.Pen, s engine.SlabSurvey, width int) (line styled.Line) {
	space := " "
	if pen.Narrow() {
		space = ""
	}
	cells := min(len(s.Filled), width/(1+len(space)))
	for i := range cells {
		objects := s.Filled[i*len(s.Filled)/cells]
		if objects == 0 {
			line = diagram.Extend(line, styled.Span{Text: "·" + space, Role: styled.Dim})
			continue
		}
		eighths := chart.ScaleUp(chart.Share(objects, s.PerSlab), chart.Eighths)
		line = diagram.Extend(line, styled.Span{Text: chart.Column(eighths, 0) + space, Role: keysSign.Role})
	}
	return line
}
