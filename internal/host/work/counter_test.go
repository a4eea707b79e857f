package work

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
)

func TestGoroutinesShareACounter(t *testing.T) {
	var reports []int64
	meter := Meter{Progress: func(done, _ int64) { reports = append(reports, done) }}
	counter := meter.Count(3 * Stride)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			for i := range Stride + 1 {
				if err := counter.Step(i); err != nil {
					t.Error(err)
				}
			}
		})
	}
	group.Wait()
	if want := []int64{Stride, 2 * Stride, 3 * Stride, 3 * Stride}; !slices.Equal(reports, want) {
		t.Errorf("the reports are %v, want %v", reports, want)
	}
}

func TestACounterSaysWhyTheWorkShouldStop(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for want, meter := range map[error]Meter{
		nil:              {},
		context.Canceled: {Context: ctx},
		ErrEnough:        {Enough: func() bool { return true }},
	} {
		if err := meter.Count(2).Add(1); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}
