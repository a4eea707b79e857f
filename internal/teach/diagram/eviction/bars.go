package eviction

import (
	"slices"

	"keyfall/engine"
)

// chooseBars chooses a member for each of n bars, in order. A pinned member has a bar as near to its
// place as the others allow, and the bars between are taken evenly.
func chooseBars(members []*member, n int) []*member {
	if len(members) == n || len(members) == 0 || n <= 0 {
		return members[:min(len(members), max(n, 0))]
	}
	pins, counted := pinsOf(members, n)
	for i := range pins {
		pins[i].bar = pins[i].rank * n / max(counted, 1)
		if i > 0 {
			pins[i].bar = max(pins[i].bar, pins[i-1].bar+1)
		}
	}
	pins = append(pins, pin{index: len(members), bar: n})
	for i := len(pins) - 2; i >= 0; i-- {
		pins[i].bar = min(pins[i].bar, pins[i+1].bar-1)
	}
	bars := make([]*member, 0, n)
	from := 0
	for _, next := range pins {
		between := members[from:next.index]
		room := next.bar - len(bars)
		for i := range room {
			if len(between) > 0 {
				bars = append(bars, between[(2*i+1)*len(between)/(2*room)])
			} else { // The survey has none of the keys that stand here, so the bar takes their neighbour's height.
				near := members[min(next.index, len(members)-1)]
				bars = append(bars, &member{Candidate: engine.Candidate{Measure: near.Measure}, spared: near.spared})
			}
		}
		if next.index < len(members) {
			bars = append(bars, members[next.index])
		}
		from = next.index + 1
	}
	return bars
}

// A pin is a pinned member: its index, how many counted members are before it, and its bar.
type pin struct{ index, rank, bar int }

// pinsOf lists at most n pins, and counts the members of the fair sample. If there are too many pins,
// the pool's give way first, and then the sample's.
func pinsOf(members []*member, n int) (pins []pin, counted int) {
	for i, m := range members {
		if m.pinned {
			pins = append(pins, pin{index: i, rank: counted})
		}
		if m.counted {
			counted++
		}
	}
	need := func(p pin) int {
		m := members[p.index]
		return slices.Index([]bool{m.leaving, m.best, m.sampled, m.picked, true}, true)
	}
	slices.SortStableFunc(pins, func(a, b pin) int { return need(a) - need(b) })
	pins = pins[:min(len(pins), n)]
	slices.SortFunc(pins, func(a, b pin) int { return a.index - b.index })
	return pins, counted
}
