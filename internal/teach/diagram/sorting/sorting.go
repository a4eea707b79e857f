// Package sorting draws how SORT comes to its reply.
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

// A sorting is the picture of one SORT. Each element is a row, and each row a path: element, name,
// key, weight, place, and then what each GET reads.
type sorting struct {
	engine.Sorted
	loaded []engine.SortRow // Rows, in the order of the source
	steps  []sortStep

	// Set only if the SORT changed keys.
	beforeStore *diagram.Snapshot
	expired     []engine.Removed
}

func newSorting(sorted engine.Sorted) *sorting {
	s := &sorting{Sorted: sorted, loaded: slices.Clone(sorted.Rows)}
	if s.Fault != nil && s.Fault.Index >= len(s.loaded) {
		s.loaded = append(s.loaded, *s.Fault)
	}
	slices.SortFunc(s.loaded, func(a, b engine.SortRow) int { return cmp.Compare(a.Index, b.Index) })
	s.steps = s.plan()
	return s
}

func (s *sorting) Tab() string { return Tab }

func (s *sorting) Steps() int { return len(s.steps) }

func (s *sorting) At() int64 { return s.Sorted.At }

func (s *sorting) step(n int) sortStep { return s.steps[min(max(n, 0), len(s.steps)-1)] }

const (
	// titledBox is the height from which rows that must scroll anyway give way to the title.
	titledBox = 8
	// airyRows is how many rows must be spare for blank ones to be set around the paths.
	airyRows = 7
)

// Draw gives out the rows in order of need: the paths, the caption, the title, the notes. Where the
// paths stand does not depend on the step.
func (s *sorting) Draw(step int, box diagram.Box) []styled.Line {
	p, m := diagram.Pen{Box: box}, s.step(step)
	f, words := s.frame(p, m), 1
	if box.Height >= titledBox {
		words = 2
	}
	body := s.paths(p, m).draw(box.Width, box.Height, words)
	spare := box.Height - len(body)
	var lines []styled.Line
	if spare >= airyRows && len(body) > 0 {
		body = slices.Concat([]styled.Line{nil}, body, []styled.Line{nil})
	}
	if spare > 1 {
		lines = f.head(box.Width, false)
	}
	lines = append(lines, body...)
	caption := f.caption.Wrap(box.Width, 0)
	if left := box.Height - len(lines); 0 < left && left < len(caption) {
		caption[left-1] = caption[left-1].Add(styled.Dim, "…")
	}
	lines = append(lines, caption...)
	for _, note := range slices.Concat(f.notes, f.extras) {
		if wrapped := note.Wrap(box.Width, 0); len(lines)+len(wrapped) <= box.Height {
			lines = append(lines, wrapped...)
		}
	}
	return diagram.Clip(lines, box.Width, box.Height)
}

// Print is the last step, with the phases that playback would have gone through.
func (s *sorting) Print(width int, lang text.Lang) []styled.Line {
	p, last := diagram.Pen{Box: diagram.Box{Width: width, Height: diagram.PrintRows, Lang: lang}}, s.step(len(s.steps))
	f := s.frame(p, last)
	f.body = func(width, rows int) []styled.Line { return s.paths(p, last).draw(width, rows, 0) }
	if s.Fault == nil && s.Elements > 0 {
		f.asides, f.asideFirst = s.strip(p, finished), false
		f.extras = append(f.extras, p.Dim(text.PicSortCounts.With(text.N(s.ByLookups), text.N(s.Comparisons), text.N(s.GetLookups))))
	}
	lines := f.print(width)
	return diagram.Clip(lines, width, len(lines))
}

// frame is the words around the paths.
func (s *sorting) frame(p diagram.Pen, m sortStep) frame {
	f := frame{title: s.command(p, m), asides: s.strip(p, m.phase), caption: p.Plain(s.caption(m))}
	if m.phase != finished || s.Elements == 0 {
		return f
	}
	if s.Fault != nil {
		f.caption = diagram.Recolour(f.caption, styled.Bad)
		f.notes = []styled.Line{p.Plain(text.PicFaultAdvice)}
		return f
	}
	lookups := text.N(s.ByLookups + s.GetLookups)
	f.asides, f.asideFirst = []styled.Line{p.Dim(text.PicSortCost.With(lookups, text.N(s.Comparisons)))}, true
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

func (s *sorting) faulty(r engine.SortRow) bool { return s.Fault != nil && r.Index == s.Fault.Index }

func (s *sorting) kept(r engine.SortRow) bool { return s.From <= r.Rank && r.Rank < s.To }

// tiedByWeight says whether a row's tie is worth showing: without BY, it is mostly the same
// element twice.
func tiedByWeight(r engine.SortRow) bool { return r.Tied && r.By != nil }

// tiedWithNext says whether Rows[i] and the row after it have the same weight.
func (s *sorting) tiedWithNext(i int) bool {
	if i < 0 || i+1 >= len(s.Rows) || !tiedByWeight(s.Rows[i]) || !s.Rows[i+1].Tied {
		return false
	}
	a, b := s.Rows[i], s.Rows[i+1]
	if s.Alpha {
		return a.By.Value == b.By.Value && failed(*a.By) == failed(*b.By)
	}
	return a.Weight == b.Weight
}
