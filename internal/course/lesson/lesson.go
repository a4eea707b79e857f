// Package lesson reads lessons, and knows the order of the course. Running them is up to repl.
package lesson

import (
	"iter"
	"slices"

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

// Lesson is one file.
type Lesson struct {
	Title   string
	Minutes int // Minutes is what the author states, or 0. Bilingual.Minutes has the figure to show.
	Steps   []Step

	Warnings []Mistake // about text that will not look as its author meant
}

// Step is what stands under one heading. Its last screen only waits for Enter.
type Step struct {
	Heading string
	Screens []Screen
}

// Screen is some text and at most one thing to do: Run, Prediction or Task.
type Screen struct {
	Line       int
	Text       Prose
	Panel      string
	Setup      []Command
	Run        []Command
	Prediction *Prediction
	Task       *Task
}

// Command is a line for the prompt, or a probe.
type Command struct {
	Line   int
	Text   string
	Want   *Expectation // nil if no reply is stated
	Probes []Command    // that hold after it
}

// IsProbe says whether the command only looks, in a way that is not for the prompt.
func (c Command) IsProbe() bool { return c.Text[0] == '@' }

// Prediction asks what some commands will do.
type Prediction struct {
	Line     int
	Number   int // in the lesson, from 1
	Commands []Command
	Choices  []Choice
	Marked   int // the choice that the author holds to be right
}

// Choice is an answer, which is right if its tests hold.
type Choice struct {
	Line  int
	Label Paragraph
	Why   Prose
	Tests []Command
}

// Task is solved when all of its goals are met at once.
type Task struct {
	Line      int
	Number    int // in the lesson, from 1
	Goals     []Goal
	Hints     []Prose
	Solutions [][]Command
	Shortcuts [][]Command
}

// Goal is met if its tests hold, run in order on a copy of the server.
type Goal struct {
	Unmet Paragraph
	Tests []Command
}

// Mistake is something wrong with a file. Line is 0 if it is about the whole of it.
type Mistake struct {
	Line    int
	What    text.Text
	Warning bool
}

// In puts the mistake as a compiler would, so that editors can jump to it.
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
		all = append(append(all, c), c.Probes...)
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
