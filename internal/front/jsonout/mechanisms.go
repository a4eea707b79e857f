package jsonout

import (
	"math"
	"strconv"

	"keyfall/engine"
)

// This file holds the events that show a mechanism at work: a removal, a periodic cycle and a SORT.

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
		jsonSubject: subject,
		Cause:       e.Cause,
		Type:        e.Last.Type,
		Size:        e.Last.Size,
		Deadline:    orNull(e.Last.Deadline),
		Eviction:    ifAny(e.Eviction, evictionOf),
	}
	if e.Cause == engine.Renamed {
		removed.To = new(jsonBytes(e.To))
		removed.ToDB = &e.ToDB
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
	NotData nullable[jsonShare]     `json:"not_data"`
}

func evictionOf(e engine.Eviction) jsonEviction {
	return jsonEviction{
		Policy:  e.Policy.String(),
		Samples: e.Samples,
		Excess:  e.Excess,
		Among:   e.Among,
		Before:  each(e.Before, bytesOf),
		Sample:  each(e.Sample, candidateOf),
		Pool:    each(e.Pool, candidateOf),
		Place:   e.Place,
		Ties:    e.Ties,
		Stale:   e.Stale,
		Exact:   ifAny(e.Exact, candidateOf),
		Perfect: e.Perfect,
		FromDB:  e.FromDB,
		NotData: shareOf(e.NotData),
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
	return jsonCandidate{
		DB:      c.DB,
		Key:     jsonBytes(c.Key),
		Rule:    ruleNames[c.Rule],
		Measure: c.Measure,
		Earlier: c.Earlier,
		Misread: c.Misread,
	}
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
	roundOf := func(r engine.Round) jsonRound {
		return jsonRound{Number: r.Number, Seen: each(r.Keys, seenOf), Deleted: r.Deleted}
	}
	return jsonCycle{
		jsonKind:     kind,
		At:           c.At,
		DB:           c.DB,
		Hz:           c.Hz,
		Tolerated:    c.Tolerated,
		Keys:         c.Keys,
		Dead:         c.DeadKeys,
		Buckets:      c.Buckets,
		From:         c.From,
		To:           c.To,
		Rounds:       each(c.Rounds, roundOf),
		Stop:         c.Stop,
		TotalRounds:  c.TotalRounds,
		TotalSeen:    c.TotalSeen,
		TotalDeleted: c.TotalDeleted,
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
		row := jsonSortRow{
			Element: jsonBytes(r.Element),
			Index:   r.Index,
			Rank:    r.Rank,
			By:      ifAny(r.By, lookupOf),
			Weight:  nil,
			Tied:    r.Tied,
			Gets:    each(r.Gets, lookupOf),
		}
		if !s.Alpha && !s.Skipped && (s.Fault == nil || r.Index != s.Fault.Index) {
			row.Weight = new(jsonWeight(r.Weight))
		}
		return row
	}
	sorted := jsonSorted{
		jsonSubject: subject,
		Type:        s.Type,
		Elements:    s.Elements,
		ByPatterns:  each(s.ByPatterns, bytesOf),
		GetPatterns: each(s.GetPatterns, bytesOf),
		Alpha:       s.Alpha,
		Desc:        s.Desc,
		Skipped:     s.Skipped,
		Forced:      s.Forced,
		Limited:     s.Limited,
		From:        s.From,
		To:          s.To,
		Store:       nil,
		Rows:        each(s.Rows, rowOf),
		Fault:       ifAny(s.Fault, rowOf),
		ByLookups:   s.ByLookups,
		GetLookups:  s.GetLookups,
		Comparisons: s.Comparisons,
		Missing:     s.Missing,
		DeadKeys:    s.DeadKeys,
		Output:      s.Output,
	}
	if s.Stores {
		sorted.Store = new(jsonBytes(s.Destination))
	}
	return sorted
}

func lookupOf(l engine.Lookup) jsonLookup {
	lookup := jsonLookup{
		Outcome: l.Outcome,
		Key:     orNull(jsonBytes(l.Key)),
		Field:   orNull(jsonBytes(l.Field)),
		Value:   nil,
	}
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
