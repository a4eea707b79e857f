package server

import (
	"runtime"
	"testing"
)

func TestASubscriberThatNeverStopsSendingHoldsNobodyUp(t *testing.T) {
	one := new(subscriber)
	one.listed.Store(true)
	one.busy.Store(true)
	go func() {
		for t.Context().Err() == nil {
			one.turns.Add(1)
			runtime.Gosched()
		}
	}()
	if !one.catchesUp() {
		t.Error("a command waited for it as for one that is stuck")
	}
}
