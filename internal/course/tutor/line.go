package tutor

import (
	"slices"
	"strings"

	"keyfall/internal/course/lesson"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl/colon"
	"keyfall/internal/sim"
	"keyfall/internal/text"
)

// Enter takes a line from the prompt while a lesson is open. It may be Enter alone, an answer, a
// move in a task or any other line. The Turn then holds what the lesson has to say after it.
func (t *Turn) Enter(line string) {
	l, history := t.lesson, t.History()
	before := undoPoint{history.Position(), l.place}
	t.line = line
	t.inLesson()
	if t.lesson == l && t.History() == history && l.step == before.place.step && !l.travelled && history.Position() > before.position {
		history.Join(before.position, text.Abridged(t.line))
		l.undo, l.redo = append(l.undo, before), nil
	}
	l.travelled = false
}

func (t *Turn) inLesson() {
	l := t.lesson
	screen := l.here()
	if screen.Prediction != nil && t.takeAnswer() {
		return
	}
	switch {
	case screen.Run != nil && (t.line == "" || sameCommand(t.line, t.offer(t.World()))):
		t.runOffer()
	case t.line != "":
		t.runOwn()
	case screen.Task != nil: // time or a client may have done it
		if !t.judge() {
			t.say(text.LessonRemindTask)
		}
	case screen.Prediction != nil:
		t.say(text.LessonRemind.With(t.toDo()))
	case l.atEnd():
		t.goPastEnd()
	case l.screen+1 < len(l.steps()[l.step].Screens):
		t.line = text.LessonEnter.In(t.lang)
		t.nextScreen(nil)
	default:
		t.nextStep()
	}
}

// offer is the command that Enter runs, if any.
func (t *Tutor) offer(w *sim.World) string {
	if run := t.lesson.here().Run; run != nil {
		return Filled(w, run[t.lesson.command])
	}
	return ""
}

// sameCommand allows for other quoting, and for names and options in lower case.
func sameCommand(typed, offered string) bool {
	words := func(line string) []string {
		if name, rest, isColon := colon.Cut(line); isColon {
			line = ":" + name + " " + rest
		}
		all, _ := rediscli.Split(line)
		return all
	}
	return slices.EqualFunc(words(typed), words(offered), func(a, b string) bool { return a == b || strings.ToUpper(a) == b })
}

func (t *Turn) runOffer() {
	l, visibility := t.lesson, Typed
	if t.line == "" {
		t.line, visibility = t.offer(t.World()), Offered
	}
	t.onPath(func() {
		failure, done := t.perform(l.here().Run[l.command], t.line, visibility)
		l.strayed = l.strayed || !done
		if done {
			l.command++
			t.tellDrift(failure)
		}
	})
	if l.command == len(l.here().Run) {
		t.nextScreen(nil)
	}
}

// perform runs one of the lesson's commands in sight, and returns what did not go as stated.
func (t *Turn) perform(c lesson.Command, line string, visibility Visibility) (failure *lesson.Mistake, done bool) {
	for _, ran := range t.Run(t.meter, line, visibility) {
		done = !ran.Stopped
	}
	failure = differs(c, t.World().Latest.Reply)
	if failure == nil && done {
		failure = t.tester().firstFailure(t.meter, c.Probes)
	}
	return failure, done
}

func (t *Turn) tester() tester { return tester{World: t.World(), attempt: t.lesson.attempt} }

func (t *Turn) tellDrift(failure *lesson.Mistake) {
	if failure != nil && t.lesson.strayed {
		t.warn(text.LessonDrifted)
	} else if failure != nil {
		t.warn(text.LessonAtFault.With(failure.In(t.lesson.name)))
	}
}

// runOwn runs a line of the learner's own, which in a task may have solved it.
func (t *Turn) runOwn() {
	l := t.lesson
	history := t.History()
	was := t.lesson.place
	tried, quit := l.attempt, false
	before := t.World().Engine.State()
	for _, ran := range t.Run(t.meter, t.line, Typed) {
		quit = ran.Quit
		if ran.Problem == nil && l.here().Task != nil {
			tried = tried.with(ran.Line)
		}
	}
	moved := t.lesson != l || t.History() != history || l.step != was.step || l.screen != was.screen
	switch {
	case moved || l.travelled || quit:
	case l.here().Task != nil:
		l.attempt = tried
		t.judge()
	case !alike(before, t.World().Engine.State()):
		l.changed = true
	}
}
