package repl

import (
	"context"
	"testing"
)

func TestTheFilterSeesARenameThatTheCountersHide(t *testing.T) {
	options := testOptions()
	s := New(options)
	enter(s, "SET b:1 v\n:keys a:*\nCONFIG RESETSTAT")
	s.Look(0, 9)
	enter(s, "RENAME b:1 a:1\nCONFIG RESETSTAT")
	if v := s.Look(0, 9); v.Listed != 1 {
		t.Errorf("%d keys are listed", v.Listed)
	}
}

func TestCtrlCStopsKeysAndLeavesThePanelAsItWas(t *testing.T) {
	options := testOptions()
	s := New(options)
	enter(s, "MSET a v b v\n:keys a")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var last Result
	s.Run(ctx, ":keys b", func(r Result) { last = r })
	if v := s.Look(0, 9); !last.Stopped || v.Filter != "a" {
		t.Errorf("stopped: %v, with the filter %q", last.Stopped, v.Filter)
	}
}
