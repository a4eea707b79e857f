package lab

import (
	"cmp"
	"slices"

	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

const backlogHeight = 6

// chart sets the two scenarios side by side where there is room.
func (f *backlogs) chart(p *page) {
	const gap, narrowest = 2, 34
	var scenarios [][]backlog
	for _, name := range []string{mixScenario, massScenario} {
		if runs := slices.DeleteFunc(slices.Clone(f.Results), func(r backlog) bool { return r.Scenario != name }); len(runs) > 0 {
			scenarios = append(scenarios, runs)
		}
	}
	p.say(styled.Strong, text.LabExpiryTitle)
	if half := (p.width - gap) / 2; len(scenarios) == 2 && half >= narrowest {
		left, right := &page{width: p.width - gap - half + 2, lang: p.lang}, &page{width: half - 2, lang: p.lang}
		left.spare = min(p.spare, max(right.width/3-backlogHeight, 0)) // so that both grow alike
		right.spare = left.spare
		f.panel(left, scenarios[0])
		f.panel(right, scenarios[1])
		rows := max(len(left.lines), len(right.lines))
		left.lines, right.lines = append(left.lines, make([]styled.Line, rows)...), append(right.lines, make([]styled.Line, rows)...)
		for i := range rows {
			p.add(left.lines[i].Fit(left.width+gap), right.lines[i])
		}
	} else {
		for _, runs := range scenarios {
			part := &page{width: p.width, spare: p.spare / len(scenarios), lang: p.lang}
			f.panel(part, runs)
			p.lines = append(p.lines, part.lines...)
		}
	}
	for _, runs := range scenarios {
		if runs[0].Scenario == mixScenario {
			p.say(styled.Normal, f.mixVerdict(runs))
		} else {
			p.say(styled.Normal, massVerdict(runs[0], runs[1]))
		}
	}
}

func (f *backlogs) panel(p *page, runs []backlog) {
	first := runs[0]
	title := text.LabMassTitle.With(text.N(first.Short))
	if first.Scenario == mixScenario {
		title = text.LabMixTitle.With(text.N(first.Short), text.N(first.Long))
	}
	p.say(styled.Dim, title)
	g := plot{height: backlogHeight, high: float64(first.Short), bottom: text.N(0), top: text.N(first.Short), left: text.Span(0), right: text.Span(f.Duration)}
	for _, r := range runs {
		line := curve{name: r.name()}
		for _, point := range r.Points {
			line.xs, line.ys = append(line.xs, float64(point.At)/float64(f.Duration)), append(line.ys, float64(point.Dead))
		}
		g.curves = append(g.curves, line)
	}
	p.plot(g)
	p.legend(g.curves)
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
	outcome := func(r backlog) text.Text {
		if r.ClearedAt != nil {
			return text.LabCleared.With(r.name(), text.Span(*r.ClearedAt))
		}
		return text.LabLeft.With(r.name(), text.N(r.deadAtEnd()), text.Span(f.Duration))
	}
	if len(runs) == 1 {
		return outcome(runs[0])
	}
	best := slices.MinFunc(runs[1:], func(a, b backlog) int {
		if a.ClearedAt != nil && b.ClearedAt != nil {
			return cmp.Compare(*a.ClearedAt, *b.ClearedAt)
		}
		return a.deadAtEnd() - b.deadAtEnd()
	})
	return text.Sentences(outcome(runs[0]), outcome(best))
}

func massVerdict(together, spread backlog) text.Text {
	return text.LabMassVerdict.With(text.N(together.MostDeleted), text.N(spread.MostDeleted), text.N(together.PeakDead), text.N(spread.PeakDead))
}
