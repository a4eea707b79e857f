package engine

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestSortWindowEqualsFullSort(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := ordering{
			direction: rapid.SampledFrom([]int{1, -1}).Draw(t, "direction"),
			tie:       func(a, b sortItem) int { return a.index%3 - b.index%3 },
		}
		compare := func(a, b sortItem) int {
			return cmp.Or(o.direction*cmp.Or(cmp.Compare(a.weight, b.weight), o.tie(a, b)), a.index-b.index)
		}
		var items []sortItem
		for i, weight := range rapid.SliceOfN(rapid.IntRange(0, 40), 30, 300).Draw(t, "weights") {
			items = append(items, sortItem{float64(weight), i})
		}
		from := rapid.IntRange(0, len(items)).Draw(t, "from")
		to := rapid.IntRange(from, len(items)).Draw(t, "to")
		want := slices.SortedFunc(slices.Values(items), compare)
		o.sortWindow(items, from, to)
		if !slices.Equal(items[from:to], want[from:to]) {
			t.Fatalf("%v, want %v", items[from:to], want[from:to])
		}
	})
}

// A full sort of these would take some 13 comparisons for each item.
func TestSortWindowSavesWork(t *testing.T) {
	var items []sortItem
	for _, index := range rand.New(rand.NewPCG(1, 1)).Perm(10_000) {
		items = append(items, sortItem{index: index})
	}
	made := 0
	o := ordering{direction: 1, tie: func(sortItem, sortItem) int { made++; return 0 }}
	o.sortWindow(items, 0, 10)
	if made > 4*len(items) || o.comparisons != made {
		t.Errorf("%d comparisons were made, and %d counted", made, o.comparisons)
	}
}
