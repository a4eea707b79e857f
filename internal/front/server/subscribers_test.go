package server

import (
	"runtime"
	"testing"
)

func TestASubscriberThatNeverStopsSendingHoldsNobodyUp(t *testing.T) {
	sub := new(subscriber)
	sub.listed.Store(true)
	sub.busy.Store(true)
	go func() {
		for t.Context().Err() == nil {
			sub.turns.Add(1)
			runtime.Gosched()
		}
	}()
	if !sub.catchesUp() {
		t.Error("a command waited for it as for sub that is stuck")
	}
}
