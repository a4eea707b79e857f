package lesson

import (
	"fmt"

	"keyfall/internal/text"
)

// A Bilingual is a lesson in each language, with its place in a course. The two languages differ
// only in their words.
type Bilingual struct {
	Listing // The listing is empty for a lesson that was opened from a file.
	in      [2]*Lesson
}

// Only is a lesson that belongs to no course, and reads the same whatever the language.
func Only(l *Lesson) *Bilingual { return &Bilingual{in: [2]*Lesson{l, l}} }

// Pair is a lesson of a course. English stands in for Chinese that is nil, or of another shape.
func Pair(listing Listing, english, chinese *Lesson) *Bilingual {
	if chinese == nil {
		chinese = english
	} else if _, departs := Departure(chinese, english, listing.ID); departs {
		chinese = english
	}
	return &Bilingual{Listing: listing, in: [2]*Lesson{english, chinese}}
}

// In returns the lesson in a language.
func (b *Bilingual) In(lang text.Lang) *Lesson { return b.in[lang] }

// Title is the lesson's title.
func (b *Bilingual) Title() text.Text {
	return text.Func(func(lang text.Lang) string { return b.In(lang).Title })
}

// An outlineItem is one thing that a translation must keep.
type outlineItem struct {
	line int
	what string
}

// outline is what the lesson does, without its words.
func (l *Lesson) outline() []outlineItem {
	var items []outlineItem
	for step, s := range l.Screens() {
		shape := fmt.Sprint(step, s.Panel, len(s.Setup), len(s.Run))
		if p := s.Prediction; p != nil {
			shape += fmt.Sprint(" predict ", len(p.Commands), p.Marked)
			for _, choice := range p.Choices {
				shape += fmt.Sprint(" ", len(choice.Tests))
			}
		}
		if t := s.Task; t != nil {
			shape += fmt.Sprint(" task ", len(t.Hints), len(t.Solutions), len(t.Shortcuts))
			for _, goal := range t.Goals {
				shape += fmt.Sprint(" ", len(goal.Tests))
			}
		}
		items = append(items, outlineItem{s.Line, shape})
		for _, c := range s.Commands() {
			items = append(items, outlineItem{c.Line, fmt.Sprint(c.Text, " => ", c.Want)})
		}
	}
	return items
}

// Departure finds the first place where a translation does not do what its original does.
func Departure(translation, original *Lesson, originalName string) (Mistake, bool) {
	ours := translation.outline()
	theirs := original.outline()
	for i := range max(len(ours), len(theirs)) {
		// Past the end of the shorter outline, its last item gives the line.
		a := ours[min(i, len(ours)-1)]
		b := theirs[min(i, len(theirs)-1)]
		if a.what != b.what || i >= min(len(ours), len(theirs)) {
			return Mistake{Line: a.line, What: text.LessonDeparts.With(text.Plain(originalName), text.N(b.line))}, true
		}
	}
	return Mistake{}, false
}
