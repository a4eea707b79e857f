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

func withoutStallRows(needs []int) []int {
	return slices.DeleteFunc(slices.Clone(needs), func(part int) bool { return part == stallRows })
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
