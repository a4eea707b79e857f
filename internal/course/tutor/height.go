package tutor

import (
	"keyfall/internal/course/lesson"
	"keyfall/internal/sim"
	"keyfall/internal/text"
)

// TallScreens warns of each screen that does not fit, with its longest status.
func TallScreens(l *lesson.Lesson, lang text.Lang) []lesson.Mistake {
	var warnings []lesson.Mistake
	for _, step := range l.Steps {
		for i, screen := range step.Screens {
			rows := len(screen.Text.Rows(lessonColumns))
			if p := screen.Prediction; p != nil {
				rows += len(questionRows(allFilled(new(sim.World), p.Commands), p.Choices, lessonColumns))
			}
			if i > 0 && (step.Screens[i-1].Prediction != nil || step.Screens[i-1].Task != nil) {
				rows++ // the verdict
			}
			if screen.Task != nil {
				status := 0
				for _, goal := range screen.Task.Goals {
					status = max(status, len(statusRows(goal, lessonColumns, lang)))
				}
				rows += status
			}
			if rows > lessonRows {
				warnings = append(warnings, lesson.Mistake{Line: screen.Line, What: text.LessonTooTall.With(text.N(rows), text.N(lessonRows)), Warning: true})
			}
		}
	}
	return warnings
}
