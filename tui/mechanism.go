package tui

import (
	"fmt"
	"image"
	"slices"

	"keyfall/internal/diagram"
	"keyfall/internal/repl"
	"keyfall/internal/styled"
	"keyfall/internal/text"
)

// The pace of playback, in ticks. A long diagram repeats itself, and so goes faster.
const (
	slowestStep = 13
	fastestStep = 6
	wholePlay   = 90
	// restTicks is how long the last step stays before something in the background may replace it.
	restTicks = 25
)

var tabNames = [...]text.Message{diagram.Expiry: text.UIExpiry, diagram.Eviction: text.UIEviction, diagram.Sort: text.UISort}

// A tab is the latest run of one mechanism, or an earlier one reopened.
type tab struct {
	diagram diagram.Diagram // nil until the mechanism has acted
	step    int
	unseen  bool // it came while another tab was being studied
}

// mechanismPanel plays back what the engine did.
type mechanismPanel struct {
	tabs   [len(tabNames)]tab
	front  diagram.Mechanism
	opened bool // until it is, the panel gives a tour of all three

	playing bool
	wait    int             // ticks until the next step, or until the rest is over
	held    bool            // the learner's own doing is in front, and stays until their next line
	next    diagram.Diagram // from the background, waiting for its turn
}

func (p *mechanismPanel) turnTo(m diagram.Mechanism) {
	if m != p.front {
		p.skip()
	}
	p.front, p.opened, p.tabs[m].unseen = m, true, false
}

func (p *mechanismPanel) play(d diagram.Diagram) {
	p.turnTo(d.Mechanism())
	p.tabs[p.front] = tab{diagram: d}
	p.playing, p.wait = d.Steps() > 1, pace(d)
}

// vacant says that there is nothing to show in front, and that the learner has not asked to see it.
func (p *mechanismPanel) vacant() bool { return p.tabs[p.front].diagram == nil && !p.held }

func pace(d diagram.Diagram) int { return clamp(wholePlay/d.Steps(), fastestStep, slowestStep) }

// show plays the last of the diagrams that the learner's lines made, and keeps the others.
func (p *mechanismPanel) show(diagrams ...diagram.Diagram) {
	for _, d := range diagrams {
		p.play(d)
		p.held, p.next = true, nil
	}
}

// offer takes what time or a client did, to be played when nothing else is being watched.
func (p *mechanismPanel) offer(diagrams ...diagram.Diagram) {
	if len(diagrams) > 0 {
		p.next = diagrams[len(diagrams)-1]
	}
}

func (p *mechanismPanel) tick() (moved bool) {
	if p.wait = max(p.wait-1, 0); p.wait > 0 {
		return false
	}
	switch t, next := &p.tabs[p.front], p.next; {
	case p.playing:
		if t.step, p.wait = t.step+1, pace(t.diagram); t.step == t.diagram.Steps()-1 {
			p.playing, p.wait = false, restTicks
		}
		return true
	case next == nil:
		return false
	case !p.held || t.diagram == nil && next.Mechanism() == p.front:
		p.play(next)
	case next.Mechanism() != p.front:
		p.tabs[next.Mechanism()] = tab{diagram: next, step: next.Steps() - 1, unseen: true}
	}
	p.next = nil
	return true
}

// skip ends the playback at its last step.
func (p *mechanismPanel) skip() {
	if t := &p.tabs[p.front]; p.playing {
		t.step, p.playing = t.diagram.Steps()-1, false
	}
}

func (p *mechanismPanel) step(by int) {
	if t := &p.tabs[p.front]; t.diagram != nil {
		t.step, p.playing, p.held = clamp(t.step+by, 0, t.diagram.Steps()-1), false, true
	}
}

// reopen shows the trace after the one in front, or before it if by is -1.
func (p *mechanismPanel) reopen(by int, traces []repl.Trace) bool {
	at := p.placeAmong(traces)
	if at += by; at < 0 || at >= len(traces) {
		return false
	}
	p.show(traces[at].Diagram)
	p.skip()
	return true
}

// placeAmong finds the diagram in front. One that came from no line counts as later than all.
func (p *mechanismPanel) placeAmong(traces []repl.Trace) int {
	if at := slices.IndexFunc(traces, func(t repl.Trace) bool { return t.Diagram == p.tabs[p.front].diagram }); at >= 0 {
		return at
	}
	return len(traces)
}

// tabLabels are the tabs as drawn, in their order.
func (p *mechanismPanel) tabLabels(lang text.Lang) []styled.Line {
	var labels []styled.Line
	for m, t := range p.tabs {
		switch name := tabNames[m].In(lang); {
		case p.opened && diagram.Mechanism(m) == p.front:
			labels = append(labels, styled.Of(styled.Current, "["+name+"]"))
		case t.unseen:
			labels = append(labels, styled.Of(styled.Warn, " "+name+"•"))
		default:
			labels = append(labels, styled.Of(styled.Dim, " "+name+" "))
		}
	}
	return labels
}

// click turns to the tab that is drawn at a column of the box, if one is.
func (p *mechanismPanel) click(column int, lang text.Lang) {
	for m, label := range p.tabLabels(lang) {
		if column -= label.Width() + 1; column < 0 {
			p.turnTo(diagram.Mechanism(m))
			p.held = true
			return
		}
	}
}

func (p *mechanismPanel) draw(c canvas, box image.Rectangle, v repl.View) {
	lang, t := v.Lang, p.tabs[p.front]
	c.label(box, box.Min.Y-1, styled.Join(1, p.tabLabels(lang)...), helpLine([]binding{keyPanels}, box.Dx(), lang))
	switch {
	case t.diagram != nil:
		c.fill(box, t.diagram.Draw(t.step, diagram.Box{Width: box.Dx(), Height: box.Dy(), Lang: lang}))
		p.drawPlace(c, box, v)
	case v.Lesson != nil: // which has its own things to try
		c.fill(box, diagram.About(p.front, v.State, box.Dx(), lang))
	case p.opened:
		c.fill(box, diagram.Idle(p.front, v.State, box.Dx(), box.Dy(), lang))
	default:
		c.fill(box, diagram.Tour(v.State, box.Dx(), box.Dy(), lang))
	}
}

// drawPlace says which step is shown, and of which trace if it is not the latest.
func (p *mechanismPanel) drawPlace(c canvas, box image.Rectangle, v repl.View) {
	lang, t := v.Lang, p.tabs[p.front]
	var origin styled.Line
	if at := p.placeAmong(v.Traces); at < len(v.Traces)-1 {
		origin = say(styled.Warn, text.UITrace.With(text.N(v.Traces[at].Number), v.Traces[at].Line), lang).Cut(box.Dx() - 36)
	}
	place := say(styled.Normal, text.UIStep.With(text.N(t.step+1), text.N(t.diagram.Steps())), lang)
	how := styled.Of(styled.Dim, "shift+←→")
	if p.playing {
		how = say(styled.Dim, text.UISkipKey, lang)
	}
	if v.Lesson != nil { // which has steps of its own
		place = styled.Of(styled.Normal, fmt.Sprintf("%d/%d", t.step+1, t.diagram.Steps()))
	}
	if t.diagram.Steps() == 1 {
		place, how = nil, nil
	}
	c.label(box, box.Max.Y, origin, styled.Join(2, how, place), place)
}

// scene is what the rest of the screen shows along with the picture. It is zero once that is over.
func (m *model) scene() diagram.Scene {
	t := m.mechanism.tabs[m.mechanism.front]
	if t.diagram == nil || t.step == t.diagram.Steps()-1 && m.mechanism.wait == 0 {
		return diagram.Scene{}
	}
	return t.diagram.Scene(t.step)
}
