package sorting

import (
	"math"
	"strings"

	"keyfall/engine"
	"keyfall/internal/text/styled"
)

// A weightScale draws weights as bars on both sides of zero.
type weightScale struct {
	below, above int     // the cells on each side of zero
	perCell      float64 // the weight that one cell stands for
}

func newWeightScale(rows []engine.SortRow, cells int) weightScale {
	var low, high float64
	for _, r := range rows {
		// An infinite weight gets a full bar, and leaves the scale to the others.
		w := r.Weight
		if math.IsInf(w, 0) {
			w = math.Copysign(max(high, -low, 1), w)
		}
		low = min(low, w)
		high = max(high, w)
	}
	perCell := high/float64(cells) - low/float64(cells)
	if perCell == 0 {
		return weightScale{perCell: 1}
	}
	if perCell < 1 && high-low >= 2 {
		perCell = 1 / math.Floor(1/perCell+1e-9) // Whole numbers then get whole cells.
	}
	side := func(w float64) int { return int(max(math.Round(w/perCell), math.Ceil(min(w, 1)))) }
	return weightScale{below: side(-low), above: side(high), perCell: perCell}
}

func (w weightScale) bar(weight float64) styled.Line {
	cells := func(weight float64, most int) string {
		if weight <= 0 {
			return ""
		}
		return strings.Repeat("▆", int(min(max(math.Round(weight/w.perCell), 1), float64(most))))
	}
	return styled.Of(styled.Normal, cells(-weight, w.below)).AlignRight(w.below).
		Add(styled.Faint, "│").Add(styled.Normal, cells(weight, w.above))
}
