package repl

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"keyfall/internal/colon"
	"keyfall/internal/lesson"
	"keyfall/internal/rediscli"
	"keyfall/internal/styled"
	"keyfall/internal/text"
)

// enter runs a line from the prompt. In a lesson it may also be Enter, an answer or a move in a task.
func (s *Session) enter(j job, line string, out func(Result)) {
	l := s.study
	if l == nil {
		s.run(j, line, out)
		return
	}
	// The turn's own Result is what the lesson has to say after the line's.
	t := &turn{Session: s, job: j, line: line, out: out, Result: Result{Background: true}}
	before, stage := footprint{s.journal.position(), l.cursor}, s.stage
	t.inLesson()
	if s.study == l && s.stage == stage && l.step == before.cursor.step {
		t.keepTrail(before)
	}
	if t.Answer != nil || t.Remarks != nil || t.Action != NoAction || t.Stopped {
		out(t.Result)
	}
}

// keepTrail lets :undo take back a line together with what it did to the lesson.
func (t *turn) keepTrail(before footprint) {
	l, position := t.study, t.journal.position()
	if position > before.position {
		t.journal.joinMarks(before.position, t.line)
		l.trail = append(l.trail, before)
	} else if at := slices.IndexFunc(l.trail, func(f footprint) bool { return f.position >= position }); at >= 0 {
		l.cursor, l.trail = l.trail[at].cursor, l.trail[:at]
		t.revision++
	}
}

// choiceForm matches "b", "B)" and the like.
var choiceForm = regexp.MustCompile(`^\(?([a-z])[).]?$`)

func (t *turn) inLesson() {
	l := t.study
	screen := l.here()
	if screen.Prediction != nil && len(t.line) < 10 {
		if letter := choiceForm.FindStringSubmatch(strings.ToLower(width.Fold.String(t.line))); letter != nil {
			t.choose(int(letter[1][0] - 'a'))
			return
		}
	}
	switch {
	case screen.Run != nil && (t.line == "" || sameCommand(t.line, t.offer())):
		t.runOffer()
	case t.line != "":
		t.runOwn()
	case screen.Task != nil: // time or a client may have done it
		if !t.judge() {
			t.say(text.LessonRemindTask)
		}
	case screen.Prediction != nil:
		t.say(text.LessonRemind.With(l.toDo()))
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
func (s *Session) offer() string {
	if run := s.study.here().Run; run != nil {
		return s.world.filled(run[s.study.command])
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

func (t *turn) runOffer() {
	l, offered := t.study, t.line == ""
	if offered {
		t.line = t.offer()
	}
	t.onPath(func() {
		failure, done := t.perform(l.here().Run[l.command], t.line, offered)
		if l.strayed = l.strayed || !done; done {
			l.command++
			t.tellDrift(failure)
		}
	})
	if l.command == len(l.here().Run) {
		t.nextScreen(nil)
	}
}

// perform runs one of the lesson's commands in sight, and returns what did not go as stated.
func (t *turn) perform(c lesson.Command, line string, offered bool) (failure *lesson.Mistake, done bool) {
	t.run(t.job, line, func(r Result) {
		r.Loaded, done = offered, !r.Stopped
		t.out(r)
	})
	if failure = differs(c, t.world.latest.reply); failure == nil && done {
		failure = t.scene().firstFailure(t.job, c.Probes)
	}
	return failure, done
}

func (t *turn) scene() scene { return scene{t.world, t.study.attempt} }

func (t *turn) tellDrift(failure *lesson.Mistake) {
	if failure != nil && t.study.strayed {
		t.warn(text.LessonDrifted)
	} else if failure != nil {
		t.warn(text.LessonAtFault.With(failure.In(t.study.name)))
	}
}

func (t *turn) choose(choice int) {
	if choices := t.study.here().Prediction.Choices; choice >= len(choices) {
		t.out(Result{Input: t.line, Problem: text.LessonNoSuchChoice.With(text.Plain(letter(len(choices) - 1)))})
		return
	}
	t.out(Result{Input: t.line})
	t.reveal(choice)
}

func letter(choice int) string { return string(rune('a' + choice)) }

// reveal runs a prediction's commands and gives the verdict. chosen is -1 if the learner passed.
func (t *turn) reveal(chosen int) {
	l := t.study
	p, here := l.here().Prediction, l.hereIn()
	var drift *lesson.Mistake
	done := true
	t.onPath(func() {
		for i := 0; i < len(p.Commands) && done; i++ {
			var failure *lesson.Mistake
			failure, done = t.perform(p.Commands[i], t.world.filled(p.Commands[i]), true)
			drift = cmp.Or(drift, failure)
		}
	})
	if !done { // stopped, so the question stays open
		l.strayed = true
		return
	}
	right := chosen
	if chosen < 0 || t.scene().wrong(t.job, p.Choices[chosen]) != nil {
		right = slices.IndexFunc(p.Choices, func(c lesson.Choice) bool { return t.scene().wrong(t.job, c) == nil })
	}
	if right != p.Marked {
		drift = t.scene().wrong(t.job, p.Choices[p.Marked])
	}
	t.tellDrift(drift)

	naming := func(role styled.Role, words text.Text, choice int, lang text.Lang) styled.Line {
		return here(lang).Prediction.Choices[choice].Label.After(styled.Of(role, words.In(lang)+letter(choice)+") "))
	}
	if right == p.Marked && chosen >= 0 && chosen != right {
		t.Answer = append(t.Answer, func(width int, lang text.Lang) []styled.Line {
			rows := naming(styled.Warn, text.LessonYouChose, chosen, lang).Wrap(width, 2)
			return append(rows, here(lang).Prediction.Choices[chosen].Why.Rows(width)...)
		})
	}
	t.nextScreen(func(width int, lang text.Lang) []styled.Line {
		verdict := styled.Of(styled.Warn, text.LessonNoneRight.In(lang))
		if right >= 0 && right == chosen {
			verdict = naming(styled.Good, text.LessonRight, right, lang)
		} else if right >= 0 {
			verdict = naming(styled.Warn, text.LessonAnswerIs, right, lang)
		}
		return []styled.Line{verdict.Cut(width)}
	})
}

// runOwn runs a line of the learner's own, which in a task may have solved it.
func (t *turn) runOwn() {
	l, stage, was, position := t.study, t.stage, t.study.cursor, t.journal.position()
	tried, quit := l.attempt, false
	t.run(t.job, t.line, func(r Result) {
		if quit = r.Action == Quit; r.Problem == nil && l.here().Task != nil {
			tried = tried.with(r.Input)
		}
		t.out(r)
	})
	moved := t.study != l || t.stage != stage || l.step != was.step || l.screen != was.screen
	if undone := t.journal.position() < position; !moved && !undone && !quit && l.here().Task != nil {
		l.attempt = tried
		t.judge()
	}
}

// judge goes on if the task is solved, and says whether it is.
func (t *turn) judge() bool {
	l := t.study
	task := l.here().Task
	if !t.testGoals(task) {
		return false
	}
	l.solved, l.strayed = append(l.solved, task.Number), true // there are many ways to solve it
	t.saveProgress()
	t.nextScreen(text.Paragraph(styled.Good, text.Flush, text.LessonSolved))
	return true
}

// testGoals brings the task's status up to date, and says whether all goals are met.
func (t *turn) testGoals(task *lesson.Task) bool {
	if t.world.engine.State().Keys > maxJudgedKeys {
		t.warn(text.LessonTooManyKeys.With(text.N(maxJudgedKeys)))
		return false
	}
	goal, _ := t.scene().unmet(t.job, task)
	if goal >= 0 && goal != t.study.goal && t.part().goOn(0, 1) {
		t.study.goal = goal
		t.revision++
	}
	return goal < 0
}
