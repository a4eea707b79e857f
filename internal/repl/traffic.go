package repl

import (
	"errors"
	"math"
	"slices"
	"strings"

	"keyfall/internal/sim"
	"keyfall/internal/sim/traffic"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/teach/diagram/trafficchart"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// leastChartSeconds is how far back the Traffic tab looks, unless a longer skip needs more.
const leastChartSeconds = 180

func init() { handle("traffic", (*turn).traffic) }

func (t *turn) traffic(args []string) error {
	if len(args) == 0 {
		t.showTraffic()
		return nil
	}
	step, err := sim.ParseColon("traffic", args)
	if errors.Is(err, traffic.ErrHelp) {
		return t.help([]string{":traffic"})
	} else if err != nil {
		return err
	}
	wasRunning := t.world.TrafficRuns()
	if _, stops := step.(sim.StopTraffic); stops && !wasRunning {
		t.showTraffic()
		return nil
	}
	var before traffic.Settings
	if wasRunning {
		before = t.world.Traffic.Settings
	}
	done, report, err := t.take(step)
	if err != nil {
		return err
	}
	switch app := t.world.Traffic; step := step.(type) {
	case sim.StartTraffic:
		t.say(text.TrafficStarted.With(text.N(app.Rate), text.N(app.Keys)))
		if wasRunning {
			t.say(text.TrafficRestarted)
		}
		if (t.clock.paused || t.options.Wall == nil) && !t.teaches {
			t.say(text.TrafficNeedsTime)
		}
	case sim.SetTraffic:
		t.say(text.TrafficChanged.With(text.Plain(strings.Join(step.Words(), " "))))
		t.sayWhatKeepsItsTTL(before, step.Preload)
	default:
		t.say(text.TrafficStopped)
	}
	t.Remarks = append(t.Remarks, jobRemarks(done.Background)...)
	if report != nil {
		t.noteAll(report)
	}
	return nil
}

// sayWhatKeepsItsTTL follows a change of the flags, since a new TTL reaches only the keys that are
// stored from then on. A preload stores the rows again, but no "not found".
func (t *turn) sayWhatKeepsItsTTL(before traffic.Settings, preloaded bool) {
	now := t.world.Traffic.Settings
	staleSwitched := (now.Refill == traffic.Stale) != (before.Refill == traffic.Stale)
	rowsDiffer := now.TTL != before.TTL || now.Jitter != before.Jitter || staleSwitched
	if rowsDiffer && !preloaded {
		t.say(text.Sentences(text.TrafficKeepsTTLs, text.TrafficStoreAgain))
	} else if before.CacheMisses > 0 && now.CacheMisses != before.CacheMisses {
		t.say(text.TrafficMissesKeepTTLs)
	}
}

// showTraffic answers with the figures since the start, and their chart.
func (t *turn) showTraffic() {
	app := t.world.Traffic
	if app == nil {
		t.Answer = []text.Block{text.Paragraph(styled.Normal, text.Flush, text.TrafficNotRunning)}
		return
	}
	record := app.Record()
	t.Traffic = new(record.Total())
	chart := trafficchart.New(app, t.world.Engine.State(), math.MaxInt64, 0)
	figures := text.TrafficInAll.With(text.Span(1000*record.Seconds()), trafficFigures(*t.Traffic))
	t.Answer = []text.Block{text.Paragraph(styled.Normal, text.Flush, figures)}
	t.Asked = chart
}

func trafficFigures(f traffic.Figures) text.Text {
	facts := []text.Text{text.TrafficRequests.With(text.N(f.Requests))}
	if f.Requests > 0 {
		facts = append(facts, text.TrafficHits.With(chart.Percent(f.HitRatio(), chart.TenthsAtEnds)))
	}
	if f.Queries > f.PeakQueries {
		facts = append(facts, text.TrafficQueriesPeak.With(text.N(f.Queries), text.N(f.PeakQueries)))
	} else {
		facts = append(facts, text.TrafficQueries.With(text.N(f.Queries)))
	}
	if f.Stale > 0 {
		facts = append(facts, text.TrafficStale.With(text.N(f.Stale)))
	}
	if f.Failed > 0 {
		facts = append(facts, text.TrafficFailed.With(text.N(f.Failed)))
	}
	return text.FullStop.With(text.Clauses(facts...))
}

// showTrafficSince tells what the traffic did while a line let time pass.
func (t *turn) showTrafficSince(before traffic.Moment) {
	app := t.world.Traffic
	figures, seconds := app.Since(before)
	// It goes after the first remark, since a small console may hide the later ones.
	t.Remarks = slices.Insert(t.Remarks, min(1, len(t.Remarks)), text.Text(text.TrafficMeanwhile.With(trafficFigures(figures))))
	if t.options.Quiet || seconds == 0 {
		return
	}
	t.chartSeconds = seconds + seconds/4
	chart := trafficchart.New(app, t.world.Engine.State(), max(t.chartSeconds, leastChartSeconds), seconds)
	t.keepPictures(t.line, []diagram.Diagram{chart})
	t.Diagrams = append(t.Diagrams, chart)
}
