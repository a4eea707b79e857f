// Package tutor takes a learner through a lesson, and checks lessons for their authors.
//
// Courses is the lessons on offer, with the learner's progress. A Tutor has one lesson or review
// open. For each line at the prompt the session makes a Turn, which reaches the keyspace only through
// a Prompt, and Tutor.Look then gives the screen to show. A judge decides answers and tasks by running
// the lesson's tests and probes on a copy of the keyspace. Read vets a lesson's file, and Check proves
// all that a lesson states.
//
// Start at Turn.Enter in line.go. move.go goes from screen to screen, and state.go has what is
// remembered on the way.
package tutor

import (
	"strconv"

	"keyfall/engine"
	"keyfall/internal/host/work"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/text"
)

// A Tutor takes a learner through one lesson or review at a time. When a lesson ends, the same
// Tutor goes on to the next.
type Tutor struct {
	courses *Courses
	lesson  *lessonState // The lesson is nil until the first has been opened, and after the last.
}

// InLesson says whether a lesson is open.
func (t *Tutor) InLesson() bool { return t.lesson != nil }

// Place is what a later session needs in order to open the same lesson again.
type Place struct {
	Line string // This colon command opens the lesson.
	ID   string // The id is empty unless the lesson belongs to a course.
	File string // The file is empty unless the lesson was opened by its path.
}

// Place says how to come back to the open lesson. It returns the zero value outside a lesson.
func (t *Tutor) Place() Place {
	l := t.lesson
	if l == nil {
		return Place{}
	}
	line := ":lesson " + rediscli.Word(l.name)
	lineWithStep := line + " " + strconv.Itoa(l.step+1)
	switch {
	case l.review != nil:
		return Place{Line: ":review"}
	case l.course == nil:
		return Place{Line: lineWithStep, File: l.name}
	case l.atLastStep(): // A finished lesson would open at its top.
		return Place{Line: lineWithStep, ID: l.ID}
	}
	return Place{Line: line, ID: l.ID} // The progress has the step, and another tab may have gone further.
}

// A Turn is the tutor's part in one line at the prompt. The session calls one of its methods, such
// as Enter or Hint, and then reads from its exported fields what the tutor has to say.
type Turn struct {
	*Tutor
	prompt Prompt
	meter  work.Meter
	lang   text.Lang
	line   string // The line is what the learner typed, or else what Enter stood for.

	Answer  []text.Block
	Remarks []text.Text
	Stopped bool // Ctrl-C stopped the lesson's own commands.
	Rewound bool // Another keyspace has taken the place of the old keyspace.
}

// Turn begins the tutor's part in a line.
func (t *Tutor) Turn(prompt Prompt, meter work.Meter, lang text.Lang) *Turn {
	t.courses.refresh()
	return &Turn{Tutor: t, prompt: prompt, meter: meter, lang: lang}
}

func (t *Turn) say(words text.Text) { t.Remarks = append(t.Remarks, words) }

func (t *Turn) warn(words text.Text) { t.Answer = append(t.Answer, warning(words)) }

// engineState is the clock, the settings and the size of the lesson's keyspace.
func (t *Turn) engineState() engine.State { return t.prompt.World().Engine.State() }

// judge returns a judge of the lesson's keyspace as it is now.
func (t *Turn) judge() judge { return judge{world: t.prompt.World(), attempt: t.lesson.attempt} }
