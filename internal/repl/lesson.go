package repl

import (
	"slices"
	"strconv"

	"keyfall/internal/lesson"
	saved "keyfall/internal/progress"
	"keyfall/internal/styled"
	"keyfall/internal/text"
)

// lessonStart is where the clock of every lesson starts: 2026-01-01T00:00:00Z.
const lessonStart = 1_767_225_600_000

// school is the session's part in lessons.
type school struct {
	study    *study // nil outside a lesson
	store    *saved.Store
	revision int
}

// A study is a lesson that is open. The lesson has a stage of its own, and home is the learner's.
type study struct {
	*lesson.Bilingual
	name   string // its id or its file
	solved []int  // the numbers of its tasks
	cursor
	trail []footprint

	home          *stage
	suggestedLazy bool
}

// A cursor is a place in a lesson, with all that :undo has to bring back.
type cursor struct {
	step, screen int
	command      int // the one on offer
	verdict      text.Block
	attempt      attempt
	goal, hints  int // the first that is unmet; how many have been shown

	// The keyspace is as the lesson's own commands make it if it has not strayed and is still at own.
	strayed bool
	own     moment
}

// A footprint is where the cursor was before the line that began at a position of the journal.
type footprint struct {
	position int
	cursor   cursor
}

// The two languages differ only in words, so either serves for the shape of a lesson.
func (l *study) steps() []lesson.Step { return l.In(text.English).Steps }

func (l *study) here() *lesson.Screen { return &l.steps()[l.step].Screens[l.screen] }

// hereIn gives the present screen in any language, even after the learner has moved on.
func (l *study) hereIn() func(text.Lang) *lesson.Screen {
	both, step, screen := l.Bilingual, l.step, l.screen
	return func(lang text.Lang) *lesson.Screen { return &both.In(lang).Steps[step].Screens[screen] }
}

func (l *study) atEnd() bool {
	return l.step == len(l.steps())-1 && l.screen == len(l.steps()[l.step].Screens)-1
}

// following is the next lesson of the course, or nil.
func (l *study) following() *lesson.Bilingual {
	if at := lesson.Index(l.ID); at >= 0 && at+1 < len(lesson.Course()) {
		return lesson.Course()[at+1]
	}
	return nil
}

// openTask is the first step with a task that is not solved, or -1.
func (l *study) openTask() int {
	for step, screen := range l.In(text.English).Screens() {
		if screen.Task != nil && !slices.Contains(l.solved, screen.Task.Number) {
			return step
		}
	}
	return -1
}

// origin is what a reset goes back to.
func (s *Session) origin() resetStep {
	if s.study != nil {
		return resetStep{seed: s.options.Seed, start: lessonStart}
	}
	return resetStep{s.options.Seed, s.options.Start(), s.options.Settings}
}

// saved opens the progress file when it is first needed.
func (s *Session) saved() *saved.Store {
	if s.store == nil {
		s.store = saved.Open(s.options.Progress)
	}
	return s.store
}

func (t *turn) saveProgress() {
	if l := t.study; l.ID != "" {
		t.saved().Record(l.ID, saved.Lesson{Step: l.step + 1, Solved: l.solved, Done: l.atEnd() && l.openTask() < 0})
		t.tellNotices()
	}
}

func (t *turn) tellNotices() {
	for _, notice := range t.saved().Notices() {
		t.warn(notice)
	}
}

func (t *turn) warn(words text.Text) {
	t.Answer = append(t.Answer, text.Paragraph(styled.Warn, text.Plain("! "), words))
}

func (t *turn) lesson(args []string) error {
	if len(args) == 0 {
		t.Answer, t.Action = LessonList(t.lessons(), ":lesson"), PickLesson
		t.tellNotices()
		return nil
	}
	if t.options.Script {
		return text.LessonInScript.With()
	}
	found, err := FindLesson(args[0])
	if err != nil {
		return err
	}
	if len(args) == 1 {
		t.resumeLesson(found, args[0])
		return nil
	}
	step, err := strconv.Atoi(args[1])
	if steps := len(found.In(text.English).Steps); err != nil || step < 1 || step > steps {
		return text.NoSuchStep.With(text.Key(args[1]), text.N(steps))
	}
	t.openLesson(found, args[0], step-1)
	return nil
}

// resumeLesson opens a lesson where the learner left it, or at the top if they had finished.
func (t *turn) resumeLesson(found *lesson.Bilingual, name string) {
	step, steps := 0, len(found.In(text.English).Steps)
	if found.ID != "" {
		if was := t.saved().Of(found.ID); was.Step <= steps && (!was.Done || was.Step < steps) {
			step = max(was.Step-1, 0)
		}
	}
	if t.openLesson(found, name, step); step > 0 && !t.Stopped {
		t.say(text.LessonResumed.With(text.N(step+1), text.Plain(found.ID)))
	}
}

func (t *turn) openLesson(found *lesson.Bilingual, name string, step int) {
	l, before := &study{Bilingual: found, name: name, home: t.stage, suggestedLazy: t.suggestedLazy}, t.study
	if before != nil {
		l.home, l.suggestedLazy = before.home, before.suggestedLazy
	}
	if found.ID != "" {
		l.name, l.solved = found.ID, slices.Clone(t.saved().Of(found.ID).Solved)
	}
	t.study, t.suggestedLazy = l, true // a lesson brings up lazy deletion in its own time
	if !t.replayTo(step) {
		t.study, t.suggestedLazy = before, before != nil || l.suggestedLazy
		return
	}
	if before == nil {
		t.say(text.LessonOpened)
	}
	t.beginStep(step)
}

// inLesson makes a colon command that needs an open lesson.
func inLesson(run func(*turn)) func(*turn, []string) error {
	return func(t *turn, _ []string) error {
		if t.study == nil {
			return text.NotInLesson.With()
		}
		run(t)
		return nil
	}
}

// leave brings back the learner's own keys. No time has passed for them.
func (t *turn) leave() {
	t.stage, t.suggestedLazy, t.study = t.study.home, t.study.suggestedLazy, nil
	t.restartClock(&t.clock)
	t.Action = Rewind
	t.say(text.LessonLeft)
}

func (t *turn) next() {
	switch l := t.study; {
	case l.here().Prediction != nil:
		t.reveal(-1)
	case l.step+1 < len(l.steps()):
		l.strayed = l.strayed || slices.ContainsFunc(l.steps()[l.step].Screens[l.screen:], func(s lesson.Screen) bool {
			return !s.Waits() || s.Setup != nil
		})
		t.nextStep()
	case l.atEnd():
		t.goPastEnd()
	default: // the last step has no next, so it skips to its own end
		l.screen, l.verdict = len(l.steps()[l.step].Screens)-1, nil
		t.beginScreen()
	}
}

func (t *turn) back() {
	l := t.study
	step, touched := l.step, l.screen > 0 || l.command > 0 || len(t.journal.marks) > 0 || t.moment() != l.own
	switch {
	case !touched && step == 0:
		t.say(text.LessonAtFirst)
		return
	case !touched:
		step--
	}
	if t.replayTo(step) {
		t.say(text.LessonStepAgain.With(text.N(step + 1)))
		t.beginStep(step)
	}
}

func (t *turn) hint() {
	l, here := t.study, t.study.hereIn()
	if l.here().Task == nil {
		t.say(text.LessonNoTaskHere.With(text.LessonRemind.With(l.toDo())))
		return
	}
	total := len(l.here().Task.Hints)
	n := min(l.hints+1, total)
	t.Answer = append(t.Answer, func(width int, lang text.Lang) []styled.Line {
		label := styled.Of(styled.Strong, text.LessonHintLabel.With(text.N(n), text.N(total)).In(lang))
		return here(lang).Task.Hints[n-1][0].After(label).Wrap(width, 2)
	})
	if l.hints = n; n == total {
		t.say(text.LessonHintsOver)
	}
}

func (t *turn) solution() {
	l := t.study
	if l.here().Task == nil {
		t.say(text.LessonNoTaskHere.With(text.LessonRemind.With(l.toDo())))
		return
	}
	t.Answer = append(t.Answer, text.Paragraph(styled.Normal, text.Flush, text.LessonSolutionIs))
	hasCursor := false
	for _, c := range l.here().Task.Solutions[0] {
		t.Answer = append(t.Answer, text.Paragraph(styled.Code, text.Indent, text.Plain(c.Text)))
		hasCursor = hasCursor || t.world.filled(c) != c.Text
	}
	if hasCursor {
		t.say(text.LessonSolutionCursor)
	}
	if len(t.journal.marks) > 0 {
		t.say(text.LessonSolutionBack)
	}
}
