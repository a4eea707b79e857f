// Package tutor takes a learner through a lesson, and checks lessons. It reaches the keyspace only
// through a Prompt.
package tutor

import (
	"cmp"
	"slices"
	"strconv"

	"keyfall/internal/course/lesson"
	saved "keyfall/internal/course/progress"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/sim"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// Prompt is what a tutor needs of the line that is being run.
type Prompt interface {
	World() *sim.World
	History() *sim.History
	// Run runs a line, and says what came of it. A :load gives one for each line of its file too.
	Run(meter work.Meter, line string, sight Sight) []Ran
	// Echo shows a line that is no command, such as an answer, with its problem if it has one.
	Echo(line string, problem text.Text)
	// Show puts text in the console at once, between the lines that are run.
	Show(words text.Block)
	// NewKeyspace puts an empty keyspace on screen, until undo is called. The learner's own is kept.
	NewKeyspace() (undo func())
	// OwnKeyspace brings the learner's own back.
	OwnKeyspace()
	PauseClock()
}

// Sight is how the learner sees a line.
type Sight int

// The ways to see a line.
const (
	Typed   Sight = iota
	Offered       // the lesson typed it for them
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

// Tutor holds a learner's progress, and the lesson that is open.
type Tutor struct {
	builtIn  *Course
	course   *Course      // the one that is listed and reviewed
	lesson   *lessonState // nil outside a lesson
	revision int
}

// New returns a Tutor with no lesson open. Without a file, progress is kept in memory. own is the
// course to take in place of the built-in one, or nil.
func New(progressFile string, own *Course) *Tutor {
	builtIn := &Course{lessons: lesson.Course, progressFile: progressFile}
	return &Tutor{builtIn: builtIn, course: cmp.Or(own, builtIn)}
}

// InLesson says whether a lesson is open.
func (t *Tutor) InLesson() bool { return t.lesson != nil }

// IsAt says whether the lesson of that id is open.
func (t *Tutor) IsAt(id string) bool { return t.lesson != nil && t.lesson.ID == id }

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

// Turn begins one.
func (t *Tutor) Turn(prompt Prompt, meter work.Meter, lang text.Lang) *Turn {
	t.refresh()
	return &Turn{Tutor: t, Prompt: prompt, meter: meter, lang: lang}
}

// refresh reads the progress again, since another terminal or tab may have added to it.
func (t *Tutor) refresh() {
	for _, c := range slices.Compact([]*Course{t.course, t.builtIn}) {
		if c.store != nil {
			c.store.Refresh()
		}
	}
}

func (t *Turn) say(words text.Text) { t.Remarks = append(t.Remarks, words) }

func (t *Turn) warn(words text.Text) {
	t.Answer = append(t.Answer, text.Paragraph(styled.Warn, text.Plain("! "), words))
}

// Notices returns what the learner has not yet been told about the progress file.
func (t *Tutor) Notices() []text.Text {
	notices := t.course.saved().Notices()
	if t.builtIn.store != nil {
		notices = append(notices, t.builtIn.store.Notices()...)
	}
	return notices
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
