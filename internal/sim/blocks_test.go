package sim_test

import (
	"reflect"
	"testing"

	"keyfall/engine"
	"keyfall/internal/teach/diagram/diagramtest"
)

const withABigSet = ":repeat 30000 SADD big m{i}; :repeat 3 COPY big big{i}; :skip 1s; :traffic start --rate 1000; "

func TestTheTrafficWaitsForWhatHoldsTheThread(t *testing.T) {
	const one = 3 // the whole milliseconds that the set takes to free
	for lines, want := range map[string][2]engine.Cost{
		"PING":                                  {0, 0},
		"DEL big":                               {one - 2, one},
		"DEL big; DEL big1; :as bob DEL big2":   {one - 2, one},
		"DEL big big1 big2":                     {3*one - 2, 3 * one},
		":every 1s DEL big; :every 1s DEL big1": {2 * (one - 1), 2 * one},
		"UNLINK big":                            {0, 0},
		"PEXPIRE big 5":                         {one - 1, one},
		"FLUSHALL":                              {0, 0},
		"MULTI; FLUSHALL; EXEC":                 {4*one - 2, 4 * one},
		":repeat 20000 SET k{i} v":              {0, 0},
		"CONFIG SET lazyfree-lazy-expire yes; PEXPIRE big 5": {0, 0},
	} {
		record := diagramtest.World(t, withABigSet+lines+"; :skip 10s").Traffic.Record()
		if got := record.Total().LongestWait / engine.Millisecond; got < want[0] || got > want[1] {
			t.Errorf("%s: the longest wait is %d ms, and not %v", lines, got, want)
		}
	}
}

func TestAnEvictionBurstMakesAPileOnlyOfFastTraffic(t *testing.T) {
	waitAt := func(rate string) engine.Cost {
		w := diagramtest.World(t, ":repeat 20000 SET k{i} v; :traffic start --rate "+rate+
			"; CONFIG SET maxmemory 300kb maxmemory-policy allkeys-lru; :skip 1s")
		record := w.Traffic.Record()
		return record.Total().LongestWait
	}
	if slow, fast := waitAt("500"), waitAt("20000"); slow > 2*engine.Millisecond || slow == 0 || fast < 15*engine.Millisecond {
		t.Errorf("the longest waits are %d and %d", slow, fast)
	}
}

// A saved script joins the ticks of a running clock into one skip.
func TestTheRunsDoNotDependOnHowTimeIsSliced(t *testing.T) {
	const start = withABigSet + ":every 300ms COPY big d REPLACE; PEXPIRE big1 700; "
	whole := diagramtest.World(t, start+":skip 2s")
	sliced := diagramtest.World(t, start+":skip 650ms; :tick; :skip 1ms; :skip 1299ms")
	if !reflect.DeepEqual(whole.Thread.Runs(), sliced.Thread.Runs()) || len(whole.Thread.Runs()) < 2 {
		t.Errorf("%+v\n%+v", whole.Thread.Runs(), sliced.Thread.Runs())
	}
}

func TestARunCountsTheKeysOfItsShortLastTurn(t *testing.T) {
	for task, script := range map[engine.Task]string{
		engine.EvictionTask: ":repeat 1000 SET k{i} v; CONFIG SET maxmemory 28kb maxmemory-policy allkeys-lru",
		engine.CycleTask:    ":repeat 25300 SET k{i} v PX 1; :skip 1s",
	} {
		w := diagramtest.World(t, script)
		stats := w.Engine.State().Stats
		if keys := w.Thread.Worst().Total(task).Keys; int64(keys) != stats.Evicted+stats.Expired {
			t.Errorf("%s: the run has %d keys, with %+v", script, keys, stats)
		}
	}
}
