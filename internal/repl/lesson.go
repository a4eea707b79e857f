package repl

import (
	"slices"
	"strings"

	"keyfall/internal/course/tutor"
	"keyfall/internal/repl/colon"
	"keyfall/internal/sim"
	"keyfall/internal/text"
	"keyfall/internal/text/flagvalue"
	"keyfall/internal/text/span"
)

// A lessonGuide is the guide of a lesson or a review. It hands all to a tutor of its own.
type lessonGuide struct {
	tutor *tutor.Tutor
}

func init() { handle("lesson", (*turn).lesson) }

func (t *turn) lesson(args []string) error {
	if len(args) == 0 {
		t.Answer = t.courses.List(!t.options.Batch)
		t.Action = PickLesson
		return nil
	}
	if t.options.Batch {
		return text.LessonInScript.With()
	}
	var err error
	name, step := args[0], strings.Join(args[1:], "")
	lesson := &activity{opener: ":lesson", returned: text.BackInLesson, replaced: text.LessonReplaced}
	firstOne := t.onOwnKeys()
	opened := t.openWithTutor(lesson, func(turn *tutor.Turn) { err = turn.Open(t.readable(), name, step) })
	if !opened {
		return err
	}
	closed := t.replaceEarlier(":lesson", ":review") // A review is found again by :review, so it need not wait.
	t.Remarks = append(t.Remarks, closed...)
	if firstOne {
		t.Remarks = slices.Insert(t.Remarks, 0, text.Text(text.LessonOpened))
	}
	return nil
}

func init() { handle("review", (*turn).review) }

func (t *turn) review([]string) error {
	if t.options.Batch {
		return text.LessonInScript.With()
	}
	review := &activity{opener: ":review", returned: text.BackInReview}
	if t.openWithTutor(review, (*tutor.Turn).Review) {
		t.replaceEarlier(":review")
	}
	return nil
}

// openWithTutor pushes an activity, and has a new tutor open something in it. If the tutor opens
// nothing, all is as it was.
func (t *turn) openWithTutor(a *activity, open func(*tutor.Turn)) (opened bool) {
	g := &lessonGuide{tutor: t.courses.NewTutor()}
	a.guide = g
	a.teaches = true
	a.left = text.LessonLeft
	a.origin = func() sim.Reset { return sim.Reset{Seed: t.options.Seed, Start: span.DefaultStart} }
	t.push(a)
	g.teach(t, open)
	if !g.tutor.InLesson() {
		t.activity = a.below
	}
	return g.tutor.InLesson()
}

// teach gives the tutor a turn, and adds what the tutor says to the result.
func (g *lessonGuide) teach(t *turn, act func(*tutor.Turn)) {
	said := g.tutor.Turn(lessonPrompt{t}, t.meter, t.lang)
	act(said)
	t.Answer = append(t.Answer, said.Answer...)
	t.Remarks = append(t.Remarks, said.Remarks...)
	t.Stopped = said.Stopped
	if said.Rewound {
		t.Action = Rewind
	}
}

func (g *lessonGuide) take(t *turn) {
	// The tutor would take the lines that another activity plays for the learner's.
	if command, _ := colon.Of(t.line); command.Has(colon.StartsActivity) {
		t.run(t.meter, t.line, t.out)
		return
	}
	g.teach(t, func(turn *tutor.Turn) { turn.Enter(t.line) })
}

func (g *lessonGuide) next(t *turn) error {
	g.teach(t, (*tutor.Turn).Next)
	return nil
}

func (g *lessonGuide) back(t *turn) error {
	g.teach(t, (*tutor.Turn).Back)
	return nil
}

func (g *lessonGuide) goTo(t *turn, step string) error {
	number, _, err := flagvalue.Step(step, g.tutor.Look(t.world).Steps)
	if err != nil {
		return err
	}
	g.teach(t, func(turn *tutor.Turn) { turn.GoTo(number) })
	return nil
}

func (g *lessonGuide) undone(t *turn) { g.teach(t, (*tutor.Turn).Undone) }
func (g *lessonGuide) redone(t *turn) { g.teach(t, (*tutor.Turn).Redone) }

func (g *lessonGuide) show(s *Session, v *View) {
	step := g.tutor.Look(s.world)
	v.Caption = &Caption{
		Subject:    step.ID,
		Page:       step.Page,
		Revision:   step.Revision,
		Title:      step.Title,
		Heading:    step.Heading,
		Step:       step.Step,
		Steps:      step.Steps,
		Body:       step.Body,
		Offer:      step.Offer,
		Next:       step.Next,
		Task:       step.Task,
		Question:   step.Question,
		Panel:      step.Panel,
		StepsApart: s.opener == ":lesson", // A review marks the start of each question itself.
	}
	v.Offers = lessonOffers(step)
}

func lessonOffers(step *tutor.View) (offers []Offer) {
	for _, choice := range step.Choices {
		offers = append(offers, Offer{Kind: Onward, Line: choice.Letter, Label: choice.Label})
	}
	if step.OnEnter != nil {
		offers = append(offers, offerEnter(step.OnEnter))
	}
	if step.Task {
		offers = append(offers,
			Offer{Kind: TaskHelp, Line: ":hint", Label: text.OfferHint},
			Offer{Kind: TaskHelp, Line: ":solution", Label: text.OfferSolution})
	}
	offers = append(offers, offerBack, offerLeave)
	if step.Task || step.Question {
		offers = append(offers, Offer{Kind: Other, Line: ":next", Label: text.OfferSkip})
	}
	return offers
}

func (g *lessonGuide) bookmark() Bookmark {
	place := g.tutor.Place()
	mark := Bookmark{Line: place.Line, file: place.File}
	if place.ID != "" {
		mark.Address = "lesson=" + place.ID
	}
	return mark
}

// inLesson says whether the lesson of the course with that id is on screen.
func (s *Session) inLesson(id string) bool {
	g, isLesson := s.guide.(*lessonGuide)
	return isLesson && g.tutor.Place().ID == id
}

func init() { handle("hint", (*turn).hint) }

func (t *turn) hint([]string) error { return t.askTutor((*tutor.Turn).Hint) }

func init() { handle("solution", (*turn).solution) }

func (t *turn) solution([]string) error { return t.askTutor((*tutor.Turn).Solution) }

// askTutor runs a colon command that means something only in a lesson.
func (t *turn) askTutor(act func(*tutor.Turn)) error {
	g, inLesson := t.guide.(*lessonGuide)
	if !inLesson {
		return text.NotInLesson.With()
	}
	g.teach(t, act)
	return nil
}

// Lessons lists the course in order, with the learner's progress.
func (s *Session) Lessons() []tutor.Entry {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.courses.Course()
}

// ProgressNotices returns what the learner has not yet been told about the progress file.
func (s *Session) ProgressNotices() []text.Text {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.courses.Notices()
}
