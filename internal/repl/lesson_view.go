package repl

import (
	"keyfall/internal/text"
)

// LessonView is the step of a lesson that the learner is at.
type LessonView struct {
	ID          string
	Title       text.Text
	Step, Steps int       // Step counts from 1
	Body        []Block   // the step's text, with its question or task, and any verdict or hints so far
	Revision    int       // goes up whenever Body changes
	Offer       string    // the command that Enter on an empty line runs, if any
	Next        text.Text // what to do now, in a few words
	Panel       Panel
}

// Panel is what a step wants in sight beside the lesson and the console.
type Panel int

// The panels.
const (
	KeysPanel Panel = iota
	ExpiryPanel
	EvictionPanel
	SortPanel
	NoPanel // the console needs the room, as for the lab's charts
)

// LessonEntry is a lesson in the list of them.
type LessonEntry struct {
	ID             string
	Chapter, Title text.Text
	Done           bool
	Step, Steps    int  // how far the learner has come; Step is 0 if it was never opened
	Resume         bool // it is the one that `keyfall learn` opens
}

// Lessons lists the course in order, with the learner's progress.
func (s *Session) Lessons() []LessonEntry { return nil }
