// Package tutor takes a learner through a lesson, and checks lessons. It reaches the keyspace only
// through a Prompt.
package tutor

import (
	"slices"
	"strconv"

	saved "keyfall/internal/course/progress"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/sim"
	"keyfall/internal/text"
)

// Prompt is what a tutor needs of the line that is being run.
type Prompt interface {
	World() *sim.World
	History() *sim.History
	// Run runs a line, and says what came of it. A :load gives one for each line of its file too.
	Run(meter work.Meter, line string, visibility Visibility) []Ran
	// Echo shows a line that is no command, such as an answer, with its problem if it has one.
	Echo(line string, problem text.Text)
	// Show puts text in the console at once, between the lines that are run.
	Show(words text.Block)
	// NewKeyspace gives the lesson empty keys, until undo is called.
	NewKeyspace() (undo func())
	// Leave closes the lesson, and returns the words that say where the learner is now.
	Leave() text.Text
	PauseClock()
}

// Visibility is how the learner sees a line.
type Visibility int

// The ways to see a line.
const (
	Typed   Visibility = iota
	Offered            // the lesson typed it for them
	Unseen
)

// Ran is what came of a line.
type Ran struct {
	Line    string
	Problem text.Text
	Errors  int
	Replied bool
	Stopped bool
	Rewound bool // the keyspace is another now
	Quit    bool
}

// A Tutor takes a learner through one lesson or review at a time. When that one ends, the same
// Tutor goes on to the next.
type Tutor struct {
	*Courses
	lesson *lessonState // The lesson is nil until one has been opened, and after the last.
}

// InLesson says whether a lesson is open.
func (t *Tutor) InLesson() bool { return t.lesson != nil }

// Place is what a later session needs in order to open the same lesson again.
type Place struct {
	Line string // that opens it
	ID   string // if it is a lesson of a course
	File string // if it came from one
}

// Place is the zero value outside a lesson.
func (t *Tutor) Place() Place {
	l := t.lesson
	if l == nil {
		return Place{}
	}
	line, step := ":lesson "+rediscli.Word(l.name), " "+strconv.Itoa(l.step+1)
	switch {
	case l.review != nil:
		return Place{Line: ":review"}
	case l.course == nil:
		return Place{Line: line + step, File: l.name}
	case l.step == len(l.steps())-1: // A finished lesson would open at its top.
		return Place{Line: line + step, ID: l.ID}
	}
	return Place{Line: line, ID: l.ID} // The progress has the step, and another tab may have gone further.
}

// A Turn is the tutor's part in one line. Its fields are what the tutor has to say.
type Turn struct {
	*Tutor
	Prompt
	meter work.Meter
	lang  text.Lang
	line  string

	Answer  []text.Block
	Remarks []text.Text
	Stopped bool
	Rewound bool
}

// Turn begins the tutor's part in a line.
func (t *Tutor) Turn(prompt Prompt, meter work.Meter, lang text.Lang) *Turn {
	t.refresh()
	return &Turn{Tutor: t, Prompt: prompt, meter: meter, lang: lang}
}

func (t *Turn) say(words text.Text) { t.Remarks = append(t.Remarks, words) }

func (t *Turn) warn(words text.Text) {
	t.Answer = append(t.Answer, warning(words))
}

// saveProgress builds on what another tab or terminal has saved meanwhile. If that one has gone
// further in the lesson, its step stays.
func (t *Turn) saveProgress() {
	l := t.lesson
	if l.course == nil {
		return
	}
	store := l.course.saved()
	known, step := store.Of(l.ID), l.step+1
	if known.Step != l.savedStep && known.Step > step {
		step = known.Step
	} else {
		l.savedStep = step
	}
	l.solved = slices.Compact(slices.Sorted(slices.Values(slices.Concat(l.solved, known.Solved))))
	store.Record(l.ID, saved.Lesson{
		Step:      step,
		Solved:    l.solved,
		Done:      l.atEnd() && l.openTask() < 0,
		ShortPath: l.onShortPath,
		Answers:   l.answers,
	})
	t.tellNotices()
}

func (t *Turn) tellNotices() {
	for _, notice := range t.Notices() {
		t.warn(notice)
	}
}
