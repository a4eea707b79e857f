package trafficchart

import (
	"slices"

	"keyfall/engine"
	"keyfall/internal/sim/traffic"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/chart"
	"keyfall/internal/text/styled"
)

// The longest wait for Redis's one thread has rows only once some request has had a long one.

// withStallRows puts those rows among the needs: the first early, since a stall is the news.
func withStallRows(needs []int) []int {
	needs = slices.Insert(slices.Clone(needs), 10, stallRows, stallRows)
	needs = slices.Insert(needs, 6, stallRows)
	return slices.Insert(needs, 2, stallRows)
}

func (f *frame) stalls() []styled.Line {
	wait := func(d engine.Cost) text.Text {
		if d < engine.Millisecond {
			return text.LaneNoWait
		}
		return text.Cost(d)
	}
	top := int64(f.all.LongestWait / engine.Millisecond)
	bars := f.band(stallRows, styled.Warn, func(c traffic.Figures) float64 {
		return chart.Share(int64(c.LongestWait/engine.Millisecond), top)
	})
	figure := diagram.FirstFit(f.Width-labelWidth-f.width,
		f.Plain(text.LanePeakModel.With(wait(f.shown.LongestWait))), f.Plain(wait(f.shown.LongestWait)))
	return f.beside(text.LaneMaxWait, bars, figure)
}
