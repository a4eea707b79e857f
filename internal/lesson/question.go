package lesson

import (
	"slices"

	"keyfall/internal/text"
)

// Alone is a lesson of just one of the questions, whose setup is all that came before it.
func (b *Bilingual) Alone(question int) *Bilingual {
	alone := &Bilingual{}
	for lang, l := range b.in {
		var before []Command
		for _, step := range l.Steps {
			for i, screen := range step.Screens {
				if p := screen.Prediction; p == nil || p.Number != question {
					before = slices.Concat(before, screen.Setup, screen.Path())
					continue
				}
				next := step.Screens[i+1]
				after := Screen{Panel: next.Panel, Text: next.Text}
				if !next.Waits() { // its last words lead to something else
					after.Text = next.Text[:max(len(next.Text)-1, 0)]
				}
				screen.Setup = slices.Concat(before, screen.Setup)
				title := text.ReviewTitle.With(text.Plain(l.Title)).In(text.Lang(lang))
				alone.in[lang] = &Lesson{title, []Step{{step.Heading, []Screen{screen, after}}}}
			}
		}
	}
	return alone
}

// Questions are the screens that have a prediction, in the order of their numbers.
func (l *Lesson) Questions() (screens []Screen) {
	for _, step := range l.Steps {
		for _, screen := range step.Screens {
			if screen.Prediction != nil {
				screens = append(screens, screen)
			}
		}
	}
	return screens
}
