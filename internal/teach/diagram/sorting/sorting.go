// Package sorting draws how SORT comes to its reply.
//
// Each element is a row, and each row a path from left to right: the element, the name that BY makes
// of it, what that key holds, the weight, the place, and then what each GET reads. A show plays the
// engine's Sorted event in steps, phase by phase, and sortPaths draws the rows at one step.
//
// Start at steps.go, and go on to paths.go and columns.go.
package sorting

import (
	"cmp"
	"slices"

	"keyfall/engine"
	"keyfall/internal/teach/diagram"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// Tab is the id of the tab that shows these pictures.
const Tab = "sort"

// Invite is the text of the empty tab.
func Invite(engine.State) diagram.Invitation {
	return diagram.Invitation{
		About:    text.PicAboutSort,
		Settings: text.PicSortOrder,
		Try:      []string{"RPUSH ids a b c", "MSET w:a 3 w:b 1 w:c 2", "SORT ids BY w:*"},
	}
}

// A show is the Diagram of one SORT.
type show struct {
	engine.Sorted
	loaded []engine.SortRow // the Rows, in the order of the source
	steps  []sortStep

	// These are set only if the SORT changed keys.
	beforeStore *diagram.Snapshot
	expired     []engine.Removed
}

func newShow(sorted engine.Sorted) *show {
	s := &show{Sorted: sorted, loaded: slices.Clone(sorted.Rows)}
	if s.Fault != nil && s.Fault.Index >= len(s.loaded) {
		s.loaded = append(s.loaded, *s.Fault)
	}
	slices.SortFunc(s.loaded, func(a, b engine.SortRow) int { return cmp.Compare(a.Index, b.Index) })
	s.steps = s.plan()
	return s
}

func (s *show) Tab() string { return Tab }

func (s *show) Steps() int { return len(s.steps) }

func (s *show) At() int64 { return s.Sorted.At }

func (s *show) step(n int) sortStep { return s.steps[min(max(n, 0), len(s.steps)-1)] }

const (
	// titledBox is the height from which rows that must scroll anyway give way to the title.
	titledBox = 8
	// airyRows is how many rows must be spare for blank rows to be set around the paths.
	airyRows = 7
)

// Draw gives out the rows in order of need: the paths, the caption, the title, the notes. Where the
// paths stand does not depend on the step.
func (s *show) Draw(n int, box diagram.Box) []styled.Line {
	p := diagram.Pen{Box: box}
	step := s.step(n)
	if box.Narrow() {
		return s.drawNarrow(p, step)
	}
	f := s.frame(p, step)
	words := 1
	if box.Height >= titledBox {
		words = 2
	}
	body := s.paths(p, step).draw(box.Width, box.Height, words)
	spare := box.Height - len(body)
	var lines []styled.Line
	if spare >= airyRows && len(body) > 0 {
		body = slices.Concat([]styled.Line{nil}, body, []styled.Line{nil})
	}
	if spare > 1 {
		lines = f.head(box.Width, false)
	}
	return f.finish(append(lines, body...), box)
}

// Print is the last step, with the phases that playback would have gone through.
func (s *show) Print(width int, lang text.Lang) []styled.Line {
	p := diagram.Pen{Box: diagram.Box{Width: width, Height: diagram.PrintRows, Lang: lang}}
	last := s.step(len(s.steps))
	f := s.frame(p, last)
	if s.Fault == nil && s.Elements > 0 {
		f.statuses = s.strip(p, finished)
		f.statusFirst = false
		counts := text.PicSortCounts.With(text.N(s.ByLookups), text.N(s.Comparisons), text.N(s.GetLookups))
		f.extras = append(f.extras, p.Dim(counts))
	}
	lines := f.print(width, s.paths(p, last).draw(width, diagram.PrintRows, 0))
	return diagram.Clip(lines, width, len(lines))
}

// frame is the words around the paths.
func (s *show) frame(p diagram.Pen, step sortStep) frame {
	f := frame{title: s.command(p, step), statuses: s.strip(p, step.phase), caption: p.Plain(s.caption(step))}
	if step.phase != finished || s.Elements == 0 {
		return f
	}
	if s.Fault != nil {
		f.caption = diagram.Recolour(f.caption, styled.Bad)
		f.notes = []styled.Line{p.Plain(text.PicFaultAdvice)}
		return f
	}
	lookups := text.N(s.ByLookups + s.GetLookups)
	f.statuses = []styled.Line{p.Dim(text.PicSortCost.With(lookups, text.N(s.Comparisons)))}
	f.statusFirst = true
	if len(s.TextTie) == 2 {
		f.notes = append(f.notes, p.Say(styled.Warn, text.PicTextTie.With(text.Key(s.TextTie[0]), text.Key(s.TextTie[1]))))
	}
	if s.DeadKeys > 0 {
		f.notes = append(f.notes, p.Say(styled.Warn, text.PicDeadOnTheWay.With(text.N(s.DeadKeys))))
	}
	if len(s.ByPatterns) > 1 && s.ByLookups > 0 {
		f.extras = append(f.extras, p.Dim(text.PicLastBy))
	}
	if s.Limited {
		f.extras = append(f.extras, p.Dim(s.limitCaption()))
	}
	f.extras = append(f.extras, p.Dim(s.deliveryCaption()))
	return f
}

// faulty says whether a row's weight is the one that was not a number.
func (s *show) faulty(r engine.SortRow) bool { return s.Fault != nil && r.Index == s.Fault.Index }

// kept says whether a row is inside the window of LIMIT.
func (s *show) kept(r engine.SortRow) bool { return s.From <= r.Rank && r.Rank < s.To }

// tiedByWeight says whether a row's tie is worth showing: without BY, a tie is mostly the same
// element twice.
func tiedByWeight(r engine.SortRow) bool { return r.Tied && r.By != nil }

// tiedWithNext says whether Rows[i] and the row after it have the same weight.
func (s *show) tiedWithNext(i int) bool {
	if i < 0 || i+1 >= len(s.Rows) || !tiedByWeight(s.Rows[i]) || !s.Rows[i+1].Tied {
		return false
	}
	a, b := s.Rows[i], s.Rows[i+1]
	if s.Alpha {
		return a.By.Value == b.By.Value && failed(*a.By) == failed(*b.By)
	}
	return a.Weight == b.Weight
}
