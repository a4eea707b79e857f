package tui

import (
	"fmt"
	"image"
	"slices"

	"keyfall/internal/repl"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/tabs"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// drawMechanism draws the tabs, and the picture of the tab in front.
func (m *model) drawMechanism(c canvas, box image.Rectangle) {
	p := &m.mechanism
	v := m.view
	lang := v.Lang
	var labels []styled.Line
	for _, id := range p.tabsWithin(box.Dx(), lang) {
		labels = append(labels, p.tabLabel(id, lang))
	}
	c.label(box, box.Min.Y-1, styled.Join(1, labels...), c.bindingsRow([]binding{keyPanels}, box.Dx(), lang))

	room := diagram.Box{Width: box.Dx(), Height: box.Dy(), Lang: lang, KeysHidden: m.layout.keys.Empty()}
	if m.keys.picked {
		room.Picked = &diagram.MarkedKey{DB: v.DB, Key: m.keys.name, Mark: diagram.Picked}
	}
	if v.Groups != nil && p.kind().Grouped && !p.tab().empty() {
		room.Groups = v.Groups
		room.Height-- // The legend takes the last row, and is drawn over the picture.
		lastRow := image.Rect(box.Min.X, box.Max.Y-1, box.Max.X, box.Max.Y)
		defer c.fill(lastRow, []styled.Line{v.Groups.Legend(box.Dx())})
	}
	switch t := p.tab(); {
	case t.showsLive():
		c.fill(box, t.live.Draw(0, room))
		c.label(box, box.Max.Y, say(styled.Normal, text.UINow, lang))
	case t.diagram != nil:
		rows := t.diagram.Draw(t.step, room)
		if t.phase == past {
			rows = fade(rows)
		}
		c.fill(box, rows)
		m.drawPlace(c, box)
	case v.Caption != nil: // A caption has its own things to try.
		c.fill(box, p.kind().About(v.State, box.Dx(), lang))
	case p.opened:
		c.fill(box, p.kind().Idle(v.State, box.Dx(), box.Dy(), lang))
	default:
		c.fill(box, tabs.Tour(box.Dx(), box.Dy(), lang))
	}
}

// fade takes the colours out of a picture, and keeps its shapes.
func fade(rows []styled.Line) []styled.Line {
	grey := make([]styled.Line, len(rows))
	for i, row := range rows {
		for _, span := range row {
			if span.Role != styled.Faint {
				span.Role = faded
			}
			grey[i] = append(grey[i], span)
		}
	}
	return grey
}

// drawPlace says under a picture when it happened, and which step is shown.
func (m *model) drawPlace(c canvas, box image.Rectangle) {
	t := m.mechanism.tab()
	lang := m.view.Lang
	var place, keys styled.Line
	if t.hasSteps() && t.phase != past {
		place = say(styled.Normal, text.UIStep.With(text.N(t.step+1), text.N(t.diagram.Steps())), lang)
		if m.view.Caption != nil { // The word "step" is kept for the caption's steps.
			place = styled.Of(styled.Normal, fmt.Sprintf("%d/%d", t.step+1, t.diagram.Steps()))
		}
		if t.phase == paused {
			place = styled.Join(1, say(styled.Warn, text.UIPaused, lang), place)
		}
	}
	if !m.layout.bindingsRow {
		keys = c.bindingsRow(m.pictureKeys(), box.Dx()*3/5-place.Width(), lang)
	}
	right := styled.Join(3, keys, place)
	c.label(box, box.Max.Y, m.mechanism.origin(m.view).Cut(box.Dx()-right.Width()-6), right)
}

// origin is the time of the picture in front, and the line that it came from.
func (p *mechanismPanel) origin(v repl.View) styled.Line {
	t := p.tab()
	lang := v.Lang
	when := text.Clock(t.diagram.At() - v.Start)
	line := say(styled.Dim, when, lang)
	if t.phase == past {
		line = say(styled.Warn, text.UIPast.With(when), lang)
	}
	if at := p.placeAmong(v.Pictures); at < len(v.Pictures) {
		kept := v.Pictures[at]
		line = line.Add(styled.Dim, "  "+text.UIKeptPicture.With(text.N(kept.Number), kept.Line).In(lang))
	}
	return line
}

func (p *mechanismPanel) tabLabel(id string, lang text.Lang) styled.Line {
	switch name := tabs.Find(id).Title.In(lang); {
	case p.opened && id == p.front:
		return styled.Of(styled.Strong, "["+name+"]")
	case p.tabs[id].unseen:
		return styled.Of(styled.Warn, " "+name+"+")
	default:
		return styled.Of(styled.Dim, " "+name+" ")
	}
}

// tabsWithin leaves out the first tabs, where the name of the one in front would be cut.
func (p *mechanismPanel) tabsWithin(width int, lang text.Lang) []string {
	ids := p.visibleTabs()
	used := 1
	for at := slices.Index(ids, p.front); at >= 0; at-- {
		used += p.tabLabel(ids[at], lang).Width() + 1
		if used > width && ids[at] != p.front {
			return ids[at+1:]
		}
	}
	return ids
}

// click turns to the tab that is drawn at a column of the box, if there is such a tab.
func (p *mechanismPanel) click(column, width int, lang text.Lang) {
	for _, id := range p.tabsWithin(width, lang) {
		column -= p.tabLabel(id, lang).Width() + 1
		if column < 0 {
			p.turnTo(id)
			p.pinned = true
			return
		}
	}
}
