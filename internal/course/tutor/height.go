package tutor

import (
	"keyfall/internal/course/lesson"
	"keyfall/internal/text"
)

// An 80x24 terminal has this much room for a lesson's text.
const (
	lessonColumns = 76
	lessonRows    = 7
)

// TallScreens warns of each screen that does not fit an 80x24 terminal.
func TallScreens(l *lesson.Lesson, lang text.Lang) []lesson.Mistake {
	var warnings []lesson.Mistake
	for _, step := range l.Steps {
		hasVerdict := false
		for _, screen := range step.Screens {
			rows := height(screen, lang)
			if hasVerdict {
				rows++
			}
			if rows > lessonRows {
				tooTall := text.LessonTooTall.With(text.N(rows), text.N(lessonRows))
				warnings = append(warnings, lesson.Mistake{Line: screen.Line, What: tooTall, Warning: true})
			}
			hasVerdict = screen.Prediction != nil || screen.Task != nil // The next screen shows the verdict.
		}
	}
	return warnings
}

// height counts the rows of a screen's text, with its question or its task's longest status.
func height(screen lesson.Screen, lang text.Lang) int {
	rows := len(screen.Text.Rows(lessonColumns))
	if p := screen.Prediction; p != nil {
		rows += len(questionRows(p.Commands, "", p, lessonColumns))
	}
	if screen.Task != nil {
		longest := 0
		for _, goal := range screen.Task.Goals {
			longest = max(longest, len(statusRows(goal, lessonColumns, lang)))
		}
		rows += longest
	}
	return rows
}
