package lesson

import (
	"fmt"

	"keyfall/internal/text"
)

// An outlineItem is one thing that a translation must keep.
type outlineItem struct {
	line int
	what string
}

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
	ours, theirs := translation.outline(), original.outline()
	for i := range max(len(ours), len(theirs)) {
		a, b := ours[min(i, len(ours)-1)], theirs[min(i, len(theirs)-1)]
		if a.what != b.what || i >= min(len(ours), len(theirs)) {
			return Mistake{Line: a.line, What: text.LessonDeparts.With(text.Plain(originalName), text.N(b.line))}, true
		}
	}
	return Mistake{}, false
}
