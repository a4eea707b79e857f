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

// Enter takes a line from the prompt while a lesson is open. The line may be empty, an answer, a
// move in a task or any other command. The Turn then holds what the lesson has to say after it.
func (t *Turn) Enter(line string) {
	l := t.lesson
	history := t.prompt.History()
	before := t.undoPoint()
	t.line = line
	t.takeLine()
	if t.stillInStep(l, history, before.state.step) && !l.undoOrRedoRan {
		t.makeUndoable(before)
	}
	l.undoOrRedoRan = false
}

// stillInStep says whether the lesson, the keyspace and the step are those from before a line. The
// line may have been a colon command such as :back, which the session gives to another Turn.
func (t *Turn) stillInStep(l *lessonState, history *sim.History, step int) bool {
	return t.lesson == l && t.prompt.History() == history && l.step == step
}

// takeLine decides what the line means on the current screen.
func (t *Turn) takeLine() {
	screen := t.lesson.currentScreen()
	if screen.Prediction != nil && t.takeAnswer() {
		return
	}
	switch {
	case t.line == "":
		t.takeEmptyLine()
	case screen.Run != nil && sameCommand(t.line, t.offer(t.prompt.World())):
		t.runOffer(Typed)
	default:
		t.runLearnersLine()
	}
}

// takeEmptyLine does the next thing that the lesson can do by itself.
func (t *Turn) takeEmptyLine() {
	l := t.lesson
	screen := l.currentScreen()
	switch {
	case screen.Run != nil:
		t.line = t.offer(t.prompt.World())
		t.runOffer(Offered)
	case screen.Task != nil: // Time or a client may have solved the task.
		if !t.advanceIfSolved() {
			t.say(text.LessonRemindTask)
		}
	case screen.Prediction != nil:
		t.say(t.reminder())
	case l.atEnd():
		t.goPastEnd()
	case l.atEndOfStep():
		t.nextStep()
	default:
		t.line = text.LessonEnter.In(t.lang) // :undo names what it takes back.
		t.nextScreen(nil)
	}
}

// offer is the command that Enter runs, or empty.
func (t *Tutor) offer(w *sim.World) string {
	if run := t.lesson.currentScreen().Run; run != nil {
		return lineFor(w, run[t.lesson.offered])
	}
	return ""
}

// sameCommand allows for other quoting, and for names and options in lower case.
func sameCommand(typed, offered string) bool {
	sameWord := func(typed, offered string) bool { return typed == offered || strings.ToUpper(typed) == offered }
	return slices.EqualFunc(wordsOf(typed), wordsOf(offered), sameWord)
}

func wordsOf(line string) []string {
	if name, rest, isColon := colon.Cut(line); isColon {
		line = ":" + name + " " + rest
	}
	words, err := rediscli.Split(line)
	if err != nil {
		return nil // A line with a bad quote will not run, so it is not the command on offer.
	}
	return words
}

// runOffer runs the line as the command on offer, and goes on after the screen's last command.
func (t *Turn) runOffer(visibility Visibility) {
	l := t.lesson
	commands := l.currentScreen().Run
	t.asWritten(func() bool {
		mismatch, finished := t.runAndCompare(commands[l.offered], t.line, visibility)
		if finished {
			l.offered++
			t.tellMismatch(mismatch)
		}
		return finished
	})
	if l.offered == len(commands) {
		t.nextScreen(nil)
	}
}

// runAndCompare runs a line for one of the lesson's commands, in sight. The mismatch is the first
// thing that did not go as the lesson states, or nil.
func (t *Turn) runAndCompare(c lesson.Command, line string, visibility Visibility) (mismatch *lesson.Mistake, finished bool) {
	for _, ran := range t.prompt.Run(t.meter, line, visibility) {
		finished = !ran.Stopped
	}
	mismatch = wrongReply(c, t.prompt.World().Latest.Reply)
	if mismatch == nil && finished {
		mismatch = t.judge().firstFailure(t.meter, c.Probes)
	}
	return mismatch, finished
}

// tellMismatch lays a mismatch to the learner's changes if there were any, and else to the lesson.
func (t *Turn) tellMismatch(mismatch *lesson.Mistake) {
	switch {
	case mismatch == nil:
	case t.lesson.diverged:
		t.warn(text.LessonDrifted)
	default:
		t.warn(text.LessonAtFault.With(mismatch.In(t.lesson.name)))
	}
}

// runLearnersLine runs a line that the lesson did not offer. In a task, the line may be the solution.
func (t *Turn) runLearnersLine() {
	l := t.lesson
	history := t.prompt.History()
	before := l.stepState
	engineBefore := t.engineState()
	lines := t.prompt.Run(t.meter, t.line, Typed)

	sameScreen := t.stillInStep(l, history, before.step) && l.screen == before.screen
	quit := len(lines) > 0 && lines[len(lines)-1].Quit
	switch {
	case !sameScreen || l.undoOrRedoRan || quit:
	case l.currentScreen().Task != nil:
		l.attempt = before.attempt.withAll(lines)
		t.advanceIfSolved()
	case !looksAlike(engineBefore, t.engineState()):
		l.keysEdited = true
	}
}
