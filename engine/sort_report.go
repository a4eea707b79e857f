package engine

import "slices"

// The most that a Sorted keeps: rows, patterns of each kind, and bytes of a value.
const (
	maxReportedRows     = 100
	maxReportedPatterns = 16
	maxReportedText     = 200
)

// Sorted tells what a SORT did, step by step. The counts are exact, though Rows may be a part.
type Sorted struct {
	Subject
	Type     string // the type of the source
	Elements int
	Unpacked bool // The source was a small sorted set, and now has the large form for good.

	ByPatterns    []string // every BY that was given; the last is used
	GetPatterns   []string
	Alpha, Desc   bool
	Skipped       bool // A BY had no star, so nothing was put in order.
	Forced        bool // A BY had no star, but a set that is stored, or read by a script, is put in ALPHA order.
	Limited       bool
	Offset, Count int64 // the arguments of LIMIT
	From, To      int   // the ranks that LIMIT kept
	Stores        bool
	Destination   string

	// Rows is in final order: every element or, of a large source, the first that LIMIT kept.
	// After a Fault it is the first elements of the source.
	Rows  []SortRow
	Fault *SortRow // the first row whose weight is no number, which failed the command

	ByLookups, GetLookups int
	Comparisons           int
	Missing               int      // BY lookups that gave no value
	FirstMissing          *SortRow // the first row whose BY lookup gave no value
	DeadKeys              int      // the keys that the lookups deleted
	Output                int      // values replied or stored
	// TextTie is the first two numbers that a tie put against their numeric order.
	TextTie []string
}

// SortRow is one element's way through a SORT.
type SortRow struct {
	Element string
	Index   int     // the element's place in the source
	Rank    int     // the element's place after ordering
	By      *Lookup // nil without BY
	Weight  float64 // what the element was ordered by, unless Alpha or Skipped
	Tied    bool    // The element ties with a neighbour.
	Gets    []Lookup
}

// Lookup is one pattern tried for one element.
type Lookup struct {
	Key, Field string
	Outcome    Outcome
	Value      string
}

// beginReport leaves the report nil when nobody listens, and the other functions here then do
// nothing.
func (s *sorting) beginReport(from, to int) {
	if s.listener == nil {
		return
	}
	s.report = &Sorted{
		Subject:     s.subject(s.db, s.args[1]),
		Type:        s.sourceType,
		Elements:    len(s.elements),
		ByPatterns:  s.allBy,
		Alpha:       s.alpha,
		Desc:        s.desc,
		Skipped:     !s.sorts,
		Forced:      s.forced,
		Unpacked:    s.unpacked,
		Limited:     s.limited,
		Offset:      s.offset,
		Count:       s.count,
		From:        from,
		To:          to,
		Stores:      s.stores,
		Destination: s.destination,
	}
	for _, get := range s.gets {
		s.report.GetPatterns = append(s.report.GetPatterns, get.text)
	}
}

func (s *sorting) reportWeights() {
	if s.report == nil {
		return
	}
	s.report.ByLookups = len(s.found)
	for i, f := range s.found {
		if f.outcome == Found {
			continue
		}
		s.report.Missing++
		if s.report.FirstMissing == nil {
			s.report.FirstMissing = new(s.row(i))
		}
		if f.outcome == DeadKey {
			s.report.DeadKeys++
		}
	}
}

func (s *sorting) reportFault(i int) {
	if s.report == nil {
		return
	}
	s.report.Fault = new(s.row(i))
	for rank := range min(i+1, maxReportedRows) {
		s.report.Rows = append(s.report.Rows, s.row(rank))
	}
	s.endReport(0)
}

// orderForReport does what sortWindow left undone, as far as the report shows it: all rows of a
// small source need their true ranks, and a window needs its two neighbours to tell a tie.
func (s *sorting) orderForReport(from, to int, o ordering) {
	if len(s.items) <= maxReportedRows {
		slices.SortFunc(s.items, o.compare)
		return
	}
	if from > 0 {
		s.items[from-1] = slices.MaxFunc(s.items[:from], o.compare)
	}
	if to < len(s.items) {
		s.items[to] = slices.MinFunc(s.items[to:], o.compare)
	}
}

func (s *sorting) reportOrder(from, to int) {
	if s.report == nil {
		return
	}
	s.reportTextTie(s.items[from:to])
	if len(s.items) <= maxReportedRows {
		from, to = 0, len(s.items)
	}
	for rank := from; rank < min(to, from+maxReportedRows); rank++ {
		row := s.row(rank)
		row.Tied = s.tied(rank-1, rank) || s.tied(rank, rank+1)
		s.report.Rows = append(s.report.Rows, row)
	}
}

func (s *sorting) tied(rank, next int) bool {
	if !s.sorts || rank < 0 || next >= len(s.items) {
		return false
	}
	if s.alpha {
		return s.compareText(s.items[rank], s.items[next]) == 0
	}
	return s.items[rank].weight == s.items[next].weight
}

func (s *sorting) reportTextTie(items []sortItem) {
	if !s.sorts || !s.weighs || s.alpha {
		return
	}
	for i := 1; i < len(items); i++ {
		if items[i-1].weight != items[i].weight {
			continue
		}
		first := s.elements[items[i-1].index]
		second := s.elements[items[i].index]
		a, isNumber := parseFloat(first)
		b, alsoNumber := parseFloat(second)
		if isNumber && alsoNumber && a != b && (a > b) != s.desc {
			s.report.TextTie = []string{first, second}
			return
		}
	}
}

// reportGet records a GET lookup for the nth element that LIMIT kept.
func (s *sorting) reportGet(nth int, get pattern, element string, f found) {
	t := s.report
	if t == nil {
		return
	}
	if get.hasStar {
		t.GetLookups++
	}
	if f.outcome == DeadKey {
		t.DeadKeys++
	}
	if at := t.From + nth - t.Rows[0].Rank; at < len(t.Rows) && len(t.Rows[at].Gets) < maxReportedPatterns {
		t.Rows[at].Gets = append(t.Rows[at].Gets, newLookup(get, element, f))
	}
}

func (s *sorting) endReport(output int) {
	if s.report != nil {
		s.report.Output = output
		s.listener(*s.report)
	}
}

func (s *sorting) row(rank int) SortRow {
	item := s.items[rank]
	element := s.elements[item.index]
	row := SortRow{Element: clip(element), Index: item.index, Rank: rank, Weight: item.weight}
	if s.found != nil {
		row.By = new(newLookup(s.by, element, s.found[item.index]))
	}
	return row
}

func newLookup(p pattern, element string, f found) Lookup {
	l := Lookup{Field: p.field, Outcome: f.outcome, Value: clip(f.text)}
	if p.hasStar {
		l.Key = p.prefix + clip(element) + p.suffix
	}
	return l
}

// clip copies the start of a long text, so that a report does not keep the whole of it alive.
func clip(text string) string {
	if len(text) > maxReportedText {
		return text[:maxReportedText] + "…"
	}
	return text
}
