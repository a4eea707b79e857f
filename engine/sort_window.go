package engine

import (
	"math/bits"
	"slices"
)

// sortWindow puts items[from:to] as a full sort would, and spends little on the rest. It is a
// quicksort that leaves alone the parts outside the window: what LIMIT saves when there is a BY.
func sortWindow(items []sortItem, from, to int, compare func(a, b sortItem) int) {
	var sortPart func(lo, hi, depth int)
	sortPart = func(lo, hi, depth int) {
		if hi <= from || to <= lo {
			return
		}
		// Running out of depth means bad pivots, and the library's sort is proof against those.
		if hi-lo <= 16 || from <= lo && hi <= to || depth == 0 {
			slices.SortFunc(items[lo:hi], compare)
			return
		}
		pivot := lo + partition(items[lo:hi], compare)
		sortPart(lo, pivot, depth-1)
		sortPart(pivot+1, hi, depth-1)
	}
	sortPart(0, len(items), 2*bits.Len(uint(len(items))))
}

// partition moves the smaller items before a pivot and the larger after it, and says where it is.
func partition(items []sortItem, compare func(a, b sortItem) int) int {
	last := len(items) - 1
	three := []int{0, last / 2, last}
	slices.SortFunc(three, func(i, j int) int { return compare(items[i], items[j]) })
	items[three[1]], items[last] = items[last], items[three[1]]
	smaller := 0
	for i := range last {
		if compare(items[i], items[last]) < 0 {
			items[i], items[smaller] = items[smaller], items[i]
			smaller++
		}
	}
	items[smaller], items[last] = items[last], items[smaller]
	return smaller
}
