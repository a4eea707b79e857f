package engine

import (
	"cmp"
	"math/bits"
	"slices"
)

// An ordering compares items, and counts how often. Weights decide, and tie says the rest.
type ordering struct {
	direction   int // 1, or -1 for DESC
	tie         func(a, b sortItem) int
	comparisons int
}

func (o *ordering) compare(a, b sortItem) int {
	o.comparisons++
	switch {
	case a.weight < b.weight:
		return -o.direction
	case a.weight > b.weight:
		return o.direction
	}
	return cmp.Or(o.tie(a, b)*o.direction, a.index-b.index) // Redis leaves the order of a full tie open.
}

// sortWindow puts items[from:to] as a full sort would, and spends little on the rest. It is a
// quicksort that leaves alone the parts outside the window: what LIMIT saves when there is a BY.
func (o *ordering) sortWindow(items []sortItem, from, to int) {
	var sortPart func(lo, hi, depth int)
	sortPart = func(lo, hi, depth int) {
		if hi <= from || to <= lo {
			return
		}
		// Running out of depth means bad pivots, and the library's sort is proof against those.
		if hi-lo <= 8 || depth == 0 {
			slices.SortFunc(items[lo:hi], o.compare)
			return
		}
		pivot := lo + o.partition(items[lo:hi])
		sortPart(lo, pivot, depth-1)
		sortPart(pivot+1, hi, depth-1)
	}
	sortPart(0, len(items), 2*bits.Len(uint(len(items))))
}

// partition moves the earlier items before a pivot and the later after it, and says where it is.
func (o *ordering) partition(items []sortItem) int {
	last := len(items) - 1
	three := []int{last / 4, last / 2, last - last/4}
	slices.SortFunc(three, func(i, j int) int { return o.compare(items[i], items[j]) })
	items[three[1]], items[last] = items[last], items[three[1]]
	pivot := items[last]
	sign := float64(o.direction)
	earlier := 0
	comparisons := o.comparisons + last
	for i, item := range items[:last] {
		// Swapping every time leaves the processor no branch to guess wrong.
		goesBefore := 0
		if item.weight*sign < pivot.weight*sign {
			goesBefore = 1
		}
		if item.weight == pivot.weight && o.compare(item, pivot) < 0 {
			goesBefore = 1
		}
		items[i] = items[earlier]
		items[earlier] = item
		earlier += goesBefore
	}
	o.comparisons = comparisons
	items[earlier], items[last] = pivot, items[earlier]
	return earlier
}
