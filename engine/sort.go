package engine

import (
	"slices"
	"strings"
)

const (
	sortSyntax  = "key [BY pattern] [LIMIT offset count] [GET pattern [GET pattern ...]] [ASC|DESC] [ALPHA]"
	storeSyntax = "[STORE destination]"
)

var sortCommands = []row{
	{
		name: "SORT", arity: -2, flags: grows, handler: sortCommand,
		event:   listEvent("sortstore"),
		syntax:  sortSyntax + " " + storeSyntax,
		summary: "Returns or stores the elements of a list, set or sorted set in order. The source stays as it is.",
		example: "SORT ids BY score:* DESC LIMIT 0 10 GET name:*",
	},
	{
		name: "SORT_RO", arity: -2, flags: reads, handler: sortReadOnly,
		syntax:  sortSyntax,
		summary: "SORT without STORE, which works even when memory is full.",
		example: "SORT_RO ids ALPHA",
	},
}

// A sorting is one SORT at work.
type sorting struct {
	*call
	sortOptions
	sourceType string
	unpacked   bool // The source was a small sorted set, and now has the large form.
	forced     bool // A set is put in ALPHA order though BY asked for no order.
	elements   []string
	found      []found // what BY found for each element
	items      []sortItem
	report     *Sorted
}

// A sortItem stands for an element while they are put in order. It is small so that it moves fast.
type sortItem struct {
	weight float64
	index  int
}

func sortCommand(c *call) Reply  { return c.sort(c.parseSortOptions(c.args[2:], true)) }
func sortReadOnly(c *call) Reply { return c.sort(c.parseSortOptions(c.args[2:], false)) }

// sort takes the same steps whatever the order of the options: load, BY, order, LIMIT,
// GET, STORE.
func (c *call) sort(options sortOptions) Reply {
	s := &sorting{call: c, sortOptions: options}
	s.load()
	from, to := s.window(len(s.elements))
	c.checkReply(int64(to-from)*int64(max(len(s.gets), 1)), 0)
	s.payForLoading(to - from)
	s.beginReport(from, to)
	if s.sorts {
		s.weigh()
		s.order(from, to)
	}
	s.reportOrder(from, to)
	if s.stores {
		return s.storeOutput(s.items[from:to])
	}
	return s.replyWithOutput(s.items[from:to])
}

func (s *sorting) load() {
	source := s.read(s.args[1])
	s.assignRest()
	s.sourceType = "list"
	if source != nil {
		s.sourceType = source.typeName()
		if s.sourceType != "list" && s.sourceType != "set" && s.sourceType != "zset" {
			s.emit(func() Event { return Unsortable{s.subject(s.db, source.name), s.sourceType} })
			refuse(errWrongType)
		}
		// Redis can sort only the large form of a sorted set, and does not pack it again.
		if z, isSorted := source.items.(*sortedSet); isSorted {
			s.unpacked = !z.large
			z.large = true
			s.measure(s.db, source)
		}
		s.elements = s.work.visitAll(source.collection().elements(source.length()))
	}
	// A set has no order of its own, and what is stored or given to a script must always come out the same.
	if !s.sorts && s.sourceType == "set" && (s.stores || s.script != nil) {
		s.sorts = true
		s.alpha = true
		s.weighs = false
		s.forced = true
	}
	s.items = make([]sortItem, len(s.elements))
	for i := range s.items {
		s.items[i].index = i
	}
	if !s.sorts && s.desc && s.sourceType != "set" {
		slices.Reverse(s.items)
	}
}

// weigh finds what each element is ordered by. It does so for all of them, whatever the LIMIT,
// and even after a weight that is no number.
func (s *sorting) weigh() {
	if s.weighs {
		s.found = make([]found, len(s.elements))
	}
	fault := -1
	for i, element := range s.elements {
		if s.weighs {
			if i%aheadBy == 0 {
				s.readAhead(s.by, s.items[i:])
			}
			s.found[i] = s.lookUp(s.by, element)
		}
		text, ok := s.sortText(i)
		s.countText(text)
		// A missing weight counts as 0.
		if ok && !s.alpha && fault < 0 {
			s.items[i].weight, ok = parseFloat(text)
			if !ok {
				fault = i
			}
		}
	}
	if s.weighs {
		s.assign(ByPart, len(s.found))
	}
	s.reportWeights()
	if fault >= 0 {
		s.reportFault(fault)
		refuse("ERR One or more scores can't be converted into double")
	}
}

// countText counts a long weight as read many times over. Parsing it is slow, and under ALPHA it is
// compared again and again.
func (s *sorting) countText(text string) {
	const long, readings = 64, 32
	if len(text) > long {
		s.work.read(readings * len(text))
		s.abortIfScriptStopped()
	}
}

// sortText is the text that element i is ordered by, if it has one.
func (s *sorting) sortText(i int) (string, bool) {
	if s.weighs {
		return s.found[i].text, s.found[i].outcome == Found
	}
	return s.elements[i], true
}

func (s *sorting) order(from, to int) {
	s.work.pass(len(s.items))
	o := ordering{direction: 1, tie: s.compareText}
	if s.desc {
		o.direction = -1
	}
	if !s.weighs || !s.limited {
		from, to = 0, len(s.items) // Only with both BY and LIMIT does Redis stop short of a full sort.
	}
	s.payForOrdering(to-from, o)
	o.sortWindow(s.items, from, to)
	if s.report != nil {
		s.report.Comparisons = o.comparisons
		s.orderForReport(from, to, o)
	}
}

// compareText orders items whose weights are equal, as under ALPHA they all are.
func (s *sorting) compareText(a, b sortItem) int {
	if !s.alpha {
		return strings.Compare(s.elements[a.index], s.elements[b.index]) // So 10 comes before 2.
	}
	textA, hasA := s.sortText(a.index)
	textB, hasB := s.sortText(b.index)
	switch {
	case hasA == hasB:
		return strings.Compare(textA, textB)
	case hasB:
		return -1 // A missing weight comes first.
	}
	return 1
}
