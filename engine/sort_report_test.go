package engine_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"keyfall/engine"
)

func TestSortReportFollowsEachLookup(t *testing.T) {
	r := newRig(t, "RPUSH l a b c d", "SET w:a 5", "SET w:b -2", "SET w:c 9 PX 1", "RPUSH w:d x", "SET n:c C",
		":skip 2ms", "SORT l BY w:* LIMIT 1 2 GET # GET n:* STORE out")
	report := theOne[engine.Sorted](r)
	by := func(element string, outcome engine.Outcome, value string) *engine.Lookup {
		return &engine.Lookup{Key: "w:" + element, Outcome: outcome, Value: value}
	}
	want := []engine.SortRow{
		{Element: "b", Index: 1, Rank: 0, By: by("b", engine.Found, "-2"), Weight: -2},
		{Element: "c", Index: 2, Rank: 1, By: by("c", engine.DeadKey, ""), Tied: true, Gets: []engine.Lookup{
			{Outcome: engine.Itself, Value: "c"}, {Key: "n:c", Outcome: engine.Found, Value: "C"},
		}},
		{Element: "d", Index: 3, Rank: 2, By: by("d", engine.WrongType, ""), Tied: true, Gets: []engine.Lookup{
			{Outcome: engine.Itself, Value: "d"}, {Key: "n:d", Outcome: engine.NoKey},
		}},
		{Element: "a", Index: 0, Rank: 3, By: by("a", engine.Found, "5"), Weight: 5},
	}
	if !reflect.DeepEqual(report.Rows, want) {
		t.Errorf("rows %+v", report.Rows)
	}
	counts := []int{report.From, report.To, report.ByLookups, report.GetLookups, report.Missing, report.DeadKeys, report.Output}
	if !slices.Equal(counts, []int{1, 3, 4, 2, 2, 1, 4}) || report.FirstMissing.Element != "c" {
		t.Errorf("%+v", report)
	}
}

func TestSortReportOfLargeSourceKeepsTheRowsReplied(t *testing.T) {
	r := newRig(t)
	r.fill(1000, "LPUSH l {i}")
	r.must("SORT l LIMIT 500 300 GET k:*")
	report := theOne[engine.Sorted](r)
	if len(report.Rows) != 100 || report.Rows[0].Element != "500" || len(report.Rows[99].Gets) != 1 || report.GetLookups != 300 {
		t.Errorf("%d rows from %+v, %d lookups", len(report.Rows), report.Rows[0], report.GetLookups)
	}
}

// With BY and LIMIT the engine orders only a part, but the ranks and ties shown must be true.
func TestSortReportOfAWindowHasTrueRanksAndTies(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		r := newRig(t)
		n := rapid.SampledFrom([]int{20, 100, 150}).Draw(rt, "elements")
		weights := rapid.SliceOfN(rapid.IntRange(0, n), n, n).Draw(rt, "weights")
		for i, weight := range weights {
			r.must(fmt.Sprint("RPUSH l ", i), fmt.Sprintf("SET w:%d %d", i, weight))
		}
		r.must(fmt.Sprintf("SORT l BY w:* LIMIT %d 5", rapid.IntRange(0, n).Draw(rt, "offset")))
		slices.Sort(weights)
		for _, row := range theOne[engine.Sorted](r).Rows {
			want := weights[row.Rank]
			tied := slices.Index(weights, want) < row.Rank || slices.Contains(weights[row.Rank+1:], want)
			if row.Weight != float64(want) || row.Tied != tied {
				rt.Fatalf("%+v, want weight %d and tied %v", row, want, tied)
			}
		}
	})
}

func TestSortReportNamesTheTraps(t *testing.T) {
	r := newRig(t, "RPUSH l 9 10", "SADD s b a")
	sorted := func(line string) engine.Sorted {
		r.run(line)
		return theOne[engine.Sorted](r)
	}
	if report := sorted("SORT l BY none:*"); !slices.Equal(report.TextTie, []string{"10", "9"}) {
		t.Errorf("a tie: %+v", report)
	}
	if report := sorted("SORT l BY nosort"); !report.Skipped || report.Comparisons != 0 {
		t.Errorf("no star: %+v", report)
	}
	if report := sorted("SORT s BY nosort STORE out"); !report.Forced || report.Rows[0].Element != "a" {
		t.Errorf("a stored set: %+v", report)
	}
	r.must("RPUSH l ten")
	if report := sorted("SORT l"); report.Fault == nil || report.Fault.Element != "ten" {
		t.Errorf("no number: %+v", report)
	}
}
