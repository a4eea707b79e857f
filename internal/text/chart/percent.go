package chart

import (
	"math"
	"strconv"

	"keyfall/internal/text"
)

// Share is a part of a whole, from 0 to 1. A part of nothing is 0.
func Share[T int | int64](part, whole T) float64 { return float64(part) / float64(max(whole, 1)) }

// Precision is how finely a percentage is written.
type Precision int

// The precisions.
const (
	Whole        Precision = iota // 42%, <1%, >99%
	Tenths                        // 42.0%, <0.1%, >99.9%
	TenthsAtEnds                  // 42%, but 0.4% and 99.6%, where a tenth is much of what is left
)

// Percent writes a share. Only none is 0% and only all is 100%: a share that would round to
// either is written with < or >.
func Percent(share float64, precision Precision) text.Plain {
	nearAnEnd := 0 < share && share < 0.01 || 0.99 < share && share < 1
	if precision == Tenths || precision == TenthsAtEnds && nearAnEnd {
		return inTenths(share)
	}
	return inWholes(share)
}

func inWholes(share float64) text.Plain {
	// 0.145 is a little less as a float64, and would round down without the nudge.
	const nudge = 1e-12
	percent := int(math.Round(100*share + nudge))
	switch {
	case percent == 0 && share > 0:
		return "<1%"
	case percent == 100 && share < 1:
		return ">99%"
	}
	return text.Plain(strconv.Itoa(percent) + "%")
}

func inTenths(share float64) text.Plain {
	percent := strconv.FormatFloat(100*share, 'f', 1, 64)
	switch {
	case percent == "0.0" && share > 0:
		return "<0.1%"
	case percent == "100.0" && share < 1:
		return ">99.9%"
	}
	return text.Plain(percent + "%")
}
