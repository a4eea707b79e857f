package engine

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestSortWindowEqualsFullSort(t *testing.T) {
	compare := func(a, b sortItem) int { return cmp.Or(cmp.Compare(a.weight, b.weight), a.index-b.index) }
	rapid.Check(t, func(t *rapid.T) {
		var items []sortItem
		for i, weight := range rapid.SliceOfN(rapid.IntRange(0, 40), 30, 300).Draw(t, "weights") {
			items = append(items, sortItem{float64(weight), i})
		}
		from := rapid.IntRange(0, len(items)).Draw(t, "from")
		to := rapid.IntRange(from, len(items)).Draw(t, "to")
		want := slices.SortedFunc(slices.Values(items), compare)
		if sortWindow(items, from, to, compare); !slices.Equal(items[from:to], want[from:to]) {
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
	comparisons := 0
	sortWindow(items, 0, 10, func(a, b sortItem) int {
		comparisons++
		return a.index - b.index
	})
	if comparisons > 4*len(items) {
		t.Errorf("%d comparisons", comparisons)
	}
}
