package jsonout

import (
	"math"
	"strconv"

	"keyfall/engine"
)

// The events that carry the trace of a mechanism: a removal, a periodic cycle and a SORT.

type jsonRemoved struct {
	jsonSubject
	Cause    engine.Cause           `json:"cause"`
	Type     string                 `json:"type"`
	Size     int64                  `json:"size"`
	Deadline nullable[int64]        `json:"deadline"`
	To       nullable[jsonBytes]    `json:"to"`
	ToDB     nullable[int]          `json:"to_db"`
	Eviction nullable[jsonEviction] `json:"eviction"`
}

func removedOf(subject jsonSubject, e engine.Removed) jsonRemoved {
	removed := jsonRemoved{
		jsonSubject: subject, Cause: e.Cause, Type: e.Last.Type, Size: e.Last.Size,
		Deadline: orNull(e.Last.Deadline), Eviction: ifAny(e.Eviction, evictionOf),
	}
	if e.Cause == engine.Renamed {
		removed.To, removed.ToDB = new(jsonBytes(e.To)), &e.ToDB
	}
	return removed
}

type jsonEviction struct {
	Policy  string                  `json:"policy"`
	Samples int                     `json:"samples"`
	Excess  int64                   `json:"excess"`
	Among   int                     `json:"among"`
	Before  []jsonBytes             `json:"before"`
	Sample  []jsonCandidate         `json:"sample"`
	Pool    []jsonCandidate         `json:"pool"`
	Place   int                     `json:"place"`
	Ties    int                     `json:"ties"`
	Stale   bool                    `json:"stale"`
	Exact   nullable[jsonCandidate] `json:"exact"`
	Perfect bool                    `json:"perfect"`
	FromDB  int                     `json:"from_db"`
}

func evictionOf(e engine.Eviction) jsonEviction {
	return jsonEviction{
		e.Policy.String(), e.Samples, e.Excess, e.Among, each(e.Before, bytesOf),
		each(e.Sample, candidateOf), each(e.Pool, candidateOf),
		e.Place, e.Ties, e.Stale, ifAny(e.Exact, candidateOf), e.Perfect, e.FromDB,
	}
}

type jsonCandidate struct {
	DB      int       `json:"db"`
	Key     jsonBytes `json:"key"`
	Rule    string    `json:"rule"`
	Measure int64     `json:"measure"`
	Earlier bool      `json:"earlier"`
	Misread bool      `json:"misread,omitempty"`
}

var ruleNames = map[engine.Rule]string{
	engine.ByIdleTime: "lru", engine.ByChange: "lrm", engine.ByCounter: "lfu", engine.ByDeadline: "ttl",
}

func candidateOf(c engine.Candidate) jsonCandidate {
	return jsonCandidate{c.DB, jsonBytes(c.Key), ruleNames[c.Rule], c.Measure, c.Earlier, c.Misread}
}

type jsonCycle struct {
	jsonKind
	At           int64       `json:"at"`
	DB           int         `json:"db"`
	Hz           int         `json:"hz"`
	Tolerated    int         `json:"tolerated_percent"`
	Keys         int         `json:"keys"`
	Dead         int         `json:"dead"`
	Buckets      int         `json:"buckets"`
	From         int         `json:"from"`
	To           int         `json:"to"`
	Rounds       []jsonRound `json:"rounds"`
	Stop         engine.Stop `json:"stop"`
	TotalRounds  int         `json:"total_rounds"`
	TotalSeen    int         `json:"total_seen"`
	TotalDeleted int         `json:"total_deleted"`
}

type jsonRound struct {
	Number  int        `json:"number"`
	Seen    []jsonSeen `json:"seen"`
	Deleted int        `json:"deleted"`
}

type jsonSeen struct {
	Key  jsonBytes `json:"key"`
	Dead bool      `json:"dead"`
}

func cycleOf(kind jsonKind, c engine.Cycle) jsonCycle {
	seenOf := func(k engine.SeenKey) jsonSeen { return jsonSeen{jsonBytes(k.Key), k.Dead} }
	roundOf := func(r engine.Round) jsonRound { return jsonRound{r.Number, each(r.Keys, seenOf), r.Deleted} }
	return jsonCycle{
		kind, c.At, c.DB, c.Hz, c.Tolerated, c.Keys, c.DeadKeys, c.Buckets, c.From, c.To,
		each(c.Rounds, roundOf), c.Stop, c.TotalRounds, c.TotalSeen, c.TotalDeleted,
	}
}

type jsonSorted struct {
	jsonSubject
	Type        string                `json:"type"`
	Elements    int                   `json:"elements"`
	ByPatterns  []jsonBytes           `json:"by_patterns"`
	GetPatterns []jsonBytes           `json:"get_patterns"`
	Alpha       bool                  `json:"alpha"`
	Desc        bool                  `json:"desc"`
	Skipped     bool                  `json:"skipped"`
	Forced      bool                  `json:"forced"`
	Limited     bool                  `json:"limited"`
	From        int                   `json:"from"`
	To          int                   `json:"to"`
	Store       nullable[jsonBytes]   `json:"store"`
	Rows        []jsonSortRow         `json:"rows"`
	Fault       nullable[jsonSortRow] `json:"fault"`
	ByLookups   int                   `json:"by_lookups"`
	GetLookups  int                   `json:"get_lookups"`
	Comparisons int                   `json:"comparisons"`
	Missing     int                   `json:"missing"`
	DeadKeys    int                   `json:"dead_keys"`
	Output      int                   `json:"output"`
}

type jsonSortRow struct {
	Element jsonBytes            `json:"element"`
	Index   int                  `json:"index"`
	Rank    int                  `json:"rank"`
	By      nullable[jsonLookup] `json:"by"`
	Weight  nullable[jsonWeight] `json:"weight"`
	Tied    bool                 `json:"tied"`
	Gets    []jsonLookup         `json:"gets"`
}

type jsonLookup struct {
	Outcome engine.Outcome      `json:"outcome"`
	Key     nullable[jsonBytes] `json:"key"`
	Field   nullable[jsonBytes] `json:"field"`
	Value   nullable[jsonBytes] `json:"value"`
}

func sortedOf(subject jsonSubject, s engine.Sorted) jsonSorted {
	rowOf := func(r engine.SortRow) jsonSortRow {
		row := jsonSortRow{jsonBytes(r.Element), r.Index, r.Rank, ifAny(r.By, lookupOf), nil, r.Tied, each(r.Gets, lookupOf)}
		if !s.Alpha && !s.Skipped && (s.Fault == nil || r.Index != s.Fault.Index) {
			row.Weight = new(jsonWeight(r.Weight))
		}
		return row
	}
	sorted := jsonSorted{
		subject, s.Type, s.Elements, each(s.ByPatterns, bytesOf), each(s.GetPatterns, bytesOf),
		s.Alpha, s.Desc, s.Skipped, s.Forced, s.Limited, s.From, s.To, nil,
		each(s.Rows, rowOf), ifAny(s.Fault, rowOf),
		s.ByLookups, s.GetLookups, s.Comparisons, s.Missing, s.DeadKeys, s.Output,
	}
	if s.Stores {
		sorted.Store = new(jsonBytes(s.Destination))
	}
	return sorted
}

func lookupOf(l engine.Lookup) jsonLookup {
	lookup := jsonLookup{l.Outcome, orNull(jsonBytes(l.Key)), orNull(jsonBytes(l.Field)), nil}
	if l.Outcome == engine.Found || l.Outcome == engine.Itself {
		lookup.Value = new(jsonBytes(l.Value))
	}
	return lookup
}

// A jsonWeight is a number, or "+Inf" or "-Inf", which JSON has no number for.
type jsonWeight float64

func (w jsonWeight) MarshalJSON() ([]byte, error) {
	number := strconv.FormatFloat(float64(w), 'g', -1, 64)
	if math.IsInf(float64(w), 0) || math.IsNaN(float64(w)) {
		number = strconv.Quote(number)
	}
	return []byte(number), nil
}
