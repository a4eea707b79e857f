package engine

import "slices"

// What each step of a SORT costs Redis, which is O(n + m log m), and what LIMIT saves of that.

// payForLoading counts all n elements, whatever the LIMIT. Only a list or a sorted set that is not
// put in order can be read in part.
func (s *sorting) payForLoading(kept int) {
	loaded := len(s.elements)
	if !s.sorts && s.sourceType != "set" {
		loaded = kept
	}
	price := perElementMade
	if s.sourceType != "list" {
		price += perEntryWalked
	}
	unread := len(s.elements) - loaded
	s.spareShare(unread, len(s.elements))
	s.work.pay(loaded, price)
	s.assign(LoadPart, loaded)
	s.thread.parts[LoadPart].saved += times(unread, perElement+price)
}

// payForOrdering comes before the items move. Of them Redis orders so many.
func (s *sorting) payForOrdering(ordered int, o ordering) {
	n := len(s.items)
	price := perNumberCompared
	if s.alpha {
		price = perTextCompared
	}
	whole := times(comparisonsToOrder(n, n), price)
	if slices.IsSortedFunc(s.items, o.compare) {
		whole /= 8 // Fewer comparisons are needed, and the processor guesses each outcome.
	}
	cost := min(whole, times(comparisonsToOrder(n, ordered), price))
	s.work.spare(n)
	s.work.add(cost)
	s.assign(OrderPart, ordered)
	s.thread.parts[OrderPart].saved += whole - cost
}

// payForOutput follows the GETs of the elements that LIMIT kept.
func (s *sorting) payForOutput(kept int) {
	lookups := 0
	for _, get := range s.gets {
		if get.hasStar {
			lookups++
		}
	}
	s.assign(GetPart, kept*lookups)
	cut := len(s.elements) - kept
	values := cut * max(len(s.gets), 1)
	s.thread.parts[GetPart].saved += times(cut*lookups, perElement+perLookup)
	if s.stores {
		s.thread.parts[StorePart].saved += times(values, perElement+2*perElementMade)
	} else {
		s.thread.parts[ReplyPart].saved += times(values, perElement+perReplyItem)
	}
}
