// Package lesson reads lessons and courses. Parse turns a Markdown file into a Lesson, which is steps
// made of screens. A Bilingual is a lesson in both languages, with its place in a course. Course is
// the built-in course, and ReadFolder finds an author's own; order.go reads the order of both.
// Package tutor runs lessons. Start at lesson.go, and then parse.go.
package lesson

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"keyfall/internal/text"
)

// The limits of a lesson file. docs/writing-lessons.md states them.
const (
	maxFileBytes = 256 << 10
	maxLineBytes = 4 << 10
	maxSteps     = 100
	maxChoices   = 6
	maxMinutes   = 600
)

// Format is the newest version of the format that Parse reads.
const Format = 1

// A Lesson is one Markdown file, in one language.
type Lesson struct {
	Title   string
	Minutes int // Minutes is what the author states, or 0. Bilingual.Minutes has the figure to show.
	Steps   []Step

	Warnings []Mistake // These are about text that will not look as its author meant.
}

// A Step is what stands under one heading. Its last screen only waits for Enter.
type Step struct {
	Heading string
	Screens []Screen
}

// A Screen is some text and at most one thing to do: Run, Prediction or Task. The commands of its
// Setup run unseen when the screen appears.
type Screen struct {
	Line       int
	Text       Prose
	Panel      string
	Setup      []Command
	Run        []Command
	Prediction *Prediction
	Task       *Task
}

// A Command is a line for the prompt, or a probe.
type Command struct {
	Line   int
	Text   string
	Want   *Expectation // Want is nil if no reply is stated.
	Probes []Command    // These probes must hold after the command.
}

// IsProbe says whether the command only looks, in a way that is not for the prompt.
func (c Command) IsProbe() bool { return c.Text[0] == '@' }

// WithCursor is the command as it is to be typed, given the cursor that the latest SCAN returned.
// Before any SCAN the cursor is empty, which stands for 0.
func (c Command) WithCursor(cursor string) string {
	return strings.ReplaceAll(c.Text, "{cursor}", cmp.Or(cursor, "0"))
}

// A Prediction asks what some commands will do.
type Prediction struct {
	Line     int
	Number   int // A lesson's predictions count from 1.
	Commands []Command
	Choices  []Choice
	Marked   int // The author holds this choice to be right.
}

// A Choice is an answer, which is right if its tests hold.
type Choice struct {
	Line  int
	Label Paragraph
	Why   Prose
	Tests []Command
}

// A Task is solved when all of its goals are met at once.
type Task struct {
	Line      int
	Number    int // A lesson's tasks count from 1.
	Goals     []Goal
	Hints     []Prose
	Solutions [][]Command
	Shortcuts [][]Command
}

// A Goal is met if its tests hold, run in order on a copy of the server.
type Goal struct {
	Unmet Paragraph
	Tests []Command
}

// A Mistake is something wrong with a file. Line is 0 for a mistake in the file as a whole.
type Mistake struct {
	Line    int
	What    text.Text
	Warning bool
}

// In puts the mistake as a compiler would, so that editors can jump to its line.
func (m Mistake) In(file string) text.Text {
	what := m.What
	if m.Warning {
		what = text.LessonWarning.With(what)
	}
	return text.FileLine(file, m.Line, what)
}

// Waits says whether the screen has nothing to do but go on.
func (s *Screen) Waits() bool { return s.Run == nil && s.Prediction == nil && s.Task == nil }

// Path is the commands that take the lesson through the screen, after its setup.
func (s *Screen) Path() []Command {
	switch {
	case s.Prediction != nil:
		return s.Prediction.Commands
	case s.Task != nil:
		return s.Task.Solutions[0]
	}
	return s.Run
}

// Tests is the commands that the screen runs on a copy of the server.
func (s *Screen) Tests() []Command {
	var tests []Command
	if s.Prediction != nil {
		for _, choice := range s.Prediction.Choices {
			tests = append(tests, choice.Tests...)
		}
	}
	if s.Task != nil {
		for _, goal := range s.Task.Goals {
			tests = append(tests, goal.Tests...)
		}
	}
	return tests
}

// Commands is all of the screen's commands, probes and tests.
func (s *Screen) Commands() []Command {
	lists := [][]Command{s.Setup, s.Path(), s.Tests()}
	if s.Task != nil {
		lists = slices.Concat(lists, s.Task.Solutions[1:], s.Task.Shortcuts)
	}
	var all []Command
	for _, c := range slices.Concat(lists...) {
		all = append(all, c)
		all = append(all, c.Probes...)
	}
	return all
}

// Screens yields every screen, with the index of its step.
func (l *Lesson) Screens() iter.Seq2[int, *Screen] {
	return func(yield func(int, *Screen) bool) {
		for n, step := range l.Steps {
			for i := range step.Screens {
				if !yield(n, &step.Screens[i]) {
					return
				}
			}
		}
	}
}
