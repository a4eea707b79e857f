// Package memory draws where the memory goes: one bar of all its parts, the same parts over time, and
// the allocator's pages.
//
// The picture is a function of plain figures, which need not come from an engine. It has one step.
// Start at this file, which shares out the rows. parts.go names the parts, and bar.go, chart.go and
// pages.go each draw one piece.
package memory

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// Tab is the id of the tab that shows these pictures.
const Tab = "memory"

// Invite is the text of the empty tab.
func Invite(state engine.State) diagram.Invitation {
	return diagram.Invitation{
		About:    text.TabAboutMemory,
		Settings: text.TabMemoryUsed.With(text.Bytes(state.Used)),
		Try:      []string{":demo memory"},
	}
}

// Figures are all that the picture is drawn from. With no History and no Slabs, it is the bar alone.
type Figures struct {
	engine.Memory
	History []engine.MemorySample
	Slabs   []engine.SlabSurvey

	Start, Now int64 // the clock's first time, and its present time
	Down       bool
}

// surveyedSlabs is more than the widest row of pages has cells.
const surveyedSlabs = 120

// Live draws an engine as it stands.
func Live(e *engine.Engine) diagram.Diagram {
	return New(Figures{
		Memory:  e.Memory(),
		History: e.MemoryHistory(),
		Slabs:   e.SurveySlabs(surveyedSlabs),
		Start:   e.State().Start,
		Now:     e.Now(),
		Down:    e.Down(),
	})
}

// New draws the figures.
func New(f Figures) diagram.Diagram { return &picture{f} }

type picture struct{ Figures }

func (p *picture) Tab() string             { return Tab }
func (p *picture) Steps() int              { return 1 }
func (p *picture) At() int64               { return p.Now }
func (p *picture) Scene(int) diagram.Scene { return diagram.Scene{} }

// gutter is the width of the labels at the left of the chart and the pages.
const gutter = 8

// Draw gives the bar the rows that it needs. The chart and the pages share the rest.
func (p *picture) Draw(_ int, box diagram.Box) []styled.Line {
	pen := diagram.Pen{Box: box}
	timeline := p.timeline()
	top := p.top(pen, timeline)
	room := box.Height - len(top)
	pages := p.drawPages(pen, p.pageRows(room, timeline != nil))
	chart := p.drawChart(pen, timeline, room-len(pages))
	if chart == nil && timeline != nil && box.Narrow() { // The pages get the rows, and no legend tells of a lost chart.
		top = p.top(pen, nil)
		pages = p.drawPages(pen, box.Height-len(top))
	}
	return diagram.Clip(slices.Concat(top, pages, chart), box.Width, box.Height)
}

// top is the headline, the bar and the legend.
func (p *picture) top(pen diagram.Pen, timeline []engine.MemorySample) []styled.Line {
	return slices.Concat(p.heading(pen), drawBar(pen, p.Memory), legend(pen, shownParts(p.Memory), timeline))
}

func (p *picture) Print(width int, lang text.Lang) []styled.Line {
	height := 12
	if p.Slabs != nil {
		height += 2
	}
	box := diagram.Box{Width: width, Height: height, Lang: lang}
	if box.Narrow() { // The headline and the legend take more rows.
		box.Height += 3
	}
	return p.Draw(0, box)
}

// pageRows is the share of the pages in the rows under the bar. They get little until they tell something.
func (p *picture) pageRows(room int, hasChart bool) int {
	const roomyChart = 7
	switch {
	case !hasChart:
		return room
	case room > roomyChart:
		return max(min(room-roomyChart, room/2), 2)
	case p.pagesMatter():
		return 1
	}
	return 0
}

func (p *picture) heading(pen diagram.Pen) []styled.Line {
	headline := pen.Say(styled.Strong, p.headline())
	used := pen.Dim(text.BarUsed.With(text.Bytes(p.Used())))
	if headline.Width()+diagram.Gap+used.Width() <= pen.Width {
		return []styled.Line{styled.Spread(headline, used, diagram.Gap, pen.Width)}
	}
	if pen.Height < diagram.TallBox && !pen.Narrow() {
		return []styled.Line{headline}
	}
	return headline.Wrap(pen.Width, 0)
}

// Known says what a real server's figures tell. The bar claims no more than that.
type Known struct {
	Limit   bool // MaxMemory is known, even if it is 0.
	Buffers bool // Living is only keys.
}

// Bar is the bar and its legend alone, for the figures of a real server.
func Bar(m engine.Memory, known Known) text.Block {
	return func(width int, lang text.Lang) []styled.Line {
		pen := diagram.Pen{Box: diagram.Box{Width: width, Lang: lang}}
		rows := drawBar(pen, m)
		if !known.Limit && m.Machine == 0 {
			rows = rows[1:]
		} else if !known.Limit {
			rows[0] = machineLabel(pen, m, width).AlignRight(width)
		}
		parts := shownParts(m)
		if !known.Buffers {
			parts[0].name = text.PartKeysAndMore
		}
		rows = append(rows, legend(pen, parts, nil)...)
		return diagram.Clip(rows, width, len(rows))
	}
}
