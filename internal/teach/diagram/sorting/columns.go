package sorting

import (
	"slices"
	"strconv"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// A pathColumn is one stop on every row's path.
type pathColumn struct {
	head  styled.Line // nil for a column that stands under the head of the column before it
	brief styled.Line // the head for a narrow box that has no room for the other; nil for none
	phase sortPhase   // the phase that fills the column
	cell  func(r pathRow) styled.Line
	shown func(r pathRow) bool // whether the step has come as far as this cell
	works func(r pathRow) bool // whether the step is at this cell
	arrow bool                 // an arrow leads here from the cell before
	right bool                 // the cells are aligned at the right
	uncut bool                 // the cells mean nothing if they are cut
	spare int                  // when room is short the highest goes first, and 0 stays
	width int
}

// What is left out when room is short, from the last to go to the first.
const (
	spareWeight = iota + 1
	spareReason
	spareGetName
	spareValue
	spareBars
	spareKeys
)

// getsInSight is how many GETs are in sight at once.
const getsInSight = 4

// head is a column's head, which is lit while its phase is at work.
func (v sortPaths) head(ph sortPhase, t text.Text) styled.Line {
	if v.step.phase == ph {
		return v.Say(styled.Current, t)
	}
	return v.Dim(t)
}

func (v sortPaths) columns() []pathColumn {
	source := pathColumn{
		head:  v.head(loading, text.Key(v.sort.Key)),
		cell:  func(r pathRow) styled.Line { return v.Say(styled.Strong, text.Key(r.Element)) },
		shown: func(pathRow) bool { return true },
		works: v.atWork,
	}
	if v.picked(v.sort.Key) {
		source.head = slices.Concat(styled.Line{diagram.Picked.Sign()}, styled.Spaces(1), source.head)
	}
	columns := slices.Concat([]pathColumn{source}, v.byColumns(), v.weightColumns())
	if v.sort.Fault != nil {
		return columns
	}
	return slices.Concat(columns, v.placeColumns(), v.getColumns(), v.storeColumns())
}

// weighed is a column that BY fills on one leg of its lookup.
func (v sortPaths) weighed(l leg, head styled.Line, cell func(pathRow) styled.Line) pathColumn {
	return pathColumn{
		head: head, phase: weighing, cell: cell, arrow: true,
		shown: func(r pathRow) bool { return v.step.done(weighing, r.loadedAt, everyRow, l) },
		works: func(r pathRow) bool { return v.step.phase == weighing && v.atWork(r) },
	}
}

func (v sortPaths) byColumns() []pathColumn {
	if len(v.sort.ByPatterns) == 0 {
		return nil
	}
	pattern := v.sort.ByPatterns[len(v.sort.ByPatterns)-1]
	head := v.head(weighing, text.Command("BY", pattern))
	if v.sort.ByLookups == 0 {
		return []pathColumn{v.weighed(toName, head, func(pathRow) styled.Line { return v.Dim(text.PicNoStar) })}
	}
	name := v.weighed(toName, head, func(r pathRow) styled.Line { return v.name(pattern, r.Element, *r.By) })
	name.brief = v.head(weighing, text.Plain("BY"))
	value := v.weighed(toKey, v.Dim(text.PicFinds), func(r pathRow) styled.Line { return v.finds(*r.By) })
	if !v.sort.Alpha && v.sort.Missing == 0 && v.sort.Fault == nil {
		value.spare = spareValue // The weight says the same.
	}
	return []pathColumn{name, value}
}

func (v sortPaths) weightColumns() []pathColumn {
	if v.sort.Skipped || v.sort.Alpha {
		return nil
	}
	number := v.weighed(toWeight, v.Dim(text.PicWeight), func(r pathRow) styled.Line {
		switch {
		case v.sort.faulty(r.SortRow):
			return v.Say(styled.Bad, text.PicNotANumber)
		case r.By != nil && failed(*r.By):
			return styled.Of(styled.Warn, weightOf(r.SortRow))
		}
		return styled.Of(styled.Strong, weightOf(r.SortRow))
	})
	if v.sort.Fault != nil {
		return []pathColumn{number}
	}
	scale := newWeightScale(v.sort.Rows, v.barWidth)
	bars := v.weighed(toWeight, nil, func(r pathRow) styled.Line { return scale.bar(r.Weight) })
	number.right = true
	bars.arrow = false
	bars.spare = spareBars
	return []pathColumn{number, bars}
}

// placeColumns are why a row stands where it does, its place, and whether LIMIT keeps it.
func (v sortPaths) placeColumns() []pathColumn {
	s := v.sort
	// A tie is named as soon as the first of its rows moves, and bracketed when the second joins it.
	compared := func(r pathRow) bool { return v.placed(r.at) || s.tiedWithNext(r.at-1) && v.placed(r.at-1) }
	ties := pathColumn{phase: weighing, cell: v.tie, shown: func(r pathRow) bool {
		return v.placed(r.at) && (s.tiedWithNext(r.at-1) || v.placed(r.at+1))
	}}
	reasons := pathColumn{phase: ordering, cell: v.reason, shown: compared, spare: spareReason}
	if s.Alpha && !s.Skipped {
		reasons.head = v.Dim(text.PicAsText)
	}
	digits := len(strconv.Itoa(s.Rows[len(s.Rows)-1].Rank + 1))
	place := pathColumn{
		head: v.head(ordering, v.direction()), phase: ordering, arrow: true,
		cell: func(r pathRow) styled.Line {
			element := v.Plain(text.Key(r.Element))
			if len(s.GetPatterns) == 0 {
				element = diagram.Recolour(element, styled.Strong)
			}
			return styled.Join(1, styled.Of(styled.Dim, strconv.Itoa(r.Rank+1)+".").AlignRight(digits+1), element)
		},
		shown: func(r pathRow) bool { return v.placed(r.at) },
		works: func(r pathRow) bool {
			return v.step.phase == ordering && v.atWork(r) || v.step.phase == delivering && len(s.GetPatterns) == 0
		},
	}
	if !s.Skipped {
		place.brief = v.head(ordering, text.PicOrder)
	}
	if !s.Limited {
		return []pathColumn{ties, reasons, place}
	}
	return []pathColumn{ties, reasons, place, {
		head:  v.head(limiting, text.Command(v.sort.limitWords()...)),
		brief: v.head(limiting, text.Plain("LIMIT")),
		phase: limiting,
		cell:  v.window,
		uncut: true,
		shown: func(pathRow) bool { return v.step.phase >= limiting },
		works: func(pathRow) bool { return v.step.phase == limiting },
	}}
}

func (v sortPaths) direction() text.Text {
	switch s := v.sort; {
	case s.Skipped && s.Type == "set":
		return text.PicUnsorted
	case s.Skipped:
		return s.byDirection(text.PicUnsorted, text.PicReversed)
	case s.Alpha:
		return s.byDirection(text.PicAToZ, text.PicZToA)
	default:
		return s.byDirection(text.PicLowFirst, text.PicHighFirst)
	}
}

// getColumns are a second path for each GET: the name, and what it finds.
func (v sortPaths) getColumns() []pathColumn {
	var columns []pathColumn
	patterns := v.sort.GetPatterns
	first := max(v.step.get-getsInSight+1, 0)
	last := min(len(patterns), first+getsInSight)
	for get := first; get < last; get++ {
		reads := func(r pathRow) bool { return v.step.phase == fetching && v.atWork(r) && v.step.get == get }
		name := pathColumn{
			head: v.Dim(text.Command("GET", patterns[get])), phase: fetching, arrow: true, spare: spareGetName, works: reads,
			shown: func(r pathRow) bool { return v.step.done(fetching, r.at, get, toName) },
			cell: func(r pathRow) styled.Line {
				if get >= len(r.Gets) {
					return nil
				}
				return v.name(patterns[get], r.Element, r.Gets[get])
			},
		}
		if v.step.phase == fetching && (v.step.get == get || v.step.get == everyRow) {
			name.head = diagram.Recolour(name.head, styled.Current)
		}
		// Each path starts from the element, so no arrow joins it to the GET before.
		name.arrow = get == 0
		value := pathColumn{
			brief: styled.Of(name.head[0].Role, "GET"), phase: fetching, arrow: true, shown: name.shown,
			works: func(r pathRow) bool { return reads(r) || v.step.phase == delivering },
			cell: func(r pathRow) styled.Line {
				if get >= len(r.Gets) {
					return nil
				}
				return v.fetched(r.Gets[get])
			},
		}
		columns = append(columns, name, value)
	}
	if last < len(patterns) {
		columns = append(columns, pathColumn{
			head: v.Dim(text.PicSortMore.With(text.N(len(patterns) - last))), shown: func(pathRow) bool { return true },
			phase: fetching, cell: func(r pathRow) styled.Line { return styled.Spaces(1) },
		})
	}
	return columns
}

// storeColumns is where in the new list each row's values go.
func (v sortPaths) storeColumns() []pathColumn {
	if !v.sort.Stores {
		return nil
	}
	each := max(len(v.sort.GetPatterns), 1)
	return []pathColumn{{
		head: v.head(delivering, text.Command("STORE", v.sort.Destination)), arrow: true,
		brief: v.head(delivering, text.Plain("STORE")), phase: delivering,
		shown: func(pathRow) bool { return v.step.phase >= delivering },
		works: func(pathRow) bool { return v.step.phase == delivering },
		cell: func(r pathRow) styled.Line {
			if !v.sort.kept(r.SortRow) {
				return nil
			}
			from := (r.Rank - v.sort.From) * each
			index := strconv.Itoa(from)
			if each > 1 {
				index += ".." + strconv.Itoa(from+each-1)
			}
			return v.Plain(text.Key(v.sort.Destination)).Add(styled.Dim, "["+index+"]")
		},
	}}
}

// lookupsOf lists the lookups that BY and GET made for a row.
func lookupsOf(r engine.SortRow) []engine.Lookup {
	if r.By == nil {
		return r.Gets
	}
	return append([]engine.Lookup{*r.By}, r.Gets...)
}
