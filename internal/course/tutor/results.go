package tutor

import (
	"cmp"

	"keyfall/internal/course/lesson"
	"keyfall/internal/course/progress"
	"keyfall/internal/course/results"
	"keyfall/internal/text"
)

// Results is what the learner has done in the course, for handing in.
func (cs *Courses) Results(lang text.Lang) results.Results {
	cs.refresh()
	all := results.Results{Format: results.Format, Course: cmp.Or(cs.listed.name, "keyfall")}
	for _, both := range cs.listed.lessons() {
		l := both.In(lang)
		saved := cs.listed.progress().Of(both.ID)
		result := results.Lesson{ID: both.ID, Title: l.Title, Done: saved.Done, Answers: []results.Answer{}}
		for _, q := range l.Questions() {
			if answer, asked := saved.Answers[q.Prediction.Number]; asked {
				result.Answers = append(result.Answers, resultOf(l, q, answer))
			}
		}
		all.Lessons = append(all.Lessons, result)
	}
	return all
}

// resultOf has all of the question, since an instructor reads the result without the lesson.
func resultOf(l *lesson.Lesson, q lesson.Question, answer progress.Answer) results.Answer {
	const earlierCommands = 8
	p := q.Prediction
	return results.Answer{
		Question:    p.Number,
		Step:        q.Step + 1,
		Heading:     l.Steps[q.Step].Heading,
		Text:        q.Text.String(),
		After:       linesOf(l.LatestCommands(q, earlierCommands)),
		Commands:    linesOf(p.Commands),
		RightChoice: p.Choices[p.Marked].Label.Words.String(),
		Explanation: l.Explanation(q).String(),
		First:       answer.First,
		Right:       answer.Right,
	}
}

func linesOf(commands []lesson.Command) []string {
	lines := make([]string, len(commands))
	for i, c := range commands {
		lines[i] = c.Text
	}
	return lines
}
