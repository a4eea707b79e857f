package tutor

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"keyfall/internal/analysis/lab"
	"keyfall/internal/course/lesson"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/dump"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl/colon"
	"keyfall/internal/sim"
	"keyfall/internal/text"
	"keyfall/internal/text/span"
)

const maxLessonCommands, maxLessonRequests = 500_000, 3_000_000

// Read reads a lesson and vets its commands, without running any. It returns either the
// lesson or its mistakes.
func Read(file io.Reader) (*lesson.Lesson, []lesson.Mistake) {
	l, mistakes := lesson.Parse(file)
	if l == nil {
		return nil, mistakes
	}
	empty := tester{World: sim.New(sim.Reset{Start: span.DefaultStart}), ctx: context.Background()}
	var load workload
	for _, screen := range l.Screens() {
		tests := screen.Tests()
		for _, c := range screen.Commands() {
			_, isTest := slices.BinarySearchFunc(tests, c.Line, func(t lesson.Command, line int) int { return t.Line - line })
			step, err := empty.vet(c, isTest)
			name, _, _ := strings.Cut(strings.ToLower(c.Text), " ")
			if slices.Contains(taskProbes, name) && (screen.Task == nil || c.Line < screen.Task.Line) {
				err = text.LessonOnlyInTasks.With(text.Plain(name))
			}
			before := load
			load.add(c, step, screen)
			if err == nil && load.commands > maxLessonCommands && before.commands <= maxLessonCommands {
				err = text.LessonTooMuchWork.With(text.N(maxLessonCommands))
			} else if err == nil && load.requests > maxLessonRequests && before.requests <= maxLessonRequests {
				err = text.LessonTooMuchTraffic.With(text.N(maxLessonRequests))
			}
			if err != nil {
				mistakes = append(mistakes, lesson.Mistake{Line: c.Line, What: text.Error(err)})
			}
		}
	}
	if mistakes != nil {
		return nil, inOrder(mistakes)
	}
	return l, nil
}

func inOrder(mistakes []lesson.Mistake) []lesson.Mistake {
	slices.SortStableFunc(mistakes, func(a, b lesson.Mistake) int { return a.Line - b.Line })
	return mistakes
}

// vet says whether a lesson may hold the command, and returns its step if it is one.
func (s tester) vet(c lesson.Command, isTest bool) (sim.Step, error) {
	name, rest, isColon := colon.Cut(c.Text)
	row, _ := colon.Find(name)
	prompt, _ := rediscli.CutPrompt(c.Text)
	switch {
	case prompt.Text != "":
		return nil, text.LessonHasPrompt.With()
	case c.IsProbe():
		_, err := s.answer(work.Meter{}, c)
		return nil, err
	case !isColon:
	case !row.Has(colon.InLessons):
		return nil, text.LessonForbidden.With(text.Key(":" + name))
	case name == "reset" && rest != "", name == "open" && rest != dump.SampleName:
		return nil, text.LessonForbidden.With(text.Plain(c.Text))
	case c.Want != nil && (!row.Has(colon.Replies) || len(strings.Fields(rest)) < 2):
		return nil, text.LessonColonReply.With()
	case name == "lab":
		return nil, vetLab(c.Text, rest)
	}
	if _, err := sim.Parse(c.Text); !isTest && errors.Is(err, sim.ErrNoStep) {
		return nil, nil
	}
	return parse(c.Text)
}

// vetLab says, without running it, what is wrong with a :lab line.
func vetLab(line, rest string) error {
	args, err := rediscli.Split(rest)
	if err != nil {
		return text.LessonBadQuote.With()
	}
	experiment, err := lab.Parse(args)
	if errors.Is(err, lab.ErrHelp) {
		return nil
	} else if err == nil && experiment.ReadsFile() {
		return text.LessonForbidden.With(text.Plain(line))
	}
	return err
}
