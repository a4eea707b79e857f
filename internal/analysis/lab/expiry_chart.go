package lab

import (
	"cmp"
	"slices"

	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

const backlogHeight = 6

// draw sets the two scenarios side by side where there is room.
func (f *backlogs) draw(p *chart.Page) {
	const gap, narrowest = 2, 34
	var scenarios [][]backlog
	for _, name := range []string{mixScenario, massScenario} {
		runs := slices.DeleteFunc(slices.Clone(f.Results), func(r backlog) bool { return r.Scenario != name })
		if len(runs) > 0 {
			scenarios = append(scenarios, runs)
		}
	}
	p.Say(styled.Strong, text.LabExpiryTitle)
	if half := (p.Width - gap) / 2; len(scenarios) == 2 && half >= narrowest {
		rightWidth := half - 2
		spare := min(p.SpareRows, max(rightWidth/3-backlogHeight, 0)) // Both plots must grow alike.
		left := newPage(p.Width-gap-rightWidth, spare, p.Lang)
		right := newPage(rightWidth, spare, p.Lang)
		f.panel(left, scenarios[0])
		f.panel(right, scenarios[1])
		for _, row := range chart.SideBySide(left.Lines, right.Lines, left.Width+gap) {
			p.Row(row)
		}
	} else {
		for _, runs := range scenarios {
			part := newPage(p.Width, p.SpareRows/len(scenarios), p.Lang)
			f.panel(part, runs)
			p.Lines = append(p.Lines, part.Lines...)
		}
	}
	for _, runs := range scenarios {
		if runs[0].Scenario == mixScenario {
			p.Say(styled.Normal, f.mixVerdict(runs))
		} else {
			p.Say(styled.Normal, massVerdict(runs[0], runs[1]))
		}
	}
}

func (f *backlogs) panel(p *chart.Page, runs []backlog) {
	first := runs[0]
	title := text.LabMassTitle.With(text.N(first.Short))
	if first.Scenario == mixScenario {
		title = text.LabMixTitle.With(text.N(first.Short), text.N(first.Long))
	}
	p.Say(styled.Dim, title)
	g := plot{
		height: backlogHeight,
		high:   float64(first.Short),
		bottom: text.N(0),
		top:    text.N(first.Short),
		left:   text.Span(0),
		right:  text.Span(f.Duration),
	}
	for _, r := range runs {
		line := curve{name: r.name()}
		for _, point := range r.Points {
			line.xs = append(line.xs, float64(point.At)/float64(f.Duration))
			line.ys = append(line.ys, float64(point.Dead))
		}
		g.curves = append(g.curves, line)
	}
	g.draw(p)
	g.drawLegend(p)
}

func (r backlog) name() text.Text {
	switch {
	case r.Scenario == mixScenario:
		return text.Plain("hz " + cell(r.Hz) + " effort " + cell(r.Effort))
	case r.Jitter == 0:
		return text.LabNoJitter
	}
	return text.LabWithJitter.With(text.Span(r.Jitter))
}

func (r backlog) deadAtEnd() int { return r.Points[len(r.Points)-1].Dead }

// mixVerdict sets the laziest setting beside the one that did best.
func (f *backlogs) mixVerdict(runs []backlog) text.Text {
	ending := func(r backlog) text.Text {
		if r.ClearedAt != nil {
			return text.LabCleared.With(r.name(), text.Span(*r.ClearedAt))
		}
		return text.LabLeft.With(r.name(), text.N(r.deadAtEnd()), text.Span(f.Duration))
	}
	if len(runs) == 1 {
		return ending(runs[0])
	}
	best := slices.MinFunc(runs[1:], func(a, b backlog) int {
		if a.ClearedAt != nil && b.ClearedAt != nil {
			return cmp.Compare(*a.ClearedAt, *b.ClearedAt)
		}
		return a.deadAtEnd() - b.deadAtEnd()
	})
	return text.Sentences(ending(runs[0]), ending(best))
}

func massVerdict(together, spread backlog) text.Text {
	return text.LabMassVerdict.With(
		text.N(together.MostDeleted), text.N(spread.MostDeleted),
		text.N(together.PeakDead), text.N(spread.PeakDead))
}
