package chart

import (
	"math"
	"strings"

	"keyfall/internal/text/styled"
)

// Eighths is how many steps a block character has between an empty cell and a full cell.
const Eighths = 8

// The block characters, by the eighths of a cell that they fill.
var (
	fromBottom = [Eighths + 1]string{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"}
	fromLeft   = [Eighths]string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}
)

// Scale is a share of so many steps, to the nearest step.
func Scale(share float64, steps int) int { return int(math.Round(share * float64(steps))) }

// ScaleUp is a share of so many steps, rounded up so that even the least share can be seen.
func ScaleUp(share float64, steps int) int { return int(math.Ceil(share * float64(max(steps, 0)))) }

// Column is one cell of an upright bar that is so many eighths of a cell high. Row 0 is the bottom.
func Column(eighths, row int) string {
	return fromBottom[clamp(eighths-Eighths*row, 0, Eighths)]
}

// Bar fills a share of width cells from the left, to an eighth of a cell. Nothing follows its end.
func Bar(share float64, width int) string {
	eighths := Scale(clamp(share, 0, 1), Eighths*max(width, 0))
	return strings.Repeat("█", eighths/Eighths) + fromLeft[eighths%Eighths]
}

// Gauge is a bar of whole cells on a faint ground. It is empty only at 0, and full only at 1.
func Gauge(role styled.Role, share float64, width int) styled.Line {
	width = max(width, 0)
	filled := width
	if share < 1 {
		filled = clamp(ScaleUp(share, width), 0, width-1)
	}
	return styled.Of(role, strings.Repeat("█", filled)).Add(styled.Faint, strings.Repeat("░", width-filled))
}

// Track is a thin line of width cells, which is heavy from one cell up to another.
func Track(role styled.Role, from, to, width int) styled.Line {
	width = max(width, 0)
	to = clamp(to, 0, width)
	from = clamp(from, 0, to)
	return styled.Of(styled.Dim, strings.Repeat("╌", from)).
		Add(role, strings.Repeat("━", to-from)).
		Add(styled.Dim, strings.Repeat("╌", width-to))
}

func clamp[T int | float64](n, least, most T) T { return max(min(n, most), least) }
