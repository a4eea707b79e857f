package tutor

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"keyfall/internal/course/lesson"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl/colon"
	"keyfall/internal/sim"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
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

// Undone takes back what the line that :undo took back did to the lesson.
func (t *Turn) Undone() {
	l, position := t.lesson, t.History().Position()
	l.redo, l.travelled = append(l.redo, undoPoint{position, l.place}), true
	if at := slices.IndexFunc(l.undo, func(p undoPoint) bool { return p.position >= position }); at >= 0 {
		l.place, l.undo = l.undo[at].place, l.undo[:at]
		t.revision++
	}
}

// Redone takes back Undone.
func (t *Turn) Redone() {
	l := t.lesson
	last := l.redo[len(l.redo)-1]
	l.undo = append(l.undo, undoPoint{last.position, l.place})
	l.place = last.place
	l.redo = l.redo[:len(l.redo)-1]
	l.travelled = true
	t.revision++
}

// choiceForm matches "b", "B)" and the like.
var choiceForm = regexp.MustCompile(`^\(?([a-z])[).]?$`)

// valueForm matches what people type in place of a letter: a number, a reply, a yes or a no.
var valueForm = regexp.MustCompile(`^((\(integer\) )?\(?-?[\d.]+\)?|\(?nil\)?|ok|yes|no|".*")$`)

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

// takeAnswer says whether the line was meant as the answer to a question.
func (t *Turn) takeAnswer() bool {
	const longest = 20
	if len(t.line) > longest {
		return false
	}
	answer := strings.ToLower(width.Fold.String(t.line))
	if letter := choiceForm.FindStringSubmatch(answer); letter != nil {
		t.choose(int(letter[1][0] - 'a'))
		return true
	}
	// The choices are often numbers themselves, so 2 need not mean the second. The first answer is
	// kept for good, and so is never guessed.
	if valueForm.MatchString(answer) {
		last := letter(len(t.lesson.here().Prediction.Choices) - 1)
		t.Echo(t.line, text.LessonAnswerByLetter.With(text.Plain(last)))
		return true
	}
	return false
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

func (t *Turn) choose(choice int) {
	if choices := t.lesson.here().Prediction.Choices; choice >= len(choices) {
		t.Echo(t.line, text.LessonNoSuchChoice.With(text.Plain(letter(len(choices)-1))))
		return
	}
	t.Echo(t.line, nil)
	t.reveal(choice)
}

func letter(choice int) string { return string(rune('a' + choice)) }

// reveal runs a prediction's commands and gives the verdict. chosen is -1 if the learner passed.
func (t *Turn) reveal(chosen int) {
	l := t.lesson
	p, here := l.here().Prediction, l.hereIn()
	var drift *lesson.Mistake
	done := true
	t.onPath(func() {
		for i := 0; i < len(p.Commands) && done; i++ {
			var failure *lesson.Mistake
			failure, done = t.perform(p.Commands[i], Filled(t.World(), p.Commands[i]), Offered)
			drift = cmp.Or(drift, failure)
		}
	})
	if !done { // stopped, so the question stays open
		l.strayed = true
		return
	}
	right := chosen
	if chosen < 0 || t.tester().wrong(t.meter, p.Choices[chosen]) != nil {
		right = slices.IndexFunc(p.Choices, func(c lesson.Choice) bool { return t.tester().wrong(t.meter, c) == nil })
	}
	if right != p.Marked {
		drift = t.tester().wrong(t.meter, p.Choices[p.Marked])
	}
	t.tellDrift(drift)
	if drift == nil && !l.changed {
		t.answered(p.Number, chosen, chosen >= 0 && chosen == right)
	} else if l.awaits(p.Number) {
		t.tellUncounted(drift != nil)
	}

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

// judge goes on if the task is solved, and says whether it is.
func (t *Turn) judge() bool {
	l := t.lesson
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
func (t *Turn) testGoals(task *lesson.Task) bool {
	if t.World().Engine.State().Keys > maxJudgedKeys {
		t.warn(text.LessonTooManyKeys.With(text.N(maxJudgedKeys)))
		return false
	}
	goal, _ := t.tester().unmet(t.meter, task)
	if goal >= 0 && goal != t.lesson.goal && !t.meter.Cancelled() {
		t.lesson.goal = goal
		t.revision++
	}
	return goal < 0
}
