package ahead

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

// trendOf compares the deadlines of some keys of one byte, at the time 0 and a length before it.
func trendOf(length int64, earlier, later []int64) *Trend {
	var moments [2]moment
	for i, deadlines := range [][]int64{earlier, later} {
		for _, deadline := range deadlines {
			moments[i].add(1, 1, deadline)
		}
	}
	t := &Trend{length: length}
	t.store(moments[1], 0)
	t.compare(moments[0], moments[1], 0)
	return t
}

// One key is written in every second, with the same TTL, since some time before the earlier moment.
func TestEvenWritesComeToTheirRateTimesTheirTTL(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ttl := rapid.Int64Range(1, 500).Draw(t, "ttl")
		length := rapid.Int64Range(1, 500).Draw(t, "length")
		age := length + rapid.Int64Range(0, 500).Draw(t, "age")
		aliveAt := func(now int64) (deadlines []int64) {
			for born := max(-age, now-ttl) + 1; born <= now; born++ {
				if born+ttl != 0 { // A deadline of 0 is none.
					deadlines = append(deadlines, born+ttl)
				}
			}
			return deadlines
		}
		at := rapid.Int64Range(0, 2000).Draw(t, "at")
		if got, want := trendOf(length, aliveAt(-length), aliveAt(0)).At(at).All, min(age+at, ttl); got != float64(want) {
			t.Fatalf("got %v, want %d", got, want)
		}
	})
}

func TestAKeyStaysOnlyIfItIsRenewed(t *testing.T) {
	if got := trendOf(10, []int64{590}, []int64{600}).At(5000).All; got != 1 {
		t.Errorf("a renewed key takes %v", got)
	}
	if untouched := trendOf(10, []int64{600}, []int64{600}); untouched.At(599).All != 1 || untouched.At(600).All != 0 {
		t.Errorf("an untouched key is %+v", untouched)
	}
}

func TestAnOutlookFindsWhenALimitIsMet(t *testing.T) {
	leak := &Trend{lastingRate: 2, end: Memory{All: 500}, stored: []life{{left: Horizon, bytes: 500}}}
	o := (&Outlook{Trends: []*Trend{leak}, Base: 100}).measure()
	if full, noTTL := *o.FullIn(20_600), *o.NoTTLFullIn(20_600); math.Abs(float64(full-10_000)) > 10 || math.Abs(float64(noTTL-10_250)) > 11 {
		t.Errorf("it is full in %d, and with no TTL in %d", full, noTTL)
	}
	if o.FullIn(3*Horizon) != nil || *o.FullIn(10) != 0 || o.Settles() != nil {
		t.Errorf("%+v", o)
	}
}

func TestOnlyChangesThatGoOneWayAreSteady(t *testing.T) {
	for name, c := range map[string]struct {
		changes []float64
		want    bool
	}{
		"a leak":           {[]float64{9, 11, 10, -1, 12, 10, 9, 10}, true},
		"a table's steps":  {[]float64{0, 64, 0, 0, 64, 0, 128, 0}, true},
		"one new key":      {[]float64{0, 0, 900, 0, 0, 0, 0, 0}, false},
		"a queue's swings": {[]float64{30, -25, 40, -10, -20, 35, -30, 20}, false},
	} {
		if isSteady(c.changes) != c.want {
			t.Errorf("%s: want %v", name, c.want)
		}
	}
}
