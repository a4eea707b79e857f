package chart

import (
	"testing"

	"keyfall/internal/text/styled"
)

func TestAColumnFillsFromTheBottom(t *testing.T) {
	for eighths, want := range map[int]string{-1: "  ", 0: "  ", 1: "▁ ", 8: "█ ", 11: "█▃", 99: "██"} {
		if got := Column(eighths, 0) + Column(eighths, 1); got != want {
			t.Errorf("%d eighths are %q, want %q", eighths, got, want)
		}
	}
}

func TestABarEndsAtAnEighthOfACell(t *testing.T) {
	for share, want := range map[float64]string{-1: "", 0: "", 0.25: "█", 0.375: "█▌", 1: "████", 2: "████"} {
		if got := Bar(share, 4); got != want {
			t.Errorf("%v is %q, want %q", share, got, want)
		}
	}
}

func TestAGaugeIsEmptyOnlyAtZeroAndFullOnlyAtOne(t *testing.T) {
	for share, want := range map[float64]string{-1: "░░░░", 0: "░░░░", 0.001: "█░░░", 0.999: "███░", 1: "████", 2: "████"} {
		if got := Gauge(styled.Good, share, 4).String(); got != want {
			t.Errorf("%v is %q, want %q", share, got, want)
		}
	}
}

func TestATrackKeepsItsWidth(t *testing.T) {
	for ends, want := range map[[2]int]string{{1, 3}: "╌━━╌", {-5, 9}: "━━━━", {3, 1}: "╌╌╌╌"} {
		if got := Track(styled.Good, ends[0], ends[1], 4).String(); got != want {
			t.Errorf("%v is %q, want %q", ends, got, want)
		}
	}
}

func TestNothingIsDrawnWhereThereIsNoRoom(t *testing.T) {
	for _, width := range []int{0, -3} {
		got := Bar(0.5, width) + Gauge(styled.Good, 0.5, width).String() + Track(styled.Good, 0, 1, width).String()
		if got != "" {
			t.Errorf("a width of %d has %q", width, got)
		}
	}
}
