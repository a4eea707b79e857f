package work

import (
	"context"
	"testing"
)

func TestTheZeroMeterStopsNothing(t *testing.T) {
	if meter := (Meter{}); !meter.Continue(1, 2) || meter.Cancelled() {
		t.Error("the zero Meter stopped the work")
	}
}

func TestAPartStopsWithTheWholeButReportsNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var reported int64
	whole := Meter{Context: ctx, Progress: func(done, _ int64) { reported = done }}
	whole.Continue(1, 4)
	whole.Part().Continue(3, 4)
	if reported != 1 {
		t.Errorf("the last report was %d, want 1", reported)
	}
	cancel()
	if whole.Part().Continue(4, 4) {
		t.Error("a part went on after the work was cancelled")
	}
}

func TestEnoughStopsTheWorkWithoutCancellingIt(t *testing.T) {
	meter := Meter{Enough: func() bool { return true }}
	if meter.Continue(1, 2) || meter.Cancelled() {
		t.Error("want the work stopped, and not cancelled")
	}
}
