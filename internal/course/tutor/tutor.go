// Package tutor takes a learner through a lesson, and checks lessons. It reaches the keyspace only
// through a Prompt.
package tutor

import (
	"strconv"

	"keyfall/internal/host/work"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/text"
)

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
